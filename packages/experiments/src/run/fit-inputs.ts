import { type Engine, sizeOf } from '@polynet/core';
import { type AnySplit, inMemory, sample, shapeOf } from '@polynet/datasets';
import { fitToInputs, rolesOf } from '@polynet/poly-layers';
import type * as tf from '@tensorflow/tfjs';

/** Principal components are measured on this many examples: fewer if they are large, or if each gives many patches. */
const MOST_EXAMPLES = 10_000;
const LEAST_EXAMPLES = 1000;
const MOST_VALUES = 2 ** 25;

/** Sets any basis or whitening stem of a new `model`, from a fixed sample of its training examples. */
export async function fitToExamples(
  model: tf.LayersModel,
  examples: AnySplit,
  engine?: Engine,
): Promise<void> {
  const basis = rolesOf(model).find(({ role }) => role === 'basis');
  if (!basis) return;
  const isFilter = basis.weight.shape.length > 2;
  const fitting = isFilter ? 0 : Math.floor(MOST_VALUES / sizeOf(shapeOf(examples)));
  const count = Math.max(LEAST_EXAMPLES, Math.min(MOST_EXAMPLES, fitting));
  await fitToInputs(model, (await inMemory(sample(examples, count, 0))).inputs, { engine });
}
