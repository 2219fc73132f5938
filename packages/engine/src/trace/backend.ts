import {
  type DeferringBackend,
  type Draw,
  ensure,
  PolynetError,
  type Random,
  type RandomBackend,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { DType, Graph, Node } from '../graph/graph.ts';
import { cast, elementwise, expand, reshape } from '../graph/ops.ts';

/** The graph's type for values that the host holds in an array like this. */
export function hostType(data: ArrayBufferView): DType {
  return data instanceof Uint8Array ? 'uint8' : data instanceof Int32Array ? 'int32' : 'float32';
}

interface Entry {
  readonly node: Node;
  /** Known only for tensors that the traced code made from plain values. */
  readonly values?: tf.backend_util.BackendValues;
  references: number;
}

/** A TensorFlow.js backend whose tensors hold nodes of a graph in place of values. */
export class TracingBackend extends tf.KernelBackend implements DeferringBackend, RandomBackend {
  readonly graph: Graph;
  /** Each `fresh` tensor so far, with the input that stands for it. */
  readonly draws: { draw: Draw; feed: Node }[] = [];
  /** Each random operation so far that was given a seed, in words. */
  readonly seeds: string[] = [];
  random: Random | undefined = undefined;
  /** Disposed tensors stay, since eager code may still pass one to a kernel that only needs its shape. */
  readonly #entries = new WeakMap<object, Entry>();
  readonly #captured = new Map<object, Node>();

  constructor(graph: Graph) {
    super();
    this.graph = graph;
  }

  /** Registers `node` as the content of a new tensor. */
  hold(node: Node, values?: tf.backend_util.BackendValues): tf.TensorInfo {
    const dataId = {};
    this.#entries.set(dataId, { node, values, references: 1 });
    return { dataId, shape: [...node.shape], dtype: node.dtype as tf.DataType };
  }

  /** A tensor for the input `feed`. Bytes are fractions of 255. */
  tensorOf(feed: Node): tf.Tensor {
    const g = this.graph;
    const node =
      feed.dtype === 'uint8' ? elementwise(g, 'Div', [cast(g, feed, 'float32'), g.scalar(255)]) : feed;
    return tf.engine().makeTensorFromTensorInfo(this.hold(node), this);
  }

  /** The node of a tensor. One that was made before the trace becomes a constant. */
  nodeOf({ dataId, shape, dtype }: tf.TensorInfo): Node {
    const traced = this.#entries.get(dataId)?.node;
    if (traced) return traced;
    ensure(
      !(tf.engine().state.tensorInfo.get(dataId)?.backend instanceof TracingBackend),
      'A compiled function used a tensor that it had kept from an earlier call. Hold such state in a variable.',
    );
    const constant = this.#captured.get(dataId) ?? this.#constant(tf.engine().readSync(dataId), shape, dtype);
    this.#captured.set(dataId, constant);
    // Views of several shapes can share one buffer.
    return reshape(this.graph, constant, shape);
  }

  #constant(values: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): Node {
    if (Array.isArray(values) || dtype === 'complex64' || dtype === 'string') {
      throw new PolynetError(`Compiled engines have no ${dtype} tensors`);
    }
    const uniform = values.length > 0 && values.every((value) => value === values[0]);
    const g = this.graph;
    return uniform ? expand(g, g.scalar(values[0], dtype), shape) : g.constant(values, shape, dtype);
  }

  defer(draw: Draw): tf.Tensor {
    const feed = this.graph.input(draw.shape, hostType(new draw.type(0)));
    this.draws.push({ draw, feed });
    return this.tensorOf(feed);
  }

  override write(values: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): object {
    return this.hold(this.#constant(values, shape, dtype), values).dataId;
  }

  override readSync(dataId: object): tf.backend_util.BackendValues {
    const { node, values } = this.#entries.get(dataId) as Entry;
    if (values) return values;
    throw new PolynetError(
      `A compiled function read the values of a tensor (${node.op}, shape [${node.shape}]), which are not ` +
        'known while it is traced. Return the tensor instead of calling data(), dataSync() or arraySync().',
    );
  }

  override read(dataId: object): Promise<tf.backend_util.BackendValues> {
    return Promise.resolve(this.readSync(dataId));
  }

  override incRef(dataId: object): void {
    const entry = this.#entries.get(dataId);
    if (!entry) throw new PolynetError('A compiled function can only assign tensors that it has made itself');
    entry.references++;
  }

  override refCount(dataId: object): number {
    return this.#entries.get(dataId)?.references ?? 0;
  }

  override disposeData(dataId: object): boolean {
    const entry = this.#entries.get(dataId);
    return !entry || --entry.references <= 0;
  }

  override numDataIds(): number {
    // Only TensorFlow.js's search for leaks in kernels asks.
    return 0;
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override memory(): { unreliable: boolean } {
    return { unreliable: true };
  }

  override dispose(): void {
    this.#captured.clear();
  }
}
