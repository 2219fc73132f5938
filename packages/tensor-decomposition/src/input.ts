import { type Array64, ensure, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** Nested arrays of numbers. */
export type Nested = readonly number[] | readonly Nested[];

/** A tensor: TensorFlow.js's, nested arrays, or any numbers in row-major order with their shape. */
export type TensorInput =
  tf.Tensor | Nested | { readonly data: ArrayLike<number>; readonly shape: readonly number[] };

/** The most values in a tensor that is decomposed, or in any intermediate result: 1 GiB of float64. */
export const MOST_VALUES: number = 2 ** 27;

/** Throws unless a tensor of this shape is within the limits. `what` names the caller. */
export function checkShape(what: string, shape: readonly number[]): void {
  ensure(shape.length >= 2, `${what} needs a tensor with at least 2 axes, got shape [${shape}]`);
  ensure(sizeOf(shape) > 0, `${what} needs a tensor that is not empty, got shape [${shape}]`);
  ensure(
    sizeOf(shape) <= MOST_VALUES,
    `${what}: the shape [${shape}] is past the limit of ${MOST_VALUES.toLocaleString('en')} values`,
  );
}

function flatten(what: string, nested: Nested): { data: number[]; shape: number[] } {
  const shape: number[] = [];
  let level: readonly unknown[] = [nested];
  for (let first = level[0]; Array.isArray(first); first = level[0]) {
    const { length } = first;
    ensure(
      level.every((row) => Array.isArray(row) && row.length === length),
      `${what} needs rows of equal lengths`,
    );
    shape.push(length);
    level = level.flat();
  }
  return { data: level as number[], shape };
}

/** `input` in float64. It shares memory with a `Float64Array`, so the result must not be changed. */
export async function toArray64(what: string, input: TensorInput): Promise<Array64> {
  const { data, shape } =
    input instanceof tf.Tensor
      ? { data: await input.data(), shape: input.shape }
      : 'shape' in input
        ? input
        : flatten(what, input);
  checkShape(what, shape);
  ensure(
    data.length === sizeOf(shape),
    `${what}: the shape [${shape}] needs ${sizeOf(shape)} values, got ${data.length}`,
  );
  return { data: data instanceof Float64Array ? data : new Float64Array(data), shape };
}

/** `values` as a TensorFlow.js tensor: itself, or a float32 copy. */
export function asTensor(values: tf.Tensor | Array64): tf.Tensor {
  return values instanceof tf.Tensor ? values : tf.tensor(new Float32Array(values.data), [...values.shape]);
}

/** A tensor whose squares neither overflow nor underflow. */
export interface Tamed {
  /** The input divided by `scale`, with 0 for each missing value. */
  readonly tensor: Array64;
  readonly scale: number;
  /** The squared norm of `tensor`. */
  readonly squares: number;
  /** The places of the missing values, if any are. A tensor that has some is a copy. */
  readonly missing?: Uint8Array;
}

/** Σ aᵢ·bᵢ over `length` values that start at the two offsets. */
export function dot(
  a: Float64Array,
  aStart: number,
  b: Float64Array,
  bStart: number,
  length: number,
): number {
  // Four sums hide the latency of addition.
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (; i + 3 < length; i += 4) {
    s0 += a[aStart + i] * b[bStart + i];
    s1 += a[aStart + i + 1] * b[bStart + i + 1];
    s2 += a[aStart + i + 2] * b[bStart + i + 2];
    s3 += a[aStart + i + 3] * b[bStart + i + 3];
  }
  for (; i < length; i++) s0 += a[aStart + i] * b[bStart + i];
  return s0 + s1 + s2 + s3;
}

/** Σ of the squares of `values`. */
export function sumOfSquares(values: Float64Array): number {
  return dot(values, 0, values, 0, values.length);
}

/** Throws if every value is missing at some index of some axis. No other value says anything about that slice. */
function checkSlices(what: string, missing: Uint8Array, shape: readonly number[]): void {
  for (const [axis, length] of shape.entries()) {
    const stride = sizeOf(shape.slice(axis + 1));
    const known = new Uint8Array(length);
    for (let i = 0; i < missing.length; i++) if (!missing[i]) known[Math.floor(i / stride) % length] = 1;
    const index = known.indexOf(0);
    ensure(
      index < 0,
      `${what}: the slice [${shape.map((_, i) => (i === axis ? index : ':')).join(', ')}] is wholly missing (NaN), ` +
        'so nothing determines it. Leave it out of the tensor.',
    );
  }
}

/** Σ (values − estimate)² over the places that are not `missing`. */
export function squaredError(values: Float64Array, estimate: Float64Array, missing?: Uint8Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) if (!missing?.[i]) sum += (values[i] - estimate[i]) ** 2;
  return sum;
}

/** Sets the missing values of a rescaled tensor to those of `estimate`. */
export function fillMissing({ tensor, missing }: Tamed, estimate?: Float64Array): void {
  if (missing && estimate)
    for (let i = 0; i < missing.length; i++) if (missing[i]) tensor.data[i] = estimate[i];
}

/** Checks and rescales `input`. NaN marks a missing value where `allowMissing` is set, and is refused otherwise. */
export async function tame(what: string, input: TensorInput, allowMissing = false): Promise<Tamed> {
  const tensor = await toArray64(what, input);
  const squares = sumOfSquares(tensor.data);
  if (squares > 1e-30 && squares < 1e30) return { tensor, scale: 1, squares };

  const [data, missing] = [tensor.data.slice(), new Uint8Array(tensor.data.length)];
  let [largest, absent] = [0, 0];
  for (let i = 0; i < data.length; i++) {
    if (allowMissing && Number.isNaN(data[i])) [data[i], missing[i], absent] = [0, 1, absent + 1];
    largest = Math.max(largest, Math.abs(data[i]));
  }
  ensure(
    Number.isFinite(largest),
    `${what} needs finite values, but the tensor has ${Number.isNaN(largest) ? 'NaN' : 'an infinity'}`,
  );
  ensure(absent < data.length, `${what}: every value is missing (NaN)`);
  if (absent > 0) checkSlices(what, missing, tensor.shape);
  const scale = largest || 1;
  for (let i = 0; i < data.length; i++) data[i] /= scale;
  return {
    tensor: { data, shape: tensor.shape },
    scale,
    squares: sumOfSquares(data),
    missing: absent > 0 ? missing : undefined,
  };
}
