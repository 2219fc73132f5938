import { type Batch, type BatchSource, sizeOf } from '@polynet/core/arrays';
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type Augmentation, augmenter } from './augment.ts';
import { type AnySplit, type Examples, type ImageFiles, type Labels, select, shapeOf } from './dataset.ts';
import { decodeImage } from './images.ts';

/** How to read examples in batches. */
export interface BatchOptions extends Augmentation {
  /** The default, 512, suits scoring. */
  readonly batchSize?: number;
  /** Shuffles anew in each epoch, and fixes the augmentation. Without it the order is that of the examples. */
  readonly seed?: number;
  /** Takes a random resized crop of each image file in place of its middle. */
  readonly crop?: boolean;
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
  { batchSize = 512, seed, crop = false, ...augmentation }: BatchOptions = {},
): BatchSource<Part['labels']> {
  const [shape, count] = [shapeOf(split), split.labels.length];
  const inputs = 'paths' in split ? split.paths.length : split.inputs.shape[0];
  ensure(inputs === count, `batched: there are ${inputs} inputs, but ${count} labels`);
  ensureInteger('batched: batchSize', batchSize);
  ensure(
    !crop || 'paths' in split,
    'Random resized crops need a data set of image files. Use shifts on one that is held in memory.',
  );
  const augmentationOf = augmenter(shape, count, seed ?? 0, augmentation);

  const batches: BatchSource<Labels>['batches'] = (epoch) => {
    const order =
      seed === undefined
        ? new Int32Array(count).map((_, i) => i)
        : new Random(seed, 'shuffle', epoch).permutation(count);
    const groups = Array.from({ length: Math.ceil(count / batchSize) }, (_, i) =>
      order.subarray(i * batchSize, (i + 1) * batchSize),
    );
    const augment = augmentationOf?.(epoch);
    const finish = (examples: Examples<Labels>, indices: Int32Array): Batch<Labels> => {
      augment?.(examples.inputs, indices);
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
