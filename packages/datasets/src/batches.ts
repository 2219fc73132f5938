import { type Batch, type BatchSource, sizeOf } from '@polynet/core/arrays';
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type AnySplit, type Examples, type ImageFiles, type Labels, select, shapeOf } from './dataset.ts';
import { decodeImage } from './images.ts';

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
  /** Takes a random resized crop of each image file in place of its middle. */
  readonly crop?: boolean;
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

/** Decodes image files into memory. With `cropOf`, each is a random region drawn from the stream that it gives. */
async function decodeAll(
  { paths, view, labels }: ImageFiles,
  cropOf?: (row: number) => Random,
): Promise<Examples> {
  const images = await Promise.all(paths.map((path, row) => decodeImage(path, view, cropOf?.(row))));
  return {
    inputs: { data: new Uint8Array(Buffer.concat(images)), shape: [paths.length, view.side, view.side, 3] },
    labels,
  };
}

/** All of `split` in memory. Take a `head` or a `sample` of a large one first. */
export function inMemory<Part extends AnySplit>(split: Part): Promise<Examples<Part['labels']>> {
  return 'paths' in split ? decodeAll(split) : Promise.resolve(split as Examples<Labels>);
}

/** Files are decoded this many values ahead, on other threads, while earlier batches train. */
const VALUES_AHEAD = 2 ** 25;

/** `read` of each of `items` in order, with up to `ahead` later ones already under way. */
async function* readAhead<Item, Result>(
  items: readonly Item[],
  read: (item: Item) => Promise<Result>,
  ahead: number,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for (let next = 0; next < items.length || started.length > 0; ) {
    while (next < items.length && started.length <= ahead) {
      const result = read(items[next++]);
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      started.push(result);
    }
    yield started.shift() as Promise<Result>;
  }
}

/** `split` as a source of batches for training, scoring or attacking. The last batch may be short. */
export function batched<Part extends AnySplit>(
  split: Part,
  { batchSize = 512, seed, shift = 0, flip = false, crop = false }: BatchOptions = {},
): BatchSource<Part['labels']> {
  const [shape, count] = [shapeOf(split), split.labels.length];
  const inputs = 'paths' in split ? split.paths.length : split.inputs.shape[0];
  ensure(inputs === count, `batched: there are ${inputs} inputs, but ${count} labels`);
  ensureInteger('batched: batchSize', batchSize);
  ensure(
    !crop || 'paths' in split,
    'Random resized crops need a data set of image files. Use shifts on one that is held in memory.',
  );
  const augments = shift !== 0 || flip;
  if (augments) {
    ensure(
      shape.length === 3,
      `Shifts and flips need images [height, width, channels], got shape [${shape}]`,
    );
    ensureInteger('shift', shift, 0, Math.min(shape[0], shape[1]) - 1);
  }

  const batches: BatchSource<Labels>['batches'] = (epoch) => {
    const order =
      seed === undefined
        ? new Int32Array(count).map((_, i) => i)
        : new Random(seed, 'shuffle', epoch).permutation(count);
    const groups = Array.from({ length: Math.ceil(count / batchSize) }, (_, i) =>
      order.subarray(i * batchSize, (i + 1) * batchSize),
    );
    const random = new Random(seed ?? 0, 'augment', epoch);
    const finish = (examples: Examples<Labels>, indices: Int32Array): Batch<Labels> => {
      if (augments) augment(examples.inputs, shift, flip, random);
      return { ...examples, indices };
    };
    function* fromMemory(examples: Examples<Labels>): Generator<Batch<Labels>> {
      for (const indices of groups) yield finish(select(examples, indices), indices);
    }
    async function* fromDisk(files: ImageFiles): AsyncGenerator<Batch<Labels>> {
      const read = (indices: Int32Array): Promise<Examples> =>
        decodeAll(
          select(files, indices),
          crop ? (row) => new Random(seed ?? 0, 'crop', epoch, indices[row]) : undefined,
        );
      let at = 0;
      for await (const examples of readAhead(
        groups,
        read,
        Math.ceil(VALUES_AHEAD / (batchSize * sizeOf(shape))),
      ))
        yield finish(examples, groups[at++]);
    }
    return 'paths' in split ? fromDisk(split) : fromMemory(split);
  };
  return { count, batchSize, batches };
}
