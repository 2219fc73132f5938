// A small product is slow to share between threads: each waits for the other, and for its cache. In a stack of
// them, each thread takes whole products. The variables are held in stacks too, so that they need no copying.
import { depthsOf, Families, type Family, isShared, operandsOf } from './families.ts';
import { type Graph, intsOf, type Node } from './graph.ts';
import { concat, elementwise, expand, type GemmOptions, reduce, reshape, slice, transpose } from './ops.ts';
import type { Slot, StepGraph } from './step-graph.ts';

/** ONNX Runtime's own operators beyond the standard. */
export const CONTRIB = 'com.microsoft';

/** The stack of `family`, from the stacks of its operands. An operand that all lanes share has no axis of lanes. */
function stacked(g: Graph, family: Family, operands: readonly Node[]): Node {
  const [{ op, attrs, shape, inputs, dtype }] = family;
  const whole = [family.length, ...shape];
  if (op === 'Input') return g.input(whole, dtype);
  if (op === 'ReduceSum')
    return reduce(
      g,
      op,
      operands[0],
      intsOf(inputs[1]).map((axis) => axis + 1),
      attrs.keepdims === 1,
    );
  if (op === 'Slice') return slice(g, operands[0], [0, ...intsOf(inputs[1])], whole);
  if (op === 'Concat') {
    const parts = operands.map((x, place) => expand(g, x, [family.length, ...inputs[place].shape]));
    return concat(g, parts, (attrs.axis as number) + 1);
  }
  const aligned = operands.map((x, place) => {
    const own = inputs[place].shape;
    const ones = Array(Math.max(0, shape.length - own.length)).fill(1);
    return x.shape.length === own.length ? x : reshape(g, x, [family.length, ...ones, ...own]);
  });
  if (op !== 'Gemm') return elementwise(g, op, aligned);
  const [a, b, c] = aligned;
  const options = attrs as GemmOptions;
  const once = options.transA === 1 && a.shape.length === 2;
  const product = once
    ? g.op(`${CONTRIB}:FusedMatMul`, [transpose(g, a, [1, 0]), b], whole, { ...options, transA: 0 })
    : g.op(`${CONTRIB}:FusedMatMul`, [a, b], whole, options);
  return c ? elementwise(g, 'Add', [c, product]) : product;
}

/** The same steps with their families stacked, if that holds some variables in stacks from one step to the next. */
export function stackFamilies(steps: StepGraph): StepGraph {
  const [g, families] = [steps.graph, new Families(steps)];
  const slotOf = new Map(steps.slots.map((slot) => [slot.before, slot]));
  const groups = steps.slots.flatMap((slot) => {
    const family = families.of(slot.before) ?? [slot.before];
    return family[0] === slot.before ? [family.map((before) => slotOf.get(before) as Slot)] : [];
  });
  const stacks = groups.filter((group) => group.length > 1);
  if (stacks.length === 0 || !stacks.every((group) => families.has(group.map((slot) => slot.after))))
    return steps;

  const [singles, wholes] = [new Map<Node, Node>(), new Map<Node, Node>()];
  const stackOf = (nodes: Family): Node => {
    if (isShared(nodes)) return single(nodes[0]);
    if (!families.has(nodes))
      return concat(
        g,
        nodes.map((node) => reshape(g, single(node), [1, ...node.shape])),
        0,
      );
    const whole = wholes.get(nodes[0]) ?? stacked(g, nodes, operandsOf(nodes).map(stackOf));
    wholes.set(nodes[0], whole);
    return whole;
  };
  const single = (node: Node): Node => {
    const family = families.of(node);
    if (family)
      return g.op('Gather', [stackOf(family), g.scalar(family.indexOf(node), 'int32')], node.shape, {
        axis: 0,
      });
    const copy = singles.get(node) ?? g.copy(node, node.inputs.map(single));
    singles.set(node, copy);
    return copy;
  };
  // From the leaves up, which keeps the recursion shallow.
  for (const [node] of [...depthsOf(steps)].sort((a, b) => a[1] - b[1])) single(node);
  const slots = groups.map((group) => ({
    variables: group.flatMap((slot) => slot.variables),
    before: stackOf(group.map((slot) => slot.before)),
    after: stackOf(group.map((slot) => slot.after)),
  }));
  return { ...steps, slots, outputs: steps.outputs.map((outputs) => outputs.map(single)) };
}
