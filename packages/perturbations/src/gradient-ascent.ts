// The start and the step of projected gradient ascent, which attacks and adversarial training share.
import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { SearchContext } from './attacks/attack.ts';
import { type Bounds, clip, copyOf, type Floats, rowOf } from './bounds.ts';
import { GEOMETRIES } from './geometry.ts';
import type { Norm } from './names.ts';

/** A uniform point of each example's ball, clipped to the bounds. */
export function randomStartOf({
  inputs,
  indices,
  epsilon,
  norm,
  seed,
  bounds,
  restart,
}: SearchContext): Floats {
  const start = copyOf(inputs);
  for (const [row, index] of indices.entries()) {
    GEOMETRIES[norm].randomPoint(
      rowOf(start, row),
      epsilon,
      new Random(seed, 'start', index, ...(restart > 0 ? [restart] : [])),
    );
  }
  for (let i = 0; i < start.data.length; i++) start.data[i] += inputs.data[i];
  clip(start.data, bounds);
  return start;
}

/** One step up `lossOf` [examples] from `x`, of `length`, back within `radius` of `clean` and within the bounds. */
export function ascentStep(
  lossOf: (x: tf.Tensor) => tf.Tensor,
  { x, clean, radius, length }: Record<'x' | 'clean' | 'radius' | 'length', tf.Tensor>,
  norm: Norm,
  bounds: Bounds,
): tf.Tensor {
  const { direction, project } = GEOMETRIES[norm];
  const gradient = tf.grad((at) => tf.sum(lossOf(at)))(x);
  return tf.clipByValue(project(tf.add(x, tf.mul(direction(gradient), length)), clean, radius), ...bounds);
}
