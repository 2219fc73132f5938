import { ensure, type Program, type Results, type Sequence, type Step, sizeOf } from '@polynet/core';
import { joinSteps, stepsWorthJoining } from '../graph/deferred-updates.ts';
import { stackFamilies } from '../graph/stacking.ts';
import type { StepGraph } from '../graph/step-graph.ts';
import { keepGradientsThin } from '../graph/thin-gradients.ts';
import { trace } from '../trace/trace.ts';
import { cpuDevice } from './cpu.ts';
import type { Device } from './device.ts';
import { Executable, type Inputs } from './executable.ts';
import type { Runtime } from './runtime.ts';
import { WebGpuDevice } from './webgpu.ts';

/** The compiled forms of a step for one set of input shapes. */
interface Plan {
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

/** Runs a step on ONNX Runtime, tracing it once for each set of input shapes. */
export class CompiledProgram implements Program<string, string> {
  readonly #runtime: Runtime;
  readonly #device: Device;
  readonly #step: Step<string, string>;
  readonly #channelBlock: number;
  readonly #plans = new Map<string, Plan>();

  constructor(runtime: Runtime, step: Step<string, string>, channelBlock: number) {
    this.#channelBlock = channelBlock;
    this.#runtime = runtime;
    this.#device = runtime.provider === 'cpu' ? cpuDevice(runtime) : new WebGpuDevice(runtime);
    this.#step = step;
  }

  #plan(example: Inputs): Plan {
    const signature = signatureOf(example);
    let plan = this.#plans.get(signature);
    if (!plan) {
      const thin = keepGradientsThin(trace(this.#step, example, this.#channelBlock));
      const step = this.#runtime.provider === 'cpu' ? stackFamilies(thin) : thin;
      const group = stepsWorthJoining(thin);
      const join = (): StepGraph =>
        step === thin ? joinSteps(thin, group) : stackFamilies(joinSteps(thin, group));
      const single = new Executable(this.#runtime, this.#device, step);
      const joined = group > 1 ? new Executable(this.#runtime, this.#device, join()) : single;
      plan = { single, group, joined };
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
    const singly = (): [Executable, Inputs[]][] =>
      waiting.splice(0).map((inputs) => [(plan as Plan).single, [inputs]]);
    for await (const inputs of steps) {
      const own = this.#plan(inputs);
      if (own !== plan) yield* singly();
      plan = own;
      if (waiting.push(inputs) === plan.group) yield [plan.joined, waiting.splice(0)];
    }
    yield* singly();
  }

  async dispose(): Promise<void> {
    // A GPU buffer that is freed after the graph that made it crashes the process.
    await this.#device.dispose();
    for (const { single, joined } of this.#plans.values())
      await Promise.all([single.dispose(), joined.dispose()]);
    this.#plans.clear();
  }
}
