// Fits a form to a set of image files, and decodes them all.
import { availableParallelism } from 'node:os';
import { sizeOf } from '@polynet/core/arrays';
import { type Message, message, option, PolynetError } from '@polynet/core/errors';
import pMap from 'p-map';
import type { Metadata } from 'sharp';
import type { InputForm, PixelRange } from '../../dataset.ts';
import { withImage } from '../../images.ts';
import { ensureHeld, few, type RawImages, type Reading } from '../raw.ts';
import { median } from '../table/source.ts';
import { decodeExample } from './decode.ts';
import { extentOf, isDeep, rangeOf } from './deep.ts';

/** Unless a size is given, larger images are scaled down to this. */
const LONGEST_SIDE = 64;
/** The size, the colours and the depth of a set are judged from so many images. */
const MOST_SURVEYED = 2000;
/** An error names so many files at most. */
const MOST_NAMED = 100;
const DECODERS = { concurrency: 2 * availableParallelism() };

/** `use` of each of `paths`, in order, and the files on which it failed. */
export async function tryEach<Result>(
  paths: readonly string[],
  use: (path: string, i: number) => Promise<Result>,
): Promise<{ results: Result[]; failed: string[] }> {
  const failed: string[] = [];
  const attempt = (path: string, i: number): Promise<Result[]> =>
    use(path, i).then(
      (result) => [result],
      (error: unknown) => {
        if (!(error instanceof PolynetError)) throw error;
        failed.push(path);
        return [];
      },
    );
  return { results: (await pMap(paths, attempt, DECODERS)).flat(), failed };
}

/** One error for `failed`, the files on which `use` failed, among `total` files. */
async function faultOfAll(
  failed: readonly string[],
  total: number,
  use: (path: string) => Promise<unknown>,
): Promise<PolynetError> {
  const lines: Message[] = [];
  const causes = new Set<string>();
  // The decoder's threads share one buffer for messages, so the causes are found one file at a time.
  for (const path of failed.toSorted().slice(0, MOST_NAMED)) {
    const error = await use(path).then(
      () => new PolynetError(`${path} could not be read`),
      (thrown: PolynetError) => thrown,
    );
    lines.push(error.parts);
    causes.add(error.message.replace(path, ''));
  }
  if (failed.length === 1) return new PolynetError(lines[0]);
  if (failed.length > total / 2 && causes.size === 1 && failed.length > 5)
    return new PolynetError(
      message`${failed.length} of ${total} images cannot be used. For instance, ${lines[0]}`,
    );
  const more = failed.length > MOST_NAMED ? `\n  and ${failed.length - MOST_NAMED} more` : '';
  return new PolynetError(
    message`${failed.length} images cannot be used:${lines.map((line) => ['\n  ', line])}${more}`,
  );
}

async function rangeOfImages(paths: readonly string[]): Promise<PixelRange | undefined> {
  const { results } = await tryEach(paths, (path) =>
    withImage(path, (open, header) =>
      isDeep(header) ? extentOf(path, open({ ignoreIcc: true }), header) : undefined,
    ),
  );
  const extents = results.filter((extent) => extent !== undefined);
  return extents.length > 0 ? rangeOf(extents) : undefined;
}

/** The form that suits the images `rows` of `raw`, which are in random order. `side` sets their size. */
export async function formOfImages(
  raw: RawImages,
  rows: Int32Array,
  reading: Reading,
  side?: number,
): Promise<InputForm> {
  const { background, classDepth, recorded } = reading;
  const paths = Array.from(rows, (row) => raw.paths[row]);
  // Files that fail here fail again when all are decoded, and are named then.
  const headerOf = (path: string): Promise<Pick<Metadata, 'height' | 'width' | 'channels' | 'depth'>> =>
    withImage(path, (_, { autoOrient, channels, depth }) => ({ ...autoOrient, channels, depth }));
  const { results: headers } = await tryEach(paths.slice(0, MOST_SURVEYED), headerOf);
  if (headers.length === 0)
    throw await faultOfAll((await tryEach(raw.paths, headerOf)).failed, raw.paths.length, headerOf);
  const usual = [median(headers.map(({ height }) => height)), median(headers.map(({ width }) => width))];
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(...usual));
  const size = usual.map((length) => side ?? Math.max(1, Math.round(length * shrink)));

  let pixelRange = recorded?.preparation?.pixelRange;
  const deep = headers.some(({ depth }) => depth !== 'uchar') || undefined;
  if (!recorded && deep) pixelRange = await rangeOfImages(paths);
  if (pixelRange) {
    const [black, white] = [pixelRange.black, pixelRange.white].map((value) => Number(value.toPrecision(10)));
    reading.note(`${raw.name}: the value ${black} is taken for black, and ${white} for white.`);
  }
  return {
    shape: [...size, headers.some(({ channels }) => channels > 2) ? 3 : 1],
    preparation: { pixelRange, deep, background, classDepth, listed: raw.list ? true : undefined },
  };
}

/** The images `rows` of `raw` as values [rows, …form.shape]. If one cannot be used, the error names all such files, among `others` too. */
export async function fromImages(
  { name, paths }: RawImages,
  rows: Int32Array,
  form: InputForm,
  reading: Reading,
  others: readonly string[] = [],
): Promise<Uint8Array | Float32Array> {
  const size = sizeOf(form.shape);
  const Type = form.preparation?.pixelRange ? Float32Array : Uint8Array;
  ensureHeld(name, rows.length * size * Type.BYTES_PER_ELEMENT, message` Lower ${option('imageSize')}.`);
  const data = new Type(rows.length * size);
  const animated: string[] = [];
  const decode = (path: string): Promise<Uint8Array | Float32Array> =>
    decodeExample(path, form, reading, () => animated.push(path));
  const { failed } = await tryEach(
    Array.from(rows, (row) => paths[row]),
    async (path, i) => {
      const pixels = await decode(path);
      data.set(pixels instanceof Type ? pixels : Float32Array.from(pixels, (byte) => byte / 255), i * size);
    },
  );
  if (animated.length > 0)
    reading.note(`Only the first frame of these animations is used: ${few(animated.sort())}.`);
  if (failed.length === 0) return data;
  const done = new Set(rows);
  const rest = [...paths.filter((_, i) => !done.has(i)), ...others];
  const more = await tryEach(rest, async (path) => void (await decode(path)));
  throw await faultOfAll([...failed, ...more.failed], paths.length + others.length, decode);
}
