import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/**
 * The mean loss of a batch, from one-hot `targets` and `logits`, both [examples, classes]. The order of the
 * arguments is that of `model.compile`, so a loss works there too.
 */
export type Loss = (targets: tf.Tensor, logits: tf.Tensor) => tf.Scalar;

/** Cross-entropy of the softmax, by log-sum-exp on the logits, so that confident mistakes keep their gradient. */
export const crossEntropy: Loss = (targets, logits) =>
  tf.tidy(() => tf.div(tf.sum(tf.mul(targets, tf.logSoftmax(logits))), -logits.shape[0]));

/** Squared error against the targets, averaged over examples and classes. */
export const squaredError: Loss = (targets, logits) =>
  tf.tidy(() => tf.mean(tf.square(tf.sub(logits, targets))));

/** `loss` against targets of which the share `smoothing` (0 to 1) is spread evenly over all classes. */
export function smoothed(loss: Loss, smoothing: number): Loss {
  ensure(
    smoothing >= 0 && smoothing < 1,
    `smoothed: smoothing must be at least 0 and below 1, got ${smoothing}`,
  );
  if (smoothing === 0) return loss;
  return (targets, logits) =>
    tf.tidy(() =>
      loss(tf.add(tf.mul(targets, 1 - smoothing), smoothing / (logits.shape[1] as number)), logits),
    );
}
