import * as tf from '@tensorflow/tfjs';
import { PIXELS } from '../bounds.ts';
import { masked, movableTensorOf } from '../fixed.ts';
import type { Domain } from '../options.ts';
import { applyMatrix, type Circuit, type Gate, type LinearGate, sumOf } from './circuit.ts';
import { FLOOR, fractionFor, type Interval, linearRounding, roundingOf } from './rounding.ts';

/** An interval of a value that depends on the input. */
export type Box = Required<Interval>;

/** What is to be bounded: the own class's logit less each class's, over a box of inputs. */
export interface MarginProblem {
  readonly circuit: Circuit;
  /** Shape [examples, inputs]. */
  readonly box: Box;
  /** Each example's class, one-hot: shape [examples, classes]. With zeros, the margins are the negated outputs. */
  readonly own: tf.Tensor;
  /** Whether to allow for float32 rounding, as a proof must. Training is spared the work. */
  readonly rounded: boolean;
}

/** The points near some examples. */
export interface Neighbourhood extends Domain {
  /** Shape [examples, …]. */
  readonly inputs: tf.Tensor;
  /** The radius in L∞, as a scalar, so that it can grow during training. */
  readonly epsilon: tf.Tensor;
}

/** The float32 points of a neighbourhood, flattened. */
export function inputBox({ inputs, epsilon, bounds = PIXELS, fixed }: Neighbourhood, rounded: boolean): Box {
  const rows = tf.reshape(inputs, [inputs.shape[0], -1]);
  const reach = masked(epsilon, movableTensorOf(rows, fixed));
  // Rounding keeps order, so no float32 point of the ball lies beyond these ends.
  const [low, high] = [tf.sub(rows, reach), tf.add(rows, reach)].map((end) => tf.clipByValue(end, ...bounds));
  if (!rounded) return between(low, high);
  const centre = tf.mul(tf.add(low, high), 0.5);
  const radius = tf.maximum(tf.sub(high, centre), tf.sub(centre, low));
  // ε was itself rounded, and so were the differences.
  return { centre, radius: tf.add(radius, tf.mul(tf.add(radius, FLOOR), fractionFor(8))) };
}

function between(low: tf.Tensor, high: tf.Tensor): Box {
  return { centre: tf.mul(tf.add(low, high), 0.5), radius: tf.mul(tf.sub(high, low), 0.5) };
}

/** The exact range of a product: the least and the greatest of the four products of ends. */
function exactProduct(a: Box, b: Box): Box {
  const along = tf.mul(a.centre, b.radius);
  const across = tf.mul(a.radius, b.centre);
  const both = tf.mul(a.radius, b.radius);
  const alike = tf.add(tf.abs(tf.add(along, across)), both);
  const unlike = tf.sub(tf.abs(tf.sub(along, across)), both);
  const middle = tf.mul(a.centre, b.centre);
  const below = tf.maximum(tf.sub(alike, tf.mul(both, 2)), tf.add(unlike, tf.mul(both, 2)));
  return between(tf.sub(middle, below), tf.add(middle, tf.maximum(alike, unlike)));
}

/** A gate's interval, and the part of its radius that allows for the gate's own rounding. */
export type Enclosure = Interval & { readonly rounding?: tf.Tensor };

/** An interval for each gate. */
export type Enclosures = ReadonlyMap<Gate, Enclosure>;

/** Encloses each gate over `box`. `product` multiplies two intervals; the default gives the exact range. */
export function enclose(
  { circuit, box, rounded }: Pick<MarginProblem, 'circuit' | 'rounded'> & { readonly box: Interval },
  product: (a: Box, b: Box) => Box = exactProduct,
): Enclosures {
  const imageOf = (gate: Gate, [a, b]: readonly Interval[]): Interval => {
    switch (gate.op) {
      case 'input':
        return box;
      case 'constant':
        return { centre: gate.values };
      case 'linear':
        return {
          centre: sumOf(applyMatrix(gate.matrix, a.centre), gate.map.bias) as tf.Tensor,
          radius: a.radius && applyMatrix(tf.abs(gate.matrix), a.radius),
        };
      case 'multiply': {
        if (a.radius && b.radius) return product(a as Box, b as Box);
        const [exact, { radius }] = a.radius ? [b, a] : [a, b];
        return { centre: tf.mul(a.centre, b.centre), radius: radius && tf.mul(radius, tf.abs(exact.centre)) };
      }
      default:
        return {
          centre: (gate.op === 'add' ? tf.add : tf.sub)(a.centre, b.centre),
          radius: sumOf(a.radius, b.radius),
        };
    }
  };
  const found = new Map<Gate, Enclosure>();
  for (const gate of circuit.gates) {
    const operands = gate.operands.map((operand) => found.get(operand) as Interval);
    const image = imageOf(gate, operands);
    const rounding = rounded ? roundingOf(gate, operands, image) : undefined;
    found.set(gate, { centre: image.centre, radius: sumOf(image.radius, rounding), rounding });
  }
  return found;
}

/** `rows` [examples, classes, width] times each example's `values` [examples, width]; shape [examples, classes]. */
export function weigh(rows: tf.Tensor, values: tf.Tensor): tf.Tensor {
  return tf.squeeze(tf.matMul(rows, tf.expandDims(values, 2)), [2]);
}

function marginRounding(head: LinearGate, x: Box, own: tf.Tensor): tf.Tensor {
  // The two rows and their biases are subtracted, and then the allowance and the loss.
  const each = linearRounding(head, x, 4);
  return tf.add(each, tf.sum(tf.mul(each, own), 1, true));
}

/**
 * The margins as linear functions of the head's input `x`. Their `slopes` [examples, classes, width] are the own
 * class's row less each class's. `atCentre` [examples, classes] is their value at its centre, less the head's rounding.
 */
export function marginsThroughHead(
  { circuit: { head }, own, rounded }: MarginProblem,
  x: Box,
): { slopes: tf.Tensor; atCentre: tf.Tensor } {
  const { bias } = head.map;
  const slopes = tf.sub(tf.expandDims(tf.matMul(own, head.matrix), 1), head.matrix);
  const value = sumOf(
    weigh(slopes, x.centre),
    bias && tf.sub(tf.sum(tf.mul(own, bias), 1, true), bias),
  ) as tf.Tensor;
  return { slopes, atCentre: rounded ? tf.sub(value, marginRounding(head, x, own)) : value };
}

/** Lower bounds [examples, classes] on the margins, by interval arithmetic. Differentiable in the weights. */
export function intervalMargins(problem: MarginProblem, ranges: Enclosures = enclose(problem)): tf.Tensor {
  const x = ranges.get(problem.circuit.head.operands[0]) as Box;
  const { slopes, atCentre } = marginsThroughHead(problem, x);
  return tf.sub(atCentre, weigh(tf.abs(slopes), x.radius));
}
