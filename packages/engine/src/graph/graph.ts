import { sizeOf } from '@polynet/core';

/** Element types of the graph: those of TensorFlow.js, and those that only ONNX needs. */
export type DType = 'float32' | 'int32' | 'bool' | 'uint8' | 'int64' | 'float64';

/** The values of a constant. */
export type Data = Float32Array | Int32Array | Uint8Array | BigInt64Array;

/** An operator's attributes. Numbers are ONNX integers, except for the float attributes `alpha` and `beta`. */
export type Attributes = Readonly<Record<string, number | string | readonly number[]>>;

/**
 * One ONNX operator with a single output, or a leaf: `Input` or `Constant`. An operator of another domain is named
 * `domain:name`.
 */
export interface Node {
  readonly id: number;
  readonly op: string;
  readonly inputs: readonly Node[];
  readonly shape: readonly number[];
  readonly dtype: DType;
  readonly attrs: Attributes;
  readonly data?: Data;
}

/** Constants up to this size are shared by value. Lists of places always are, so that equal `Gather`s run once. */
const SMALL_CONSTANT = 64;

/** The host array that holds values of a type of TensorFlow.js. */
export function arrayTypeOf(dtype: DType): typeof Float32Array | typeof Int32Array | typeof Uint8Array {
  return dtype === 'float32' ? Float32Array : dtype === 'int32' ? Int32Array : Uint8Array;
}

/** The numbers in a node that {@link Graph.ints} made. */
export function intsOf({ data }: Node): number[] {
  return Array.from(data as BigInt64Array, Number);
}

/** How a graph is to be written. */
export interface Target {
  /** The channels in a block of the runtime's blocked image layout, or 0 if it has none. */
  readonly channelBlock: number;
  /** Whether operations may be rewritten for speed. */
  readonly rewrites: boolean;
  /** Whether the elementwise updates of variables run as loops of their own, after the rest. */
  readonly updateLoops: boolean;
}

/** Standard operators only, as any runtime has them. */
export const PORTABLE: Target = { channelBlock: 0, rewrites: true, updateLoops: false };

/** Makes nodes. Asking twice for the same operation gives the same node, so nothing is computed twice. */
export class Graph implements Target {
  readonly #known = new Map<string, Node>();
  #count = 0;

  readonly channelBlock: number;
  readonly rewrites: boolean;
  readonly updateLoops: boolean;
  /** Scalars that are 1 on a run in which some `gather` has an index out of range, and 0 otherwise. */
  readonly indexChecks: Node[] = [];

  constructor({ channelBlock, rewrites, updateLoops }: Target) {
    this.channelBlock = channelBlock;
    this.rewrites = rewrites;
    this.updateLoops = updateLoops;
  }

  #intern(key: string | undefined, fields: Omit<Node, 'id'>): Node {
    const node = (key && this.#known.get(key)) || { id: this.#count++, ...fields };
    if (key) this.#known.set(key, node);
    return node;
  }

  /** A value that is supplied on each run. */
  input(shape: readonly number[], dtype: DType): Node {
    return this.#intern(undefined, { op: 'Input', inputs: [], shape, dtype, attrs: {} });
  }

  /** A value that is fixed in the graph. */
  constant(data: Data, shape: readonly number[], dtype: DType): Node {
    const key =
      sizeOf(shape) <= SMALL_CONSTANT || (dtype === 'int32' && shape.length === 1)
        ? `${dtype}[${shape}]${data}`
        : undefined;
    return this.#intern(key, { op: 'Constant', inputs: [], shape, dtype, attrs: {}, data });
  }

  /** A constant of shape []. */
  scalar(value: number, dtype: DType = 'float32'): Node {
    return this.constant(arrayTypeOf(dtype).of(value), [], dtype);
  }

  /** A list of axes or lengths, in the int64 form that ONNX operators take. */
  ints(values: readonly number[]): Node {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length], 'int64');
  }

  /** An operator. Its type is that of its first input unless `dtype` is given. */
  op(
    op: string,
    inputs: readonly Node[],
    shape: readonly number[],
    attrs: Attributes = {},
    dtype: DType = inputs[0].dtype,
  ): Node {
    const key = `${op}(${inputs.map((input) => input.id)})${JSON.stringify(attrs)}${dtype}`;
    return this.#intern(key, { op, inputs: [...inputs], shape, dtype, attrs });
  }

  /** The same operation as `node` on other inputs of the same shapes. */
  copy(node: Node, inputs: readonly Node[]): Node {
    return inputs.length === 0 ? node : this.op(node.op, inputs, node.shape, node.attrs, node.dtype);
  }
}

/** Every node that `roots` depend on, each after its inputs. */
export function ancestors(roots: readonly Node[]): Node[] {
  const found = new Set(roots);
  for (const node of found) for (const input of node.inputs) found.add(input);
  // A node is always made after its inputs.
  return [...found].sort((a, b) => a.id - b.id);
}

/** For each node that `roots` depend on, the operators that read it. A root also counts as its own reader. */
export function readersOf(roots: readonly Node[]): Map<Node, Node[]> {
  const readers = new Map<Node, Node[]>();
  for (const node of ancestors(roots)) {
    readers.set(node, []);
    for (const input of node.inputs) readers.get(input)?.push(node);
  }
  for (const root of roots) readers.get(root)?.push(root);
  return readers;
}

/**
 * Gives a replacement for `node`, or nothing to keep the operation. Its inputs have become `inputs`, and
 * `current` tells what any earlier node has become.
 */
export type Rule = (node: Node, inputs: Node[], current: (earlier: Node) => Node) => Node | undefined;

/** Rebuilds the graph under `roots` from the leaves up, and returns what each old node has become. */
export function rebuild(graph: Graph, roots: readonly Node[], rule: Rule): (node: Node) => Node {
  const rebuilt = new Map<Node, Node>();
  const current = (node: Node): Node => rebuilt.get(node) ?? node;
  for (const node of ancestors(roots)) {
    const inputs = node.inputs.map(current);
    rebuilt.set(node, rule(node, inputs, current) ?? graph.copy(node, inputs));
  }
  return current;
}
