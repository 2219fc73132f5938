// An optimiser with state, such as Adam, ends a step with a chain of elementwise operations on each weight. ONNX
// Runtime makes a pass over memory for each of them. These chains are taken out of the graph, to run as one loop each.
import { sizeOf } from '@polynet/core';
import { ancestors, type Node, readersOf } from './graph.ts';
import { assigned, rootsOf, type Slot, type StepGraph } from './step-graph.ts';

/** The operators that a loop can hold. WebAssembly has them by the same names, and needs no `Reshape`. */
const LOOP_OPERATORS = ['Abs', 'Add', 'Div', 'Max', 'Min', 'Mul', 'Neg', 'Reshape', 'Sqrt', 'Sub'];

/** Loops need their own copy of each array, which for more values than this would cost too much memory. */
const MOST_VALUES = 2 ** 27;

/** Elementwise operations on arrays of one size, whose results only become the new values of variables. */
export interface UpdateLoop {
  /** The variables that it updates in place. No other loop reads them. */
  readonly slots: readonly Slot[];
  /** What else it reads, which the rest of the graph computes: arrays of its size, and single values. */
  readonly operands: readonly Node[];
  /** Its operations, each after its inputs. */
  readonly nodes: readonly Node[];
}

/** The inputs that `node` takes its values from. */
export function valuesOf(node: Node): readonly Node[] {
  return node.op === 'Reshape' ? node.inputs.slice(0, 1) : node.inputs;
}

function arraysOf(node: Node): Node[] {
  return [...new Set(valuesOf(node))].filter(({ shape }) => sizeOf(shape) !== 1);
}

function fitsLoop(node: Node): boolean {
  const size = sizeOf(node.shape);
  return (
    LOOP_OPERATORS.includes(node.op) &&
    node.dtype === 'float32' &&
    size > 1 &&
    arraysOf(node).every(({ shape }) => sizeOf(shape) === size)
  );
}

/** The elementwise operations that can wait until the rest of the graph has run. */
function trailingNodes(steps: StepGraph): Set<Node> {
  const readers = readersOf(rootsOf(steps));
  const outputs = new Set(steps.outputs.flat());
  const candidates = [...readers.keys()].filter((node) => fitsLoop(node) && !outputs.has(node));
  const fromVariables = new Set(assigned(steps).map((slot) => slot.before));
  for (const node of candidates)
    if (node.inputs.some((input) => fromVariables.has(input))) fromVariables.add(node);
  const trailing = new Set<Node>();
  for (const node of candidates.reverse()) {
    // The terms of a gradient are summed in the graph, which need not keep them all.
    const sumsTerms = !fromVariables.has(node) && arraysOf(node).length > 1;
    if (!sumsTerms && readers.get(node)?.every((reader) => reader === node || trailing.has(reader)))
      trailing.add(node);
  }
  return trailing;
}

/** The loops of `steps` that update several variables. A lone update is better done by the product that makes its gradient. */
export function updateLoopsOf(steps: StepGraph): UpdateLoop[] {
  if (!steps.graph.updateLoops) return [];
  const trailing = trailingNodes(steps);
  const updated = assigned(steps).filter((slot) => trailing.has(slot.after));
  const members = new Set([...trailing, ...updated.map((slot) => slot.before)]);
  const groups = new Map([...members].map((node) => [node, [node]]));
  const join = (a: Node, b: Node): void => {
    const [into, from] = [groups.get(a), groups.get(b)];
    if (!into || !from || into === from) return;
    for (const node of from) groups.set(node, into);
    into.push(...from);
  };
  for (const node of trailing) for (const input of node.inputs) join(node, input);
  for (const { before, after } of updated) join(after, before);
  const loops = [...new Set(updated.map((slot) => groups.get(slot.after) as Node[]))]
    .map((group): UpdateLoop => {
      const nodes = group.filter((node) => trailing.has(node)).sort((a, b) => a.id - b.id);
      return {
        slots: updated.filter((slot) => groups.get(slot.after) === group),
        operands: [...new Set(nodes.flatMap(valuesOf))].filter((input) => !members.has(input)),
        nodes,
      };
    })
    .filter(({ slots }) => slots.length > 1);
  const values = arraysIn(loops).reduce((sum, { shape }) => sum + sizeOf(shape), 0);
  return values <= MOST_VALUES ? loops : [];
}

/** The operands of `loops`, each once. */
export function operandsIn(loops: readonly UpdateLoop[]): Node[] {
  return [...new Set(loops.flatMap(({ operands }) => operands))];
}

/** Everything that `loops` read: their variables, and their operands. */
export function arraysIn(loops: readonly UpdateLoop[]): Node[] {
  return [...loops.flatMap(({ slots }) => slots.map((slot) => slot.before)), ...operandsIn(loops)];
}

/** What is left of `steps` without `loops`. It leaves their variables alone, and its outputs end with their operands. */
export function withoutLoops(steps: StepGraph, loops: readonly UpdateLoop[]): StepGraph {
  const looped = new Set(loops.flatMap(({ slots }) => slots));
  const rest: StepGraph = {
    ...steps,
    slots: steps.slots.map((slot) => (looped.has(slot) ? { ...slot, after: slot.before } : slot)),
    outputs: [...steps.outputs, operandsIn(loops)],
  };
  const needed = new Set(ancestors(rootsOf(rest)));
  return {
    ...rest,
    slots: rest.slots.filter((slot) => slot.after !== slot.before || needed.has(slot.before)),
  };
}
