import * as tf from '@tensorflow/tfjs';
import type { Arithmetic } from './arithmetic.ts';
import { sizeOf } from './arrays.ts';
import { Random } from './random.ts';
import { logitsOf } from './tensors.ts';

/** One input is drawn from each of these ranges. */
const RANGES = [
  [0, 1],
  [0, 1],
  [-1, 1],
  [-1, 1],
  [-4, 4],
  [-4, 4],
  [-300, 300],
  [0, 1e4],
];

/** Arithmetic on batches [examples, length] in which each constant and weight first goes through `read`. */
function onBatches(
  read: (values: tf.Tensor) => tf.Tensor,
  subtract: Arithmetic<tf.Tensor>['subtract'],
): Arithmetic<tf.Tensor> {
  return {
    constant: (values) => tf.reshape(read(values), [1, values.size]),
    add: tf.add,
    subtract,
    multiply: tf.mul,
    linear({ matrix, rightFactor, bias }, value) {
      const reduced = rightFactor ? tf.matMul(value, read(rightFactor)) : value;
      return tf.add(tf.matMul(reduced, read(matrix), false, true), bias ? read(bias) : 0);
    },
  };
}

/** Whether the forward pass of `model` agrees with `description` on a few inputs of several sizes, to float32 rounding. */
export function computesDescription(
  model: tf.LayersModel,
  description: (arithmetic: Arithmetic<tf.Tensor>, inputs: tf.Tensor) => tf.Tensor,
): boolean {
  const shape = model.inputs[0].shape.slice(1) as number[];
  const random = new Random(0, 'probe');
  return tf.tidy(() => {
    const rows = tf.stack(
      RANGES.map(([low, high]) => random.fillUniform(new Float32Array(sizeOf(shape)), low, high)),
    );
    const real = logitsOf(model, tf.reshape(rows, [RANGES.length, ...shape]), random);
    const described = description(
      onBatches((values) => values, tf.sub),
      rows,
    );
    if (described.shape[1] !== real.shape[1]) return false;
    // Where terms cancel, rounding is relative to their sizes.
    const sizes = description(onBatches(tf.abs, tf.add), tf.abs(rows));
    const allowed = tf.add(tf.mul(tf.abs(real), 1e-4), tf.mul(sizes, 1e-6));
    // An overflow gives NaN, which compares false.
    return !tf.any(tf.greater(tf.abs(tf.sub(real, described)), allowed)).dataSync()[0];
  });
}
