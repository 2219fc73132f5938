import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { OnProgress } from '@polynet/core';
import { ensure, message, messageOf, option, PolynetError } from '@polynet/core/errors';
import envPaths from 'env-paths';
import type { AnySplit, Dataset, Examples, Targets } from './dataset.ts';
import { type DownloadProgress, download } from './download.ts';
import { fileKey, listFiles, readArchive, readUnzipped } from './files.ts';
import type { NamedBytes } from './formats/idx.ts';
import { DATASET_NAMES, type DatasetName, datasetNamed, type MemoryDatasetName } from './names.ts';
import { filesAt } from './own/find.ts';
import { type OpenDataset, type OwnOptions, openOwn } from './own/load.ts';
import { CATALOG, type Source } from './sources/binary.ts';
import { checkCounts } from './sources/counts.ts';
import { flowers, imageNet, type PictureReader, tinyImageNet } from './sources/pictures.ts';

/** Where to look for a data set. */
export interface LoadOptions {
  /** A folder that holds the data set, or a folder for each. It is never written to. The default is `POLYNET_DATA`. */
  readonly dataDir?: string;
  /** Where downloads are kept. The default is `POLYNET_CACHE`, or else `polynet` in the user's cache folder. */
  readonly cacheDir?: string;
  /** Addresses to download from in place of the official ones. The default is `POLYNET_MIRROR`, if it is set. */
  readonly mirrors?: readonly string[];
  /** Called as a download goes on. */
  readonly onProgress?: OnProgress<DownloadProgress>;
}

/** The data set's files from `folder`, or nothing if none is there. A part of them is an error. */
async function readFolder(folder: string, source: Source): Promise<NamedBytes[] | undefined> {
  const { folders, files, archive } = source;
  const found = await listFiles(folder, [...folders, ...files, ...(archive ? [archive] : [])]);
  const pathOf = (file: string): string | undefined => {
    const entry = found.get(fileKey(file));
    return entry?.isFile ? entry.path : undefined;
  };
  const missing = files.filter((file) => !pathOf(file));
  if (missing.length === 0) return Promise.all(files.map((file) => readUnzipped(pathOf(file) as string)));
  const packed = archive && pathOf(archive);
  if (packed) return readArchive(packed, files);
  ensure(
    missing.length === files.length,
    `The data set in ${folder} is incomplete: it lacks ${missing.join(', ')}`,
  );
  return undefined;
}

/** A sentence about another edition of the data set in `folder`, or an empty string if there is none. */
async function aboutWrongEdition(folder: string, { folders, wrongEdition }: Source): Promise<string> {
  if (!wrongEdition) return '';
  const found = await listFiles(folder, [...folders, ...wrongEdition.files]);
  const wrong = wrongEdition.files.map((file) => found.get(fileKey(file))).find(Boolean);
  return wrong ? ` ${wrong.path} ${wrongEdition.advice}.` : '';
}

const ADVICE = message`Put its files in a folder, and name that with ${option('dataDir')} or POLYNET_DATA.`;

/** The data sets that stream from disk, with the names of the folders that may hold each. */
const PICTURES: Record<
  Exclude<DatasetName, MemoryDatasetName>,
  { read: PictureReader; folders: string[] }
> = {
  'tiny-imagenet': { read: tinyImageNet, folders: ['tiny-imagenet-200', 'tiny-imagenet'] },
  flowers: {
    read: flowers,
    folders: ['flowers-102', '102flowers', 'flower_data', 'oxford-flowers', 'flowers'],
  },
  imagenet: { read: imageNet, folders: ['ilsvrc2012', 'imagenet'] },
};

function dataFolderOf({ dataDir = process.env.POLYNET_DATA }: LoadOptions): string | undefined {
  if (!dataDir) return undefined;
  ensure(existsSync(dataDir), `The data folder ${dataDir} does not exist`);
  ensure(statSync(dataDir).isDirectory(), `${dataDir} is a file; give the folder that holds it`);
  return dataDir;
}

async function loadPictures(
  name: keyof typeof PICTURES,
  options: LoadOptions,
): Promise<Omit<Dataset, 'name'>> {
  const [{ read, folders }, dataDir] = [PICTURES[name], dataFolderOf(options)];
  ensure(
    dataDir,
    message`${name} is not downloaded by PolyNet. ${ADVICE} For a folder of your own, write ./${name}.`,
  );
  const found = await listFiles(dataDir, folders);
  const named = folders.flatMap((folder) => found.get(fileKey(folder)) ?? []).filter(({ isFile }) => !isFile);
  for (const root of [...named.map(({ path }) => path), dataDir]) {
    const dataset = await read(root);
    if (dataset) return dataset;
  }
  throw new PolynetError(message`${name} is not in ${dataDir}, or is still packed. ${ADVICE}`);
}

async function findFiles(name: MemoryDatasetName, options: LoadOptions): Promise<NamedBytes[] | undefined> {
  const source = CATALOG[name];
  if (name === 'fashion-mnist-small')
    return readFolder(fileURLToPath(new URL(`../data/${name}`, import.meta.url)), source);
  const dataDir = dataFolderOf(options);
  const local = dataDir && (await readFolder(dataDir, source));
  if (local) return local;

  const { POLYNET_MIRROR } = process.env;
  const { mirrors = POLYNET_MIRROR ? [POLYNET_MIRROR] : source.mirrors, onProgress } = options;
  const cache = cacheOf(name, options);
  try {
    for (const [file, sha256] of Object.entries(source.downloads)) {
      if (!existsSync(join(cache, file))) await download({ file, sha256, mirrors, onProgress }, cache);
    }
    ensure(existsSync(cache), 'PolyNet does not download it');
  } catch (error) {
    const wrong = dataDir ? await aboutWrongEdition(dataDir, source) : '';
    throw new PolynetError(
      message`${name} is not in ${[dataDir, cache].filter(Boolean).join(' or ')}, and ${messageOf(error)}.${wrong} ${ADVICE}`,
    );
  }
  return readFolder(cache, source);
}

function cacheOf(name: MemoryDatasetName, { cacheDir }: LoadOptions): string {
  return join(cacheDir ?? (process.env.POLYNET_CACHE || envPaths('polynet', { suffix: '' }).cache), name);
}

/** Where the data set at `path` is now: there, or under the same name in the data folder. */
function placeOfOwn(path: string, { dataDir = process.env.POLYNET_DATA }: LoadOptions): string | undefined {
  return [path, ...(dataDir ? [join(dataDir, basename(path))] : [])].find((each) => existsSync(each));
}

function findOwn(path: string, options: LoadOptions): string {
  const found = placeOfOwn(path, options);
  ensure(
    found,
    message`There is no data set "${path}". Give a file or a folder that exists, or one of ${DATASET_NAMES.join(', ')}. If it has moved, name its new folder with ${option('dataDir')}.`,
  );
  return found;
}

/** The files that hold the data set `name`, which is a name or a path as for {@link loadDataset}. Nothing is downloaded. */
export async function datasetFiles(name: string, options: LoadOptions = {}): Promise<string[]> {
  const known = datasetNamed(name);
  if (!known) return filesAt(placeOfOwn(name, options) ?? name, true);
  if (known in PICTURES) {
    const found = await loadPictures(known as keyof typeof PICTURES, options).catch(() => undefined);
    return (found ? [found.train, found.test] : []).flatMap((split) => ('paths' in split ? split.paths : []));
  }
  const { folders, files, archive } = CATALOG[known as MemoryDatasetName];
  const roots = [options.dataDir ?? process.env.POLYNET_DATA, cacheOf(known as MemoryDatasetName, options)];
  const names = [...folders, ...files, ...(archive ? [archive] : [])];
  const listed = await Promise.all(
    roots.map((root) => (root && existsSync(root) ? listFiles(root, names) : [])),
  );
  return listed.flatMap((found) => [...found.values()].map(({ path }) => path));
}

/** Reads a data set of your own once, so that it can be split into folds. It takes the options of {@link loadDataset}. */
export async function openDataset(
  path: string,
  options: LoadOptions & OwnOptions = {},
): Promise<OpenDataset> {
  return openOwn(findOwn(path, options), options);
}

/**
 * Loads a data set by its name: from the data folder, else from the cache, else by a download with checksums. Any
 * other `name` is the path of your own: a folder with a subfolder of images for each class, CSV, .npz, .npy or IDX.
 *
 * @example
 * ```ts
 * import { batched, loadDataset } from '@polynet/datasets';
 *
 * const { train } = await loadDataset('fashion-mnist-small');
 * for await (const { inputs, labels } of batched(train, { batchSize: 2000, seed: 0 }).batches(0)) {
 *   console.log(inputs.shape, labels.length); // [2000, 28, 28, 1] 2000
 * }
 * ```
 */
export async function loadDataset(
  name?: MemoryDatasetName,
  options?: LoadOptions,
): Promise<Dataset<Examples>>;
export async function loadDataset(
  name?: string,
  options?: LoadOptions & OwnOptions & { readonly task?: 'classification' },
): Promise<Dataset>;
export async function loadDataset(
  name: string,
  options: LoadOptions & OwnOptions & { readonly task: 'regression' },
): Promise<Dataset<Examples<Targets>>>;
export async function loadDataset(
  name?: string,
  options?: LoadOptions & OwnOptions,
): Promise<Dataset<AnySplit>>;
export async function loadDataset(
  name = 'fashion-mnist-small',
  options: LoadOptions & OwnOptions = {},
): Promise<Dataset<AnySplit>> {
  const known = datasetNamed(name);
  if (!known) return (await openDataset(name, options)).split();
  ensure(
    options.task !== 'regression',
    message`${known} has classes, so the ${option('task')} cannot be regression`,
  );
  if (known in PICTURES)
    return checkCounts(known, await loadPictures(known as keyof typeof PICTURES, options), options);
  const files = await findFiles(known as MemoryDatasetName, options);
  ensure(files, message`The files of ${known} are missing. ${ADVICE}`);
  return checkCounts(known, CATALOG[known as MemoryDatasetName].read(files), options);
}
