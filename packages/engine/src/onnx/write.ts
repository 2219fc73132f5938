import { type Attributes, ancestors, type Node } from '../graph/graph.ts';
import { ONNX_TYPES } from '../graph/ops.ts';
import { assigned, rootsOf, type StepGraph } from '../graph/step-graph.ts';
import { ATTRIBUTE_TYPES, type GraphMessage } from './schema.ts';

/** A node's name in the file. */
export function nameOf(node: Node): string {
  return `n${node.id}`;
}

/** The name of the output that holds root number `index`. */
export function resultName(index: number): string {
  return `result${index}`;
}

/** Declares an input or output. A string in `shape` names a length that is free. */
export function declare(
  name: string,
  { dtype, shape }: Pick<Node, 'dtype'> & { shape: readonly (number | string)[] },
): object {
  const dim = shape.map((length) =>
    typeof length === 'string' ? { dimParam: length } : { dimValue: length },
  );
  return { name, type: { tensorType: { elemType: ONNX_TYPES[dtype], shape: { dim } } } };
}

/** An operator, with its inputs and outputs by name. */
export function operator(
  op: string,
  input: string[],
  output: string[],
  attrs: Attributes = {},
): { attribute: object[] } {
  const attribute = Object.entries(attrs).map(([name, value]) => {
    const scalar = name === 'alpha' || name === 'beta' ? 'f' : 'i';
    const field = typeof value === 'string' ? 's' : Array.isArray(value) ? 'ints' : scalar;
    return {
      name,
      type: ATTRIBUTE_TYPES[field],
      [field]: typeof value === 'string' ? Buffer.from(value) : value,
    };
  });
  const [opType, domain] = op.split(':').reverse();
  return { opType, domain, input, output, name: output[0], attribute } as { attribute: object[] };
}

/** The graph that computes `roots` from `inputs`. Nodes in `names` are called so. */
export function writeGraph(
  inputs: readonly Node[],
  roots: readonly Node[],
  outputName: (index: number) => string,
  names: Map<Node, string> = new Map(),
): GraphMessage {
  // An operator writes straight into an output, so only repeated roots and leaves need a copy.
  for (const [i, root] of roots.entries())
    if (root.inputs.length > 0 && !names.has(root)) names.set(root, outputName(i));
  const name = (node: Node): string => names.get(node) ?? nameOf(node);
  const nodes = ancestors(roots);
  return {
    name: 'step',
    input: inputs.map((input) => declare(name(input), input)),
    output: roots.map((root, i) => declare(outputName(i), root)),
    initializer: nodes.flatMap(({ data, shape, dtype }, i) =>
      data
        ? {
            name: name(nodes[i]),
            dims: shape,
            dataType: ONNX_TYPES[dtype],
            rawData: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
          }
        : [],
    ),
    node: [
      ...nodes
        .filter((node) => node.inputs.length > 0)
        .map((node) => operator(node.op, node.inputs.map(name), [name(node)], node.attrs)),
      ...roots.flatMap((root, i) =>
        name(root) === outputName(i) ? [] : operator('Identity', [name(root)], [outputName(i)]),
      ),
    ],
  };
}

/** The steps as a graph that runs once. Its inputs are the slots and feeds, and its outputs are the roots. */
export function writeOnce(steps: StepGraph): GraphMessage {
  return writeGraph(
    [...steps.slots.map((slot) => slot.before), ...steps.feeds.flat()],
    rootsOf(steps),
    resultName,
  );
}

/**
 * As {@link writeOnce}, but repeated by `Scan`: feeds and outputs gain a first axis of any length, and variables
 * cross the boundary only at its two ends.
 */
export function writeRepeated(steps: StepGraph): GraphMessage {
  const state = assigned(steps).map((slot) => slot.before);
  const [feeds, roots] = [steps.feeds.flat(), rootsOf(steps)];
  const stacked = (node: Node, name: string): object =>
    declare(name, { ...node, shape: ['repeats', ...node.shape] });
  const scan = operator(
    'Scan',
    [...state, ...feeds].map(nameOf),
    roots.map((_, i) => resultName(i)),
    { num_scan_inputs: feeds.length },
  );
  scan.attribute.push({
    name: 'body',
    type: ATTRIBUTE_TYPES.g,
    g: writeGraph([...state, ...feeds], roots, (i) => `next${i}`),
  });
  return {
    name: 'steps',
    node: [scan],
    initializer: [],
    input: [
      ...steps.slots.map(({ before }) => declare(nameOf(before), before)),
      ...feeds.map((feed) => stacked(feed, nameOf(feed))),
    ],
    output: roots.map((root, i) =>
      i < state.length ? declare(resultName(i), root) : stacked(root, resultName(i)),
    ),
  };
}
