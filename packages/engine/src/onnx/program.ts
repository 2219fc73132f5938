import { ensure, type NdArray, type Program, type Results, type Step, sizeOf } from '@polynet/core';
import { joinSteps, stepsWorthJoining } from '../graph/deferred-updates.ts';
import { keepGradientsThin } from '../graph/thin-gradients.ts';
import { trace } from '../trace/trace.ts';
import { Executable } from './executable.ts';
import type { Runtime } from './runtime.ts';

type Inputs = Record<string, NdArray>;

/** The compiled forms of a step for one set of input shapes. */
interface Plan {
  readonly single: Executable;
  /** How many steps `joined` runs as one. */
  readonly group: number;
  readonly joined?: Executable;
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
  readonly #step: Step<string, string>;
  readonly #channelBlock: number;
  readonly #plans = new Map<string, Plan>();

  constructor(runtime: Runtime, step: Step<string, string>, channelBlock: number) {
    this.#channelBlock = channelBlock;
    this.#runtime = runtime;
    this.#step = step;
  }

  #plan(signature: string, example: Inputs): Plan {
    let plan = this.#plans.get(signature);
    if (!plan) {
      const step = keepGradientsThin(trace(this.#step, example, this.#channelBlock));
      const group = stepsWorthJoining(step);
      const joined = group > 1 ? new Executable(this.#runtime, joinSteps(step, group)) : undefined;
      plan = { single: new Executable(this.#runtime, step), group, joined };
      this.#plans.set(signature, plan);
    }
    return plan;
  }

  async run(inputs: Inputs): Promise<Results<string>> {
    return (await this.runAll([inputs]))[0];
  }

  async runAll(steps: readonly Inputs[]): Promise<Results<string>[]> {
    const signatures = steps.map(signatureOf);
    const results: Results<string>[][] = [];
    for (let start = 0, end = 0; start < steps.length; start = end) {
      while (signatures[end] === signatures[start]) end++;
      const { single, group, joined } = this.#plan(signatures[start], steps[start]);
      const rest = joined ? end - ((end - start) % group) : start;
      if (joined && rest > start) results.push(await joined.run(steps.slice(start, rest)));
      if (rest < end) results.push(await single.run(steps.slice(rest, end)));
    }
    return results.flat();
  }

  async dispose(): Promise<void> {
    for (const { single, joined } of this.#plans.values())
      await Promise.all([single.dispose(), joined?.dispose()]);
    this.#plans.clear();
  }
}
