// Reads numbers in whichever form a program has them. This module loads no TensorFlow.js.
import { type Batch, type NdArray, sizeOf } from './arrays.ts';
import { ensure, PolynetError } from './errors.ts';

/** What is read of a TensorFlow.js tensor. */
interface TensorLike {
  readonly shape: readonly number[];
  dataSync(): ArrayLike<number>;
}

/** Numbers as nested arrays, a typed array, a tensor, or `{ data, shape }`. A row of an array may be any of these. */
export type Values = ArrayLike<number> | TensorLike | NdArray<ArrayLike<number>> | readonly Values[];

/** What {@link toArray} gives. Whether bytes are whole numbers or fractions is for its caller to say. */
export type HostArray = NdArray<Float32Array | Float64Array | Int32Array | Uint8Array>;

function isTensor(value: unknown): value is TensorLike {
  return typeof (value as TensorLike | undefined)?.dataSync === 'function';
}

function isShaped(value: unknown): value is NdArray<ArrayLike<number>> {
  return typeof value === 'object' && value !== null && 'data' in value && 'shape' in value;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text "${value}"`;
  if (isList(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function typed(values: ArrayLike<number>): HostArray['data'] {
  if (values instanceof Uint8ClampedArray) return new Uint8Array(values);
  const kept = [Float32Array, Float64Array, Int32Array, Uint8Array].some((type) => values instanceof type);
  return kept ? (values as HostArray['data']) : Float64Array.from(values, Number);
}

function readNumbers(what: string, values: readonly unknown[], out: HostArray['data'], start: number): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== 'number' && typeof value !== 'boolean')
      throw new PolynetError(`${what}[${i}] must be a number, got ${shown(value)}`);
    out[start + i] = Number(value);
  }
}

function readRows(what: string, rows: readonly unknown[]): HostArray {
  const first = read(`${what}[0]`, rows[0]);
  const size = first.data.length;
  const bytes = first.data instanceof Uint8Array;
  const data = bytes ? new Uint8Array(rows.length * size) : new Float64Array(rows.length * size);
  for (let i = 0; i < rows.length; i++) {
    const given = rows[i];
    // Rows of a table go straight in, with no array of their own.
    if (!bytes && first.shape.length === 1 && Array.isArray(given) && given.length === size) {
      readNumbers(`${what}[${i}]`, given, data, i * size);
      continue;
    }
    const row = i === 0 ? first : read(`${what}[${i}]`, given);
    ensure(
      String(row.shape) === String(first.shape),
      () => `${what} are ragged: row ${i} has shape [${row.shape}], but row 0 has shape [${first.shape}]`,
    );
    ensure(row.data instanceof Uint8Array === bytes, `${what} mix rows of bytes with rows of other numbers`);
    data.set(row.data, i * size);
  }
  return { data, shape: [rows.length, ...first.shape] };
}

function read(what: string, values: unknown): HostArray {
  if (isTensor(values)) {
    const data = values.dataSync();
    if (Array.isArray(data)) throw new PolynetError(`${what} must be numbers, got a tensor of text`);
    // The bytes of a bool tensor are 0 and 1.
    return { data: data instanceof Uint8Array ? Float32Array.from(data) : typed(data), shape: values.shape };
  }
  if (isShaped(values)) {
    const { data } = read(what, values.data);
    ensure(
      data.length === sizeOf(values.shape),
      () => `${what} have ${data.length} values, but shape [${values.shape}]`,
    );
    return { data, shape: values.shape };
  }
  ensure(
    isList(values),
    () => `${what} must be an array, a typed array, a tensor or { data, shape }, got ${shown(values)}`,
  );
  if (!Array.isArray(values)) return { data: typed(values as ArrayLike<number>), shape: [values.length] };
  if ([isList, isTensor, isShaped].some((is) => is(values[0]))) return readRows(what, values);
  const data = new Float64Array(values.length);
  readNumbers(what, values, data, 0);
  return { data, shape: [values.length] };
}

/** Throws unless each value of `array` [examples, …] is finite. `indices` gives the examples' numbers, if not their order. */
export function ensureFinite(what: string, { data, shape }: HostArray, indices?: ArrayLike<number>): void {
  if (data instanceof Uint8Array || data instanceof Int32Array) return;
  for (let i = 0; i < data.length; i++) {
    if (Number.isFinite(data[i])) continue;
    const row = Math.floor(i / sizeOf(shape.slice(1)));
    throw new PolynetError(
      `${what} must be finite numbers, but example ${indices?.[row] ?? row} has ${data[i]}. Fill in missing values, or leave their examples out.`,
    );
  }
}

/**
 * `values` as one array on the host, which may share their memory. Plain numbers keep their float64 precision.
 * Ragged rows, text and numbers that are not finite are refused. `what` names the values, as in `train: inputs`.
 *
 * @example
 * ```ts
 * import { toArray } from '@polynet/core';
 *
 * const { data, shape } = toArray('rows', [[1, 2, 3], [4, 5, 6]]); // shape [2, 3]
 * ```
 */
export function toArray(what: string, values: Values): HostArray {
  const array = read(what, values);
  ensureFinite(what, array);
  return array;
}

/** What is known of some inputs before they are read. */
export interface InputLayout {
  /** The shape of one example that the model takes, with null for an axis of any length. */
  readonly shape?: readonly (number | null)[];
  /** The number of labels, and so of examples. */
  readonly count?: number;
}

/** The shape [examples, …] that the model takes for inputs of shape `given`. It only adds or drops axes of 1, or flattens or unflattens. */
export function fitShape(
  what: string,
  given: readonly number[],
  { shape, count }: InputLayout,
): readonly number[] {
  const fixed = shape?.every((length) => length !== null) ? (shape as number[]) : undefined;
  const size = fixed && sizeOf(fixed);
  if (given.length === 1) {
    const examples = count ?? given[0] / (size ?? 1);
    const each = given[0] / examples;
    if (Number.isInteger(examples) && (size ? each === size : Number.isInteger(each)))
      return [examples, ...(fixed ?? [each])];
  }
  const own = given.slice(1);
  const long = (lengths: readonly number[]): number[] => lengths.filter((length) => length !== 1);
  const fits = fixed
    ? sizeOf(own) === size && (own.length <= 1 || fixed.length <= 1 || `${long(own)}` === `${long(fixed)}`)
    : !shape || (own.length === shape.length && own.every((length, i) => length === (shape[i] ?? length)));
  ensure(
    fits && given.length > 0,
    () =>
      `${what} have shape [${given}], but the model takes [${[count ?? 'examples', ...(shape ?? ['…'])].map((length) => length ?? 'any')}]`,
  );
  ensure(
    given[0] === (count ?? given[0]),
    () => `${what}: there are ${given[0]} inputs, but ${count} labels`,
  );
  return fixed ? [given[0], ...fixed] : given;
}

/**
 * `values` as the inputs [examples, …] of a model. Bytes stand for fractions of 255. They could also be counts, so
 * unless they are images they must come as `{ data, shape }`.
 */
export function toInputs(what: string, values: Values, layout: InputLayout = {}): Batch['inputs'] {
  const { data, shape: given } = read(what, values);
  ensure(given[0] !== 0 || isShaped(values), `${what}: there are no examples`);
  const shape = fitShape(what, given, layout);
  if (data instanceof Uint8Array) {
    ensure(
      isShaped(values) || Math.max(shape.length, given.length) > 2,
      `${what} are bytes, which could be pixels or counts. Pass pixels as { data, shape }, where byte b stands for b/255, and counts as a Float32Array.`,
    );
    return { data, shape };
  }
  const inputs = { data: data instanceof Float32Array ? data : new Float32Array(data), shape };
  ensureFinite(what, inputs);
  return inputs;
}

/** Throws unless each of `labels` is a class from 0 to `classes` − 1. `what` names one, as in `attack: each label`. */
export function ensureLabels(what: string, labels: Int32Array, classes: number): void {
  for (const label of labels) {
    if (label >= 0 && label < classes) continue;
    const hint =
      label === classes && !labels.includes(0)
        ? 'Classes count from 0: if yours count from 1, subtract 1.'
        : `The model has ${classes} outputs, one for each class.`;
    throw new PolynetError(`${what} must be a whole number from 0 to ${classes - 1}, got ${label}. ${hint}`);
  }
}

/** `labels` [examples] or [examples, 1] as class numbers. Bytes are whole numbers here. `what` names them, as in `train: labels`. */
export function toClasses(what: string, labels: Values): Int32Array {
  if (labels instanceof Int32Array) return labels;
  const { data, shape } = toArray(what, labels);
  ensure(
    data.length === shape[0],
    () =>
      `${what} must be one class number for each example, got shape [${shape}]. If they are one-hot, pass the position of each 1, as tf.argMax(labels, 1) gives it.`,
  );
  const classes = new Int32Array(data);
  const real = data.find((label, i) => label !== classes[i]);
  ensure(
    real === undefined,
    `${what} must be whole numbers that name classes, got ${real}. Real-valued targets need the regression task.`,
  );
  return classes;
}
