// Around the box's centre, a product changes by Δh·k + h·Δk + Δh·Δk. The first two terms add up, over all degrees, to
// the input gradient times Δz, whose worst case is known exactly. Only the Δh·Δk are bounded by intervals, each
// weighted by the gradient with respect to its own degree's state.
import type { AffineMap, PolynomialStructure } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { headRounding, type Interval, marginMap, reachOf, roundingOf, through, weigh } from './intervals.ts';

/** One degree at the centre. */
interface Visit {
  readonly h: tf.Tensor;
  readonly k?: tf.Tensor;
  /** A bound on what its state's change has beyond the linear terms: Δh·Δk, and rounding. */
  readonly remainder: tf.Tensor;
}

/** Gradients [examples, classes, outputs] carried back through `map`. */
function back({ matrix }: AffineMap, gradients: tf.Tensor): tf.Tensor {
  const [count, classes, outputs] = gradients.shape as number[];
  return matrix
    ? tf.reshape(tf.matMul(tf.reshape(gradients, [-1, outputs]), matrix), [count, classes, -1])
    : gradients;
}

/** As `intervalMargins`, but exact to first order in the box's size, and so much tighter on small boxes. */
export function firstOrderMargins(
  { blocks }: PolynomialStructure,
  box: Interval,
  own: tf.Tensor,
  rounding: number,
): tf.Tensor {
  // Here the centres are the network's true values at the box's centre.
  let [z, x] = [box, box];
  const visited = blocks.map(({ degrees }, i) => {
    const entry = i > 0 ? roundingOf(blocks[i - 1].head, x, rounding) : undefined;
    if (i > 0) z = x = through(blocks[i - 1].head, x, rounding);
    const visits = degrees.map(({ factor, carry, skip }): Visit => {
      const [h, k, added] = [
        through(factor, z, rounding),
        carry && through(carry, x, rounding),
        skip && through(skip, x, rounding),
      ];
      const error = tf.addN([
        tf.mul(roundingOf(factor, z, rounding), k ? reachOf(k) : 1),
        ...(carry ? [tf.mul(roundingOf(carry, x, rounding), reachOf(h))] : []),
        ...(skip ? [roundingOf(skip, x, rounding)] : []),
      ]);
      const radius = k ? tf.add(tf.mul(h.radius, reachOf(k)), tf.mul(tf.abs(h.centre), k.radius)) : h.radius;
      x = {
        centre: tf.add(tf.mul(h.centre, k?.centre ?? 1), added?.centre ?? 0),
        radius: tf.add(radius, added?.radius ?? 0),
      };
      return { h: h.centre, k: k?.centre, remainder: k ? tf.add(error, tf.mul(h.radius, k.radius)) : error };
    });
    return { entry, visits };
  });

  const { head } = blocks[blocks.length - 1];
  const { matrix, offset } = marginMap(head, own);
  const losses = [headRounding(head, x, own, rounding)];
  let gradient = matrix;
  for (const [i, { degrees }] of [...blocks.entries()].reverse()) {
    const toInput: tf.Tensor[] = [];
    let toState: tf.Tensor | undefined = gradient;
    for (const [n, { factor, carry, skip }] of [...degrees.entries()].reverse()) {
      const { h, k, remainder } = visited[i].visits[n];
      const later: tf.Tensor = toState as tf.Tensor;
      const times = (values: tf.Tensor): tf.Tensor => tf.mul(later, tf.expandDims(values, 1));
      losses.push(weigh(tf.abs(later), remainder));
      toInput.push(back(factor, k ? times(k) : later));
      toState = carry && tf.add(back(carry, times(h)), skip ? back(skip, later) : 0);
    }
    // A block whose first state is its input still has a gradient on that state.
    gradient = tf.addN([...toInput, ...(toState ? [toState] : [])]);
    const { entry } = visited[i];
    losses.push(weigh(tf.abs(gradient), entry ?? box.radius));
    if (i > 0) gradient = back(blocks[i - 1].head, gradient);
  }
  return tf.sub(tf.add(weigh(matrix, x.centre), offset), tf.addN(losses));
}
