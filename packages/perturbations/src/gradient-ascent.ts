// The start and the step of projected gradient ascent, which attacks and adversarial training share.
import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { SearchContext } from './attacks/attack.ts';
import { type Bounds, clip, type Floats, rowOf } from './bounds.ts';
import { changeMovable, masked } from './fixed.ts';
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
  movable,
  restart,
}: SearchContext): Floats {
  const start = { data: new Float32Array(inputs.data.length), shape: inputs.shape };
  for (const [row, index] of indices.entries()) {
    const random = new Random(seed, 'start', index, ...(restart > 0 ? [restart] : []));
    changeMovable(rowOf(start, row), movable && rowOf(movable, row), (offset) =>
      GEOMETRIES[norm].randomPoint(offset, epsilon, random),
    );
  }
  for (let i = 0; i < start.data.length; i++) start.data[i] += inputs.data[i];
  clip(start.data, bounds);
  return start;
}

/** One step up `lossOf` [examples] from `x`, of `length`, back within `radius` of `clean` and within the bounds. */
export function ascentStep(
  lossOf: (x: tf.Tensor) => tf.Tensor,
  {
    x,
    clean,
    radius,
    length,
    movable,
  }: Record<'x' | 'clean' | 'radius' | 'length', tf.Tensor> & { movable?: tf.Tensor },
  norm: Norm,
  bounds: Bounds,
): tf.Tensor {
  const { direction, project } = GEOMETRIES[norm];
  const gradient = masked(tf.grad((at) => tf.sum(lossOf(at)))(x), movable);
  return tf.clipByValue(project(tf.add(x, tf.mul(direction(gradient), length)), clean, radius), ...bounds);
}
