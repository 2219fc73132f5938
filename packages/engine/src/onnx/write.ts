import { type Attributes, ancestors, type Node } from '../graph/graph.ts';
import { ONNX_TYPES } from '../graph/ops.ts';
import { rootsOf, type StepGraph } from '../graph/step-graph.ts';
import { ATTRIBUTE_TYPES, type GraphMessage } from './schema.ts';

/** A node's name in the file. */
export function nameOf(node: Node): string {
  return `n${node.id}`;
}

/** The name of the output that holds root number `index`. */
export function resultName(index: number): string {
  return `result${index}`;
}

/** Declares an input or output. A string in `shape` names a length that is free, and no `shape` allows any. */
export function declare(
  name: string,
  { dtype, shape }: Pick<Node, 'dtype'> & { shape?: readonly (number | string)[] },
): { name: string; type: object } {
  const dim = shape?.map((length) =>
    typeof length === 'string' ? { dimParam: length } : { dimValue: length },
  );
  return { name, type: { tensorType: { elemType: ONNX_TYPES[dtype], shape: dim && { dim } } } };
}

/** An operator, with its inputs and outputs by name. */
export function operator(op: string, input: string[], output: string[], attrs: Attributes = {}): object {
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
  return { opType, domain, input, output, name: output[0], attribute };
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

/** The steps as a graph. Its inputs are the slots and feeds, and its outputs are the roots. */
export function writeSteps(steps: StepGraph): GraphMessage {
  return writeGraph(
    [...steps.slots.map((slot) => slot.before), ...steps.feeds.flat()],
    rootsOf(steps),
    resultName,
  );
}
