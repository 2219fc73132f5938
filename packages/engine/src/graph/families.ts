// Finds operations that differ only in their operands and do not depend on each other, such as the product Uₙz
// of each degree, with the variables and the other operations that can go along with them.
import { sizeOf } from '@polynet/core';
import { ancestors, type Node, readersOf } from './graph.ts';
import { assigned, rootsOf, type StepGraph } from './step-graph.ts';

/** Nodes of one kind and shape. Each has its own lane in their stack. */
export type Family = readonly Node[];

/** A smaller stack saves less than its copies cost. */
const FEWEST_LANES = 6;
/** Products of more multiply-adds than this, for each step, share out well between threads on their own. */
const SMALL_PRODUCT = 2 ** 24;
/** The operators, besides products, that can work on stacks. */
const LANE_WISE = [
  'Abs',
  'Add',
  'Concat',
  'Div',
  'Max',
  'Min',
  'Mul',
  'Neg',
  'ReduceSum',
  'Sign',
  'Slice',
  'Sqrt',
  'Sub',
];

function kindOf({ op, attrs, shape, dtype, inputs }: Node): string {
  return JSON.stringify([op, attrs, shape, dtype, inputs.map((input) => input.shape)]);
}

/** For each place among the inputs of `family`, the input of each member. */
export function operandsOf(family: Family): Family[] {
  return family[0].inputs.map((_, place) => family.map((member) => member.inputs[place]));
}

/** Whether every lane holds the same node. */
export function isShared(nodes: Family): boolean {
  return nodes.every((node) => node === nodes[0]);
}

/** `nodes` by their keys, without the groups that are too small to stack. */
function groupBy(nodes: readonly Node[], keyOf: (node: Node) => unknown): Node[][] {
  const groups = new Map<unknown, Node[]>();
  for (const node of nodes) groups.set(keyOf(node), [...(groups.get(keyOf(node)) ?? []), node]);
  return [...groups.values()].filter((group) => group.length >= FEWEST_LANES);
}

/** For each node of `steps`, in order, the most products on a path up to it. Products of one depth are independent. */
export function depthsOf(steps: StepGraph): Map<Node, number> {
  const depths = new Map<Node, number>();
  for (const node of ancestors(rootsOf(steps))) {
    const before = Math.max(0, ...node.inputs.map((input) => depths.get(input) as number));
    depths.set(node, before + Number(node.op === 'Gemm'));
  }
  return depths;
}

/** Small products by their kind and depth. */
function productGroups(steps: StepGraph): Node[][] {
  const depths = depthsOf(steps);
  const isSmall = ({ op, inputs, shape }: Node): boolean =>
    op === 'Gemm' && sizeOf(inputs[0].shape) * shape[1] <= steps.feeds.length * SMALL_PRODUCT;
  return groupBy([...depths.keys()].filter(isSmall), (node) => `${depths.get(node)} ${kindOf(node)}`);
}

/** The families of some steps. */
export class Families {
  readonly #homes = new Map<Node, Family>();
  /** Puts nodes in the order of their lanes. */
  readonly #ranks = new Map<Node, number>();
  readonly #readers: Map<Node, Node[]>;
  readonly #variables: Set<Node>;

  constructor(steps: StepGraph) {
    this.#readers = readersOf(rootsOf(steps));
    this.#variables = new Set(assigned(steps).map((slot) => slot.before));
    for (const variable of this.#variables) this.#ranks.set(variable, this.#ranks.size);
    const variableOf = ({ inputs }: Node): Node | undefined =>
      inputs.find((input) => this.#variables.has(input));
    const rank = ([first]: Family): number => (variableOf(first) ? 0 : 1);
    for (const group of productGroups(steps).sort((a, b) => rank(a) - rank(b))) {
      // The updates of two stacks of variables may look alike.
      for (const part of groupBy(group, (product) => this.#homes.get(variableOf(product) ?? product)))
        this.#found(part);
    }
    // The loop also reaches the families that it adds.
    for (const [member, family] of this.#homes) if (member === family[0]) this.#adoptReaders(family);
  }

  /** The family of `node`, if it has one. */
  of(node: Node): Family | undefined {
    return this.#homes.get(node);
  }

  /** Whether `nodes` are a whole family, in its order. */
  has(nodes: Family): boolean {
    const family = this.#homes.get(nodes[0]);
    return family?.length === nodes.length && family.every((member, lane) => member === nodes[lane]);
  }

  /** Makes a family of independent `products`. Their lanes follow those of their operands, variables first. */
  #found(products: Family): void {
    const ranks = this.#ranks;
    const guide = operandsOf(products).findLastIndex(
      (nodes) => !isShared(nodes) && nodes.every((node) => ranks.has(node)),
    );
    const rankOf = (product: Node): number => ranks.get(product.inputs[guide]) ?? product.id;
    const family = products.toSorted((a, b) => rankOf(a) - rankOf(b));
    const operands = operandsOf(family);
    if (operands.slice(0, 2).every(isShared)) return;
    for (const node of [family, ...operands].flat()) if (!ranks.has(node)) ranks.set(node, ranks.size);
    for (const member of family) this.#homes.set(member, family);
    for (const nodes of operands) if (this.#variables.has(nodes[0])) this.#adopt(nodes);
  }

  /** Makes a family of `nodes` if their stack needs no copying, and says whether that is so. */
  #adopt(nodes: Family): boolean {
    if (isShared(nodes) || this.has(nodes)) return true;
    const [kind, isFree] = [kindOf(nodes[0]), (node: Node): boolean => !this.#homes.has(node)];
    const fits =
      new Set(nodes).size === nodes.length &&
      nodes.every((node) => isFree(node) && kindOf(node) === kind) &&
      (nodes.every((node) => this.#variables.has(node)) ||
        (LANE_WISE.includes(nodes[0].op) && operandsOf(nodes).every((operands) => this.#adopt(operands)))) &&
      nodes.every(isFree);
    if (fits) for (const node of nodes) this.#homes.set(node, nodes);
    return fits;
  }

  #adoptReaders(family: Family): void {
    const lists = family.map((member) => this.#readers.get(member) ?? []);
    for (const [at, first] of lists[0].entries()) {
      const readers = lists.map((list) => list[at]);
      if (LANE_WISE.includes(first.op) && readers.every(Boolean)) this.#adopt(readers);
    }
  }
}
