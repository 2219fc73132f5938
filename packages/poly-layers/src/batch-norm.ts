import * as tf from '@tensorflow/tfjs';
import type { Forward, MakeWeight } from './layer.ts';

const EPSILON = 1e-5;
/** The share of a batch's statistics in the running values. */
const MOMENTUM = 0.1;

/** Batch normalisation over all but the last axis, which has `channels` entries, with PyTorch's conventions. */
export function batchNorm(make: MakeWeight, name: string, channels: number): Forward {
  const gain = make(`${name}.gain`, [channels], 1);
  const shift = make(`${name}.shift`, [channels], 0);
  const runningMean = make(`${name}.mean`, [channels], 0, false);
  const runningVariance = make(`${name}.variance`, [channels], 1, false);
  const track = (running: tf.LayerVariable, batch: tf.Tensor): void => {
    running.write(tf.add(tf.mul(running.read(), 1 - MOMENTUM), tf.mul(batch, MOMENTUM)));
  };
  return (x, { training }) => {
    const axes = [...x.shape.keys()].slice(0, -1);
    const count = x.size / channels;
    // One value has no spread to normalise by, as in a last batch of one example.
    const fromBatch = training && count > 1;
    const mean = fromBatch ? tf.mean(x, axes) : runningMean.read();
    const centred = tf.sub(x, mean);
    const variance = fromBatch ? tf.mean(tf.square(centred), axes) : runningVariance.read();
    if (fromBatch) {
      track(runningMean, mean);
      track(runningVariance, tf.mul(variance, count / (count - 1)));
    }
    return tf.add(tf.mul(centred, tf.mul(gain.read(), tf.rsqrt(tf.add(variance, EPSILON)))), shift.read());
  };
}
