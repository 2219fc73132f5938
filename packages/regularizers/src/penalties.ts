import { ensureNonNegative } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** A differentiable cost of a weight of any shape, to add to a loss. */
export type Penalty = (weight: tf.Tensor) => tf.Scalar;

/** strength·Σ|w|, which drives weights to zero. */
export function l1(strength: number): Penalty {
  ensureNonNegative('l1: strength', strength);
  return (weight) => tf.tidy(() => tf.mul(tf.sum(tf.abs(weight)), strength));
}

/** strength·Σw², whose gradient is 2·strength·w. */
export function l2(strength: number): Penalty {
  ensureNonNegative('l2: strength', strength);
  return (weight) => tf.tidy(() => tf.mul(tf.sum(tf.square(weight)), strength));
}

/** l1·Σ|w| + l2·Σw² (Zou and Hastie, 2005). A term of strength 0 costs no time. */
export function elasticNet(strengths: { readonly l1?: number; readonly l2?: number }): Penalty {
  const terms = [...(strengths.l1 ? [l1(strengths.l1)] : []), ...(strengths.l2 ? [l2(strengths.l2)] : [])];
  return (weight) =>
    tf.tidy(() => terms.reduce<tf.Scalar>((sum, term) => tf.add(sum, term(weight)), tf.scalar(0)));
}
