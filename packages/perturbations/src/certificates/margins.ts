import { ensureClassOutputs } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from '../bounds.ts';
import { circuitOf } from './circuit.ts';
import { firstOrderMargins } from './first-order.ts';
import { enclose, inputBox, intervalMargins, type MarginProblem } from './intervals.ts';

/** Lower bounds [examples, classes] on the own class's logit less each class's, over the ε-ball within the bounds. */
export interface Margins {
  /** By plain interval arithmetic. */
  readonly interval: tf.Tensor;
  /** The better of that and the first-order bound. */
  readonly best: tf.Tensor;
}

/** The margins to bound for `inputs` [examples, …] with `labels` [examples], in L∞. Use it in `tf.tidy`. */
export function marginProblem(
  model: tf.LayersModel,
  batch: { inputs: tf.Tensor; labels: tf.Tensor; epsilon: tf.Tensor; bounds?: Bounds },
  rounded: boolean,
): MarginProblem {
  const { inputs, labels, epsilon, bounds = PIXELS } = batch;
  const circuit = circuitOf(model);
  const classes = circuit.head.matrix.shape[0];
  ensureClassOutputs('Bounding margins', classes);
  const own = tf.oneHot(labels, classes, 1, 0, 'float32');
  return { circuit, own, rounded, box: inputBox(inputs, epsilon, bounds, rounded) };
}

/** Bounds the margins of `inputs` [examples, …] with `labels` [examples], in L∞, allowing for float32 rounding. */
export function marginBounds(
  model: tf.LayersModel,
  inputs: tf.Tensor,
  labels: tf.Tensor,
  epsilon: tf.Tensor,
  bounds: Bounds = PIXELS,
): Margins {
  return tf.tidy(() => {
    const problem = marginProblem(model, { inputs, labels, epsilon, bounds }, true);
    const ranges = enclose(problem);
    const interval = intervalMargins(problem, ranges);
    const firstOrder = firstOrderMargins(problem, ranges);
    // A bound that overflowed is NaN, and compares false.
    return { interval, best: tf.where(tf.greater(firstOrder, interval), firstOrder, interval) };
  });
}
