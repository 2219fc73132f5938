import type { Batch, BatchSource } from '@polynet/core/arrays';
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type Examples, select } from './dataset.ts';

/** How to read examples in batches. */
export interface BatchOptions {
  /** The default, 512, suits scoring. */
  readonly batchSize?: number;
  /** Shuffles anew in each epoch, and fixes the augmentation. Without it the order is that of the examples. */
  readonly seed?: number;
  /** Moves each image by up to this many pixels along each axis, filling with black. */
  readonly shift?: number;
  /** Mirrors each image left to right with probability 1/2. */
  readonly flip?: boolean;
}

/** Shifts and flips each of the images [examples, height, width, channels] in place. */
function augment({ data, shape }: Examples['inputs'], shift: number, flip: boolean, random: Random): void {
  const [count, height, width, channels] = shape;
  const size = height * width * channels;
  const source = data.slice(0, size);
  for (let example = 0; example < count; example++) {
    const image = data.subarray(example * size, (example + 1) * size);
    const [down, right] = [0, 1].map(() => random.integer(2 * shift + 1) - shift);
    const mirrored = flip && random.uniform() < 0.5;
    source.set(image);
    image.fill(0);
    for (let y = Math.max(0, down); y < Math.min(height, height + down); y++) {
      for (let x = Math.max(0, right); x < Math.min(width, width + right); x++) {
        const from = ((y - down) * width + (mirrored ? width - 1 - (x - right) : x - right)) * channels;
        for (let c = 0; c < channels; c++) image[(y * width + x) * channels + c] = source[from + c];
      }
    }
  }
}

/** `examples` as a source of batches for training, scoring or attacking. The last batch may be short. */
export function batched(
  examples: Examples,
  { batchSize = 512, seed, shift = 0, flip = false }: BatchOptions = {},
): BatchSource {
  const { shape } = examples.inputs;
  const count = examples.labels.length;
  ensure(shape[0] === count, `batched: there are ${shape[0]} inputs, but ${count} labels`);
  ensureInteger('batched: batchSize', batchSize);
  const augments = shift !== 0 || flip;
  if (augments) {
    ensure(
      shape.length === 4,
      `Shifts and flips need images [examples, height, width, channels], got shape [${shape}]`,
    );
    ensureInteger('shift', shift, 0, Math.min(shape[1], shape[2]) - 1);
  }
  function* batches(epoch: number): Generator<Batch> {
    const order =
      seed === undefined
        ? Int32Array.from(examples.labels.keys())
        : new Random(seed, 'shuffle', epoch).permutation(count);
    const random = new Random(seed ?? 0, 'augment', epoch);
    for (let start = 0; start < count; start += batchSize) {
      const indices = order.subarray(start, start + batchSize);
      const batch = select(examples, indices);
      if (augments) augment(batch.inputs, shift, flip, random);
      yield { ...batch, indices };
    }
  }
  return { count, batchSize, batches };
}
