import { stat } from 'node:fs/promises';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { Random } from '@polynet/core/random';
import type { Metadata, Sharp } from 'sharp';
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

/** Hands `use` an image file, upright, with its header. Any failure names the file. */
async function withImage<Result>(
  path: string,
  use: (image: Sharp, header: Metadata) => Result | Promise<Result>,
): Promise<Result> {
  const { default: sharp } = await import('sharp');
  // Each file is read once an epoch, so a cache would only hold memory.
  sharp.cache(false);
  try {
    const image = sharp(path, { failOn: 'error', autoOrient: true, limitInputPixels: false });
    const header = await image.metadata();
    ensure(
      header.width * header.height <= LIMITS.pixels,
      `its ${header.width} × ${header.height} pixels are past the limit of ${LIMITS.pixels.toLocaleString('en')}`,
    );
    return await use(image.flatten({ background: 'white' }), header);
  } catch (error) {
    await stat(path);
    throw new PolynetError(`${path} is not a readable image: ${messageOf(error).split('\n')[0]}`);
  }
}

/** The shape [height, width, 1 or 3] of an image file when it is upright. Only its header is read. */
export function shapeOfImage(path: string): Promise<number[]> {
  return withImage(path, (_, { autoOrient: { height, width }, channels }) => [
    height,
    width,
    channels > 2 ? 3 : 1,
  ]);
}

/** The bytes of a whole image file, stretched to `shape` [height, width, 1 or 3]. */
export function fitImage(path: string, [height, width, channels]: readonly number[]): Promise<Uint8Array> {
  return withImage(path, (image) =>
    image
      .resize(width, height, { fit: 'fill', kernel: 'linear' })
      .toColourspace(channels === 1 ? 'b-w' : 'srgb')
      .raw()
      .toBuffer(),
  );
}

/** The bytes [side, side, 3] of the middle of an image file or, given `random`, of a random region of it. */
export function decodeImage(path: string, { side, shortSide }: View, random?: Random): Promise<Uint8Array> {
  return withImage(path, (image, { autoOrient: { width, height } }) => {
    const middle = Math.max(1, Math.round((Math.min(width, height) * side) / shortSide));
    const region = random ? randomRegion(width, height, random) : centred(width, height, middle, middle);
    return image
      .extract(region)
      .resize(side, side, { fit: 'fill', kernel: 'linear' })
      .toColourspace('srgb')
      .raw()
      .toBuffer();
  });
}
