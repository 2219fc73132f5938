import { takeRows } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { allRows, few, type RawValues, type Reading } from './raw.ts';

/** `raw` without the rows that lack a target, or whose label is one of `missing`. They are named in a note. */
export function withoutUnlabelled(
  raw: RawValues,
  missing: ReadonlySet<string>,
  { note }: Reading,
): RawValues {
  const { name, values, labels, targets, rows } = raw;
  const width = targets?.shape[1] ?? 0;
  if (targets ? !targets.data.some(Number.isNaN) : missing.size === 0) return raw;
  const lacks = (i: number): boolean =>
    labels
      ? missing.has(labels[i])
      : Boolean(targets?.data.subarray(i * width, (i + 1) * width).some(Number.isNaN));
  const kept = allRows(raw).filter((i) => !lacks(i));
  const what = targets ? 'target' : 'label';
  ensure(kept.length > 0, `No row of ${name} has a ${what}`);
  const numberOf = (i: number): number => rows?.[i] ?? i + 1;
  const gone = Array.from(allRows(raw).filter(lacks), (i) => `${numberOf(i)}`);
  note(`${name}: rows without a ${what} are left out: ${few(gone)}.`);
  return {
    ...raw,
    values: takeRows(values, kept),
    labels: labels && Array.from(kept, (i) => labels[i]),
    targets: targets && takeRows(targets, kept),
    rows: Array.from(kept, numberOf),
  };
}
