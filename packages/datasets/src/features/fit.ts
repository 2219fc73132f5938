// Learns from the training rows how each column of a table becomes inputs.
import type { Scaling } from '../dataset.ts';
import { byName } from '../folders.ts';
import { LIMITS } from '../limits.ts';
import { isCode, looseKey } from '../own/classes.ts';
import type { RawValues } from '../own/raw.ts';
import { isMissing } from '../own/table/numbers.ts';
import { type CategoryFeature, type Feature, inputCount, type NumberFeature } from './inputs.ts';
import { bulkLimits } from './tails.ts';

/** Quantiles are taken from at most so many values of a column. */
const MOST_SORTED = 10_000;

/** The least and the greatest of the `values` that lie within the limits. */
function extentOf(values: Float64Array, from = -Infinity, to = Infinity): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < least && value >= from) least = value;
    if (value > greatest && value <= to) greatest = value;
  }
  return [least, greatest];
}

function fitNumbers(values: Float64Array, rows: number): { feature: NumberFeature; bulk: [number, number] } {
  if (values.length === 0) return { feature: { least: 0, greatest: 0, fill: 0, gaps: true }, bulk: [0, 0] };
  const [least, greatest] = extentOf(values);
  const stride = Math.max(1, values.length / MOST_SORTED);
  const sorted = values
    .subarray(0, MOST_SORTED)
    .map((_, i) => values[Math.floor(i * stride)])
    .sort();
  const fill = sorted[(sorted.length - 1) >> 1] / 2 + sorted[sorted.length >> 1] / 2;
  const limits = bulkLimits(sorted, least, greatest);
  const tails = limits.some(Number.isFinite);
  return {
    feature: { least, greatest, fill, ...(values.length < rows && { gaps: true }), ...(tails && { tails }) },
    bulk: tails ? extentOf(values, ...limits) : [least, greatest],
  };
}

type Count = [level: string | null, rows: number];

function commonestFirst(counts: Iterable<Count>): Count[] {
  return [...counts].sort(([a, many], [b, more]) => more - many || byName(a ?? '', b ?? ''));
}

/** Counts `Male` and `male.` with the commoner `male`. Codes such as `a` and `A` stay apart, unless one is rare. */
function withoutSlips(sorted: readonly Count[]): Count[] {
  const usual = new Map<string | null, Count>();
  return sorted.filter((count) => {
    const [level, rows] = count;
    const key = level && looseKey(level);
    const first = usual.get(key);
    if (!first) usual.set(key, count);
    else if ((key?.length ?? 0) > 2 || rows < first[1] / 10) {
      first[1] += rows;
      return false;
    }
    return true;
  });
}

function fitLevels(codes: Float64Array, names: readonly string[]): CategoryFeature {
  const byCode = new Int32Array(names.length);
  for (let i = 0; i < codes.length; i++) byCode[codes[i]]++;
  const hasCodes = names.every((name, code) => byCode[code] === 0 || isMissing(name) || isCode(name));
  const counts = new Map<string | null, number>();
  for (const [code, name] of names.entries()) {
    // R writes NA for a missing value, but among codes such as EU it is one of them.
    const level = isMissing(name) && !(name === 'NA' && hasCodes) ? null : name;
    if (byCode[code] > 0) counts.set(level, (counts.get(level) ?? 0) + byCode[code]);
  }
  const levels = commonestFirst(withoutSlips(commonestFirst(counts))).map(([level]) => level);
  return levels.length > LIMITS.levels ? { levels: levels.slice(0, LIMITS.levels), other: true } : { levels };
}

/** The scaling that takes each pair of a least and a greatest value to 0 and 1. */
export function scalingOf(extents: readonly (readonly [number, number])[]): Scaling {
  const ranges = extents.map(([least, greatest]) => greatest - least);
  // Training teaches nothing about a constant column, so other values there must stay small.
  const widest = ranges.reduce((a, b) => Math.max(a, b), 1);
  return { low: extents.map(([least]) => least), range: ranges.map((range) => range || widest) };
}

/** What the rows `rows` of `raw` [rows, columns] teach about its columns, with the scaling of their inputs. */
export function fitFeatures(
  { values: { data, shape }, levels }: RawValues,
  rows: Int32Array,
): { features: Feature[]; scaling: Scaling } {
  const [, width] = shape;
  const rising = rows.toSorted();
  const buffer = new Float64Array(rows.length);
  const extents: [number, number][] = [];
  const features = Array.from({ length: width }, (_, column): Feature => {
    let count = 0;
    for (let i = 0; i < rising.length; i++) {
      const value = data[rising[i] * width + column];
      if (!Number.isNaN(value)) buffer[count++] = value;
    }
    const names = levels?.[column];
    const filled = buffer.subarray(0, count);
    const { feature, bulk } = names
      ? { feature: fitLevels(filled, names), bulk: undefined }
      : fitNumbers(filled, rows.length);
    for (let i = 0; i < inputCount(feature); i++) extents.push((i === 0 && bulk) || [0, 1]);
    return feature;
  });
  return { features, scaling: scalingOf(extents) };
}
