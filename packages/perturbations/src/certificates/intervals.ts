import type { AffineMap, PolynomialStructure } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import type { Bounds } from '../bounds.ts';

/** The values within `radius` of `centre`, both of shape [examples, length]. */
export interface Interval {
  readonly centre: tf.Tensor;
  readonly radius: tf.Tensor;
}

function between(low: tf.Tensor, high: tf.Tensor): Interval {
  return { centre: tf.mul(tf.add(low, high), 0.5), radius: tf.mul(tf.sub(high, low), 0.5) };
}

/** The greatest magnitude in an interval. */
export function reachOf({ centre, radius }: Interval): tf.Tensor {
  return tf.add(tf.abs(centre), radius);
}

/** The standardised inputs [examples, inputs] that lie within `epsilon` of `inputs` and within the bounds. */
export function inputBox(
  { mean, deviation }: PolynomialStructure,
  inputs: tf.Tensor,
  epsilon: tf.Tensor,
  bounds: Bounds,
): Interval {
  const [low, high] = [tf.sub(inputs, epsilon), tf.add(inputs, epsilon)].map((end) =>
    tf.reshape(tf.div(tf.sub(tf.clipByValue(end, ...bounds), mean), deviation), [inputs.shape[0], -1]),
  );
  return between(low, high);
}

/** The linear part of `map` on rows [examples, columns], or with `absolute` that of its magnitudes. */
export function linearPart({ matrix }: AffineMap, rows: tf.Tensor, absolute = false): tf.Tensor {
  return matrix ? tf.matMul(rows, absolute ? tf.abs(matrix) : matrix, false, true) : rows;
}

/** The most that float32 can be off in `map` of a value of `x`, where one sum is off by the share `rounding` of its terms. */
export function roundingOf(map: AffineMap, x: Interval, rounding: number): tf.Tensor {
  // Training allows for none, and is spared the product.
  if (rounding === 0)
    return tf.zeros([x.centre.shape[0], map.matrix?.shape[0] ?? (x.centre.shape[1] as number)]);
  return tf.mul(tf.add(linearPart(map, reachOf(x), true), tf.abs(map.offset ?? 0)), rounding);
}

/** The image of an interval under an affine map. */
export function through(map: AffineMap, x: Interval, rounding: number): Interval {
  return {
    centre: tf.add(linearPart(map, x.centre), map.offset ?? 0),
    radius: tf.add(linearPart(map, x.radius, true), roundingOf(map, x, rounding)),
  };
}

/** The exact range of a product: the least and the greatest of the four products of ends. */
function product(a: Interval, b: Interval): Interval {
  const [along, across, both] = [
    tf.mul(a.centre, b.radius),
    tf.mul(a.radius, b.centre),
    tf.mul(a.radius, b.radius),
  ];
  const [alike, unlike] = [
    tf.add(tf.abs(tf.add(along, across)), both),
    tf.sub(tf.abs(tf.sub(along, across)), both),
  ];
  const middle = tf.mul(a.centre, b.centre);
  const below = tf.maximum(tf.sub(alike, tf.mul(both, 2)), tf.add(unlike, tf.mul(both, 2)));
  return between(tf.sub(middle, below), tf.add(middle, tf.maximum(alike, unlike)));
}

/** Each own class's row of `head` less each class's row: a matrix [examples, classes, width] and offsets [examples, classes]. */
export function marginMap({ matrix, offset }: Required<AffineMap>, own: tf.Tensor): Required<AffineMap> {
  return {
    matrix: tf.sub(tf.expandDims(tf.matMul(own, matrix), 1), matrix),
    offset: tf.sub(tf.sum(tf.mul(own, offset), 1, true), offset),
  };
}

/** `rows` [examples, classes, width] times each example's `values` [examples, width]; shape [examples, classes]. */
export function weigh(rows: tf.Tensor, values: tf.Tensor): tf.Tensor {
  return tf.squeeze(tf.matMul(rows, tf.expandDims(values, 2)), [2]);
}

/** The most that float32 can be off in each margin [examples, classes] through the last sums alone. */
export function headRounding(head: AffineMap, x: Interval, own: tf.Tensor, rounding: number): tf.Tensor {
  const each = roundingOf(head, x, rounding);
  return tf.add(each, tf.sum(tf.mul(each, own), 1, true));
}

/**
 * Lower bounds [examples, classes] on the own class's logit less each class's, over `box`, by interval arithmetic.
 * `own` is one-hot. Differentiable in the weights.
 */
export function intervalMargins(
  { blocks }: PolynomialStructure,
  box: Interval,
  own: tf.Tensor,
  rounding: number,
): tf.Tensor {
  let [z, x] = [box, box];
  for (const [i, { degrees }] of blocks.entries()) {
    if (i > 0) z = x = through(blocks[i - 1].head, x, rounding);
    for (const { factor, carry, skip } of degrees) {
      const h = through(factor, z, rounding);
      const terms = [
        carry ? product(h, through(carry, x, rounding)) : h,
        ...(skip ? [through(skip, x, rounding)] : []),
      ];
      x = terms.reduce((a, b) => ({
        centre: tf.add(a.centre, b.centre),
        radius: tf.add(a.radius, b.radius),
      }));
    }
  }
  const { head } = blocks[blocks.length - 1];
  const { matrix, offset } = marginMap(head, own);
  const least = tf.sub(tf.add(weigh(matrix, x.centre), offset), weigh(tf.abs(matrix), x.radius));
  return tf.sub(least, headRounding(head, x, own, rounding));
}
