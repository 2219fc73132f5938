import { ensure, type NdArray, takeRows, toFloats } from '@polynet/core';

/** The least and greatest value of a valid input. Use infinities for data without bounds. */
export type Bounds = readonly [low: number, high: number];

/** The bounds of images, and the default everywhere. */
export const PIXELS: Bounds = [0, 1];

/** Float inputs of shape [examples, …]. */
export type Floats = NdArray<Float32Array>;

/** `inputs` as floats. Values outside `bounds` are refused: they were probably standardised outside the model. */
export function boundedFloats({ data, shape }: NdArray<Float32Array | Uint8Array>, bounds: Bounds): Floats {
  ensure(bounds[0] < bounds[1], `The bounds must be a low and a higher value, got [${bounds}]`);
  const [low, high] = bounds.map(Math.fround);
  const floats = toFloats(data);
  if (data instanceof Uint8Array && low <= 0 && high >= 1) return { data: floats, shape };
  for (let i = 0; i < floats.length; i++) {
    if (floats[i] >= low && floats[i] <= high) continue;
    ensure(
      false,
      `An input has the value ${floats[i]}, outside the bounds [${bounds}]. Standardise inside the model, or pass the bounds of your data.`,
    );
  }
  return { data: floats, shape };
}

/** The nearest number to `value` from `low` to `high`, which are finite. */
function clamp(value: number, low: number, high: number): number {
  if (Math.abs(value) > 1e6) return Math.min(high, Math.max(low, value));
  // Sums are exact enough for a moderate value, and have no branches, which noisy data would make slow.
  const under = low - value;
  const over = value - high;
  return value + 0.5 * (under + Math.abs(under) - (over + Math.abs(over)));
}

/** Clips `values` to `bounds` in place. */
export function clip(values: Float32Array, bounds: Bounds): void {
  const [low, high] = [Math.max(bounds[0], -1e300), Math.min(bounds[1], 1e300)];
  for (let i = 0; i < values.length; i++) values[i] = clamp(values[i], low, high);
}

/** A view of example number `row` of `array` [examples, …]. */
export function rowOf({ data, shape }: Floats, row: number): Float32Array {
  const size = data.length / shape[0];
  return data.subarray(row * size, (row + 1) * size);
}

/** A copy that shares no memory with `array`. */
export function copyOf({ data, shape }: Floats): Floats {
  return { data: data.slice(), shape };
}

/** The entries `rows` of the first axis of each of `arrays`. Scalars stay as they are. */
export function takeEach<Arrays extends Record<string, NdArray>>(
  arrays: Arrays,
  rows: readonly number[],
): Arrays {
  const taken = Object.entries(arrays).map(([name, array]) => [
    name,
    array.shape.length > 0 ? takeRows(array, rows) : array,
  ]);
  return Object.fromEntries(taken);
}

/** The first `count` examples of `array`, which they share memory with. */
export function firstRows({ data, shape }: Floats, count: number): Floats {
  return { data: data.subarray(0, (data.length / shape[0]) * count), shape: shape.with(0, count) };
}

/** Examples, each as a flat array, in one array whose other axes are those of `like`. They are written into `room`. */
export function stack(rows: readonly Float32Array[], like: Floats, room: Float32Array): Floats {
  const data = room.subarray(0, rows.length * rows[0].length);
  for (const [i, row] of rows.entries()) data.set(row, i * row.length);
  return { data, shape: like.shape.with(0, rows.length) };
}

/** The least and the greatest value of each entry of one example. */
export interface Box {
  readonly low: Float32Array;
  readonly high: Float32Array;
}

/** The points within `epsilon` of `clean` in L∞, and within the bounds. Where `movable` is 0 it has no width. */
export function boxOf(
  clean: Float32Array,
  epsilon: number,
  [least, most]: Bounds = PIXELS,
  movable?: Float32Array,
): Box {
  const [low, high] = [clean.slice(), clean.slice()];
  for (let i = 0; i < clean.length; i++) {
    if (movable?.[i] === 0) continue;
    low[i] = Math.max(least, clean[i] - epsilon);
    high[i] = Math.min(most, clean[i] + epsilon);
  }
  return { low, high };
}
