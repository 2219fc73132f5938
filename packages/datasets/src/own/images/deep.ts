// Image files with more than 8 bits for a value. Their type does not say which value is white.
import { ensure } from '@polynet/core/errors';
import type { Metadata, Sharp } from 'sharp';
import type { PixelRange } from '../../dataset.ts';
import { median } from '../table/source.ts';

/** The least and the greatest value in one image file. */
export interface Extent {
  readonly path: string;
  readonly depth: string;
  /** The value that sharp's own conversion to bytes makes white, if it is a plain scaling. */
  readonly nominalWhite?: number;
  readonly low: number;
  readonly high: number;
  /** Whether its values are bytes that were stretched to fill 16 bits. */
  readonly isWidened: boolean;
}

/** The weights of red, green and blue in grey, from ITU-R BT.709. */
const LUMA = [0.2126, 0.7152, 0.0722];
const WHITE_16 = 65_535;

/** Whether a file holds grey or RGB values of another type than bytes. */
export function isDeep({ depth, space }: Metadata): boolean {
  return depth !== 'uchar' && ['b-w', 'grey16', 'srgb', 'rgb16', 'scrgb'].includes(space);
}

/** The values [height, width, channels] of an image as they are stored, without a change of colour space. */
async function storedValues(
  image: Sharp,
  { depth, space }: Metadata,
): Promise<{ values: Float32Array; channels: number }> {
  // sharp makes 16-bit values unsigned on their way out.
  const shift = depth === 'short' ? 2 ** 15 : 0;
  const { data, info } = await (shift ? image.linear(1, shift) : image)
    .toColourspace(space)
    .raw({ depth: 'float' })
    .toBuffer({ resolveWithObject: true });
  const values = new Float32Array(data.buffer, data.byteOffset, data.length / 4);
  return { values: shift ? values.map((value) => value - shift) : values, channels: info.channels };
}

/** The extent of the colours in `image`, which is the file `path`. */
export async function extentOf(path: string, image: Sharp, header: Metadata): Promise<Extent> {
  const { values } = await storedValues(image.removeAlpha(), header);
  let low = Infinity;
  let high = -Infinity;
  for (const value of values) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  ensure(Number.isFinite(high - low), `${path} has pixels that are NaN or infinite. Fill them in.`);
  const { depth, space } = header;
  const nominalWhite = depth === 'ushort' ? WHITE_16 : /^(b-w|srgb)$/.test(space) ? 255 : undefined;
  return { path, depth, nominalWhite, low, high, isWidened: values.every((value) => value % 257 === 0) };
}

/** Whether an image holds values from 0 to 255 in a wider type. */
export function holdsBytes({ nominalWhite, low, high }: Extent): boolean {
  return nominalWhite === 255 && low >= 0 && high <= 255 && (high === 0 || high > 1);
}

/** One range for images with these `extents`, or nothing if their type already gives the right one. */
export function rangeOf(extents: readonly Extent[]): PixelRange | undefined {
  const [{ depth, nominalWhite, path }] = extents;
  const other = extents.find((each) => each.depth !== depth);
  ensure(
    !other,
    `${path} holds ${depth} values and ${other?.path} ${other?.depth} values, so no one scale suits both`,
  );
  const low = extents.reduce((least, each) => Math.min(least, each.low), Infinity);
  const high = extents.reduce((most, each) => Math.max(most, each.high), -Infinity);
  if (low === high) return undefined;
  if (low < 0 || low > high / 2) return { depth, black: low, white: high };
  // A sensor of n bits reaches 2ⁿ − 1, and fractions reach 1.
  const white =
    high > 1.001 ? 2 ** Math.ceil(Math.log2(high + 1)) - 1 : Math.min(1, 2 ** Math.ceil(Math.log2(high)));
  // A few saturated pixels do not make a set bright enough for bytes.
  const isBright = median(extents.map((each) => each.high)) > white / 8;
  return isBright && white === nominalWhite ? undefined : { depth, black: 0, white };
}

/** The pixels of `image` on [0, 1], with 1 or 3 `channels`. Transparent ones show the grey level `behind`. */
export async function scaledPixels(
  image: Sharp,
  header: Metadata,
  { black, white }: PixelRange,
  channels: number,
  behind: number,
): Promise<Float32Array> {
  const { values, channels: stored } = await storedValues(image, header);
  const hasAlpha = stored % 2 === 0;
  const opaque = header.depth === 'ushort' ? WHITE_16 : 1;
  const out = new Float32Array((values.length / stored) * channels);
  for (let from = 0, to = 0; from < values.length; from += stored) {
    const alpha = hasAlpha ? Math.min(1, values[from + stored - 1] / opaque) : 1;
    for (let c = 0; c < channels; c++) {
      let value = values[stored > 2 ? from + c : from];
      if (stored > 2 && channels === 1)
        value = LUMA.reduce((sum, weight, k) => sum + weight * values[from + k], 0);
      out[to++] = alpha * Math.min(1, Math.max(0, (value - black) / (white - black))) + (1 - alpha) * behind;
    }
  }
  return out;
}
