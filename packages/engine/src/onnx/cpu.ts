import { sizeOf } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import { arrayTypeOf, type Node } from '../graph/graph.ts';
import { overwritable } from '../graph/overwriting.ts';
import { assigned, type Slot, type StepGraph } from '../graph/step-graph.ts';
import { flushingDenormals } from './denormals.ts';
import { assign, type Device, type HostData, type Loaded } from './device.ts';
import { makeRoom } from './garbage.ts';
import type { Runtime } from './runtime.ts';
import { nameOf, resultName, writeSteps } from './write.ts';
import { openWriter, type Values } from './writer.ts';

/** The value of a slot during a series of steps. */
interface Held {
  readonly slot: Slot;
  readonly value: ort.Tensor;
  /** Whether the series made the array. Any other may be shared with tensors, and must not change. */
  readonly own: boolean;
  /** An earlier array of the series, to write the next value into. */
  readonly spare?: ort.Tensor;
}

interface State {
  /** Names the variables of each slot. Graphs with the same layout can go on from each other's values. */
  layout?: string;
  held: Held[];
}

function allocate({ Tensor }: Runtime, { dtype, shape }: Node): ort.Tensor {
  return new Tensor(dtype, new (arrayTypeOf(dtype))(sizeOf(shape)), shape);
}

async function hold(runtime: Runtime, slot: Slot): Promise<Held> {
  const { variables, before } = slot;
  if (variables.length === 1)
    return {
      slot,
      value: new runtime.Tensor(before.dtype, await variables[0].data(), before.shape),
      own: false,
    };
  const value = allocate(runtime, before);
  for (const [lane, variable] of variables.entries())
    (value.data as HostData).set(await variable.data(), lane * variable.size);
  return { slot, value, own: true };
}

async function commit({ held }: State): Promise<void> {
  for (const { slot, value, own } of held.splice(0)) {
    for (const [lane, variable] of own ? slot.variables.entries() : [])
      assign(variable, (value.data as HostData).subarray(lane * variable.size, (lane + 1) * variable.size));
  }
}

async function load(runtime: Runtime, steps: StepGraph): Promise<Loaded<State>> {
  const outputs = steps.outputs.flat();
  const inPlace = steps.graph.rewrites ? overwritable(steps) : new Set<Slot>();
  const places = assigned(steps).map((slot) => steps.slots.indexOf(slot));
  const layout = JSON.stringify(steps.slots.map(({ variables }) => variables.map(({ id }) => id)));
  const writer = await openWriter(runtime, writeSteps(steps), {
    // Writing in place is safe for the graph as we wrote it, so the runtime must not rewrite it.
    graphOptimizationLevel: 'disabled',
    // A planned layout would be allocated beside the memory of the first run.
    enableMemPattern: false,
  });
  return {
    async run(feeds: Values, state: State): Promise<HostData[]> {
      if (state.layout !== layout) {
        await commit(state);
        makeRoom(4 * places.reduce((sum, at) => sum + sizeOf(steps.slots[at].before.shape), 0));
        state.held = await Promise.all(steps.slots.map((slot) => hold(runtime, slot)));
        state.layout = layout;
      }
      const inputs = { ...feeds };
      for (const [at, { before }] of steps.slots.entries()) inputs[nameOf(before)] = state.held[at].value;
      const next = places.map((at): Held => {
        const [slot, { value, own, spare }] = [steps.slots[at], state.held[at]];
        if (own && inPlace.has(slot)) return state.held[at];
        return {
          slot,
          value: spare ?? allocate(runtime, slot.after),
          own: true,
          spare: own ? value : undefined,
        };
      });
      const results = outputs.map((node) => allocate(runtime, node));
      const targets = [...next.map(({ value }) => value), ...results];
      const named = Object.fromEntries(targets.map((target, i) => [resultName(i), target]));
      await flushingDenormals(() => writer.write(inputs, named));
      for (const [i, at] of places.entries()) state.held[at] = next[i];
      return results.map(({ data }) => data as HostData);
    },
    release: writer.release,
  };
}

/** The CPU. It reads variables where they lie, and updates its own copies in place. */
export function cpuDevice(runtime: Runtime): Device<State> {
  return {
    load: (steps) => load(runtime, steps),
    begin: () => ({ held: [] }),
    commit,
    async dispose(): Promise<void> {},
  };
}
