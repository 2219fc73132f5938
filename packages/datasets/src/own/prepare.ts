// Fits a preparation to training examples, and applies it to any.
import { availableParallelism } from 'node:os';
import { sizeOf } from '@polynet/core/arrays';
import { ensure, message, option } from '@polynet/core/errors';
import pMap from 'p-map';
import type { Examples, Preparation, Scaling } from '../dataset.ts';
import type { Values } from '../formats/npy.ts';
import { decodeImage, fitImage, shapeOfImage } from '../images.ts';
import { ensureHeld, type Raw, type RawImages, type RawValues } from './raw.ts';

/** What a model takes. */
export interface InputForm {
  /** The shape of one example. */
  readonly shape: readonly number[];
  readonly preparation?: Preparation;
  /** The name of each class. */
  readonly classes?: readonly string[];
}

/** Unless a size is given, larger images are scaled down to this. */
const LONGEST_SIDE = 64;
/** The size and the colours of a set are judged from so many images. */
const MOST_SURVEYED = 2000;
/** A row of fewer values is not taken for an image. */
const LEAST_PIXELS = 256;
const DECODERS = { concurrency: 2 * availableParallelism() };

/** Resizing in floats can leave a pixel just above 1. */
const NEARLY_ONE = 1.001;

/**
 * The value of white if `data` can be pixels, and whether all are whole numbers; nothing if they cannot be pixels.
 * `usual` decides for zeros and ones alone.
 */
function pixelScale(data: Values, usual = 1): { white: number; whole: boolean } | undefined {
  if (data instanceof Uint8Array)
    return { white: data.some((value) => value > 1) ? 255 : usual, whole: true };
  let most = 0;
  let whole = true;
  for (let i = 0; i < data.length; i++) {
    const value = data[i];
    if (value < 0 || value > 255) return undefined;
    if (value > most) most = value;
    whole &&= Number.isInteger(value);
  }
  if (most <= NEARLY_ONE) return { white: whole ? usual : 1, whole };
  return whole || most > 127 ? { white: 255, whole } : undefined;
}

function scalingOf({ data, shape }: RawValues['values'], rows: Int32Array): Scaling {
  const [size, channels] = [sizeOf(shape.slice(1)), shape[shape.length - 1]];
  const [low, high] = [Infinity, -Infinity].map((start) => new Float64Array(channels).fill(start));
  for (const row of rows) {
    for (let i = 0; i < size; i++) {
      const [value, c] = [data[row * size + i], i % channels];
      if (value < low[c]) low[c] = value;
      if (value > high[c]) high[c] = value;
    }
  }
  const ranges = Array.from(high, (value, c) => value - low[c]);
  // Training teaches nothing about a constant column, so other values there must stay small.
  const widest = ranges.reduce((a, b) => Math.max(a, b), 1);
  return { low: [...low], range: ranges.map((range) => range || widest) };
}

function formOfValues({ values, table }: RawValues, rows: Int32Array): InputForm {
  const [own, scale] = [values.shape.slice(1), pixelScale(values.data)];
  const side = Math.sqrt(own[0]);
  const isFlatImage =
    own[0] >= LEAST_PIXELS &&
    Number.isInteger(side) &&
    (table?.columns?.every((name) => /^((pixel|px)[_ ]?)?\d+(x\d+)?$/i.test(name)) ?? true);
  const shape = own.length > 1 ? own : [side, side, 1];
  return scale && (scale.whole || scale.white === 1) && (own.length > 1 || isFlatImage)
    ? { shape, preparation: { ...table, columns: undefined, white: scale.white } }
    : { shape: own, preparation: { ...table, scaling: scalingOf(values, rows) } };
}

async function formOfImages({ paths }: RawImages, rows: Int32Array, side?: number): Promise<InputForm> {
  const shapes = await pMap(rows.subarray(0, MOST_SURVEYED), (row) => shapeOfImage(paths[row]), DECODERS);
  const usual = [0, 1].map(
    (axis) => shapes.map((shape) => shape[axis]).sort((a, b) => a - b)[shapes.length >> 1],
  );
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(...usual));
  const size = usual.map((length) => side ?? Math.max(1, Math.round(length * shrink)));
  return { shape: [...size, shapes.some((shape) => shape[2] === 3) ? 3 : 1], preparation: {} };
}

/** The form that suits the examples `rows` of `raw`, which are in random order. `side` sets the size of image files. */
export async function formOf(raw: Raw, rows: Int32Array, side?: number): Promise<InputForm> {
  if ('paths' in raw) return formOfImages(raw, rows, side);
  ensure(
    side === undefined,
    message`${option('imageSize')} resizes image files, but ${raw.name} holds numbers`,
  );
  return formOfValues(raw, rows);
}

/** Whether examples of this form are pictures: grey or colour pixels on [0, 1]. */
export function isPicture({ shape, preparation }: InputForm): boolean {
  return !preparation?.scaling && (shape[2] === 1 || shape[2] === 3);
}

async function fromImages(
  { name, paths }: RawImages,
  rows: Int32Array,
  form: InputForm,
): Promise<Uint8Array> {
  ensure(isPicture(form), `${name} holds images, but the model takes ${sizeOf(form.shape)} other numbers`);
  const [size, view] = [sizeOf(form.shape), form.preparation?.view];
  ensureHeld(name, rows.length * size, message` Lower ${option('imageSize')}.`);
  const data = new Uint8Array(rows.length * size);
  const read = (path: string): Promise<Uint8Array> =>
    view ? decodeImage(path, view) : fitImage(path, form.shape);
  await pMap(rows, async (row, i) => data.set(await read(paths[row]), i * size), DECODERS);
  return data;
}

function fromValues(
  { name, values }: RawValues,
  rows: Int32Array,
  form: InputForm,
): Examples['inputs']['data'] {
  const [size, own, { data }] = [sizeOf(form.shape), values.shape.slice(1), values];
  ensure(
    own.length > 1 ? `${own}` === `${form.shape}` : own[0] === size,
    `The examples of ${name} have ${own.join(' × ')} values, but those of training have ${form.shape.join(' × ')}`,
  );
  const pixels = form.preparation?.scaling ? undefined : pixelScale(data, form.preparation?.white);
  const scaling = form.preparation?.scaling ?? (pixels && { low: [0], range: [pixels.white] });
  ensure(scaling, `${name} must hold pixels, from 0 to 1 or from 0 to 255`);
  const asBytes = pixels?.whole && pixels.white === 255;
  ensureHeld(name, rows.length * size * (asBytes ? 1 : 4));
  const out = new (asBytes ? Uint8Array : Float32Array)(rows.length * size);
  const { low, range } = scaling;
  for (const [i, row] of rows.entries()) {
    const example = data.subarray(row * size, (row + 1) * size);
    if (asBytes) out.set(example, i * size);
    else
      for (let k = 0; k < size; k++)
        out[i * size + k] = (example[k] - low[k % low.length]) / range[k % low.length];
  }
  return pixels && !asBytes ? out.map((value) => Math.min(1, value)) : out;
}

/** The examples `rows` of `raw` as inputs [rows, …form.shape]. */
export async function prepare(raw: Raw, rows: Int32Array, form: InputForm): Promise<Examples['inputs']> {
  const data = 'paths' in raw ? await fromImages(raw, rows, form) : fromValues(raw, rows, form);
  return { data, shape: [rows.length, ...form.shape] };
}
