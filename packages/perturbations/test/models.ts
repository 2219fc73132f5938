import { Random, takeRows } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

export const uniform = (seed, count, size, low = 0, high = 1) => ({
  data: new Random(seed).fillUniform(new Float32Array(count * size), low, high),
  shape: [count, size],
});

/** A quadratic classifier with random weights. */
export function quadratic(seed, size = 5, classes = 4) {
  const [u, v, c] = [
    [size, 8],
    [size, 8],
    [8, classes],
  ].map((shape, i) => tf.tensor(uniform(seed + i, ...shape, -1, 1).data, shape));
  return (x) => {
    const z = tf.sub(tf.mul(x, 2), 1);
    return tf.matMul(tf.mul(tf.matMul(z, u), tf.add(tf.matMul(z, v), 1)), c);
  };
}

export const predictions = (model, { data, shape }) => tf.argMax(model(tf.tensor(data, shape)), 1).dataSync();

export function source(inputs, labels, batchSize) {
  const all = Int32Array.from(labels.keys());
  function* batches() {
    for (let start = 0; start < all.length; start += batchSize) {
      const indices = all.subarray(start, start + batchSize);
      yield { inputs: takeRows(inputs, indices), labels: indices.map((i) => labels[i]), indices };
    }
  }
  return { count: all.length, batchSize, batches };
}
