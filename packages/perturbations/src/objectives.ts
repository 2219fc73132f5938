import * as tf from '@tensorflow/tfjs';

/** Low enough to vanish from any sum of exponentials, and still finite. */
const EXCLUDED = -3e38;

/**
 * log Σ exp(the other logits) − the logit of `classes`, for `logits` [examples, classes]; shape [examples].
 * Cross-entropy is the softplus of this, so for each example the two gradients point the same way. Unlike that of
 * cross-entropy, this one does not round to zero on a confident example, which would fake robustness.
 */
export function logOdds(logits: tf.Tensor2D, classes: tf.Tensor): tf.Tensor {
  const own = tf.oneHot(classes, logits.shape[1], 1, 0, 'float32');
  const others = tf.add(tf.mul(logits, tf.sub(1, own)), tf.mul(own, EXCLUDED));
  return tf.sub(tf.logSumExp(others, 1), tf.sum(tf.mul(logits, own), 1));
}

/** `gradient` with 0 for NaN and the largest floats for infinities, as an overflowing model gives them. */
export function usable(gradient: tf.Tensor): tf.Tensor {
  return tf.clipByValue(tf.where(tf.isNaN(gradient), tf.zerosLike(gradient), gradient), EXCLUDED, -EXCLUDED);
}
