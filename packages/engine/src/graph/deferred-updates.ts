// Under plain SGD, Wₜ = W₀ + α·Σₛ GₛᵀZₛ over earlier steps s, so Zₜ·Wₜᵀ = Zₜ·W₀ᵀ + α·Σₛ (ZₜZₛᵀ)·Gₛ exactly.
// Several steps can then share one pass over W₀ and one update, which pays once weights outgrow the cache.
import { sizeOf } from '@polynet/core';
import { ancestors, type Graph, type Node, readersOf, rebuild } from './graph.ts';
import { concat, type GemmOptions, gemm, sliceAxis } from './ops.ts';
import { assigned, rootsOf, type Slot, type StepGraph } from './step-graph.ts';

/** Weights up to this many values stay in the cache, where deferring gains nothing. */
const CACHED_VALUES = 2 ** 19;
/** Deferring stops where the steps' rows reach this share of the length of an input. */
const ROWS_PER_INPUT = 1 / 3;
const MOST_STEPS = 8;

/** The nodes whose value depends on an assigned variable. */
function statefulNodes(step: StepGraph): Set<Node> {
  const stateful = new Set(assigned(step).map((slot) => slot.before));
  for (const node of ancestors(rootsOf(step))) {
    if (node.inputs.some((input) => stateful.has(input))) stateful.add(node);
  }
  return stateful;
}

/** The matrices that are updated by a thin product and otherwise only multiply data, each with those products. */
function deferrable(step: StepGraph): Map<Slot, Node[]> {
  const readers = readersOf(rootsOf(step));
  const stateful = statefulNodes(step);
  const found = new Map<Slot, Node[]>();
  for (const slot of assigned(step)) {
    const { before, after } = slot;
    const isUpdate =
      after.op === 'Gemm' &&
      after.inputs[2] === before &&
      after.attrs.transA === 1 &&
      after.attrs.transB === 0;
    const uses = readers.get(before)?.filter((reader) => reader !== after) ?? [];
    const multipliesData = ({ op, inputs, attrs }: Node): boolean =>
      op === 'Gemm' &&
      inputs.length === 2 &&
      attrs.transA === 0 &&
      attrs.alpha === 1 &&
      !stateful.has(inputs[0]);
    if (isUpdate && readers.get(after)?.length === 1 && uses.length > 0 && uses.every(multipliesData)) {
      found.set(slot, uses);
    }
  }
  return found;
}

/** How many copies of `step` are worth joining with {@link joinSteps}: a power of two, and 1 if none are. */
export function stepsWorthJoining(step: StepGraph): number {
  const found = [...deferrable(step)];
  if (found.reduce((sum, [slot]) => sum + sizeOf(slot.before.shape), 0) <= CACHED_VALUES) return 1;
  const limits = found.flatMap(([, uses]) =>
    uses.map(({ inputs: [z] }) => (ROWS_PER_INPUT * z.shape[1]) / z.shape[0]),
  );
  return 2 ** Math.max(0, Math.floor(Math.log2(Math.min(MOST_STEPS, ...limits))));
}

/** The thin factors of the updates that a matrix still awaits: one list for each operand of the product. */
type Pending = [Node[], Node[]];

/** z·op(Wₜ), from z·op(W₀) and the pending updates. */
function corrected(g: Graph, use: Node, z: Node, stale: Node, pending: Pending, alpha: number): Node {
  if (pending[0].length === 0) return stale;
  const side = use.attrs.transB as number;
  const overlaps = gemm(g, z, concat(g, pending[side], 0), { transB: 1 });
  return gemm(g, overlaps, concat(g, pending[1 - side], 0), { alpha }, stale);
}

/** `count` consecutive copies of `step` as one graph, with the updates of large matrices put off to its end. */
export function joinSteps(step: StepGraph, count: number): StepGraph {
  const {
    graph: g,
    feeds: [template],
  } = step;
  const feeds = Array.from({ length: count }, () => template.map((feed) => g.input(feed.shape, feed.dtype)));
  const feedsOf = (t: number): [Node, Node][] => template.map((feed, i) => [feed, feeds[t][i]]);

  const pending = new Map<Slot, Pending>();
  const products = new Map<Node, { slot: Slot; stale: Node }>();
  for (const [slot, uses] of deferrable(step)) {
    pending.set(slot, [[], []]);
    for (const use of uses) {
      const [z] = use.inputs;
      const rows = feeds.map((_, t) => {
        const leaves = new Map(feedsOf(t));
        return rebuild(g, [z], (node) => leaves.get(node))(z);
      });
      products.set(use, { slot, stale: gemm(g, concat(g, rows, 0), slot.before, use.attrs as GemmOptions) });
    }
  }

  const state = new Map(step.slots.map((slot) => [slot.before, slot.before]));
  const outputs = feeds.map((_, t) => {
    const leaves = new Map([...state, ...feedsOf(t)]);
    const current = rebuild(g, rootsOf(step), (node, [z]) => {
      const product = products.get(node);
      if (!product) return leaves.get(node);
      const stale = sliceAxis(g, product.stale, 0, t * z.shape[0], z.shape[0]);
      const { alpha } = product.slot.after.attrs as GemmOptions;
      return corrected(g, node, z, stale, pending.get(product.slot) as Pending, alpha);
    });
    for (const slot of assigned(step)) {
      const factors = pending.get(slot);
      if (factors) for (const side of [0, 1]) factors[side].push(current(slot.after.inputs[side]));
      else state.set(slot.before, current(slot.after));
    }
    return step.outputs[0].map(current);
  });

  const slots = step.slots.map((slot) => {
    const factors = pending.get(slot)?.map((parts) => concat(g, parts, 0));
    const after = factors ? g.copy(slot.after, [...factors, slot.before]) : (state.get(slot.before) as Node);
    return { ...slot, after };
  });
  return { ...step, slots, feeds, outputs };
}
