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

/** What an attack raises, of shape [examples]: the log-odds against `labels` or, given `targets`, in favour of those. */
export function attackLoss(logits: tf.Tensor2D, labels: tf.Tensor, targets?: tf.Tensor): tf.Tensor {
  return targets ? tf.neg(logOdds(logits, targets)) : logOdds(logits, labels);
}

/** For `outputs` [examples, n]: output number `goals` [examples], or from n on, output `goals` − n negated. */
export function signedOutput(outputs: tf.Tensor2D, goals: tf.Tensor): tf.Tensor {
  const chosen = tf.oneHot(goals, 2 * outputs.shape[1], 1, 0, 'float32');
  return tf.sum(tf.mul(tf.concat([outputs, tf.neg(outputs)], 1), chosen), 1);
}

/** `gradient` with 0 for NaN and the largest floats for infinities, as an overflowing model gives them. */
export function usable(gradient: tf.Tensor): tf.Tensor {
  return tf.clipByValue(tf.where(tf.isNaN(gradient), tf.zerosLike(gradient), gradient), EXCLUDED, -EXCLUDED);
}

/**
 * The targeted difference-of-logits ratio, −(s_own − s_rival)/(s₍₁₎ − (s₍₃₎ + s₍₄₎)/2), for `logits` [examples, classes]
 * sorted as s₍₁₎ ≥ s₍₂₎ ≥ …; shape [examples]. With under four classes it has no denominator.
 */
export function targetedRatio(logits: tf.Tensor2D, own: tf.Tensor, rival: tf.Tensor): tf.Tensor {
  const maskOf = (classes: tf.Tensor): tf.Tensor => tf.oneHot(classes, logits.shape[1], 1, 0, 'float32');
  const lead = tf.sum(tf.mul(logits, tf.sub(maskOf(rival), maskOf(own))), 1);
  if (logits.shape[1] < 4) return lead;
  // topk has no gradient, so the order is found by masks that the gradient passes around.
  const weights = tf.customGrad((values) => {
    let [rest, sum] = [values as tf.Tensor, tf.zerosLike(logits) as tf.Tensor];
    for (const weight of [1, 0, -0.5, -0.5]) {
      const top = maskOf(tf.argMax(rest, 1));
      [rest, sum] = [tf.add(rest, tf.mul(top, EXCLUDED)), tf.add(sum, tf.mul(top, weight))];
    }
    return { value: sum, gradFunc: (dy: tf.Tensor) => tf.zerosLike(dy) };
  })(logits);
  return tf.div(lead, tf.add(tf.sum(tf.mul(logits, weights), 1), 1e-12));
}
