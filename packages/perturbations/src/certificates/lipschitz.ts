import { type AffineMap, structureOf } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from '../bounds.ts';

/** Bounds in the ∞-norm on a function of the input, and on its slope. */
interface Size {
  readonly value: number;
  readonly slope: number;
}

function largest(values: tf.Tensor): number {
  return tf.max(tf.abs(values)).dataSync()[0];
}

function through({ matrix, offset }: AffineMap, { value, slope }: Size): Size {
  const norm = matrix ? largest(tf.sum(tf.abs(matrix), 1)) : 1;
  return { value: norm * value + (offset ? largest(offset) : 0), slope: norm * slope };
}

/**
 * A bound on how far any logit of a fully connected polynomial moves for each unit that the inputs move, both in
 * the ∞-norm, anywhere within `bounds` (Zhu et al., 2022).
 */
export function lipschitzBound(model: tf.LayersModel, bounds: Bounds = PIXELS): number {
  return tf.tidy(() => {
    const { mean, deviation, blocks } = structureOf(model);
    const input = {
      value: Math.max(...bounds.map((end) => largest(tf.div(tf.sub(end, mean), deviation)))),
      slope: largest(tf.reciprocal(deviation)),
    };
    return blocks.reduce((z: Size, { degrees, head }) => {
      const last = degrees.reduce((x, { factor, carry, skip }) => {
        const [h, k, added] = [
          through(factor, z),
          carry ? through(carry, x) : { value: 1, slope: 0 },
          skip && through(skip, x),
        ];
        return {
          value: h.value * k.value + (added?.value ?? 0),
          slope: h.slope * k.value + (k.slope && h.value * k.slope) + (added?.slope ?? 0),
        };
      }, z);
      return through(head, last);
    }, input).slope;
  });
}
