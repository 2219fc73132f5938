// Fits a preparation to training examples, and applies it to any.
import { sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { Examples, InputForm, Scaling } from '../dataset.ts';
import { byName } from '../folders.ts';
import type { Values } from '../formats/npy.ts';
import { formOfImages, fromImages } from './images/prepare.ts';
import { ensureHeld, namesOf, type Raw, type RawValues, type Reading } from './raw.ts';
import { isFlatImage } from './table/names.ts';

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

/** The positions of pixels with these `names`, in the order of the numbers in the names. */
function pixelOrder(names: readonly string[]): number[] {
  return [...names.keys()].sort((a, b) => byName(names[a], names[b]));
}

function formOfValues(
  { values, table, channelAxis }: RawValues,
  rows: Int32Array,
  { recorded }: Reading,
): InputForm {
  const own = values.shape.slice(1);
  const names = namesOf(table);
  const scale = pixelScale(values.data);
  const arePixels =
    scale && (scale.whole || scale.white === 1) && (own.length > 1 || isFlatImage(own[0], names));
  if (!arePixels)
    return { shape: own, preparation: { ...table, channelAxis, scaling: scalingOf(values, rows) } };
  const side = Math.sqrt(own[0]);
  const featureNames = recorded?.preparation?.featureNames ?? (recorded ? names : names?.toSorted(byName));
  return {
    shape: own.length > 1 ? own : [side, side, 1],
    preparation: { ...table, columns: undefined, featureNames, channelAxis, white: scale.white },
  };
}

/** The form that suits the examples `rows` of `raw`, which are in random order. `side` sets the size of image files. */
export async function formOf(
  raw: Raw,
  rows: Int32Array,
  reading: Reading,
  side?: number,
): Promise<InputForm> {
  return 'paths' in raw ? formOfImages(raw, rows, reading, side) : formOfValues(raw, rows, reading);
}

/** Whether examples of this form are pictures: grey or colour pixels on [0, 1]. */
export function isPicture({ shape, preparation }: InputForm): boolean {
  return !preparation?.scaling && (shape[2] === 1 || shape[2] === 3);
}

/** Where each pixel of `form` is in a row of `raw`, if its columns are named pixels in another order. */
function pixelPlaces({ table }: RawValues, { preparation }: InputForm): number[] | undefined {
  const names = namesOf(table);
  if (!names || preparation?.scaling || !isFlatImage(names.length, names)) return undefined;
  const order = pixelOrder(names);
  const places = [...order];
  for (const [rank, place] of pixelOrder(preparation?.featureNames ?? []).entries())
    places[place] = order[rank];
  return places.every((place, i) => place === i) ? undefined : places;
}

function fromValues(raw: RawValues, rows: Int32Array, form: InputForm): Examples['inputs']['data'] {
  const { name, values } = raw;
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
  const places = pixelPlaces(raw, form);
  for (const [i, row] of rows.entries()) {
    const stored = data.subarray(row * size, (row + 1) * size);
    const example = places?.map((place) => stored[place]) ?? stored;
    if (asBytes) out.set(example, i * size);
    else
      for (let k = 0; k < size; k++)
        out[i * size + k] = (example[k] - low[k % low.length]) / range[k % low.length];
  }
  return pixels && !asBytes ? out.map((value) => Math.min(1, value)) : out;
}

/** The examples `rows` of `raw` as inputs [rows, …form.shape]. An error about images names the bad ones of `other` too. */
export async function prepare(
  raw: Raw,
  rows: Int32Array,
  form: InputForm,
  reading: Reading,
  other?: Raw,
): Promise<Examples['inputs']> {
  ensure(
    !('paths' in raw) || isPicture(form),
    `${raw.name} holds images, but the model takes ${sizeOf(form.shape)} other numbers`,
  );
  const others = other && 'paths' in other ? other.paths : [];
  const data =
    'paths' in raw ? await fromImages(raw, rows, form, reading, others) : fromValues(raw, rows, form);
  return { data, shape: [rows.length, ...form.shape] };
}
