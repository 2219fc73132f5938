import { takeRows } from '@polynet/core';
import type { Floats } from './bounds.ts';

/** Examples to attack. */
export interface Examples {
  /** Shape [examples, …]. */
  readonly inputs: Floats;
  readonly labels: Int32Array;
  /** Keys each example's randomness, so that results do not depend on the batching. */
  readonly indices: Int32Array;
  /** For a targeted attack, the class that each example should be taken for. */
  readonly targets?: Int32Array;
}

/** A copy of the examples `rows`. */
export function takeExamples(
  { inputs, labels, indices, targets }: Examples,
  rows: readonly number[],
): Examples {
  const pick = (values: Int32Array): Int32Array => Int32Array.from(rows, (row) => values[row]);
  return {
    inputs: takeRows(inputs, rows),
    labels: pick(labels),
    indices: pick(indices),
    targets: targets && pick(targets),
  };
}
