// Bounds on the outputs themselves, for regression. They are margins over no class at all: a lower bound on 0 − f is
// an upper bound on f, and the head's rows, negated, give the other side.
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from '../bounds.ts';
import type { Fixed } from '../fixed.ts';
import { circuitOf } from './circuit.ts';
import { inputBox, type MarginProblem, type Neighbourhood } from './intervals.ts';
import { boundsFor, type Margins } from './margins.ts';

/** Bounds on each output over the ε-ball, both of shape [examples, outputs]. */
export interface OutputSpan {
  readonly low: tf.Tensor;
  readonly high: tf.Tensor;
}

/** The problem whose margins [examples, 2 · outputs] are each output, and then each output negated. Use it in `tf.tidy`. */
export function outputProblem(model: tf.LayersModel, around: Neighbourhood, rounded: boolean): MarginProblem {
  const circuit = circuitOf(model);
  const { map, matrix } = circuit.head;
  const bothWays = (rows: tf.Tensor): tf.Tensor => tf.concat([tf.neg(rows), rows]);
  const head = {
    ...circuit.head,
    matrix: bothWays(matrix),
    map: { ...map, matrix: bothWays(map.matrix), bias: map.bias && bothWays(map.bias) } as typeof map,
  };
  const own = tf.zeros([around.inputs.shape[0], head.matrix.shape[0]]);
  return { circuit: { ...circuit, head }, own, rounded, box: inputBox(around, rounded) };
}

/** The span that lower bounds on the margins of an {@link outputProblem} give. */
export function spanOf(margins: tf.Tensor): OutputSpan {
  const [low, negated] = tf.split(margins, 2, 1);
  return { low, high: tf.neg(negated) };
}

/**
 * Bounds the outputs of a fully connected polynomial around `inputs` [examples, …], in L∞, allowing for float32
 * rounding. Where a value could overflow, they are infinite. `interval` is by plain interval arithmetic.
 */
export function outputBounds(
  model: tf.LayersModel,
  inputs: tf.Tensor,
  epsilon: tf.Tensor,
  bounds: Bounds = PIXELS,
  fixed?: Fixed,
): Record<keyof Margins, OutputSpan> {
  return tf.tidy(() => {
    const found = boundsFor(outputProblem(model, { inputs, epsilon, bounds, fixed }, true));
    const usable = (margins: tf.Tensor): { low: tf.Tensor; high: tf.Tensor } =>
      spanOf(tf.where(tf.less(margins, Infinity), margins, tf.fill(margins.shape, -Infinity)));
    return { interval: usable(found.interval), best: usable(found.best) };
  });
}
