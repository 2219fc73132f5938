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
  for (let i = 0; i < floats.length; i++) {
    if (floats[i] >= low && floats[i] <= high) continue;
    ensure(
      false,
      `An input has the value ${floats[i]}, outside the bounds [${bounds}]. Standardise inside the model, or pass the bounds of your data.`,
    );
  }
  return { data: floats, shape };
}

/** Clips `values` to `bounds` in place. */
export function clip(values: Float32Array, [low, high]: Bounds): void {
  for (let i = 0; i < values.length; i++) values[i] = Math.min(high, Math.max(low, values[i]));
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
