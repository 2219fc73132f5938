import { ensure, logitsOf, Random, withProgram } from '@polynet/core';
import { loadInputs, type ReadOptions } from '@polynet/datasets';
import type * as tf from '@tensorflow/tfjs';
import { taskOf } from '../components/tasks.ts';
import { forScoring } from '../run/data.ts';
import { type MeasureOptions, withModel } from '../run/load.ts';
import { learntBy } from '../run/scores.ts';
import { predictSchema } from '../settings/operations.ts';
import { parseWith } from '../settings/values.ts';
import type { ClassAnswer } from '../tasks/classification.ts';
import type { TargetAnswer } from '../tasks/regression.ts';
import { RangeCheck } from './range.ts';

/** A model's answer for one example. */
export type Prediction<Answer = ClassAnswer> = Answer & {
  readonly file: string;
  /** The example's row in its table, or its position in its array, from 1. */
  readonly row?: number;
  /** The columns in which the row lies outside the training range, if there are any. */
  readonly outside?: string[];
};

/** What {@link predictRun} found with a classifier. */
export interface Predictions {
  readonly classes: readonly string[];
  /** In the order of the files, and of the examples within each. */
  readonly predictions: Prediction[];
  /** What was left out of the files, and what was inferred about them. */
  readonly notes: string[];
}

/** What {@link predictRun} found with a regression model. */
export interface RegressionPredictions extends Pick<Predictions, 'notes'> {
  readonly targets: readonly string[];
  readonly predictions: Prediction<TargetAnswer>[];
}

/**
 * Answers for images, folders of images, the rows of tables, and arrays in .npy, .npz or IDX files, each prepared
 * as the run's training examples were. It does not need the run's data set. For a regression, call it as
 * `predictRun<RegressionPredictions>`.
 */
export function predictRun<Found extends Predictions | RegressionPredictions = Predictions>(
  folder: string,
  paths: readonly string[],
  { engine, data: _, plugins, onProgress, ...given }: MeasureOptions & ReadOptions = {},
): Promise<Found> {
  ensure(paths.length > 0, 'predictRun needs at least one file');
  const reading = parseWith(predictSchema, given);
  return withModel(folder, { engine, plugins }, async ({ model, record, engine }) => {
    const { data, settings } = record;
    const task = await taskOf(data).load();
    const learnt = learntBy(record);
    const range = new RangeCheck(data);
    const random = new Random(0, 'evaluation');
    const step = ({ x }: { x: tf.Tensor }): { outputs: tf.Tensor } => ({
      outputs: logitsOf(model, x, random),
    });
    return withProgram(engine, step, async (program) => {
      const predictions: Prediction<object>[] = [];
      const found: string[] = [];
      for (const [at, path] of paths.entries()) {
        const { inputs, sources, notes } = await loadInputs(path, data, reading);
        found.push(...notes);
        const batches = forScoring(settings, { inputs, labels: new Int32Array(sources.length) }).batches(0);
        for await (const { inputs: x, indices } of batches) {
          const { outputs } = await program.run({ x });
          const [, count] = outputs.shape;
          const outside = range.add(x);
          for (const [i, index] of indices.entries())
            predictions.push({
              ...sources[index],
              ...task.answer(Array.from(outputs.data.subarray(i * count, (i + 1) * count)), learnt),
              ...(outside[i]?.length > 0 && { outside: outside[i] }),
            });
          onProgress?.({ share: (at + indices[0] / sources.length) / paths.length });
        }
      }
      const all: object = { ...task.heading(data), predictions, notes: [...found, ...range.notes()] };
      return all as Found;
    });
  });
}
