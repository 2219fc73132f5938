import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/**
 * The mean loss of a batch, from `targets` (one-hot for classes) and the model's `outputs`, both [examples, outputs].
 * The order of the arguments is that of `model.compile`, so a loss works there too.
 */
export interface Loss {
  (targets: tf.Tensor, outputs: tf.Tensor): tf.Scalar;
  /** Whether it takes the softmax itself, so that a model which outputs probabilities is refused. The default is false. */
  readonly needsLogits?: boolean;
}

/** Cross-entropy of the softmax, by log-sum-exp on the logits, so that confident mistakes keep their gradient. */
export const crossEntropy: Loss = Object.assign(
  (targets: tf.Tensor, logits: tf.Tensor): tf.Scalar =>
    tf.tidy(() => tf.div(tf.sum(tf.mul(targets, tf.logSoftmax(logits))), -logits.shape[0])),
  { needsLogits: true },
);

/** {@link crossEntropy} in which each example counts by the entry of `weights` [classes] for its class. */
export function weightedCrossEntropy(weights: readonly number[]): Loss {
  ensure(
    weights.every((weight) => weight >= 0 && weight < Infinity),
    `weightedCrossEntropy: each weight must be finite and at least 0, got ${weights}`,
  );
  const loss: Loss = (targets, logits) => {
    ensure(
      weights.length === logits.shape[1],
      `weightedCrossEntropy: there are ${weights.length} weights for ${logits.shape[1]} classes`,
    );
    return tf.tidy(() => {
      // Weighing each entry of a smoothed target would lend every example a part of a rare class's weight.
      const own = tf.cast(tf.equal(targets, tf.max(targets, 1, true)), 'float32');
      return crossEntropy(tf.mul(targets, tf.sum(tf.mul(own, [...weights]), 1, true)), logits);
    });
  };
  return Object.assign(loss, { needsLogits: true });
}

/** Squared error against the targets, averaged over examples and outputs. */
export const squaredError: Loss = (targets, logits) =>
  tf.tidy(() => tf.mean(tf.square(tf.sub(logits, targets))));

/** `loss` against targets of which the fraction `smoothing` (0 to 1) is spread evenly over all classes. */
export function smoothed(loss: Loss, smoothing: number): Loss {
  ensure(
    smoothing >= 0 && smoothing < 1,
    `smoothed: smoothing must be at least 0 and below 1, got ${smoothing}`,
  );
  if (smoothing === 0) return loss;
  const smooth: Loss = (targets, logits) =>
    tf.tidy(() =>
      loss(tf.add(tf.mul(targets, 1 - smoothing), smoothing / (logits.shape[1] as number)), logits),
    );
  return Object.assign(smooth, { needsLogits: loss.needsLogits });
}
