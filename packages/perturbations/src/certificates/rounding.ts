// What float32 can change, in the model's own operations and in ours. A sum of n products, in any order, is off by
// at most about n·2⁻²⁴ of the sum of their magnitudes (Higham, "Accuracy and Stability of Numerical Algorithms").
// Each allowance counts those n for the model and again for the bound.
import * as tf from '@tensorflow/tfjs';
import { applyMatrix, type Gate, type LinearGate } from './circuit.ts';

/** The values within `radius` of `centre`, both of shape [examples, length]. A constant is not repeated for each example. */
export interface Interval {
  readonly centre: tf.Tensor;
  /** None for an exact constant. */
  readonly radius?: tf.Tensor;
}

/**
 * Added to every magnitude. An engine may flush any operand or result below 2⁻¹²⁶ to zero, which is less than one
 * rounding of this.
 */
export const FLOOR: number = 2 ** -100;

/** Roundings beside those of a matrix product's sums: of a bias, and in the allowance itself. */
const SPARE_ROUNDINGS = 8;
/** Roundings of an elementwise sum: the model's, our centre's and our radius's. */
const SUM_ROUNDINGS = 4;
/** Roundings of an interval product. They also cover a factor that is a reciprocal or a reciprocal root. */
const PRODUCT_ROUNDINGS = 16;

/** The fraction of a magnitude that `count` roundings can change, also if the magnitude was rounded as often. */
export function fractionFor(count: number): number {
  const plain = count * 2 ** -24;
  return plain / Math.max(0, 1 - 2 * plain);
}

/** The greatest magnitude in an interval. */
export function reachOf({ centre, radius }: Interval): tf.Tensor {
  return radius ? tf.add(tf.abs(centre), radius) : tf.abs(centre);
}

/** Twice a bound on the magnitude. It overflows before the model can, and an infinite allowance proves nothing. */
function doubled(interval: Interval): tf.Tensor {
  const reach = tf.add(reachOf(interval), FLOOR);
  return tf.add(reach, reach);
}

function allowance(doubledMagnitude: tf.Tensor, roundings: number): tf.Tensor {
  return tf.mul(tf.add(doubledMagnitude, 2 * FLOOR), fractionFor(roundings) / 2);
}

function magnitudeThrough(matrix: tf.Tensor, magnitude: tf.Tensor): tf.Tensor {
  return tf.add(applyMatrix(tf.add(tf.abs(matrix), FLOOR), magnitude), 2 * FLOOR);
}

/** The most roundings in one of the sums that the model takes for `gate`. */
function longestSumOf({ map: { matrix, rightFactor } }: LinearGate): number {
  return (matrix.shape[1] as number) + (rightFactor?.shape[0] ?? 0);
}

/** The allowance [examples, outputs] of a linear gate on `x`. */
export function linearRounding(gate: LinearGate, x: Interval): tf.Tensor {
  const { matrix, rightFactor, bias } = gate.map;
  const size = doubled(x);
  const withBias = (magnitude: tf.Tensor): tf.Tensor =>
    bias ? tf.add(magnitude, doubled({ centre: bias })) : magnitude;
  const whole = withBias(magnitudeThrough(gate.matrix, size));
  const ours = (gate.matrix.shape[1] as number) + SPARE_ROUNDINGS;
  if (!rightFactor) return allowance(whole, longestSumOf(gate) + ours);
  // The model takes B·(Aᵀx), and we round B·Aᵀ. Both err in proportion to |B|·|A|ᵀ, which can be far above |B·Aᵀ|.
  const factored = withBias(magnitudeThrough(matrix, magnitudeThrough(tf.transpose(rightFactor), size)));
  const roundings = longestSumOf(gate) + (matrix.shape[1] as number) + SPARE_ROUNDINGS;
  return tf.add(allowance(factored, roundings), allowance(whole, ours));
}

/** The allowance of a gate, in the shape of its `result`, or nothing if the gate is exact. */
export function roundingOf(
  gate: Gate,
  operands: readonly Interval[],
  result: Interval,
): tf.Tensor | undefined {
  switch (gate.op) {
    case 'input':
    case 'constant':
      return undefined;
    case 'linear':
      return linearRounding(gate, operands[0]);
    case 'multiply':
      return allowance(tf.mul(doubled(operands[0]), tf.add(reachOf(operands[1]), FLOOR)), PRODUCT_ROUNDINGS);
    default:
      // An engine may start a matrix product's sums from what is added to it, which is then rounded with each of them.
      return gate.operands.reduce(
        (total, operand, i) =>
          operand.op === 'linear'
            ? tf.add(total, allowance(doubled(operands[1 - i]), longestSumOf(operand)))
            : total,
        allowance(doubled(result), SUM_ROUNDINGS),
      );
  }
}
