// A few of a regression's test predictions, kept in its record so that a report can draw them without the model.
import { type BatchSource, type Engine, takeRows, toFloats } from '@polynet/core';
import type { Labels, Targets } from '@polynet/datasets';
import type { PredictionSample } from '@polynet/store';
import { predict, regression } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import type { Learnt } from '../tasks/task.ts';

const MOST_EXAMPLES = 300;
const MOST_TARGETS = 4;

/** Evenly spaced examples of `test`, with the answers of the stored `model`. A run without targets has none. */
export async function sampleOf(
  model: tf.LayersModel,
  { data, targetOffsets }: Learnt,
  test: BatchSource<Labels>,
  engine: Engine,
): Promise<PredictionSample | undefined> {
  const names = data.preparation?.targets;
  if (!names) return undefined;
  const count = Math.min(test.count, MOST_EXAMPLES);
  const wanted = new Set(Array.from({ length: count }, (_, i) => Math.floor((i * test.count) / count)));
  const inputs: Float32Array[] = [];
  const truth: number[] = [];
  let seen = 0;
  for await (const batch of test.batches(0)) {
    for (const row of batch.indices.keys()) {
      if (!wanted.has(seen++)) continue;
      inputs.push(toFloats(takeRows(batch.inputs, [row]).data));
      truth.push(...takeRows(batch.labels as Targets, [row]).data);
    }
  }
  const outputs = await predict(model, inputs, { task: regression(), engine });
  const column = (values: ArrayLike<number>, target: number): number[] =>
    Array.from({ length: count }, (_, row) => values[row * names.length + target]);
  const targets = names.slice(0, MOST_TARGETS).map((target, t) => ({
    target,
    truth: column(truth, t),
    // An output is a float32, which has seven digits.
    predicted: column(outputs.data, t).map((value) =>
      Number.isFinite(value) ? Number(value.toPrecision(7)) + (targetOffsets?.[t] ?? 0) : null,
    ),
  }));
  return { examples: test.count, targets };
}
