import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** A matrix U [width, inputs] held as B·Aᵀ, which limits its rank. */
export interface LowRank {
  /** Shape [inputs, rank]. */
  readonly a: tf.Tensor;
  /** Shape [width, rank]. */
  readonly b: tf.Tensor;
}

/** The rank that is left of a [width, inputs] matrix after a reduction such as 0.2 (20%); at least 1. */
export function reducedRank(reduction: number, inputs: number, width: number): number {
  ensure(
    reduction >= 0 && reduction < 1,
    `reducedRank: reduction must be at least 0 and below 1, got ${reduction}`,
  );
  return Math.max(1, Math.round((1 - reduction) * Math.min(inputs, width)));
}

/**
 * B·D·Aᵀz for each row z of `inputs` [examples, inputs], of shape [examples, width], without forming B·Aᵀ.
 * `mask` [examples or 1, rank] holds the diagonal of D, which is the identity by default.
 */
export function applyLowRank({ a, b }: LowRank, inputs: tf.Tensor, mask?: tf.Tensor): tf.Tensor2D {
  return tf.tidy(() => {
    const components = tf.matMul(inputs, a);
    return tf.matMul(mask ? tf.mul(components, mask) : components, b, false, true);
  });
}

/** The full matrix B·Aᵀ, of shape [width, inputs]. */
export function multiplyOut({ a, b }: LowRank): tf.Tensor2D {
  return tf.matMul(b, a, false, true);
}
