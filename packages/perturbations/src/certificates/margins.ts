import { ensureClassOutputs } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from '../bounds.ts';
import type { Fixed } from '../fixed.ts';
import { circuitOf } from './circuit.ts';
import { firstOrderMargins } from './first-order.ts';
import { enclose, inputBox, intervalMargins, type MarginProblem, type Neighbourhood } from './intervals.ts';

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
  batch: Neighbourhood & { readonly labels: tf.Tensor },
  rounded: boolean,
): MarginProblem {
  const circuit = circuitOf(model);
  const classes = circuit.head.matrix.shape[0];
  ensureClassOutputs('Bounding margins', classes);
  const own = tf.oneHot(batch.labels, classes, 1, 0, 'float32');
  return { circuit, own, rounded, box: inputBox(batch, rounded) };
}

/** Both bounds on the margins of `problem`. Use it in `tf.tidy`. */
export function boundsFor(problem: MarginProblem): { interval: tf.Tensor; best: tf.Tensor } {
  const ranges = enclose(problem);
  const interval = intervalMargins(problem, ranges);
  const firstOrder = firstOrderMargins(problem, ranges);
  // A bound that overflowed is NaN, and compares false.
  return { interval, best: tf.where(tf.greater(firstOrder, interval), firstOrder, interval) };
}

/** Bounds the margins of `inputs` [examples, …] with `labels` [examples], in L∞, allowing for float32 rounding. */
export function marginBounds(
  model: tf.LayersModel,
  inputs: tf.Tensor,
  labels: tf.Tensor,
  epsilon: tf.Tensor,
  bounds: Bounds = PIXELS,
  fixed?: Fixed,
): Margins {
  return tf.tidy(() => boundsFor(marginProblem(model, { inputs, labels, epsilon, bounds, fixed }, true)));
}
