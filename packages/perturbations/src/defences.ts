// Parts of a training step, in TensorFlow.js operations alone, so that they compile with it.
import { ensureOneOf, fresh, logitsOf, type Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { PIXELS } from './bounds.ts';
import { firstOrderMargins } from './certificates/first-order.ts';
import { intervalMargins, type Neighbourhood } from './certificates/intervals.ts';
import { marginProblem } from './certificates/margins.ts';
import { outputProblem, spanOf } from './certificates/outputs.ts';
import { masked, movableTensorOf } from './fixed.ts';
import { ascentStep } from './gradient-ascent.ts';
import { logOdds } from './objectives.ts';

/** A batch to defend on. */
export interface DefendedBatch extends Neighbourhood {
  /** Classes [examples] or, for regression, targets [examples, outputs] in the units of the model's outputs. */
  readonly labels: tf.Tensor;
}

/** What PGD raises, of shape [examples]: the log-odds against the class, or the squared error. */
function lossAgainst(outputs: tf.Tensor2D, labels: tf.Tensor): tf.Tensor {
  return labels.rank === 2 ? tf.sum(tf.square(tf.sub(outputs, labels)), 1) : logOdds(outputs, labels);
}

/** The inputs after `steps` steps of PGD from a random start, for adversarial training (Madry et al., 2018). */
export function adversarialInputs(
  model: tf.LayersModel,
  { inputs, labels, epsilon, bounds = PIXELS, fixed }: DefendedBatch,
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
    const lossOf = (at: tf.Tensor): tf.Tensor => lossAgainst(logitsOf(model, at, random), labels);
    const movable = movableTensorOf(inputs, fixed);
    let x = tf.clipByValue(tf.add(inputs, masked(tf.mul(noise, epsilon), movable)), ...bounds);
    for (let i = 0; i < steps; i++)
      x = ascentStep(lossOf, { x, clean: inputs, radius: epsilon, length, movable }, 'linf', bounds);
    return x;
  });
}

/**
 * Logits [examples, classes] in which every other class is as high, relative to the own, as `bound` allows
 * within ε. Their loss trains a model to be certifiable (Gowal et al., 2018). The first-order bound is tighter, and
 * costs a backward pass for each class. For regression, each output is the end of its bounds that is farther from its target.
 */
export function worstCaseLogits(
  model: tf.LayersModel,
  batch: DefendedBatch,
  bound: 'interval' | 'first-order' = 'interval',
): tf.Tensor {
  ensureOneOf('worstCaseLogits: bound', bound, ['interval', 'first-order']);
  const marginsOf = bound === 'interval' ? intervalMargins : firstOrderMargins;
  return tf.tidy(() => {
    if (batch.labels.rank < 2) return tf.neg(marginsOf(marginProblem(model, batch, false)));
    const { low, high } = spanOf(marginsOf(outputProblem(model, batch, false)));
    return tf.where(tf.greater(tf.sub(high, batch.labels), tf.sub(batch.labels, low)), high, low);
  });
}
