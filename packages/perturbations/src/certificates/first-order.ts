// Around the box's centre, a product changes by Δa·b + a·Δb + Δa·Δb. The first two terms add up, over all gates, to
// the input gradient times Δz, whose worst case is known exactly. Only each gate's remainder (Δa·Δb, and rounding) is
// bounded by intervals, weighted by the gradient with respect to that gate.
import * as tf from '@tensorflow/tfjs';
import { type Circuit, type Gate, sumOf } from './circuit.ts';
import {
  type Box,
  type Enclosure,
  type Enclosures,
  enclose,
  type MarginProblem,
  marginsThroughHead,
  weigh,
} from './intervals.ts';
import { FLOOR, fractionFor, reachOf } from './rounding.ts';

/** A gate's enclosure about its value at the box's centre. */
type Lookup = (gate: Gate) => Enclosure;

/** Encloses a product about the product of the centres, so that every centre is the network's value at the box's. */
function centredProduct(a: Box, b: Box): Box {
  return {
    centre: tf.mul(a.centre, b.centre),
    radius: tf.add(tf.mul(a.radius, reachOf(b)), tf.mul(tf.abs(a.centre), b.radius)),
  };
}

/** The same ranges about the network's values at the box's centre. That is tighter than `centredProduct`. */
function recentred({ circuit, box }: MarginProblem, ranges: Enclosures): Enclosures {
  const values = enclose({ circuit, box: { centre: box.centre }, rounded: false });
  return new Map(
    [...ranges].map(([gate, range]) => {
      const { centre } = values.get(gate) as Enclosure;
      if (centre === range.centre || !range.radius) return [gate, range];
      const radius = tf.add(tf.abs(tf.sub(centre, range.centre)), range.radius);
      return [gate, { centre, radius: tf.mul(radius, 1 + fractionFor(4)), rounding: range.rounding }];
    }),
  );
}

/** The most roundings in the losses: in one of their sums, and in passing a remainder on from gate to gate. */
function lossRoundings({ gates, head }: Circuit): number {
  const longest = [...gates, head].reduce(
    (most, gate) => (gate.op === 'linear' ? Math.max(most, ...gate.matrix.shape) : most),
    0,
  );
  return longest + 4 * gates.length;
}

/**
 * The roundings in carrying a gradient back through `gate` and adding it to those of its operands' other users, as a
 * multiple of the gate's radius. An operand can be twice its range's radius from its value at the centre.
 */
function gradientRoundings(gate: Gate, { users }: Circuit): number {
  const sharing = Math.max(0, ...gate.operands.map((operand) => users.get(operand)?.length ?? 0));
  return gate.op === 'linear' ? 2 * (sharing + gate.matrix.shape[0]) : 4 * (sharing + 1);
}

/**
 * Bounds [examples, length] on the remainders, for the gates at which they are weighed. The input's remainder is its
 * whole change. One that only an elementwise gate takes is passed on to that gate, which gives the same bound and is
 * cheaper than weighing it for each class.
 */
function remaindersOf({ circuit, rounded }: MarginProblem, at: Lookup): Map<Gate, tf.Tensor> {
  const remainders = new Map<Gate, tf.Tensor>();
  const takeOver = (operand: Gate): tf.Tensor | undefined => {
    if (!operand.varies) return at(operand).radius;
    if (circuit.users.get(operand)?.length !== 1) return undefined;
    const remainder = remainders.get(operand);
    remainders.delete(operand);
    return remainder;
  };
  const beyondRounding = (gate: Gate): tf.Tensor | undefined => {
    if (gate.op === 'input') return at(gate).radius;
    if (gate.op === 'linear') return undefined;
    const [fromA, fromB] = gate.operands.map(takeOver);
    if (gate.op !== 'multiply') return sumOf(fromA, fromB);
    const [a, b] = gate.operands.map(at);
    return sumOf(
      fromA && tf.mul(fromA, tf.abs(b.centre)),
      fromB && tf.mul(fromB, tf.abs(a.centre)),
      a.radius && b.radius && tf.mul(a.radius, b.radius),
    );
  };
  for (const gate of circuit.gates.filter(({ varies }) => varies)) {
    const { radius, rounding } = at(gate);
    // A rounded gradient misses a fraction of the change that passes through the gate.
    const missed = rounded
      ? tf.mul(radius as tf.Tensor, fractionFor(gradientRoundings(gate, circuit)))
      : undefined;
    const remainder = sumOf(beyondRounding(gate), rounding, missed);
    if (remainder) remainders.set(gate, remainder);
  }
  return remainders;
}

/** The gradient [examples, classes, length] with respect to operand `i` of `gate`, from that with respect to the gate. */
function backThrough(gate: Gate, i: number, gradient: tf.Tensor, at: Lookup): tf.Tensor {
  const [count, classes, length] = gradient.shape as number[];
  if (gate.op === 'linear')
    return tf.reshape(tf.matMul(tf.reshape(gradient, [-1, length]), gate.matrix), [count, classes, -1]);
  if (gate.op !== 'multiply') return gate.op === 'subtract' && i === 1 ? tf.neg(gradient) : gradient;
  const { centre } = at(gate.operands[1 - i]);
  return tf.mul(gradient, centre.rank === 2 ? tf.expandDims(centre, 1) : centre);
}

/**
 * As `intervalMargins`, but exact to first order in the box's size, and so much tighter on small boxes. It is tighter
 * still from `ranges` that interval arithmetic has found; without them it takes one pass fewer, which suits training.
 */
export function firstOrderMargins(problem: MarginProblem, ranges?: Enclosures): tf.Tensor {
  const { circuit, rounded } = problem;
  const enclosures = ranges ? recentred(problem, ranges) : enclose(problem, centredProduct);
  const at: Lookup = (gate) => enclosures.get(gate) as Enclosure;
  const remainders = remaindersOf(problem, at);
  const needsGradient = new Set<Gate>();
  for (const gate of circuit.gates)
    if (remainders.has(gate) || gate.operands.some((operand) => needsGradient.has(operand)))
      needsGradient.add(gate);

  const [last] = circuit.head.operands;
  const { slopes, atCentre } = marginsThroughHead(problem, at(last) as Box);
  const gradients = new Map([[last, slopes]]);
  const losses: tf.Tensor[] = [];
  for (const gate of [...needsGradient].reverse()) {
    const gradient = gradients.get(gate) as tf.Tensor;
    const remainder = remainders.get(gate);
    if (remainder) losses.push(weigh(tf.abs(gradient), remainder));
    for (const [i, operand] of gate.operands.entries()) {
      if (needsGradient.has(operand))
        gradients.set(
          operand,
          sumOf(gradients.get(operand), backThrough(gate, i, gradient, at)) as tf.Tensor,
        );
    }
  }
  if (!rounded) return tf.sub(atCentre, tf.addN(losses));
  // A gradient that underflowed misses its gate's whole change, times less than the floor.
  const changes = tf.addN(
    [...needsGradient].map((gate) => tf.add(tf.sum(at(gate).radius as tf.Tensor, 1, true), 1)),
  );
  const loss = tf.add(tf.addN(losses), tf.mul(changes, FLOOR));
  return tf.sub(atCentre, tf.mul(loss, 1 + fractionFor(lossRoundings(circuit))));
}
