import { type NdArray, type Results, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type * as ort from 'onnxruntime-node';
import type { Node } from '../graph/graph.ts';
import { assigned, type StepGraph } from '../graph/step-graph.ts';
import type { Runtime } from './runtime.ts';
import { nameOf, resultName, writeOnce, writeRepeated } from './write.ts';

type Inputs = Record<string, NdArray>;
type HostData = NdArray['data'];

function allocate(node: Node, repeats: number): HostData {
  const type = node.dtype === 'uint8' ? Uint8Array : node.dtype === 'int32' ? Int32Array : Float32Array;
  return new type(repeats * sizeOf(node.shape));
}

/** Entry number `index` of an array that stacks values of `node`. */
function entry<Data extends HostData>(data: Data, node: Node, index: number): Data {
  const size = sizeOf(node.shape);
  return data.subarray(index * size, (index + 1) * size) as Data;
}

type Values = Record<string, ort.Tensor>;

/** A {@link StepGraph} loaded into ONNX Runtime. */
export class Executable {
  readonly #runtime: Runtime;
  readonly #steps: StepGraph;
  /** Whether `Scan` repeats the graph. WebGPU has no `Scan`, and keeps variables in its buffers instead. */
  readonly #repeated: boolean;
  readonly #sessions = new Map<boolean, Promise<ort.InferenceSession>>();

  constructor(runtime: Runtime, steps: StepGraph) {
    this.#runtime = runtime;
    this.#steps = steps;
    this.#repeated = runtime.provider === 'cpu' && assigned(steps).length > 0 && steps.feeds[0].length > 0;
  }

  /** Runs `inputs`, whose number must be a multiple of the steps in the graph, and assigns the variables. */
  async run(inputs: readonly Inputs[]): Promise<Results<string>[]> {
    const state = assigned(this.#steps);
    const values: Values = {};
    for (const { variable, before } of this.#steps.slots) {
      values[nameOf(before)] = new this.#runtime.Tensor(before.dtype, await variable.data(), before.shape);
    }
    const perCall = this.#repeated ? inputs.length : this.#steps.feeds.length;
    const results: Results<string>[] = [];
    for (let at = 0; at < inputs.length; at += perCall) {
      const staysOnGpu =
        this.#runtime.provider === 'webgpu' && state.length > 0 && at + perCall < inputs.length;
      const session = await this.#session(staysOnGpu);
      const returned = await session.run({ ...values, ...this.#feed(inputs.slice(at, at + perCall)) });
      for (const [i, { before }] of state.entries()) {
        values[nameOf(before)].dispose();
        values[nameOf(before)] = returned[resultName(i)];
      }
      results.push(...this.#unstack(returned, state.length, perCall));
    }
    tf.tidy(() => {
      for (const { variable, before } of state) {
        variable.assign(tf.tensor(values[nameOf(before)].data as HostData, variable.shape, variable.dtype));
      }
    });
    return results;
  }

  #session(staysOnGpu: boolean): Promise<ort.InferenceSession> {
    const onGpu = assigned(this.#steps).map((_, i) => [resultName(i), 'gpu-buffer']);
    const session =
      this.#sessions.get(staysOnGpu) ??
      this.#runtime.open(
        (this.#repeated ? writeRepeated : writeOnce)(this.#steps),
        staysOnGpu ? { preferredOutputLocation: Object.fromEntries(onGpu) } : {},
      );
    this.#sessions.set(staysOnGpu, session);
    return session;
  }

  /** Each feed, stacked over the repeats of the graph. Draws are made step by step, as eager code makes them. */
  #feed(inputs: readonly Inputs[]): Values {
    const { feeds, draws } = this.#steps;
    const repeats = inputs.length / feeds.length;
    const given = inputs.map((step) => Object.values(step));
    const stacks = feeds.map((nodes, t) =>
      nodes.map((node, i) => (repeats === 1 && given[t][i]?.data) || allocate(node, repeats)),
    );
    for (const [index, arrays] of given.entries()) {
      const t = index % feeds.length;
      const place = (i: number): HostData =>
        entry(stacks[t][i], feeds[t][i], Math.floor(index / feeds.length));
      if (repeats > 1) for (const [i, { data }] of arrays.entries()) place(i).set(data);
      for (const [i, draw] of draws.entries()) draw.fill(place(arrays.length + i) as Float32Array);
    }
    const data = stacks.flat();
    const leading = this.#repeated ? [repeats] : [];
    return Object.fromEntries(
      feeds
        .flat()
        .map((node, i) => [
          nameOf(node),
          new this.#runtime.Tensor(node.dtype, data[i], [...leading, ...node.shape]),
        ]),
    );
  }

  /** The outputs of each of `count` steps. They follow the first `skipped` results. */
  #unstack(returned: Values, skipped: number, count: number): Results<string>[] {
    const { outputs, outputNames } = this.#steps;
    return Array.from({ length: count }, (_, index) => {
      const t = index % outputs.length;
      const named = outputs[t].map((node, i) => {
        const stack = returned[resultName(skipped + t * outputNames.length + i)].data as HostData;
        return [
          outputNames[i],
          { data: entry(stack, node, Math.floor(index / outputs.length)), shape: node.shape },
        ];
      });
      return Object.fromEntries(named);
    });
  }

  /** Frees the memory of the sessions. A later run opens them again. */
  async dispose(): Promise<void> {
    const sessions = await Promise.allSettled(this.#sessions.values());
    this.#sessions.clear();
    for (const session of sessions) if (session.status === 'fulfilled') await session.value.release();
  }
}
