// A trace fixes every shape. Two traces at different batch sizes show which lengths follow the batch.
import { ensure, sizeOf } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { ancestors, Graph, intsOf, type Node, PORTABLE, rebuild } from '../graph/graph.ts';
import { trace } from '../trace/trace.ts';
import { fromColumns, type OnnxColumn } from './columns.ts';
import { encodeModel } from './schema.ts';
import { declare, nameOf, writeGraph } from './write.ts';

/** Large and odd, so that no rewrite takes the batch for a short axis, or for one of the model's own. */
const BATCHES = [100_003, 100_019];
/** Protocol Buffers end at 2 GiB. */
const MOST_VALUES = 5e8;

/** For each node under `a`, the one in the same place under `b`. */
function pairUp(a: Node, b: Node): Map<Node, Node> {
  const twins = new Map([[a, b]]);
  for (const [node, twin] of twins) {
    const sameValues = node.dtype === 'int64' || node.data === twin.data || `${node.data}` === `${twin.data}`;
    ensure(
      node.op === twin.op && node.inputs.length === twin.inputs.length && sameValues,
      'exportOnnx: the function must treat each example on its own, whatever their number',
    );
    for (const [i, input] of node.inputs.entries()) twins.set(input, twin.inputs[i]);
  }
  return twins;
}

/** The list of lengths `node`, computed from the batch of `input` if its `twin` in the other trace differs. */
function lengthsFrom(g: Graph, input: Node, node: Node, twin: Node): Node {
  const [own, other] = [node, twin].map(intsOf);
  const slopes = own.map((length, i) => (other[i] - length) / (BATCHES[1] - BATCHES[0]));
  ensure(slopes.every(Number.isInteger), 'exportOnnx: a length does not grow in step with the batch');
  if (slopes.every((slope) => slope === 0)) return g.ints(own);
  const batch = g.op('Shape', [input], [1], { end: 1 }, 'int64');
  const offsets = g.ints(own.map((length, i) => length - slopes[i] * BATCHES[0]));
  return g.op('Add', [g.op('Mul', [g.ints(slopes), batch], node.shape), offsets], node.shape);
}

/** The settings of {@link exportOnnx}. */
export interface OnnxOptions {
  /** The name of the output. The default is `logits`. */
  readonly output?: string;
  /** An input for each entry of an example. The default is the one input `inputs`. */
  readonly columns?: readonly OnnxColumn[];
}

/**
 * The bytes of an ONNX file (operator set 18) that computes `forward` from `inputs` [batch, …exampleShape] to
 * `logits` [batch, …], for any batch. It holds the present values of the variables that `forward` reads.
 */
export function exportOnnx(
  forward: (inputs: tf.Tensor) => tf.Tensor,
  exampleShape: readonly number[],
  metadata: Readonly<Record<string, string>> = {},
  options: OnnxOptions = {},
): Uint8Array {
  const { columns } = options;
  const [first, second] = BATCHES.map((batch) =>
    trace(({ inputs }) => ({ logits: forward(inputs) }), {
      inputs: { data: new Float32Array(), shape: [batch, ...exampleShape] },
    }),
  );
  ensure(first.draws.length === 0, 'exportOnnx: the function draws random numbers');
  ensure(
    first.slots.reduce((sum, { before }) => sum + sizeOf(before.shape), 0) <= MOST_VALUES,
    `An ONNX file holds at most ${MOST_VALUES.toLocaleString('en')} weights. Export as safetensors.`,
  );
  const [[root]] = first.outputs;
  const twins = pairUp(root, second.outputs[0][0]);
  const variables = new Map(first.slots.map((slot) => [slot.before, slot.variables[0]]));
  const g = new Graph(PORTABLE);
  const input = g.input(first.feeds[0][0].shape, 'float32');
  const output = rebuild(g, [root], (node) => {
    const data = node.data ?? variables.get(node)?.dataSync();
    if (!data) return node.op === 'Input' ? input : undefined;
    return node.dtype === 'int64'
      ? lengthsFrom(g, input, node, twins.get(node) as Node)
      : g.constant(data, node.shape, node.dtype);
  })(root);

  const free = (name: string, { dtype, shape }: Node): object[] => [
    declare(name, { dtype, shape: ['batch', ...shape.slice(1)] }),
  ];
  const prefix = prefixOf(columns);
  const outputName = onnxOutputName(options);
  const inputName = `${prefix}inputs`;
  const inner = ancestors([output]).filter((node) => node !== output);
  const names = new Map(inner.map((node) => [node, prefix + nameOf(node)])).set(input, inputName);
  const graph = {
    ...writeGraph([input], [output], () => outputName, names),
    input: free(inputName, input),
    output: free(outputName, output),
  };
  return encodeModel(columns ? fromColumns(graph, inputName, columns) : graph, metadata);
}

/** A column may have any name, so the graph's own names start with something that none does. */
function prefixOf(columns: OnnxOptions['columns']): string {
  let prefix = columns ? '/' : '';
  while (columns?.some(({ name }) => name.startsWith(prefix))) prefix += '/';
  return prefix;
}

/** The name that {@link exportOnnx} gives the output: `output`, after a slash if a column has that name. */
export function onnxOutputName({ output = 'logits', columns }: OnnxOptions): string {
  return columns?.some(({ name }) => name === output) ? prefixOf(columns) + output : output;
}
