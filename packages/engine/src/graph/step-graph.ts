import type { Draw } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Graph, Node } from './graph.ts';

/** A variable that a step reads or assigns. */
export interface Slot {
  /** One variable or, on the CPU, several of one shape that are stacked along a new first axis. */
  readonly variables: readonly tf.Variable[];
  /** The input that holds its value before the step. */
  readonly before: Node;
  /** Its value after the step; the same node as `before` if it is only read. */
  readonly after: Node;
}

/** The name of an output that the compiler adds to a step that gathers: it is 0 unless an index was out of range. */
export const BAD_INDICES = ' bad indices';

/** One or more consecutive steps as a graph. */
export interface StepGraph {
  readonly graph: Graph;
  readonly slots: readonly Slot[];
  /** The draws of one step, in the order in which it makes them. */
  readonly draws: readonly Draw[];
  readonly outputNames: readonly string[];
  /** For each step, its inputs followed by its draws. */
  readonly feeds: readonly (readonly Node[])[];
  /** For each step, its outputs in the order of `outputNames`. */
  readonly outputs: readonly (readonly Node[])[];
}

/** The variables that the steps assign. */
export function assigned(steps: StepGraph): Slot[] {
  return steps.slots.filter((slot) => slot.after !== slot.before);
}

/** Everything that the steps must compute: new values of variables, then outputs. */
export function rootsOf(steps: StepGraph): Node[] {
  return [...assigned(steps).map((slot) => slot.after), ...steps.outputs.flat()];
}

/** The same steps with each root replaced. */
export function mapRoots(steps: StepGraph, replace: (node: Node) => Node): StepGraph {
  return {
    ...steps,
    slots: steps.slots.map((slot) => ({ ...slot, after: replace(slot.after) })),
    outputs: steps.outputs.map((outputs) => outputs.map(replace)),
  };
}
