import { trackStatistic } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Forward, MakeWeight } from '../layer.ts';
import { EPSILON } from '../normalization.ts';

const ITERATIONS = 5;
const LARGEST_GROUP = 64;

/** Σ^(−1/2) for each of the covariances [groups, size, size], approximately, by Newton's iteration. */
function inverseRoots(covariances: tf.Tensor, identity: tf.Tensor): tf.Tensor {
  const traces = tf.sum(tf.mul(covariances, identity), [1, 2], true);
  const scaled = tf.div(covariances, traces);
  let root = tf.broadcastTo(identity, covariances.shape);
  for (let i = 0; i < ITERATIONS; i++) {
    root = tf.sub(tf.mul(root, 1.5), tf.mul(tf.matMul(tf.matMul(tf.matMul(root, root), root), scaled), 0.5));
  }
  return tf.mul(root, tf.rsqrt(traces));
}

/** Iterative normalisation of the last axis, which has `channels` entries, in groups of consecutive channels. */
export function whitening(make: MakeWeight, name: string, channels: number): Forward {
  let size = LARGEST_GROUP;
  while (channels % size !== 0) size /= 2;
  const groups = channels / size;
  const gain = make(`${name}.gain`, [channels], 1, { role: 'gain' });
  const shift = make(`${name}.shift`, [channels], 0, { role: 'bias' });
  const runningMean = make(`${name}.mean`, [channels], 0, { role: 'statistic' });
  const runningRoots = make(`${name}.whitening`, [groups, size, size], 'identity', { role: 'statistic' });
  return (x, { training }) => {
    const count = x.size / channels;
    const mean = training ? tf.mean(x, [...x.shape.keys()].slice(0, -1)) : runningMean.read();
    const centred = tf.transpose(tf.reshape(tf.sub(x, mean), [count, groups, size]), [1, 0, 2]);
    let roots = runningRoots.read();
    if (training) {
      const identity = tf.eye(size);
      roots = inverseRoots(
        tf.add(tf.div(tf.matMul(centred, centred, true), count), tf.mul(identity, EPSILON)),
        identity,
      );
      trackStatistic(runningMean, mean);
      trackStatistic(runningRoots, roots);
    }
    const white = tf.reshape(tf.transpose(tf.matMul(centred, roots, false, true), [1, 0, 2]), x.shape);
    return tf.add(tf.mul(white, gain.read()), shift.read());
  };
}
