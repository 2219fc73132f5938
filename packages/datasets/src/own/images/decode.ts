// Turns one image file into an example, and refuses a file that is more than one picture.
import { ensure, message, option } from '@polynet/core/errors';
import type { Metadata, Sharp } from 'sharp';
import type { InputForm } from '../../dataset.ts';
import { middleOf, type Open, withImage } from '../../images.ts';
import type { Reading } from '../raw.ts';
import { extentOf, holdsBytes, isDeep, scaledPixels } from './deep.ts';

const AS_ARRAY = 'Save the set as a .npy array of [images, height, width, channels].';

/** Throws unless a TIFF file is one grey or colour picture. Unlike other formats, it may hold any bands and pages. */
async function ensurePicture(
  path: string,
  open: Open,
  header: Metadata,
  hasBackground: boolean,
): Promise<void> {
  const { channels, hasAlpha, pages = 1, space, width } = header;
  const colours = { 'b-w': 1, grey16: 1, cmyk: 4 }[space as string] ?? 3;
  ensure(
    channels <= colours + 1,
    `${path} has ${channels} bands, which are not the colours of a picture. ${AS_ARRAY}`,
  );
  // A smaller second page is a thumbnail.
  const isStack = pages > 1 && (await open({ page: 1 }).metadata()).width >= width;
  ensure(!isStack, `${path} is a stack of ${pages} pictures. ${AS_ARRAY}`);
  ensure(
    !hasAlpha || hasBackground || (await open().stats()).isOpaque,
    message`${path} has a band beyond its colours. If that is transparency, set ${option('background')} to white or black. Otherwise: ${AS_ARRAY}`,
  );
}

function isUniform(pixels: Uint8Array | Float32Array, channels: number): boolean {
  return pixels.every((value, i) => value === pixels[i % channels]);
}

/** The file `path` as an example of `form`: bytes, or values on [0, 1] where the form has a range for its type. An animation gives its first frame, and calls `onAnimation`. */
export function decodeExample(
  path: string,
  form: InputForm,
  reading: Reading,
  onAnimation: () => void,
): Promise<Uint8Array | Float32Array> {
  const [height, width, channels] = form.shape;
  const { view, pixelRange } = form.preparation ?? {};
  const background = reading.background ?? form.preparation?.background;
  return withImage(path, async (open, header) => {
    const { depth, autoOrient: upright } = header;
    const range = isDeep(header) ? pixelRange : undefined;
    const fitted = (image: Sharp): Sharp =>
      (view ? image.extract(middleOf(upright.width, upright.height, view)) : image).resize(width, height, {
        fit: 'fill',
        kernel: 'linear',
      });
    const on = (colour: string): Promise<Uint8Array | Float32Array> =>
      range
        ? scaledPixels(fitted(open({ ignoreIcc: true })), header, range, channels, Number(colour === 'white'))
        : fitted(open().flatten({ background: colour }))
            .toColourspace(channels === 1 ? 'b-w' : 'srgb')
            .raw()
            .toBuffer();
    if (reading.recorded) return on(background ?? 'white');

    if (header.format === 'tiff') await ensurePicture(path, open, header, background !== undefined);
    else if ((header.pages ?? 1) > 1) onAnimation();
    const fits = range
      ? range.depth === depth
      : !isDeep(header) ||
        depth === 'ushort' ||
        holdsBytes(await extentOf(path, open({ ignoreIcc: true }), header));
    ensure(
      fits,
      `${path} holds ${depth} values on a scale that the training images did not have. Save it as they are saved.`,
    );
    const pixels = await on(background ?? 'white');
    ensure(!range || !pixels.some(Number.isNaN), `${path} has pixels that are NaN. Fill them in.`);
    ensure(
      background ||
        !header.hasAlpha ||
        !isUniform(pixels, channels) ||
        isUniform(await on('black'), channels),
      message`${path} is white on transparent, so it is blank on a white background. Set ${option('background')} to black, or to white if that is meant.`,
    );
    return pixels;
  });
}
