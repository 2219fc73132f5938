import { sizeOf } from '@polynet/core';
import { ancestors, type Node, readersOf } from './graph.ts';
import { assigned, rootsOf, type Slot, type StepGraph } from './step-graph.ts';

/** A second copy of a variable with fewer values than this costs less than the search below. */
const SMALL_VARIABLE = 2 ** 14;

/** Whether `writer` reads each value of `x` only to compute the value at the same place. */
function readsInStep(writer: Node, x: Node): boolean {
  if (writer.op === 'Gemm') return writer.inputs.indexOf(x) === 2;
  return ['Add', 'Sub', 'Mul'].includes(writer.op);
}

/** The variables whose new value can be written over the old one, in whatever order the operators run. */
export function overwritable(steps: StepGraph): Set<Slot> {
  const roots = rootsOf(steps);
  const readers = readersOf(roots);
  const isSafe = ({ before, after }: Slot): boolean => {
    const earlier = new Set(ancestors([after]));
    const isDoneWith = (x: Node): boolean =>
      !roots.includes(x) &&
      (readers.get(x) ?? []).every((reader) => {
        if (reader === after) return readsInStep(after, x);
        // A reshaped value shares the memory.
        return reader.op === 'Reshape' ? isDoneWith(reader) : earlier.has(reader);
      });
    return after.inputs.length > 0 && roots.indexOf(after) === roots.lastIndexOf(after) && isDoneWith(before);
  };
  return new Set(
    assigned(steps).filter((slot) => sizeOf(slot.before.shape) >= SMALL_VARIABLE && isSafe(slot)),
  );
}
