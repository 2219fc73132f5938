import { ensure, type Program, type Results, type Sequence, type Step, sizeOf } from '@polynet/core';
import { joinSteps, stepsWorthJoining } from '../graph/deferred-updates.ts';
import type { Target } from '../graph/graph.ts';
import { stackFamilies } from '../graph/stacking.ts';
import type { StepGraph } from '../graph/step-graph.ts';
import { keepGradientsThin } from '../graph/thin-gradients.ts';
import { type Retraceable, retraceable } from '../trace/retrace.ts';
import { cpuDevice } from './cpu.ts';
import type { Device, HostData } from './device.ts';
import { Executable, type Inputs } from './executable.ts';
import type { Runtime } from './runtime.ts';
import { WebGpuDevice } from './webgpu.ts';

/** The compiled forms of a step for one set of input shapes. */
interface Plan extends Pick<Retraceable, 'holds'> {
  readonly single: Executable;
  /** How many steps `joined` runs as one. */
  readonly group: number;
  readonly joined: Executable;
}

function signatureOf(inputs: Inputs): string {
  const parts = Object.entries(inputs).map(([name, { data, shape }]) => {
    ensure(
      data.length === sizeOf(shape),
      () => `The input "${name}" has ${data.length} values, but shape [${shape}]`,
    );
    return `${name}:${data.constructor.name}[${shape}]`;
  });
  return parts.join();
}

/** Arrays that hold the inputs of waiting steps, whose source may refill its own. New ones would be slow to fill. */
class Spares {
  readonly #arrays = new Map<string, HostData>();

  /** A copy of `inputs`, which lasts until the next one at the same `place` in the queue. */
  copy(inputs: Inputs, place: number): Inputs {
    const copies = Object.entries(inputs).map(([name, { data, shape }]) => {
      const type =
        data instanceof Uint8Array ? Uint8Array : data instanceof Int32Array ? Int32Array : Float32Array;
      const key = `${place} ${name}`;
      const spare = this.#arrays.get(key);
      const array = spare instanceof type && spare.length === data.length ? spare : new type(data.length);
      array.set(data);
      this.#arrays.set(key, array);
      return [name, { data: array, shape }];
    });
    return Object.fromEntries(copies);
  }
}

/** Runs a step on ONNX Runtime, tracing it once for each set of input shapes. */
export class CompiledProgram implements Program<string, string> {
  readonly #runtime: Runtime;
  readonly #device: Device;
  readonly #step: Step<string, string>;
  readonly #target: Target;
  readonly #plans = new Map<string, Plan>();

  constructor(runtime: Runtime, step: Step<string, string>, target: Target) {
    this.#target = target;
    this.#runtime = runtime;
    this.#device = runtime.provider === 'cpu' ? cpuDevice(runtime) : new WebGpuDevice(runtime);
    this.#step = step;
  }

  #plan(example: Inputs): Plan {
    const signature = signatureOf(example);
    let plan = this.#plans.get(signature);
    if (!plan) {
      const { rewrites } = this.#target;
      const { traced, holds } = retraceable(this.#step, example, this.#target);
      const thin = rewrites ? keepGradientsThin(traced) : traced;
      const step = rewrites && this.#runtime.provider === 'cpu' ? stackFamilies(thin) : thin;
      const group = rewrites ? stepsWorthJoining(thin) : 1;
      const join = (): StepGraph =>
        step === thin ? joinSteps(thin, group) : stackFamilies(joinSteps(thin, group));
      const single = new Executable(this.#runtime, this.#device, step);
      const joined = group > 1 ? new Executable(this.#runtime, this.#device, join()) : single;
      plan = { single, group, joined, holds };
      this.#plans.set(signature, plan);
    }
    return plan;
  }

  async run(inputs: Inputs): Promise<Results<string>> {
    return (await this.runAll([inputs]))[0];
  }

  async runAll(
    steps: Sequence<Inputs>,
    onResult?: (result: Results<string>) => void,
  ): Promise<Results<string>[]> {
    const state = this.#device.begin();
    const results: Results<string>[] = [];
    try {
      for await (const [executable, inputs] of this.#calls(steps)) {
        for (const result of await executable.run(inputs, state)) {
          results.push(result);
          onResult?.(result);
        }
      }
    } finally {
      await this.#device.commit(state);
    }
    return results;
  }

  /** Shares `steps` out, in order: whole groups of equal shapes to the joined graph, and the rest one by one. */
  async *#calls(steps: Sequence<Inputs>): AsyncGenerator<[Executable, Inputs[]]> {
    let plan: Plan | undefined;
    const waiting: Inputs[] = [];
    const spares = new Spares();
    const singly = (): [Executable, Inputs[]][] =>
      waiting.splice(0).map((inputs) => [(plan as Plan).single, [inputs]]);
    try {
      for await (const inputs of steps) {
        const own = this.#plan(inputs);
        if (own !== plan) yield* singly();
        plan = own;
        if (waiting.length === plan.group - 1) yield [plan.joined, [...waiting.splice(0), inputs]];
        else waiting.push(spares.copy(inputs, waiting.length));
      }
    } catch (error) {
      // The steps that came before a failure of their source still count.
      yield* singly();
      throw error;
    }
    yield* singly();
  }

  async refresh(): Promise<void> {
    if (![...this.#plans.values()].every((plan) => plan.holds())) await this.dispose();
  }

  async dispose(): Promise<void> {
    // A GPU buffer that is freed after the graph that made it crashes the process.
    await this.#device.dispose();
    for (const { single, joined } of this.#plans.values())
      await Promise.all([single.dispose(), joined.dispose()]);
    this.#plans.clear();
  }
}
