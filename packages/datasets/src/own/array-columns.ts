// The columns of an array [rows, features], which are known by their positions.
import { ensure } from '@polynet/core/errors';
import type { Values } from '../formats/npy.ts';
import { few, type RawValues, type Reading } from './raw.ts';
import { leak, looksLikeCounter } from './table/counters.ts';
import { isFlatImage } from './table/names.ts';

/** `raw` without the columns that are to be left out. A counter among the others is asked about, as in a table. */
export function withoutCounters(raw: RawValues, reading: Reading): RawValues {
  const { name, values } = raw;
  const { expected, recorded, ignoreColumns = [], keepColumns = [] } = reading;
  const [rows, width] = values.shape;
  if (values.shape.length > 2) return raw;
  const positionOf = (given: string): number => {
    const column = Number(given) - 1;
    ensure(
      Number.isInteger(column) && column >= 0 && column < width,
      `${name} has no column ${given}. Give a position from 1 to ${width}.`,
    );
    return column;
  };
  const earlier = (expected ?? recorded?.preparation)?.roles?.replaceAll('l', '');
  const ignored = ignoreColumns.map(positionOf);
  const all = Array.from({ length: width }, (_, i) => i);
  const roles =
    earlier?.length === width ? earlier : all.map((i) => (ignored.includes(i) ? '-' : 'f')).join('');
  const features = all.filter((i) => roles[i] !== '-');
  if (!expected && !recorded && !(isFlatImage(width) && values.data instanceof Uint8Array)) {
    const kept = keepColumns.map(positionOf);
    const counters = features.filter((i) => !kept.includes(i) && looksLikeCounter(values, i));
    ensure(counters.length === 0, leak(name, few(counters.map((i) => `${i + 1}`)), 'a row number'));
  }
  if (features.length === width) return raw;
  ensure(features.length > 0, `${name} has no features`);
  const data: Values = new (values.data instanceof Uint8Array ? Uint8Array : Float64Array)(
    rows * features.length,
  );
  for (let row = 0; row < rows; row++)
    for (let i = 0; i < features.length; i++)
      data[row * features.length + i] = values.data[row * width + features[i]];
  return { ...raw, roles, values: { data, shape: [rows, features.length] } };
}
