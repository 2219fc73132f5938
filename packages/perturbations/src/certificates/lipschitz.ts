import { type Arithmetic, computeModelWith, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, PIXELS } from '../bounds.ts';

/** One entry of a function of the input: its range, and how far it moves for each unit of the input's ∞-norm. */
interface Entry {
  readonly low: number;
  readonly high: number;
  readonly slope: number;
}

/** A product in which zero wins over infinity, as bounds on unbounded inputs need. */
function times(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a * b;
}

function reachOf({ low, high }: Entry): number {
  return Math.max(Math.abs(low), Math.abs(high));
}

/** One entry that holds for all of them: the ∞-norms of the vector and of its slope. */
function normOf(entries: readonly Entry[]): Entry {
  const high = entries.reduce((most, entry) => Math.max(most, reachOf(entry)), 0);
  return { low: -high, high, slope: entries.reduce((most, { slope }) => Math.max(most, slope), 0) };
}

function entrywise(left: Entry[], right: Entry[], combine: (a: Entry, b: Entry) => Entry): Entry[] {
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, i) => combine(left[i % left.length], right[i % right.length]));
}

function product(a: Entry, b: Entry): Entry {
  const ends = [a.low, a.high].flatMap((end) => [times(end, b.low), times(end, b.high)]);
  return {
    low: Math.min(...ends),
    high: Math.max(...ends),
    slope: times(a.slope, reachOf(b)) + times(reachOf(a), b.slope),
  };
}

function isConstant(entries: readonly Entry[]): boolean {
  return entries.every(({ slope }) => slope === 0);
}

/** The recursion of Zhu et al., which takes norms at each matrix and at each product of two functions of the input. */
const NORMS: Arithmetic<Entry[]> = {
  constant: (values) => Array.from(values.dataSync(), (value) => ({ low: value, high: value, slope: 0 })),
  add: (left, right) =>
    entrywise(left, right, (a, b) => ({
      low: a.low + b.low,
      high: a.high + b.high,
      slope: a.slope + b.slope,
    })),
  subtract: (left, right) =>
    NORMS.add(
      left,
      right.map(({ low, high, slope }) => ({ low: -high, high: -low, slope })),
    ),
  multiply: (left, right) =>
    isConstant(left) || isConstant(right)
      ? entrywise(left, right, product)
      : Array(Math.max(left.length, right.length)).fill(product(normOf(left), normOf(right))),
  linear({ matrix, rightFactor, bias }, entries) {
    const whole = rightFactor ? tf.matMul(matrix, rightFactor, false, true) : matrix;
    const values = entries.map(({ low }) => low);
    const image = entries.every(({ low, high }) => low === high)
      ? NORMS.constant(tf.sum(tf.mul(whole, values), 1))
      : entrywise(NORMS.constant(tf.sum(tf.abs(whole), 1)), [normOf(entries)], product);
    return bias ? NORMS.add(image, NORMS.constant(bias)) : image;
  },
};

/**
 * A bound on how far any output of a fully connected polynomial moves for each unit that the inputs move, both in
 * the ∞-norm, anywhere within `bounds` (Zhu et al., 2022).
 */
export function lipschitzBound(model: tf.LayersModel, [low, high]: Bounds = PIXELS): number {
  const inputs = Array(sizeOf(model.inputs[0].shape.slice(1) as number[])).fill({ low, high, slope: 1 });
  return tf.tidy(() => normOf(computeModelWith(model, NORMS, inputs, 'bounded')).slope);
}
