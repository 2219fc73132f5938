// Notices test images, and later ones, whose values are on another scale than those of training.
import { sizeOf } from '@polynet/core/arrays';
import { ensure, type Message, message, option } from '@polynet/core/errors';
import type { Examples, InputForm, Spread } from '../dataset.ts';
import { withImage } from '../images.ts';
import { type Extent, extentOf, isDeep } from './images/deep.ts';
import { tryEach } from './images/prepare.ts';
import { pixelScale } from './prepare.ts';
import type { Raw, RawImages, RawValues, Reading } from './raw.ts';
import { median } from './table/source.ts';

/** A set is judged from so many examples, and from so many files. */
const MOST_EXAMPLES = 500;
const MOST_FILES = 100;
/** Fewer images than this may all be dark by chance. */
const ENOUGH = 5;
/** The greatest value of 14 bits, the most that sensors commonly store in 16. */
const WHITE_14 = 16_383;

/** At most `most` positions below `count`, evenly spaced. */
function spaced(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, i) => Math.floor((i * count) / length));
}

/** The least and the greatest value of some examples, with bytes on [0, 1]. */
function extremesOf({ data, shape }: Examples['inputs']): { lows: number[]; highs: number[] } {
  const size = sizeOf(shape.slice(1));
  const unit = data instanceof Uint8Array ? 255 : 1;
  const lows: number[] = [];
  const highs: number[] = [];
  for (const row of spaced(shape[0], MOST_EXAMPLES)) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = row * size; i < (row + 1) * size; i++) {
      low = Math.min(low, data[i]);
      high = Math.max(high, data[i]);
    }
    lows.push(low / unit);
    highs.push(high / unit);
  }
  return { lows, highs };
}

/** The spread of the training `inputs`, which are from `raw`. Nothing for features, or for 8-bit files, whose scale is known. */
export function spreadOf(
  raw: Raw,
  inputs: Examples['inputs'],
  { shape, preparation }: InputForm,
): Spread | undefined {
  if (shape.length < 3 || ('paths' in raw && !preparation?.deep)) return undefined;
  const { lows, highs } = extremesOf(inputs);
  const quantile = (values: number[], fraction: number): number =>
    values.toSorted((a, b) => a - b)[Math.floor(fraction * values.length)];
  const spans = highs.map((high, i) => high - lows[i]);
  return { peak: Math.max(...highs), floor: quantile(lows, 0.9), contrast: quantile(spans, 0.1) };
}

function rounded(value: number): number {
  return Number(value.toPrecision(5));
}

/** Why files with more than 8 bits look to be on another scale. Prepared pixels cannot show it, as they are clipped. */
async function doubtOfFiles(
  { paths }: RawImages,
  { preparation = {} }: InputForm,
): Promise<string | undefined> {
  const { pixelRange, deep } = preparation;
  if (deep && !pixelRange) return undefined;
  const sample = spaced(paths.length, MOST_FILES).map((i) => paths[i]);
  const { results } = await tryEach(sample, (path) =>
    withImage(path, (open, header): Promise<Extent> | undefined => {
      if (!isDeep(header) || header.depth !== (pixelRange?.depth ?? 'ushort')) return undefined;
      const image = open({ ignoreIcc: true });
      // A few hot pixels say nothing about the scale.
      return extentOf(
        path,
        pixelRange ? image.resize(32, 32, { fit: 'fill', kernel: 'nearest' }) : image,
        header,
      );
    }),
  );
  const extents = results.filter((extent) => extent !== undefined);
  if (extents.length === 0) return undefined;
  if (!pixelRange) {
    const high = Math.max(...extents.map((each) => each.high));
    const isKnown = high > WHITE_14 || extents.every((each) => each.isWidened);
    return isKnown
      ? undefined
      : `their 16-bit values reach only ${high} of 65535, as those of a sensor with fewer bits would`;
  }
  const { black, white } = pixelRange;
  const low = median(extents.map((each) => each.low));
  const high = median(extents.map((each) => each.high));
  return high > white + (white - black) || low < black - (white - black)
    ? `their values run from ${rounded(low)} to ${rounded(high)}, where training had ${rounded(black)} for black and ${rounded(white)} for white`
    : undefined;
}

/** Why an array that is scaled by channel looks to be on another scale, by what every run records. */
function doubtOfArray(
  { values }: RawValues,
  highs: number[],
  lows: number[],
  { preparation }: InputForm,
): string | undefined {
  if (!preparation?.scaling) return undefined;
  const { low, range } = preparation.scaling;
  const greatest = Math.max(...low.map((least, c) => least + range[c]));
  const trained = `those of training, which ran from ${rounded(Math.min(...low))} to ${rounded(greatest)}`;
  if (median(highs) > 2 || median(lows) < -1) return `their values lie far outside ${trained}`;
  // Most training images span more than 1, or may have.
  const wasWide = greatest > 100 && (preparation.spread?.contrast ?? 1) * Math.min(...range) > 3;
  const scale = wasWide ? pixelScale(values.data) : undefined;
  return scale?.white === 1 && !scale.whole
    ? `their values are fractions from 0 to 1, unlike ${trained}`
    : undefined;
}

/** Throws if the images `raw`, prepared as `inputs`, look to be on another scale than those that `form` was fitted to. */
export async function ensureSameScale(
  raw: Raw,
  inputs: Examples['inputs'],
  form: InputForm,
  reading: Reading,
): Promise<void> {
  if (form.shape.length < 3 || reading.sameScale || reading.recorded) return;
  const { spread, scaling, deep } = form.preparation ?? {};
  const ask = (doubt = ''): Message =>
    message`The images of ${raw.name} look to be on another scale than the training images: ${doubt}. Save them as those were saved or, if the scale is the same, set ${option('sameScale')}.`;
  const { lows, highs } = extremesOf(inputs);
  const doubt = 'paths' in raw ? await doubtOfFiles(raw, form) : doubtOfArray(raw, highs, lows, form);
  ensure(!doubt, ask(doubt));
  if (!spread) return;
  ensure(median(highs) <= 2 * spread.peak, ask('most are over twice as bright as any of those'));
  // Bytes, and fractions up to 1, say which value is white, so dark ones are just dark.
  const scale =
    'values' in raw && !scaling ? pixelScale(raw.values.data, form.preparation?.white) : undefined;
  if (scale ? scale.whole || scale.white === 1 : !scaling && !deep) return;
  const floor = Math.min(...lows);
  const isFaint = Math.max(...highs) - floor < spread.contrast / 3;
  if (!isFaint && floor <= spread.floor + 0.4) return;
  const look = isFaint ? 'far less contrast' : 'no low values';
  ensure(lows.length < ENOUGH, ask(`they have ${look}`));
  reading.note(`${raw.name} has ${look} beside the training images. Check that it is on their scale.`);
}
