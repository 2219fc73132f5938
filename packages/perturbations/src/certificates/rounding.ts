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

/** Roundings of an elementwise sum: the model's, ours, and that of adding the allowance. */
const SUM_ROUNDINGS = 3;
/** Roundings of an elementwise product: the model's, up to six in an interval product, and the allowance's. */
const PRODUCT_ROUNDINGS = 8;
/** The same where a factor is a constant. That may be a reciprocal or a reciprocal root, which a GPU gives to 2.5 ulp. */
const SCALING_ROUNDINGS = 12;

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

/** The allowance [examples, outputs] of a linear gate on `x`, whose result is then rounded `further` more times. */
export function linearRounding(gate: LinearGate, x: Interval, further = 0): tf.Tensor {
  const { matrix, rightFactor, bias } = gate.map;
  const size = doubled(x);
  const withBias = (magnitude: tf.Tensor): tf.Tensor =>
    bias ? tf.add(magnitude, doubled({ centre: bias })) : magnitude;
  const whole = withBias(magnitudeThrough(gate.matrix, size));
  const ours = (gate.matrix.shape[1] as number) + SUM_ROUNDINGS + further;
  if (!rightFactor) return allowance(whole, longestSumOf(gate) + ours);
  // The model takes B·(Aᵀx), and we round B·Aᵀ. Both err in proportion to |B|·|A|ᵀ, which can be far above |B·Aᵀ|.
  const factored = withBias(magnitudeThrough(matrix, magnitudeThrough(tf.transpose(rightFactor), size)));
  const roundings = longestSumOf(gate) + (matrix.shape[1] as number) + 1;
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
      return allowance(
        tf.mul(doubled(operands[0]), tf.add(reachOf(operands[1]), FLOOR)),
        gate.operands.every(({ varies }) => varies) ? PRODUCT_ROUNDINGS : SCALING_ROUNDINGS,
      );
    default:
      // A fused kernel adds a matrix product to the other operand in blocks of four or more terms, rounding it each time.
      return gate.operands.reduce(
        (total, operand, i) =>
          operand.op === 'linear'
            ? tf.add(total, allowance(doubled(operands[1 - i]), 2 * Math.ceil(longestSumOf(operand) / 4)))
            : total,
        allowance(doubled(result), SUM_ROUNDINGS),
      );
  }
}
