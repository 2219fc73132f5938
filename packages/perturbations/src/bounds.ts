import { ensure, type NdArray, toFloats } from '@polynet/core';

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

const choices = new Float64Array(3);

/** The nearest number to `value` from `low` to `high`. It picks by index, since branches on noisy data are slow. */
export function clamp(value: number, low: number, high: number): number {
  choices[0] = value;
  choices[1] = low;
  choices[2] = high;
  return choices[+(value < low) + 2 * +(value > high)];
}

/** Clips `values` to `bounds` in place. */
export function clip(values: Float32Array, [low, high]: Bounds): void {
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

/** The points within `epsilon` of `clean` in L∞, and within the bounds. */
export function boxOf(clean: Float32Array, epsilon: number, [low, high]: Bounds = PIXELS): Box {
  return {
    low: clean.map((value) => Math.max(low, value - epsilon)),
    high: clean.map((value) => Math.min(high, value + epsilon)),
  };
}
