// Shifts, flips and cutout of training images.
import { ensure, ensureInteger, ensureOneOf } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import type { Examples } from './dataset.ts';

/** How training images are varied. */
export interface Augmentation {
  /** Moves each image by up to this many pixels along each axis. The default is 0. */
  readonly shift?: number;
  /** What a shift uncovers: black, which is the default, or the image's reflection in its edge. */
  readonly shiftFill?: 'black' | 'reflection';
  /** Mirrors half of the images left to right. It is off by default. */
  readonly flip?: boolean;
  /** Whether flips are drawn anew in each epoch, which is the default, or each image is mirrored in every other epoch. */
  readonly flipOrder?: 'random' | 'alternating';
  /** The side in pixels of a square, at a random place in each image, that is made mid-grey. The default is 0. */
  readonly cutout?: number;
}

/** Changes in place the images [examples, height, width, channels] that have these positions in their split. */
type Augment = (images: Examples['inputs'], indices: Int32Array) => void;

/** Fills `sources` with the position that each value along an axis comes from, or a negative one for black. */
function traceAxis(
  sources: Int32Array,
  depth: number,
  by: number,
  reflects: boolean,
  mirrored: boolean,
): void {
  const last = sources.length / depth - 1;
  for (let to = 0; to <= last; to++) {
    const from = reflects ? last - Math.abs(last - Math.abs(to - by)) : to - by;
    const start = from < 0 || from > last ? -depth : (mirrored ? last - from : from) * depth;
    for (let i = 0; i < depth; i++) sources[to * depth + i] = start + i;
  }
}

/** Checks `options` for `count` images of `shape`, and gives the augmentation of each epoch, if there is any. */
export function augmenter(
  shape: readonly number[],
  count: number,
  seed: number,
  { shift = 0, shiftFill = 'black', flip = false, flipOrder = 'random', cutout = 0 }: Augmentation,
): ((epoch: number) => Augment) | undefined {
  ensureOneOf('shiftFill', shiftFill, ['black', 'reflection']);
  ensureOneOf('flipOrder', flipOrder, ['random', 'alternating']);
  if (shift === 0 && !flip && cutout === 0) return undefined;
  ensure(
    shape.length === 3,
    `Shifts, flips and cutout need images [height, width, channels], got shape [${shape}]`,
  );
  const [height, width, channels] = shape;
  for (const [name, value] of Object.entries({ shift, cutout }))
    ensureInteger(name, value, 0, Math.min(height, width) - 1);
  const line = width * channels;
  const rows = new Int32Array(height);
  const columns = new Int32Array(line);
  const reflects = shiftFill === 'reflection';
  // An image is mirrored when its turn plus the epoch is odd.
  const turns = flipOrder === 'alternating' ? new Random(seed, 'flips').permutation(count) : undefined;

  return (epoch) => {
    const random = new Random(seed, 'augment', epoch);
    return ({ data }, indices) => {
      const source = data.slice(0, height * line);
      const grey = data instanceof Uint8Array ? 128 : 0.5;
      for (const [example, index] of indices.entries()) {
        const image = data.subarray(example * source.length, (example + 1) * source.length);
        const [down, right] = [0, 1].map(() => random.integer(2 * shift + 1) - shift);
        const mirrored = flip && (turns ? (turns[index] + epoch) % 2 === 1 : random.uniform() < 0.5);
        traceAxis(rows, 1, down, reflects, false);
        traceAxis(columns, channels, right, reflects, mirrored);
        source.set(image);
        image.fill(0);
        for (let y = 0; y < height; y++) {
          const from = rows[y] * line;
          if (from < 0) continue;
          for (let i = 0; i < line; i++) if (columns[i] >= 0) image[y * line + i] = source[from + columns[i]];
        }
        if (cutout === 0) continue;
        const [top, left] = [height, width].map((length) => random.integer(length - cutout + 1));
        for (let y = top; y < top + cutout; y++)
          image.fill(grey, y * line + left * channels, y * line + (left + cutout) * channels);
      }
    };
  };
}
