// Around the box's centre, a product changes by Δa·b + a·Δb + Δa·Δb. The first two terms add up, over all gates, to
// the input gradient times Δz, whose worst case is known exactly. Only each gate's remainder (Δa·Δb, and rounding) is
// bounded by intervals, weighted by the gradient with respect to that gate.
import * as tf from '@tensorflow/tfjs';
import { type Circuit, type Gate, sumOf } from './circuit.ts';
import {
  type Box,
  type Enclosure,
  enclose,
  type MarginProblem,
  marginsThroughHead,
  weigh,
} from './intervals.ts';
import { FLOOR, fractionFor, reachOf } from './rounding.ts';

type Enclosures = (gate: Gate) => Enclosure;

/** Encloses a product about the product of the centres, so that every centre is the network's value at the box's. */
function centredProduct(a: Box, b: Box): Box {
  return {
    centre: tf.mul(a.centre, b.centre),
    radius: tf.add(tf.mul(a.radius, reachOf(b)), tf.mul(tf.abs(a.centre), b.radius)),
  };
}

/** The most roundings in one sum of the backward pass or of the losses, with those of all the gates on its way. */
function backwardRoundings({ gates, head }: Circuit): number {
  const longest = [...gates, head].reduce(
    (most, gate) => (gate.op === 'linear' ? Math.max(most, ...gate.matrix.shape) : most),
    0,
  );
  return longest + 4 * gates.length;
}

/**
 * Bounds [examples, length] on the remainders, for the gates at which they are weighed. The input's remainder is its
 * whole change. One that only an elementwise gate takes is passed on to that gate, which gives the same bound and is
 * cheaper than weighing it for each class.
 */
function remaindersOf({ circuit, rounded }: MarginProblem, at: Enclosures): Map<Gate, tf.Tensor> {
  const gradientError = fractionFor(backwardRoundings(circuit));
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
    const missed = rounded ? tf.mul(radius as tf.Tensor, gradientError) : undefined;
    const remainder = sumOf(beyondRounding(gate), rounding, missed);
    if (remainder) remainders.set(gate, remainder);
  }
  return remainders;
}

/** The gradient [examples, classes, length] with respect to operand `i` of `gate`, from that with respect to the gate. */
function backThrough(gate: Gate, i: number, gradient: tf.Tensor, at: Enclosures): tf.Tensor {
  const [count, classes, length] = gradient.shape as number[];
  if (gate.op === 'linear')
    return tf.reshape(tf.matMul(tf.reshape(gradient, [-1, length]), gate.matrix), [count, classes, -1]);
  if (gate.op !== 'multiply') return gate.op === 'subtract' && i === 1 ? tf.neg(gradient) : gradient;
  const { centre } = at(gate.operands[1 - i]);
  return tf.mul(gradient, centre.rank === 2 ? tf.expandDims(centre, 1) : centre);
}

/** As `intervalMargins`, but exact to first order in the box's size, and so much tighter on small boxes. */
export function firstOrderMargins(problem: MarginProblem): tf.Tensor {
  const { circuit, rounded } = problem;
  const enclosures = enclose(problem, centredProduct);
  const at: Enclosures = (gate) => enclosures.get(gate) as Enclosure;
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
  return tf.sub(atCentre, tf.mul(loss, 1 + fractionFor(backwardRoundings(circuit))));
}
