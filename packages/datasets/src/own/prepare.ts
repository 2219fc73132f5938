// Fits a preparation to training examples, and applies it to any.
import { sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { Examples, InputForm, Preparation, Scaling } from '../dataset.ts';
import { encodeRows, ensureNoGaps } from '../features/encode.ts';
import { fitFeatures, scalingOf } from '../features/fit.ts';
import { byName } from '../folders.ts';
import type { Values } from '../formats/npy.ts';
import { unflattened } from './channels.ts';
import { formOfImages, fromImages } from './images/prepare.ts';
import { ensureHeld, namesOf, type Raw, type RawValues, type Reading } from './raw.ts';
import { isFlatImage } from './table/names.ts';

/** Resizing in floats can leave a pixel just above 1. */
const NEARLY_ONE = 1.001;
/** Fractions up to this are likelier standardised values than a dark image. */
const STANDARDIZED = 8;

/**
 * The value of white if `data` can be pixels, and whether all are whole numbers; nothing if they cannot be pixels.
 * `usual` decides for zeros and ones alone, and for fractions that stay below the middle grey.
 */
export function pixelScale(data: Values, usual = 1): { white: number; whole: boolean } | undefined {
  if (data instanceof Uint8Array)
    return { white: data.some((value) => value > 1) ? 255 : usual, whole: true };
  let most = 0;
  let whole = true;
  for (let i = 0; i < data.length; i++) {
    const value = data[i];
    if (value < 0 || value > 255) return undefined;
    if (value > most) most = value;
    whole &&= Number.isInteger(value) || Number.isNaN(value);
  }
  if (most <= NEARLY_ONE) return { white: whole ? usual : 1, whole };
  return whole || most > (usual === 255 ? STANDARDIZED : 127) ? { white: 255, whole } : undefined;
}

/** The scaling of each channel by its least and greatest value. */
function channelScaling({ data, shape }: RawValues['values'], rows: Int32Array): Scaling {
  const [size, channels] = [sizeOf(shape.slice(1)), shape[shape.length - 1]];
  const [low, high] = [Infinity, -Infinity].map((start) => new Float64Array(channels).fill(start));
  for (const row of rows) {
    for (let i = 0; i < size; i++) {
      const [value, c] = [data[row * size + i], i % channels];
      if (value < low[c]) low[c] = value;
      if (value > high[c]) high[c] = value;
    }
  }
  return scalingOf(Array.from(low, (least, c) => [least, high[c]]));
}

/** The positions of pixels with these `names`, in the order of the numbers in the names. */
function pixelOrder(names: readonly string[]): number[] {
  return [...names.keys()].sort((a, b) => byName(names[a], names[b]));
}

/** The form of rows of features. A stored run keeps what it learnt, and one without features had only a scaling. */
function formOfFeatures(raw: RawValues, rows: Int32Array, { recorded }: Reading): InputForm {
  const { values, table, roles } = raw;
  const { features, scaling } = recorded?.preparation ?? {};
  let learnt: Pick<Preparation, 'features'> & { scaling: Scaling };
  if (scaling && features?.length === values.shape[1]) learnt = { features, scaling };
  else learnt = recorded && !features ? { scaling: channelScaling(values, rows) } : fitFeatures(raw, rows);
  return { shape: [learnt.scaling.low.length], preparation: { roles, ...table, ...learnt } };
}

function formOfValues(raw: RawValues, rows: Int32Array, reading: Reading): InputForm {
  const { values, table, channelAxis, levels, roles } = raw;
  const { recorded } = reading;
  const own = values.shape.slice(1);
  const names = namesOf(table);
  const isImage = own.length > 1 || (isFlatImage(own[0], names) && !levels?.some(Boolean));
  const scale = isImage ? pixelScale(values.data) : undefined;
  // Resizing leaves fractions among bytes. A flat table of such numbers, or a stored run that scaled them, has features.
  const isResized = (): boolean =>
    own.length > 1 && (recorded ? !recorded.preparation?.scaling : values.data.some((value) => value < 64));
  if (!scale || !(scale.whole || scale.white === 1 || isResized()))
    return own.length > 1
      ? { shape: own, preparation: { channelAxis, scaling: channelScaling(values, rows) } }
      : formOfFeatures(raw, rows, reading);
  const side = Math.sqrt(own[0]);
  const featureNames = recorded?.preparation?.featureNames ?? (recorded ? names : names?.toSorted(byName));
  return {
    shape: own.length > 1 ? own : [side, side, 1],
    preparation: { roles, ...table, columns: undefined, featureNames, channelAxis, white: scale.white },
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
function pixelPlaces(
  { name, table }: RawValues,
  { preparation }: InputForm,
  note: Reading['note'],
): number[] | undefined {
  const names = namesOf(table);
  if (!names || preparation?.scaling || !isFlatImage(names.length, names)) return undefined;
  const order = pixelOrder(names);
  const places = [...order];
  for (const [rank, place] of pixelOrder(preparation?.featureNames ?? []).entries())
    places[place] = order[rank];
  if (places.every((place, i) => place === i)) return undefined;
  // A run on a table with a header that did not record its names took the pixels as they stood.
  if (preparation?.featureNames || preparation?.labelColumn === undefined) return places;
  note(
    `${name}: the pixels are taken in the file's order, which must be that of training: the run has no record of their names.`,
  );
  return undefined;
}

/** The examples `rows` of `raw` as the values of inputs [rows, …form.shape]. */
export function fromValues(
  raw: RawValues,
  rows: Int32Array,
  form: InputForm,
  note: Reading['note'],
): Examples['inputs']['data'] {
  const { name, values } = raw;
  const [size, own, { data }] = [sizeOf(form.shape), values.shape.slice(1), values];
  const { features, scaling: learnt } = form.preparation ?? {};
  const taken = features ? [features.length] : form.shape;
  ensure(
    own.length > 1 ? `${own}` === `${taken}` : own[0] === sizeOf(taken),
    `The examples of ${name} have ${own.join(' × ')} values, but those of training have ${taken.join(' × ')}`,
  );
  if (features && learnt)
    return encodeRows(raw, rows, { ...form.preparation, features, scaling: learnt }, note);
  ensureNoGaps(raw, form.preparation);
  const pixels = learnt ? undefined : pixelScale(data, form.preparation?.white);
  const scaling = learnt ?? (pixels && { low: [0], range: [pixels.white] });
  ensure(scaling, `${name} must hold pixels, from 0 to 1 or from 0 to 255`);
  const asBytes = pixels?.whole && pixels.white === 255;
  ensureHeld(name, rows.length * size * (asBytes ? 1 : 4));
  const out = new (asBytes ? Uint8Array : Float32Array)(rows.length * size);
  const { low, range } = scaling;
  const places = pixelPlaces(raw, form, note);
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
    `${raw.name} holds images, but the model takes ${sizeOf(form.shape)} other numbers${form.shape.length > 1 ? '. Give an array on the scale of the one that it was trained on.' : ''}`,
  );
  const others = other && 'paths' in other ? other.paths : [];
  const data =
    'paths' in raw
      ? await fromImages(raw, rows, form, reading, others)
      : fromValues(unflattened(raw, form, reading), rows, form, reading.note);
  return { data, shape: [rows.length, ...form.shape] };
}
