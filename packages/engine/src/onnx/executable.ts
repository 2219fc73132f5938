import { ensure, messageOf, type NdArray, PolynetError, type Results, sizeOf } from '@polynet/core';
import { BAD_INDICES, type StepGraph } from '../graph/step-graph.ts';
import type { Device, HostData, Loaded } from './device.ts';
import type { Runtime } from './runtime.ts';
import { nameOf } from './write.ts';
import type { Values } from './writer.ts';

/** The inputs of one step, by name. */
export type Inputs = Record<string, NdArray>;

/** Throws `error`, in the terms of the step where the runtime's message is a known one. */
function explain(error: unknown): never {
  const outside = /idx=(-?\d+) must be within the inclusive range \[-(\d+),/.exec(messageOf(error));
  if (outside) {
    // The kernel for gather has moved a negative index down by the length.
    const [index, length] = outside.slice(1).map(Number);
    throw new PolynetError(
      `gather: the index ${index < 0 ? index + length : index} is not in [0, ${length - 1}]`,
    );
  }
  const operator = /Could not find an implementation for (\w+)|of operator \((\w+)\) in node/.exec(
    messageOf(error),
  );
  if (!operator) throw error;
  throw new PolynetError(
    `Compiled engines have no ${operator[1] ?? operator[2]} for tensors of this type. Cast them to float32.`,
    { cause: error },
  );
}

/** A {@link StepGraph} that is loaded onto its device when it first runs. */
export class Executable {
  readonly #runtime: Runtime;
  readonly #device: Device;
  readonly #steps: StepGraph;
  #loaded?: Promise<Loaded<unknown>>;

  constructor(runtime: Runtime, device: Device, steps: StepGraph) {
    this.#runtime = runtime;
    this.#device = device;
    this.#steps = steps;
  }

  /** Runs the graph once, on one entry of `inputs` for each of its steps, and advances the device's `state`. */
  async run(inputs: readonly Inputs[], state: unknown): Promise<Results<string>[]> {
    const { outputs, outputNames } = this.#steps;
    this.#loaded ??= this.#device.load(this.#steps);
    const loaded = await this.#loaded.catch(explain);
    const data = await loaded.run(this.#feed(inputs), state).catch(explain);
    return outputs.map((nodes, t) => {
      const { [BAD_INDICES]: bad, ...results } = Object.fromEntries(
        nodes.map(({ shape }, i) => [outputNames[i], { data: data[t * nodes.length + i], shape }]),
      );
      // WebGPU does not check indices itself.
      ensure(!bad?.data[0], 'gather: an index is out of range');
      return results as Results<string>;
    });
  }

  /** Draws are made step by step, as eager code makes them. */
  #feed(inputs: readonly Inputs[]): Values {
    const { feeds, draws } = this.#steps;
    const values: Values = {};
    for (const [t, nodes] of feeds.entries()) {
      const data: HostData[] = Object.values(inputs[t]).map((array) => array.data);
      for (const draw of draws) {
        const drawn = new draw.type(sizeOf(draw.shape));
        draw.fill(drawn);
        data.push(drawn);
      }
      for (const [i, node] of nodes.entries())
        values[nameOf(node)] = new this.#runtime.Tensor(node.dtype, data[i], node.shape);
    }
    return values;
  }

  /** Frees the graph's memory. A later run loads it again. */
  async dispose(): Promise<void> {
    const loaded = this.#loaded;
    this.#loaded = undefined;
    await (await loaded?.catch(() => undefined))?.release();
  }
}
