import type * as tf from '@tensorflow/tfjs';
import type * as ort from 'onnxruntime-node';
import type { DType } from '../graph/graph.ts';
import { assigned, type StepGraph } from '../graph/step-graph.ts';
import { assign, type Device, type HostData, type Loaded } from './device.ts';
import type { Runtime } from './runtime.ts';
import { declare, nameOf, operator, resultName, writeSteps } from './write.ts';
import type { Values } from './writer.ts';

type Place = 'cpu' | 'gpu-buffer';

/** The values that a series of steps has assigned so far, on the GPU. */
type State = Map<tf.Variable, ort.Tensor>;

/** A WebGPU adapter. A variable is sent to it once, and again only after something else has changed it. */
export class WebGpuDevice implements Device<State> {
  readonly #runtime: Runtime;
  readonly #movers = new Map<string, Promise<ort.InferenceSession>>();
  /** Each variable's copy on the GPU, with the identity of the data that it is a copy of. */
  readonly #copies = new Map<tf.Variable, { of: object; value: ort.Tensor }>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** The binding moves a tensor only as the output of a graph. */
  async #move(x: ort.Tensor, to: Place): Promise<ort.Tensor> {
    const [input, output] = ['x', 'y'].map((name) => [declare(name, { dtype: x.type as DType })]);
    const graph = {
      name: 'move',
      initializer: [],
      node: [operator('Identity', ['x'], ['y'])],
      input,
      output,
    };
    const mover = this.#movers.get(x.type + to) ?? this.#runtime.open(graph, { preferredOutputLocation: to });
    this.#movers.set(x.type + to, mover);
    return (await (await mover).run({ x })).y;
  }

  #keep(variable: tf.Variable, value: ort.Tensor): ort.Tensor {
    this.#copies.get(variable)?.value.dispose();
    this.#copies.set(variable, { of: variable.dataId, value });
    return value;
  }

  async #copyOf(variable: tf.Variable): Promise<ort.Tensor> {
    const copy = this.#copies.get(variable);
    if (copy?.of === variable.dataId) return copy.value;
    const value = new this.#runtime.Tensor(variable.dtype as DType, await variable.data(), variable.shape);
    return this.#keep(variable, await this.#move(value, 'gpu-buffer'));
  }

  async load(steps: StepGraph): Promise<Loaded<State>> {
    const changed = assigned(steps).map((slot) => slot.variables[0]);
    const onGpu = Object.fromEntries(changed.map((_, i) => [resultName(i), 'gpu-buffer' as const]));
    const session = await this.#runtime.open(writeSteps(steps), {
      preferredOutputLocation: onGpu,
      graphOptimizationLevel: steps.graph.rewrites ? 'all' : 'disabled',
    });
    return {
      run: async (feeds: Values, state: State): Promise<HostData[]> => {
        const inputs = { ...feeds };
        for (const { variables, before } of steps.slots)
          inputs[nameOf(before)] = state.get(variables[0]) ?? (await this.#copyOf(variables[0]));
        const returned = await session.run(inputs);
        for (const [i, variable] of changed.entries()) {
          state.get(variable)?.dispose();
          state.set(variable, returned[resultName(i)]);
        }
        return steps.outputs.flat().map((_, i) => returned[resultName(changed.length + i)].data as HostData);
      },
      release: () => session.release(),
    };
  }

  begin(): State {
    return new Map();
  }

  async commit(state: State): Promise<void> {
    for (const [variable, value] of state) {
      assign(variable, (await this.#move(value, 'cpu')).data as HostData);
      this.#keep(variable, value);
    }
  }

  async dispose(): Promise<void> {
    for (const { value } of this.#copies.values()) value.dispose();
    const movers = await Promise.allSettled(this.#movers.values());
    this.#copies.clear();
    this.#movers.clear();
    for (const mover of movers) if (mover.status === 'fulfilled') await mover.value.release();
  }
}
