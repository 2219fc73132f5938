/**
 * Values on the host, in row-major order. A `Uint8Array` holds fractions, as images do: byte b stands for
 * b/255, and becomes a float32 tensor.
 */
export interface NdArray<Data = Float32Array | Int32Array | Uint8Array> {
  readonly data: Data;
  readonly shape: readonly number[];
}

/** Some labelled examples. */
export interface Batch<Labels = Int32Array> {
  /** Shape [examples, …]. */
  readonly inputs: NdArray<Float32Array | Uint8Array>;
  /** The class of each example, from 0, or its targets for regression. */
  readonly labels: Labels;
  /** Each example's position in its data set, which stays the same under shuffling. */
  readonly indices: Int32Array;
}

/** Labelled examples that can be read in batches any number of times. */
export interface BatchSource<Labels = Int32Array> {
  /** Examples in one pass. */
  readonly count: number;
  /** Examples in each batch; the last may hold fewer. */
  readonly batchSize: number;
  /** One pass over the examples. The same `epoch` (from 0) always gives the same batches. A batch may reuse the arrays of the last. */
  batches(epoch: number): Iterable<Batch<Labels>> | AsyncIterable<Batch<Labels>>;
}

/** The number of values in an array of this shape. */
export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** A float32 array of shape []. */
export function scalar(value: number): NdArray<Float32Array> {
  return { data: Float32Array.of(value), shape: [] };
}

/** `data` as an array of shape [length]. */
export function vector<Data extends ArrayLike<number>>(data: Data): NdArray<Data> {
  return { data, shape: [data.length] };
}

const FRACTIONS = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);

/** The numbers that `data` stands for: bytes are divided by 255, and floats are returned as they are. */
export function toFloats(data: Float32Array | Uint8Array): Float32Array {
  if (data instanceof Float32Array) return data;
  const floats = new Float32Array(data.length);
  for (let i = 0; i < data.length; i++) floats[i] = FRACTIONS[data[i]];
  return floats;
}

/** A copy of the entries `rows` of the first axis: shape [n, …] becomes [rows.length, …]. */
export function takeRows<Data extends NdArray['data'] | Float64Array>(
  array: NdArray<Data>,
  rows: ArrayLike<number>,
): NdArray<Data> {
  const rest = array.shape.slice(1);
  const size = sizeOf(rest);
  // Node's Buffer is a Uint8Array whose own constructor is not to be called.
  const type = array.data instanceof Uint8Array ? Uint8Array : array.data.constructor;
  const data = new (type as new (length: number) => Data)(rows.length * size);
  for (let i = 0; i < rows.length; i++) {
    const from = rows[i] * size;
    // Making a view costs more than copying a table's short row.
    if (size <= 32) for (let k = 0; k < size; k++) data[i * size + k] = array.data[from + k];
    else data.set(array.data.subarray(from, from + size), i * size);
  }
  return { data, shape: [rows.length, ...rest] };
}
