import { type Array64, type HostArray, Random } from '@polynet/core';
import { groupsOf, type Variable } from './features.ts';
import { meanOf } from './vectors.ts';

/** Each output on the rows of `inputs` [rows, features]. */
export type Predict = (inputs: HostArray) => Promise<readonly Float64Array[]>;

/** The `rows` of `inputs` [rows, features]. */
export function rowsOf({ data, shape: [, width] }: HostArray, rows: ArrayLike<number>): Array64 {
  const taken = new Float64Array(rows.length * width);
  for (let at = 0; at < rows.length; at++)
    taken.set(data.subarray(rows[at] * width, (rows[at] + 1) * width), at * width);
  return { data: taken, shape: [rows.length, width] };
}

/** Bounds the rows that are predicted for all columns together, down to the least for each. */
const ALL_ROWS = 100_000;
const LEAST_ROWS = 256;
const MOST_ROWS = 4096;

/**
 * Permutation importance, by column, largest first and with a sum of 1: the mean absolute change of the outputs when a
 * column's cells come from other rows. With `relative`, each output counts in proportion to its own variation.
 */
export async function importanceOf(
  predict: Predict,
  variables: readonly Variable[],
  inputs: HostArray,
  { relative, onShare }: { relative: boolean; onShare?: (share: number) => void },
): Promise<Map<string, number>> {
  const groups = groupsOf(variables);
  const [count, width] = inputs.shape;
  const length = Math.max(LEAST_ROWS, Math.min(MOST_ROWS, Math.floor(ALL_ROWS / groups.size)));
  const [own, other] = ['rows', 'donors'].map((stream) => {
    const random = new Random(0, 'importance', stream);
    return rowsOf(
      inputs,
      Int32Array.from({ length }, () => random.integer(count)),
    );
  });
  const before = await predict(own);
  const scales = before.map((values) => {
    const mean = meanOf(values);
    return (relative && meanOf(values.map((value) => Math.abs(value - mean)))) || 1;
  });
  const changes: [string, number][] = [];
  const mixed = { ...own, data: own.data.slice() };
  for (const [column, group] of groups) {
    const copyFrom = ({ data }: Array64): void => {
      for (const i of group) for (let at = i; at < data.length; at += width) mixed.data[at] = data[at];
    };
    copyFrom(other);
    const after = await predict(mixed);
    copyFrom(own);
    const each = after.map(
      // A mixed row may be one on which the model overflows.
      (values, k) =>
        meanOf(values.map((value, i) => Math.abs(value - before[k][i])).filter(Number.isFinite)) / scales[k],
    );
    changes.push([column, each.reduce((sum, change) => sum + (change || 0), 0)]);
    onShare?.(changes.length / groups.size);
  }
  const total = changes.reduce((sum, [, change]) => sum + change, 0) || 1;
  return new Map(changes.sort((a, b) => b[1] - a[1]).map(([column, change]) => [column, change / total]));
}
