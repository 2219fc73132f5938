// Turns rows of a table into a model's inputs.
import { ensure } from '@polynet/core/errors';
import type { Preparation, Scaling } from '../dataset.ts';
import { ensureHeld, few, placeOf, type RawValues, tidy } from '../own/raw.ts';
import { type CategoryFeature, type Feature, featureName, inputCount } from './inputs.ts';
import { levelFinder } from './levels.ts';
import { bend } from './tails.ts';

/** Writes the inputs of one column. */
interface Encoder {
  /** `at` is where the row starts in the inputs. */
  write(value: number, at: number): void;
  /** What has been met that training did not have. */
  surprise(): string | undefined;
}

function levelEncoder(feature: CategoryFeature, names: readonly string[], out: Float32Array): Encoder {
  const { levels, other } = feature;
  const places = names.map(levelFinder(feature));
  const unseen = new Set<number>();
  return {
    write(code, at) {
      if (places[code] === undefined) unseen.add(code);
      const place = places[code] ?? (other ? levels.length : 0);
      if (place > 0) out[at + place - 1] = 1;
    },
    surprise() {
      if (unseen.size === 0 || other) return undefined;
      const shown = (level: string | null): string => (level ? `"${level}"` : 'an empty cell');
      const list = few(Array.from(unseen, (code) => shown(names[code])));
      return `${list} did not occur in training, and is read as the commonest level, ${shown(levels[0])}`;
    },
  };
}

function numberEncoder(
  { fill, gaps, tails }: Exclude<Feature, CategoryFeature>,
  low: number,
  range: number,
  out: Float32Array,
): Encoder {
  let filled = 0;
  return {
    write(value, at) {
      const isGap = Number.isNaN(value);
      const x = ((isGap ? fill : value) - low) / range;
      out[at] = tails ? bend(x) : x;
      if (isGap && gaps) out[at + 1] = 1;
      else if (isGap) filled++;
    },
    surprise: () =>
      filled > 0
        ? `training had no empty cells, and ${filled} here get its median, ${tidy(fill)}`
        : undefined,
  };
}

/** The rows `rows` of `raw` [rows, columns] as inputs [rows, inputs]. `note` hears of cells unlike any in training. */
export function encodeRows(
  raw: RawValues,
  rows: Int32Array,
  preparation: Preparation & { features: readonly Feature[]; scaling: Scaling },
  note: (text: string) => void,
): Float32Array {
  const { name, values, levels } = raw;
  const { features, scaling } = preparation;
  const size = scaling.low.length;
  const width = features.length;
  ensureHeld(name, rows.length * size * 4);
  const out = new Float32Array(rows.length * size);
  const starts = [0];
  const encoders = features.map((feature, column) => {
    const start = starts[column];
    starts.push(start + inputCount(feature));
    if (!('levels' in feature)) return numberEncoder(feature, scaling.low[start], scaling.range[start], out);
    const names = levels?.[column];
    ensure(
      names,
      `${name} holds only numbers, but ${featureName(preparation, column)} is a column of categories. Give a table.`,
    );
    return levelEncoder(feature, names, out);
  });
  const { data } = values;
  for (let i = 0; i < rows.length; i++)
    for (let column = 0; column < width; column++)
      encoders[column].write(data[rows[i] * width + column], i * size + starts[column]);
  for (const [column, encoder] of encoders.entries()) {
    const surprise = encoder.surprise();
    if (surprise) note(`${name}, column ${featureName(preparation, column)}: ${surprise}.`);
  }
  return out;
}

/** Throws if `raw` has an empty cell, for a model that has no value to fill it with. */
export function ensureNoGaps(raw: RawValues, preparation: Preparation = {}): void {
  const { data, shape } = raw.values;
  const gap = data instanceof Uint8Array ? -1 : data.findIndex(Number.isNaN);
  const width = data.length / shape[0];
  ensure(
    gap < 0,
    () =>
      `${placeOf(raw, Math.floor(gap / width))}, column ${featureName(raw.table ?? preparation, gap % width)}: the cell is empty. Fill it in, or remove its row.`,
  );
}
