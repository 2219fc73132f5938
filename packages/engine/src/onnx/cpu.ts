import { sizeOf } from '@polynet/core';
import { overwritable } from '../graph/overwriting.ts';
import { assigned, type Slot, type StepGraph } from '../graph/step-graph.ts';
import { updateLoopsOf, withoutLoops } from '../graph/update-loops.ts';
import { allocate, commit, type Held, hold, type Instances, type State } from './cpu-state.ts';
import { loadLoops } from './cpu-updates.ts';
import { flushingDenormals } from './denormals.ts';
import type { Device, HostData, Loaded } from './device.ts';
import { makeRoom } from './garbage.ts';
import type { Runtime } from './runtime.ts';
import { nameOf, resultName, writeSteps } from './write.ts';
import { openWriter, type Values } from './writer.ts';

async function load(runtime: Runtime, steps: StepGraph): Promise<Loaded<State>> {
  const outputs = steps.outputs.flat();
  const loops = updateLoopsOf(steps);
  const prepareUpdates = loops.length > 0 ? loadLoops(runtime, steps, loops) : undefined;
  const rest = withoutLoops(steps, loops);
  const inPlace = steps.graph.rewrites ? overwritable(rest) : new Set<Slot>();
  const places = new Map(steps.slots.map(({ before }, at) => [before, at]));
  const placeOf = ({ before }: Slot): number => places.get(before) as number;
  const written = assigned(rest);
  const layout = JSON.stringify(steps.slots.map(({ variables }) => variables.map(({ id }) => id)));
  const writer = await openWriter(runtime, writeSteps(rest), {
    // Writing in place is safe for the graph as we wrote it, so the runtime must not rewrite it.
    graphOptimizationLevel: 'disabled',
    // A planned layout would be allocated beside the memory of the first run.
    enableMemPattern: false,
  });
  return {
    async run(feeds: Values, state: State): Promise<HostData[]> {
      if (state.layout !== layout) {
        await commit(state);
        makeRoom(4 * assigned(steps).reduce((sum, { before }) => sum + sizeOf(before.shape), 0));
        state.held = await Promise.all(steps.slots.map((slot) => hold(runtime, slot)));
        state.layout = layout;
      }
      const updates = await prepareUpdates?.(state);
      const inputs = { ...feeds };
      for (const slot of rest.slots) inputs[nameOf(slot.before)] = state.held[placeOf(slot)].value;
      const next = written.map((slot): Held => {
        const held = state.held[placeOf(slot)];
        if (held.own && inPlace.has(slot)) return held;
        return {
          slot,
          value: held.spare ?? allocate(runtime, slot.after),
          own: true,
          spare: held.own ? held.value : undefined,
        };
      });
      const results = outputs.map((node) => allocate(runtime, node));
      const targets = [...next.map(({ value }) => value), ...results, ...(updates?.operands ?? [])];
      const named = Object.fromEntries(targets.map((target, i) => [resultName(i), target]));
      await flushingDenormals(() => writer.write(inputs, named));
      updates?.run();
      for (const [i, slot] of written.entries()) state.held[placeOf(slot)] = next[i];
      return results.map(({ data }) => data as HostData);
    },
    release: writer.release,
  };
}

/** The CPU. It reads variables where they lie, and updates its own copies in place. */
export function cpuDevice(runtime: Runtime): Device<State> {
  const idle: Instances = new Map();
  return {
    load: (steps) => load(runtime, steps),
    begin: () => ({ held: [], busy: new Map(), idle }),
    commit,
    dispose: async () => idle.clear(),
  };
}
