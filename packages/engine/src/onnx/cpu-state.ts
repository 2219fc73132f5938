import { sizeOf } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import { arrayTypeOf, type Node } from '../graph/graph.ts';
import type { Slot } from '../graph/step-graph.ts';
import type { LoopInstance } from '../wasm/instances.ts';
import { assign, type HostData } from './device.ts';
import type { Runtime } from './runtime.ts';

/** Loops with more memory than this leave it to the variables, which would else need a copy beside it. */
const MOST_KEPT_BYTES = 2 ** 24;

/** The value of a slot during a series of steps. */
export interface Held {
  readonly slot: Slot;
  readonly value: ort.Tensor;
  /** Whether the series made the array. Any other may be shared with tensors, and must not change. */
  readonly own: boolean;
  /** An earlier array of the series, to write the next value into. */
  readonly spare?: ort.Tensor;
}

/** Update loops by their code and variables. Graphs that differ only in their batch size share one. */
export type Instances = Map<string, LoopInstance>;

/** What the CPU holds during a series of steps. */
export interface State {
  /** Names the variables of each slot. Graphs with the same layout can go on from each other's values. */
  layout?: string;
  held: Held[];
  /** The update loops whose memory the series is using. */
  readonly busy: Instances;
  /** Those that earlier series of the program have finished with. */
  readonly idle: Instances;
}

/** An array for the value of a node. */
export function allocate({ Tensor }: Runtime, { dtype, shape }: Node): ort.Tensor {
  return new Tensor(dtype, new (arrayTypeOf(dtype))(sizeOf(shape)), shape);
}

/** The value of `slot` at the start of a series. */
export async function hold(runtime: Runtime, slot: Slot): Promise<Held> {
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

/** Gives the variables the values that the series holds, and lets go of those. */
export async function commit({ held, busy, idle }: State): Promise<void> {
  const kept = [...busy].filter(([, { memory }]) => memory.buffer.byteLength <= MOST_KEPT_BYTES);
  const reused = new Set<unknown>(kept.map(([, { memory }]) => memory.buffer));
  for (const { slot, value, own } of held.splice(0)) {
    const data = value.data as HostData;
    for (const [lane, variable] of own ? slot.variables.entries() : []) {
      const values = data.subarray(lane * variable.size, (lane + 1) * variable.size);
      assign(variable, reused.has(data.buffer) ? values.slice() : values);
    }
  }
  for (const [key, instance] of kept) idle.set(key, instance);
  busy.clear();
}
