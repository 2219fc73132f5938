import { sizeOf } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type * as ort from 'onnxruntime-node';
import type { Node } from '../graph/graph.ts';
import { overwritable } from '../graph/overwriting.ts';
import { assigned, type StepGraph } from '../graph/step-graph.ts';
import { assign, type Device, type HostData, type Loaded } from './device.ts';
import type { Runtime } from './runtime.ts';
import { nameOf, resultName, writeSteps } from './write.ts';
import { openWriter, type Values } from './writer.ts';

/** The value of a variable during a series of steps. */
interface Held {
  readonly value: ort.Tensor;
  /** Whether the series made the array. Any other may be shared with tensors, and must not change. */
  readonly own: boolean;
  /** An earlier array of the series, to write the next value into. */
  readonly spare?: ort.Tensor;
}

type State = Map<tf.Variable, Held>;

async function load(runtime: Runtime, steps: StepGraph): Promise<Loaded<State>> {
  const [changed, outputs, inPlace] = [assigned(steps), steps.outputs.flat(), overwritable(steps)];
  const writer = await openWriter(runtime, writeSteps(steps), {
    // Writing in place is safe for the graph as we wrote it, so the runtime must not rewrite it.
    graphOptimizationLevel: 'disabled',
    // A planned layout would be allocated beside the memory of the first run.
    enableMemPattern: false,
  });
  const allocate = ({ dtype, shape }: Node): ort.Tensor =>
    new runtime.Tensor(dtype, new (dtype === 'int32' ? Int32Array : Float32Array)(sizeOf(shape)), shape);
  return {
    async run(feeds: Values, state: State): Promise<HostData[]> {
      const inputs = { ...feeds };
      for (const { variable, before } of steps.slots) {
        const held = state.get(variable) ?? {
          value: new runtime.Tensor(before.dtype, await variable.data(), before.shape),
          own: false,
        };
        state.set(variable, held);
        inputs[nameOf(before)] = held.value;
      }
      const next = changed.map((slot): Held => {
        const held = state.get(slot.variable) as Held;
        if (held.own && inPlace.has(slot)) return held;
        return {
          value: held.spare ?? allocate(slot.after),
          own: true,
          spare: held.own ? held.value : undefined,
        };
      });
      const results = outputs.map(allocate);
      const targets = [...next.map(({ value }) => value), ...results];
      await writer.write(inputs, Object.fromEntries(targets.map((target, i) => [resultName(i), target])));
      for (const [i, { variable }] of changed.entries()) state.set(variable, next[i]);
      return results.map(({ data }) => data as HostData);
    },
    release: writer.release,
  };
}

/** The CPU. It reads variables where they lie, and updates its own copies in place. */
export function cpuDevice(runtime: Runtime): Device<State> {
  return {
    load: (steps) => load(runtime, steps),
    begin: () => new Map(),
    async commit(state: State): Promise<void> {
      for (const [variable, { value, own }] of state) if (own) assign(variable, value.data as HostData);
    },
    async dispose(): Promise<void> {},
  };
}
