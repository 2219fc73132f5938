// A weight's gradient is a product Gᵀ·Z of two thin matrices, with one row for each example. These rewrites
// clip and apply it without ever forming it.
import { sizeOf } from '@polynet/core';
import { type Graph, type Node, type Rule, readersOf, rebuild } from './graph.ts';
import { elementwise, type GemmOptions, gemm, reduce, sameShape } from './ops.ts';
import { mapRoots, rootsOf, type StepGraph } from './step-graph.ts';
import { updateLoopsOf } from './update-loops.ts';

/**
 * Makes a rule, given how many operators read each node of the graph before the rewrite, and the nodes that update
 * loops compute or read. Those are formed in any case.
 */
type Pass = (g: Graph, readerCount: (node: Node) => number, looped: ReadonlySet<Node>) => Rule;

/** One pass over a value costs about as much as this many multiply-adds inside a matrix product. */
const PASS_COST = 24;
/** A float32 sum of more squares than this loses the small ones. */
const LONGEST_SUM = 2 ** 20;

function isProduct(node: Node): boolean {
  return node.op === 'Gemm' && node.inputs.length === 2;
}

/** ‖GᵀZ‖² = sum(GGᵀ * ZZᵀ), where that is cheaper than two passes over GᵀZ. A gradient that is formed anyway takes one. */
const gramNorms: Pass = (g, readerCount, looped) => (node, _inputs, current) => {
  const square = node.inputs[0];
  if (node.op !== 'ReduceSum' || node.shape.length > 0 || square.op !== 'Mul') return undefined;
  const [product, same] = square.inputs;
  if (product === same && looped.has(product) && sizeOf(product.shape) <= LONGEST_SUM)
    return reduce(g, 'ReduceSumSquare', current(product));
  if (product !== same || !isProduct(product)) return undefined;
  const { transA, transB, alpha } = product.attrs as GemmOptions;
  if (transA !== 1 || transB !== 0 || alpha !== 1) return undefined;
  // The Gram matrix of an operand that many products share is computed once.
  const cost = product.inputs.reduce((sum, x) => sum + (x.shape[0] * sizeOf(x.shape)) / readerCount(x), 0);
  if (cost > 2 * PASS_COST * sizeOf(product.shape)) return undefined;
  const grams = product.inputs.map((x) => gemm(g, current(x), current(x), { transB: 1 }));
  // Rounding can leave the sum just below zero.
  return elementwise(g, 'Max', [reduce(g, 'ReduceSum', elementwise(g, 'Mul', grams)), g.scalar(0)]);
};

/** s·(t·X) = (s·t)·X and s·(GᵀZ) = Gᵀ(s·Z) for scalars s and t. */
const earlyScaling: Pass = (g, readerCount, looped) => {
  const factors = (node: Node): [large: Node, scalar: Node] | undefined => {
    const at = node.op === 'Mul' ? node.inputs.findIndex((x) => x.shape.length === 0) : -1;
    return at < 0 || node.shape.length === 0 ? undefined : [node.inputs[1 - at], node.inputs[at]];
  };
  return (node, _inputs, current) => {
    let [large, scalar] = factors(node) ?? [];
    if (!large || !scalar || looped.has(node)) return undefined;
    scalar = current(scalar);
    for (let inner = factors(large); inner && readerCount(large) === 1; inner = factors(large)) {
      [large, scalar] = [inner[0], elementwise(g, 'Mul', [scalar, current(inner[1])])];
    }
    const scaled = (x: Node): Node => elementwise(g, 'Mul', [current(x), scalar]);
    if (!isProduct(large) || readerCount(large) > 1) return scaled(large);
    const [a, b] = large.inputs;
    const [costA, costB] = [a, b].map((x) => sizeOf(x.shape) / readerCount(x));
    if (Math.min(costA, costB) >= sizeOf(large.shape)) return scaled(large);
    return g.copy(large, costA < costB ? [scaled(a), current(b)] : [current(a), scaled(b)]);
  };
};

/** W ± A·B as one `Gemm`. */
const fusedSums: Pass = (g, readerCount, looped) => (node, inputs) => {
  if (looped.has(node)) return undefined;
  const places = { Add: [1, 0], Sub: [1] }[node.op] ?? [];
  const at = places.find((i) => isProduct(inputs[i]) && readerCount(node.inputs[i]) === 1);
  if (at === undefined || !sameShape(inputs[0].shape, inputs[1].shape)) return undefined;
  const options = inputs[at].attrs as GemmOptions;
  const alpha = node.op === 'Sub' ? -options.alpha : options.alpha;
  return gemm(g, inputs[at].inputs[0], inputs[at].inputs[1], { ...options, alpha }, inputs[1 - at]);
};

/** The same steps, to float32 rounding, with less work on large matrices. */
export function keepGradientsThin(steps: StepGraph): StepGraph {
  return [gramNorms, earlyScaling, fusedSums].reduce((current, pass) => {
    const roots = rootsOf(current);
    const readers = readersOf(roots);
    const looped = new Set(updateLoopsOf(current).flatMap(({ nodes, operands }) => [...nodes, ...operands]));
    const rule = pass(current.graph, (node) => readers.get(node)?.length ?? 1, looped);
    return mapRoots(current, rebuild(current.graph, roots, rule));
  }, steps);
}
