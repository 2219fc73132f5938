// Parts of a training step, in TensorFlow.js operations alone, so that they compile with it.
import { ensureOneOf, fresh, logitsOf, type Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from './bounds.ts';
import { firstOrderMargins } from './certificates/first-order.ts';
import { intervalMargins } from './certificates/intervals.ts';
import { marginProblem } from './certificates/margins.ts';
import { ascentStep } from './gradient-ascent.ts';
import { logOdds } from './objectives.ts';

/** A batch to defend on. */
export interface DefendedBatch {
  /** Shape [examples, …]. */
  readonly inputs: tf.Tensor;
  /** Shape [examples]. */
  readonly labels: tf.Tensor;
  /** The radius in L∞, as a scalar, so that it can grow during training. */
  readonly epsilon: tf.Tensor;
  /** The default is [0, 1]. */
  readonly bounds?: Bounds;
}

/** The inputs after `steps` steps of PGD from a random start, for adversarial training (Madry et al., 2018). */
export function adversarialInputs(
  model: tf.LayersModel,
  { inputs, labels, epsilon, bounds = PIXELS }: DefendedBatch,
  steps: number,
  random: Random,
): tf.Tensor {
  return tf.tidy(() => {
    const noise = fresh({
      shape: inputs.shape,
      type: Float32Array,
      fill: (out) => random.fillUniform(out, -1, 1),
    });
    // Together the steps cross the ball with some to spare.
    const length = tf.mul(epsilon, Math.min(1.25, 2.5 / steps));
    const lossOf = (at: tf.Tensor): tf.Tensor => logOdds(logitsOf(model, at, random), labels);
    let x = tf.clipByValue(tf.add(inputs, tf.mul(noise, epsilon)), ...bounds);
    for (let i = 0; i < steps; i++)
      x = ascentStep(lossOf, { x, clean: inputs, radius: epsilon, length }, 'linf', bounds);
    return x;
  });
}

/**
 * Logits [examples, classes] in which every other class is as high, relative to the own, as `bound` allows
 * within ε. Their loss trains a model to be certifiable (Gowal et al., 2018). The first-order bound is tighter, and
 * costs a backward pass for each class.
 */
export function worstCaseLogits(
  model: tf.LayersModel,
  batch: DefendedBatch,
  bound: 'interval' | 'first-order' = 'interval',
): tf.Tensor {
  ensureOneOf('worstCaseLogits: bound', bound, ['interval', 'first-order']);
  const marginsOf = bound === 'interval' ? intervalMargins : firstOrderMargins;
  return tf.tidy(() => tf.neg(marginsOf(marginProblem(model, batch, false))));
}
