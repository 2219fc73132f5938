import { type NdArray, type Results, sizeOf } from '@polynet/core';
import type { StepGraph } from '../graph/step-graph.ts';
import type { Device, HostData, Loaded } from './device.ts';
import type { Runtime } from './runtime.ts';
import { nameOf } from './write.ts';
import type { Values } from './writer.ts';

/** The inputs of one step, by name. */
export type Inputs = Record<string, NdArray>;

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
    const data = await (await this.#loaded).run(this.#feed(inputs), state);
    return outputs.map((nodes, t) =>
      Object.fromEntries(
        nodes.map(({ shape }, i) => [outputNames[i], { data: data[t * nodes.length + i], shape }]),
      ),
    ) as Results<string>[];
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
