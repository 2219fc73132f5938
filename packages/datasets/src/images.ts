import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { Random } from '@polynet/core/random';
import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { LIMITS } from './limits.ts';

/** How an image file of any size becomes an example [side, side, 3]. */
export interface View {
  readonly side: number;
  /** The example is the middle of the image once its shorter side has been scaled to this. */
  readonly shortSide: number;
}

/** A rectangle of pixels. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function centred(width: number, height: number, across: number, down: number): Region {
  return {
    left: Math.floor((width - across) / 2),
    top: Math.floor((height - down) / 2),
    width: across,
    height: down,
  };
}

const [LEAST_AREA, WIDEST, TRIES] = [0.08, 4 / 3, 10];

/** A random resized crop's region: 8% to 100% of the area, with sides in a ratio from 3/4 to 4/3. */
export function randomRegion(width: number, height: number, random: Random): Region {
  for (let i = 0; i < TRIES; i++) {
    const area = width * height * (LEAST_AREA + (1 - LEAST_AREA) * random.uniform());
    const ratio = WIDEST ** (2 * random.uniform() - 1);
    const [across, down] = [area * ratio, area / ratio].map((square) =>
      Math.max(1, Math.round(Math.sqrt(square))),
    );
    if (across <= width && down <= height) {
      return {
        left: random.integer(width - across + 1),
        top: random.integer(height - down + 1),
        width: across,
        height: down,
      };
    }
  }
  return centred(
    width,
    height,
    Math.min(width, Math.round(height * WIDEST)),
    Math.min(height, Math.round(width * WIDEST)),
  );
}

/** Starts a pipeline on one image file. */
export type Open = (options?: SharpOptions) => Sharp;

/** sharp does not read BMP. A bitmap whose colours are all grey has one channel, like other grey files. */
async function decodeBitmap(path: string): Promise<[Buffer, SharpOptions]> {
  const { decode } = await import('bmp-ts');
  const maxResolutionInMP = LIMITS.pixels / 1e6;
  const { data, width, height } = decode(await readFile(path), { toRGBA: true, maxResolutionInMP });
  // Most bitmaps leave their alpha bytes at 0.
  const hasAlpha = data.some((value, i) => i % 4 === 3 && value > 0);
  const isGrey = data.every((value, i) => i % 4 === 3 || value === data[i - (i % 4)]);
  const kept = [true, !isGrey, !isGrey, hasAlpha];
  const channels = kept.filter(Boolean).length as 1 | 2 | 3 | 4;
  return [Buffer.from(data.filter((_, i) => kept[i % 4])), { raw: { width, height, channels } }];
}

/** Hands `use` a way to open an image file upright, with its header. Any failure names the file. */
export async function withImage<Result>(
  path: string,
  use: (open: Open, header: Metadata) => Result | Promise<Result>,
): Promise<Result> {
  const { default: sharp } = await import('sharp');
  // Each file is read once an epoch, so a cache would only hold memory.
  sharp.cache(false);
  try {
    const usual = { failOn: 'error', autoOrient: true, limitInputPixels: false } as const;
    let open: Open = (options) => sharp(path, { ...usual, ...options });
    const header = await open()
      .metadata()
      .catch(async (error: unknown) => {
        if (!/\.bmp$/i.test(path)) throw error;
        const [pixels, layout] = await decodeBitmap(path);
        open = (options) => sharp(pixels, { ...usual, ...layout, ...options });
        return open().metadata();
      });
    if (header.width * header.height > LIMITS.pixels)
      throw new RangeError(
        `its ${header.width} × ${header.height} pixels are past the limit of ${LIMITS.pixels.toLocaleString('en')}`,
      );
    return await use(open, header);
  } catch (error) {
    if (error instanceof PolynetError) throw error;
    ensure(existsSync(path), `${path} does not exist`);
    throw new PolynetError(`${path} is not a readable image: ${messageOf(error).split('\n')[0]}`);
  }
}

/** The part of an image of this size that `view` scores: its middle. */
export function middleOf(width: number, height: number, { side, shortSide }: View): Region {
  const middle = Math.max(1, Math.round((Math.min(width, height) * side) / shortSide));
  return centred(width, height, middle, middle);
}

/** The bytes [side, side, 3] of the middle of an image file or, given `random`, of a random region of it. */
export function decodeImage(path: string, view: View, random?: Random): Promise<Uint8Array> {
  return withImage(path, (open, { autoOrient: { width, height } }) =>
    open()
      .flatten({ background: 'white' })
      .extract(random ? randomRegion(width, height, random) : middleOf(width, height, view))
      .resize(view.side, view.side, { fit: 'fill', kernel: 'linear' })
      .toColourspace('srgb')
      .raw()
      .toBuffer(),
  );
}
