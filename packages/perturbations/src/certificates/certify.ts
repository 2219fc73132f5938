import {
  classesOf,
  type Data,
  eager,
  endsOf,
  ensure,
  ensureClassOutputs,
  ensureLabels,
  ensureNonNegative,
  type ModelEnds,
  type NdArray,
  type OnProgress,
  scalar,
  sourceOf,
  toClasses,
  vector,
  whyNotPolynomial,
  withProgram,
} from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { boundedFloats, PIXELS } from '../bounds.ts';
import { ensureSetting, type Setting } from '../options.ts';
import { type Margins, marginBounds } from './margins.ts';

/** What is proved at one ε. Shares are of all examples, from 0 to 1. */
export interface CertifiedPoint {
  readonly epsilon: number;
  /** The share that no perturbation up to ε can make the model get wrong. */
  readonly certifiedAccuracy: number;
  /** The share that plain interval arithmetic proves. */
  readonly intervalAccuracy: number;
}

/** What is proved about a model. */
export interface Certification {
  readonly examples: number;
  /** From 0 to 1. */
  readonly cleanAccuracy: number;
  /** One for each ε, in the order given. */
  readonly points: CertifiedPoint[];
}

/** The settings of a certificate. */
export interface CertifyOptions extends Setting {
  /** Called after each batch. */
  readonly onProgress?: OnProgress;
}

/** The ends of `model`, once it and `epsilons` are found fit to certify. `what` names the caller. */
export function certifiableEnds(
  what: string,
  model: tf.LayersModel,
  epsilons: readonly number[],
): ModelEnds & { readonly outputs: number } {
  ensure(Array.isArray(epsilons) && epsilons.length > 0, `${what} needs a list of at least one epsilon`);
  for (const epsilon of epsilons) ensureNonNegative(`${what}: epsilon`, epsilon);
  const { shape, outputs = 0 } = endsOf(what, model);
  const reason = whyNotPolynomial(model);
  ensure(!reason, `This model cannot be bounded: ${reason}`);
  return { shape, outputs };
}

/** The number of examples whose `margins` are all above 0, among those that the model's `logits` get right. */
function countProved(margins: NdArray, logits: NdArray, labels: Int32Array): number {
  const predicted = classesOf(logits);
  const [, classes] = margins.shape;
  return labels.filter(
    (label, row) =>
      predicted[row] === label &&
      margins.data
        .subarray(row * classes, (row + 1) * classes)
        .every((margin, c) => c === label || margin > 0),
  ).length;
}

/**
 * Proves examples robust in L∞ at each of `epsilons`, for a fully connected polynomial of any recursion. It bounds
 * robust accuracy from below, as an attack does from above. Any other model is refused with the reason.
 *
 * @example
 * ```ts
 * import { batched, head, loadDataset } from '@polynet/datasets';
 * import { certify } from '@polynet/perturbations';
 * import { buildModel } from '@polynet/poly-layers';
 *
 * const model = buildModel({ inputShape: [28, 28, 1], classes: 10, degree: 2, width: 8 });
 * const { points } = await certify(model, batched(head((await loadDataset()).test, 50)), [0.001, 0.01]);
 * ```
 */
export async function certify(
  model: tf.LayersModel,
  data: Data,
  epsilons: readonly number[],
  options: CertifyOptions = {},
): Promise<Certification> {
  ensureSetting('certify', options);
  const { bounds = PIXELS, fixed, engine = eager, onProgress } = options;
  const { shape, outputs } = certifiableEnds('certify', model, epsilons);
  ensureClassOutputs('certify', outputs);
  const source = sourceOf('certify', data, {
    shape,
    readLabels: (given) => {
      const labels = toClasses('certify: labels', given);
      ensureLabels('certify: each label', labels, outputs);
      return labels;
    },
  });
  const step = ({
    x,
    labels,
    epsilon,
  }: Record<string, tf.Tensor>): Record<'logits' | keyof Margins, tf.Tensor> => ({
    ...marginBounds(model, x, labels, epsilon, bounds, fixed),
    logits: model.apply(x) as tf.Tensor,
  });
  const proved = epsilons.map(() => ({ best: 0, interval: 0 }));
  let [correct, done] = [0, 0];
  await withProgram(engine, step, async (program) => {
    for await (const { inputs, labels } of source.batches(0)) {
      const x = boundedFloats(inputs, bounds);
      for (const [i, epsilon] of epsilons.entries()) {
        const found = await program.run({ x, labels: vector(labels), epsilon: scalar(epsilon) });
        for (const key of ['best', 'interval'] as const)
          proved[i][key] += countProved(found[key], found.logits, labels);
        if (i === 0)
          correct += classesOf(found.logits).filter((predicted, row) => predicted === labels[row]).length;
      }
      done += labels.length;
      onProgress?.({ share: done / source.count });
    }
  });
  const points = epsilons.map((epsilon, i) => ({
    epsilon,
    certifiedAccuracy: proved[i].best / source.count,
    intervalAccuracy: proved[i].interval / source.count,
  }));
  return { examples: source.count, cleanAccuracy: correct / source.count, points };
}
