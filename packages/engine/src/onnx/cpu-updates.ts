// ONNX Runtime reads the weights, and writes their gradients, straight in the memory of the update loops.
import { sizeOf } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import type { Node } from '../graph/graph.ts';
import type { StepGraph } from '../graph/step-graph.ts';
import { operandsIn, type UpdateLoop } from '../graph/update-loops.ts';
import { instantiate } from '../wasm/instances.ts';
import { writeLoops } from '../wasm/write-loops.ts';
import type { State } from './cpu-state.ts';
import { flushingDenormalsNow } from './denormals.ts';
import type { HostData } from './device.ts';
import type { Runtime } from './runtime.ts';

/** The update loops of a graph, ready for one step. */
interface Updates {
  /** The arrays that the graph must fill first. */
  readonly operands: readonly ort.Tensor[];
  run(): void;
}

/** Gives a function that moves the variables of `loops` into their memory, unless they are there already. */
export function loadLoops(
  { Tensor }: Runtime,
  steps: StepGraph,
  loops: readonly UpdateLoop[],
): (state: State) => Promise<Updates> {
  const { text, offsets } = writeLoops(loops);
  const places = loops.flatMap(({ slots }) => slots.map((slot) => steps.slots.indexOf(slot)));
  const key = `${places} ${text}`;
  const operands = operandsIn(loops);
  return async ({ held, busy, idle }) => {
    const instance = busy.get(key) ?? idle.get(key) ?? (await instantiate(text));
    idle.delete(key);
    busy.set(key, instance);
    const { buffer } = instance.memory;
    const arrayOf = (node: Node): ort.Tensor =>
      new Tensor('float32', new Float32Array(buffer, offsets.get(node), sizeOf(node.shape)), node.shape);
    for (const at of places) {
      const { slot, value: last } = held[at];
      if ((last.data as HostData).buffer === buffer) continue;
      const value = arrayOf(steps.slots[at].before);
      (value.data as HostData).set(last.data as HostData);
      held[at] = { slot, value, own: true };
    }
    return { operands: operands.map(arrayOf), run: () => flushingDenormalsNow(instance.run) };
  };
}
