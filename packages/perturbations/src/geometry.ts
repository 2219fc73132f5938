// The things that differ between norms: where to start, which way to step, and how to return to the ball.
import type { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Norm } from './names.ts';
import { usable } from './objectives.ts';

/** A norm's ball. Tensors are [examples, …], and each example is treated on its own. */
export interface Geometry {
  /** Fills `out` with a point uniform in the ball of this radius. */
  randomPoint(out: Float32Array, radius: number, random: Random): void;
  /** The step of length 1 that gains most along `gradient`, in which NaN counts as 0. */
  direction(gradient: tf.Tensor): tf.Tensor;
  /** The point nearest to `x` within `radius` (a scalar) of `centre`. */
  project(x: tf.Tensor, centre: tf.Tensor, radius: tf.Tensor): tf.Tensor;
  /** The same for one example on the host, in place. A point that is outside only by float32 rounding stays as it is. */
  confine(x: Float32Array, centre: Float32Array, radius: number): void;
}

/** Keeps divisions finite, and is still a normal float32. */
const TINY = 1e-30;
/** The relative error of a length that was summed in float32. */
const ROUNDING = 1e-5;

function exampleAxes(x: tf.Tensor): number[] {
  return [...x.shape.keys()].slice(1);
}

function length(x: tf.Tensor): tf.Tensor {
  return tf.maximum(tf.sqrt(tf.sum(tf.square(x), exampleAxes(x), true)), TINY);
}

/** The geometry of each norm. */
export const GEOMETRIES: Record<Norm, Geometry> = {
  linf: {
    randomPoint: (out, radius, random) => random.fillUniform(out, -radius, radius),
    direction: (gradient) =>
      tf.sub(tf.cast(tf.greater(gradient, 0), 'float32'), tf.cast(tf.less(gradient, 0), 'float32')),
    project: (x, centre, radius) => tf.minimum(tf.maximum(x, tf.sub(centre, radius)), tf.add(centre, radius)),
    confine(x, centre, radius) {
      const reach = Math.max(radius, Math.fround(radius));
      for (let i = 0; i < x.length; i++) {
        if (x[i] > Math.fround(centre[i] + reach)) x[i] = centre[i] + reach;
        else if (x[i] < Math.fround(centre[i] - reach)) x[i] = centre[i] - reach;
      }
    },
  },
  l2: {
    randomPoint(out, radius, random) {
      const squares = random.fillNormal(out).reduce((sum, value) => sum + value * value, 0);
      const scale = (radius * random.uniform() ** (1 / out.length)) / Math.sqrt(squares);
      for (let i = 0; i < out.length; i++) out[i] *= scale;
    },
    direction(raw) {
      const gradient = usable(raw);
      // Dividing by the largest entry first keeps the squares within float32.
      const tame = tf.div(gradient, tf.maximum(tf.max(tf.abs(gradient), exampleAxes(gradient), true), TINY));
      return tf.div(tame, length(tame));
    },
    project(x, centre, radius) {
      const offset = tf.sub(x, centre);
      return tf.add(centre, tf.mul(offset, tf.minimum(1, tf.div(radius, length(offset)))));
    },
    confine(x, centre, radius) {
      let squares = 0;
      for (let i = 0; i < x.length; i++) squares += (x[i] - centre[i]) ** 2;
      const scale = radius / Math.sqrt(squares);
      if (scale >= 1 - ROUNDING) return;
      for (let i = 0; i < x.length; i++) x[i] = centre[i] + (x[i] - centre[i]) * scale;
    },
  },
};
