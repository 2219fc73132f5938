// Inputs that no perturbation may change, such as the indicators of a table's categories.
import { ensure, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Floats } from './bounds.ts';

/**
 * Positions, from 0, among the values of one example. A number is always fixed. `{ input, when }` is fixed in the
 * examples whose value at `when` is not 0, as a filled gap is where its indicator is set.
 */
export type Fixed = readonly (number | { readonly input: number; readonly when: number })[];

/** For each of an example's `size` values, whether it can ever move (1 or 0), and the inputs that others hold fixed. */
export function layoutOf(
  fixed: Fixed,
  size: number,
): { free: Float32Array; pairs: Exclude<Fixed[number], number>[] } {
  ensure(Array.isArray(fixed), 'fixed must be a list of positions among the inputs, such as [0, 3]');
  const free = new Float32Array(size).fill(1);
  for (const entry of fixed) {
    for (const position of typeof entry === 'number' ? [entry] : [entry?.input, entry?.when])
      ensure(
        Number.isInteger(position) && position >= 0 && position < size,
        () =>
          `Each entry of fixed must be a position from 0 to ${size - 1}, or { input, when } of two, got ${JSON.stringify(entry)}`,
      );
    if (typeof entry === 'number') free[entry] = 0;
  }
  return { free, pairs: fixed.filter((entry) => typeof entry !== 'number') };
}

/** 1 for each value of `inputs` that may move and 0 for the others, in their shape; nothing if none is fixed. */
export function movableOf({ data, shape }: Floats, fixed: Fixed = []): Floats | undefined {
  if (fixed.length === 0) return undefined;
  const size = sizeOf(shape.slice(1));
  const { free, pairs } = layoutOf(fixed, size);
  const mask = new Float32Array(data.length);
  for (let start = 0; start < data.length; start += size) {
    mask.set(free, start);
    for (const { input, when } of pairs) if (data[start + when] !== 0) mask[start + input] = 0;
  }
  return { data: mask, shape };
}

/** As {@link movableOf}, for use inside a step. */
export function movableTensorOf(inputs: tf.Tensor, fixed: Fixed = []): tf.Tensor | undefined {
  if (fixed.length === 0) return undefined;
  const rows = tf.reshape(inputs, [inputs.shape[0], -1]);
  const { free, pairs } = layoutOf(fixed, rows.shape[1] as number);
  let mask = tf.mul(tf.onesLike(rows), tf.tensor1d(free));
  // One pass gathers one condition for each input, and an input seldom has more.
  for (let left = pairs; left.length > 0; ) {
    const sources = new Int32Array(free.length);
    const applies = new Float32Array(free.length);
    left = left.filter(({ input, when }) => {
      if (applies[input]) return true;
      sources[input] = when;
      applies[input] = 1;
      return false;
    });
    const isSet = tf.cast(tf.notEqual(tf.gather(rows, tf.tensor1d(sources, 'int32'), 1), 0), 'float32');
    mask = tf.mul(mask, tf.sub(1, tf.mul(isSet, tf.tensor1d(applies))));
  }
  return tf.reshape(mask, inputs.shape);
}

/** `values`, with zeros where `movable` has them. */
export function masked(values: tf.Tensor, movable?: tf.Tensor): tf.Tensor {
  return movable ? tf.mul(values, movable) : values;
}

/** Has `change` work in place on the movable values of one example, as if there were no others. */
export function changeMovable(
  example: Float32Array,
  movable: Float32Array | undefined,
  change: (values: Float32Array) => void,
): void {
  const values = movable ? example.filter((_, i) => movable[i] !== 0) : example;
  if (values.length > 0) change(values);
  if (!movable) return;
  for (let i = 0, next = 0; i < example.length; i++) if (movable[i] !== 0) example[i] = values[next++];
}
