import { classesOf, ensure, logitsOf, Random, withProgram } from '@polynet/core';
import { loadInputs, type ReadOptions } from '@polynet/datasets';
import type * as tf from '@tensorflow/tfjs';
import { BUILT_IN } from '../components/registry.ts';
import { forScoring } from '../run/data.ts';
import { type MeasureOptions, withModel } from '../run/load.ts';
import { predictSchema } from '../settings/operations.ts';
import { parseWith } from '../settings/values.ts';

/** A model's answer for one example. */
export interface Prediction {
  readonly file: string;
  /** The example's row in its table, or its position in its array, from 1. */
  readonly row?: number;
  /** The likeliest class, or null if the model's output overflowed. */
  readonly class: string | null;
  /** One for each class, with a sum of 1; none if the output overflowed. */
  readonly probabilities: number[];
}

/** What {@link predictRun} found. */
export interface Predictions {
  readonly classes: readonly string[];
  /** In the order of the files, and of the examples within each. */
  readonly predictions: Prediction[];
  /** What was left out of the files, and what was inferred about them. */
  readonly notes: string[];
}

/** The softmax of logits. Outputs that were fitted to one-hot targets estimate probabilities themselves. */
function probabilitiesOf(outputs: readonly number[], fitsTargets?: boolean): number[] {
  const most = Math.max(...outputs);
  const weights = outputs.map((value) =>
    fitsTargets && most > 0 ? Math.max(0, value) : Math.exp(value - most),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * Classifies images, folders of images, the rows of CSV files, and arrays in .npy, .npz or IDX files, each prepared
 * as the run's training examples were. It does not need the run's data set.
 */
export function predictRun(
  folder: string,
  paths: readonly string[],
  { engine, data: _, plugins, onProgress, ...given }: MeasureOptions & ReadOptions = {},
): Promise<Predictions> {
  ensure(paths.length > 0, 'predictRun needs at least one file');
  const reading = parseWith(predictSchema, given);
  return withModel(folder, { engine, plugins }, ({ model, record, engine }) => {
    const { data, settings, fitsTargets = BUILT_IN.lookUp('loss', settings.loss)?.fitsTargets } = record;
    const random = new Random(0, 'evaluation');
    const step = ({ x }: { x: tf.Tensor }): { logits: tf.Tensor } => ({ logits: logitsOf(model, x, random) });
    return withProgram(engine, step, async (program) => {
      const found: Predictions = { classes: data.classes, predictions: [], notes: [] };
      for (const [at, path] of paths.entries()) {
        const { inputs, sources, notes } = await loadInputs(path, data, reading);
        found.notes.push(...notes);
        const batches = forScoring(settings, { inputs, labels: new Int32Array(sources.length) }).batches(0);
        for await (const { inputs: x, indices } of batches) {
          const { logits } = await program.run({ x });
          for (const [i, best] of classesOf(logits).entries()) {
            const outputs = Array.from(
              logits.data.subarray(i * data.classes.length, (i + 1) * data.classes.length),
            );
            const probabilities = best < 0 ? [] : probabilitiesOf(outputs, fitsTargets);
            found.predictions.push({
              ...sources[indices[i]],
              class: data.classes[best] ?? null,
              probabilities,
            });
          }
          onProgress?.({ share: (at + indices[0] / sources.length) / paths.length });
        }
      }
      return found;
    });
  });
}
