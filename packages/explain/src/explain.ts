import { eager, ensure, logitsOf, Random, sizeOf, whyNotPolynomial, withProgram } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { modelEquations } from './expansion.ts';
import type { Explanation } from './explanation.ts';
import { type Variable, variablesOf } from './features.ts';
import { importanceOf, type Predict, rowsOf } from './importance.ts';
import { listEquations } from './listing.ts';
import { read, readoutsOf } from './outputs.ts';
import { sparseEquations } from './sparse/equations.ts';
import { type ExplainOptions, tableOf } from './subject.ts';

/** How much each variable matters, from 0 to 1. Only one that never varies gets 0, and a rare level gets little. */
function weightsOf(variables: readonly Variable[], importance: ReadonlyMap<string, number>): number[] {
  const [most] = importance.values();
  return variables.map(({ column, indicator, spread }) => {
    const relative = Math.max((importance.get(column) as number) / most || 0, 1e-6);
    return Math.sqrt(relative * (indicator ? 2 * spread : Math.sign(spread)));
  });
}

/**
 * A model on a table as equations in its columns, with each column's importance. It works from the weights, in float64,
 * and forms only the likeliest terms where there are too many for all. With `sparse`, which takes any model, it fits the
 * shortest equation that does about as well on held-out rows as any other that it finds.
 *
 * @example
 * ```ts
 * import { equationText, explain } from '@polynet/explain';
 * import { buildModel } from '@polynet/poly-layers';
 *
 * const model = buildModel({ inputShape: [2], degree: 2, width: 4, classes: 1 });
 * const inputs = Array.from({ length: 50 }, (_, i) => [1 + (i % 7), 2 + (i % 11)]);
 * const labels = inputs.map(([mass, speed]) => 0.5 * mass * speed ** 2);
 * const found = await explain(model, { inputs, labels, features: ['mass', 'speed'], targets: ['energy'], sparse: true });
 * console.log(equationText(found, found.equations[0])); // energy = 0.5·mass·speed²
 * ```
 */
export async function explain(model: tf.LayersModel, options: ExplainOptions): Promise<Explanation> {
  const { sparse = false, engine = eager, onProgress } = options;
  const reason = !sparse && whyNotPolynomial(model);
  ensure(!reason, `This model cannot be written as an equation: ${reason}`);
  const features = options.features.map((each) => (typeof each === 'string' ? { column: each } : each));
  const inputShape = model.inputs[0].shape.slice(1) as number[];
  const width = sizeOf(inputShape);
  ensure(
    features.length === width,
    `explain: the model has ${width} inputs, but ${features.length} features are named`,
  );
  const count = sizeOf(model.outputs[0].shape.slice(1) as number[]);
  const readouts = readoutsOf(options, count);
  const inputs = tableOf('explain: inputs', options.inputs, width);
  const row = options.row && tableOf('explain: row', options.row, width);
  ensure(!row || row.shape[0] === 1, `explain: row must be one row, got ${row?.shape[0]}`);
  const variables = variablesOf(features, inputs, sparse);
  const order = new Random(0, 'explain').permutation(inputs.shape[0]);

  const random = new Random(0, 'evaluation');
  const step = ({ x }: { x: tf.Tensor }): { y: tf.Tensor } => ({ y: logitsOf(model, x, random) });
  return withProgram(engine, step, async (program) => {
    const outputsAt: Predict = async ({ data, shape: [rows] }) => {
      const { y } = await program.run({ x: { data: new Float32Array(data), shape: [rows, ...inputShape] } });
      return Array.from({ length: count }, (_, k) =>
        new Float64Array(rows).map((_, i) => y.data[i * count + k]),
      );
    };
    const readoutsAt: Predict = async (some) => {
      const outputs = await outputsAt(some);
      return readouts.map((readout) => read(readout, outputs));
    };
    // The part of the progress that the model's importances take.
    const first = sparse ? 0.2 : 0.6;
    const relative = Boolean(options.targets);
    let importance = await importanceOf(readoutsAt, variables, inputs, {
      relative,
      onShare: (share) => onProgress?.({ share: first * share }),
    });
    const weights = weightsOf(variables, importance);
    const measure = (rows: Int32Array): Variable[] => variablesOf(features, rowsOf(inputs, rows), sparse);
    const subject = { model, variables, measure, inputs, order, readouts, outputsAt, readoutsAt, weights };
    const found = sparse
      ? await sparseEquations(subject, options, (done) => onProgress?.({ share: first + (1 - first) * done }))
      : await modelEquations(subject);
    if (sparse) importance = await importanceOf(found.predict, variables, found.inputs, { relative });
    const listed = listEquations(found, row && { inputs: row, values: await found.predict(row) });
    onProgress?.({ share: 1 });
    return {
      sparse,
      ...listed,
      importance: Object.fromEntries(importance),
      references: variables.filter(({ reference }) => reference && !sparse).map(({ name }) => name),
    };
  });
}
