import { createHash } from 'node:crypto';
import type { Draw, NdArray, Step } from '@polynet/core';
import { ancestors, type Node, type Target } from '../graph/graph.ts';
import { rootsOf, type StepGraph } from '../graph/step-graph.ts';
import { trace } from './trace.ts';

/** A trace that can be taken again. */
export interface Retraceable {
  readonly traced: StepGraph;
  /** Traces the step again, and tells whether `traced` still stands for it. If so, it draws as the step now does. */
  holds(): boolean;
}

/** Equal for two traces that do the same. The nodes' own ids are not: they count every variable of the process. */
function fingerprintOf(step: StepGraph): string {
  const hash = createHash('sha1');
  const nodes = ancestors([...rootsOf(step), ...step.feeds.flat()]);
  const places = new Map(nodes.map((node, i) => [node, i]));
  const placesOf = (some: readonly Node[]): unknown => some.map((node) => places.get(node));
  for (const { op, inputs, shape, dtype, attrs, data } of nodes) {
    hash.update(JSON.stringify([op, placesOf(inputs), shape, dtype, attrs]));
    if (data) hash.update(data);
  }
  const slots = step.slots.map(({ variables, before, after }) => [
    variables[0].id,
    placesOf([before, after]),
  ]);
  return hash
    .update(JSON.stringify([slots, step.outputNames, placesOf(step.feeds[0]), placesOf(step.outputs[0])]))
    .digest('hex');
}

/** Like {@link trace}, for a step that may read JavaScript values which change later. */
export function retraceable(
  step: Step<string, string>,
  example: Record<string, NdArray>,
  target: Target,
): Retraceable {
  // A trace reads only shapes and types.
  const empty = Object.fromEntries(
    Object.entries(example).map(([name, { data, shape }]) => [name, { data: data.slice(0, 0), shape }]),
  );
  const first = trace(step, empty, target);
  const fingerprint = fingerprintOf(first);
  // The settings of a draw, such as a mask's probability, are not in the graph.
  let { draws } = first;
  const latest = draws.map((draw, i): Draw => ({ ...draw, fill: (out) => draws[i].fill(out) }));
  return {
    traced: { ...first, draws: latest },
    holds(): boolean {
      const again = trace(step, empty, target);
      const same = fingerprintOf(again) === fingerprint;
      if (same) draws = again.draws;
      return same;
    },
  };
}
