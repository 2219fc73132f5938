import { stat } from 'node:fs/promises';
import { messageOf, PolynetError } from '@polynet/core/errors';
import type { Random } from '@polynet/core/random';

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

/** The bytes [side, side, 3] of the middle of an image file or, given `random`, of a random region of it. */
export async function decodeImage(
  path: string,
  { side, shortSide }: View,
  random?: Random,
): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  // Each file is read once an epoch, so a cache would only hold memory.
  sharp.cache(false);
  try {
    const image = sharp(path, { failOn: 'error' });
    const { width, height } = await image.metadata();
    const middle = Math.max(1, Math.round((Math.min(width, height) * side) / shortSide));
    const region = random ? randomRegion(width, height, random) : centred(width, height, middle, middle);
    return await image
      .extract(region)
      .resize(side, side, { fit: 'fill', kernel: 'linear' })
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer();
  } catch (error) {
    await stat(path);
    throw new PolynetError(`${path} is not a readable image: ${messageOf(error).split('\n')[0]}`);
  }
}
