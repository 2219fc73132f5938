// Decides what kind of data is at a path.
import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { ensure, PolynetError } from '@polynet/core/errors';
import { classFolders, entriesOf, IMAGE, imagesIn } from '../folders.ts';
import { ARRAY_FILE, readArrayFiles, readNpz } from './arrays.ts';
import { few, type RawImages, type RawSet, type RawValues, type Reading, roleOf, wordsOf } from './raw.ts';
import { hasLabels, readTable } from './table.ts';

const TABLE_FILE = /\.(csv|tsv)$/i;
const NPZ_FILE = /\.npz$/i;
const ADVICE: [RegExp, string][] = [
  [/\.(xlsx?|ods|numbers|parquet)$/i, 'Save it as CSV.'],
  [/\.(zip|tar|t?gz|7z|rar)$/i, 'Unpack it first.'],
  [IMAGE, 'Give a folder with a subfolder of images for each class.'],
];

/** Of `paths`, the one for training and the one for testing, where their names say so. */
function splitsOf(paths: readonly string[]): { train?: string; tests: string[] } {
  const named = (role: string): string[] => paths.filter((path) => roleOf(basename(path)) === role);
  const trains = named('train');
  return {
    train: trains.length === 1 ? trains[0] : undefined,
    tests: [...named('test'), ...named('validation')],
  };
}

function noteUnused(folder: string, paths: readonly string[], { note }: Reading): void {
  if (paths.length > 0) note(`${folder}: not used: ${few(paths.map((path) => relative(folder, path)))}.`);
}

async function readImages(folder: string, reading: Reading): Promise<RawImages | undefined> {
  const strays: string[] = [];
  const onStray = (path: string): void => void strays.push(path);
  const labelled = reading.needsLabels ? await classFolders(folder, onStray) : undefined;
  const paths = labelled?.map(([path]) => path) ?? (await imagesIn(folder, onStray));
  if (paths.length === 0) return undefined;
  noteUnused(folder, strays, reading);
  return { name: folder, paths, labels: labelled?.map(([, name]) => name) };
}

async function readTables(folder: string, files: readonly string[], reading: Reading): Promise<RawSet> {
  const { train = files.length === 1 ? files[0] : undefined, tests } = splitsOf(files);
  ensure(train, `${folder} has several tables: ${few(files.map((file) => basename(file)))}. Name one.`);
  const main = await readTable(train, reading);
  const expected = reading.expected ?? { ...main.table, size: main.values.shape[1] };
  let test: RawValues | undefined;
  for (const path of tests.filter((each) => each !== train)) {
    // A competition's test table has no labels.
    if (!test && (await hasLabels(path, expected)))
      test = await readTable(path, { needsLabels: reading.needsLabels, note: reading.note, expected });
  }
  noteUnused(
    folder,
    files.filter((file) => file !== train && file !== test?.name),
    reading,
  );
  return { main, test };
}

async function readImageSplits(folder: string, reading: Reading): Promise<RawSet | undefined> {
  const { files, folders } = await entriesOf(folder);
  const { train, tests } = splitsOf(folders);
  // Among folders that are no splits, `train` is a class of vehicles.
  if (!train || !reading.needsLabels || (tests.length === 0 && folders.length > 1)) return undefined;
  const read = async (path: string): Promise<RawImages | undefined> => {
    // Unpacking an archive often gives a folder inside one of the same name.
    const twin = join(path, basename(path));
    return readImages(`${(await entriesOf(path)).folders}` === twin ? twin : path, reading);
  };
  const main = await read(train);
  if (!main) return undefined;
  const used = [train];
  let test: RawImages | undefined;
  for (const path of tests) {
    if (test) break;
    test = await read(path);
    if (test) used.push(path);
  }
  noteUnused(
    folder,
    [...folders, ...files].filter((path) => !used.includes(path)),
    reading,
  );
  return { main, test };
}

async function readFolder(folder: string, reading: Reading): Promise<RawSet> {
  const { files, folders } = await entriesOf(folder);
  const [arrays, tables, packed] = [ARRAY_FILE, TABLE_FILE, NPZ_FILE].map((kind) =>
    files.filter((file) => kind.test(file)),
  );
  // Unpacking an archive often leaves its content one folder down.
  const hasFiles = arrays.length + tables.length + packed.length > 0;
  const inner = folders.length === 1 && !hasFiles && (await entriesOf(folders[0]));
  if (inner && reading.needsLabels && !inner.files.some((file) => IMAGE.test(file))) {
    noteUnused(folder, files, reading);
    return readFolder(folders[0], reading);
  }
  const split = await readImageSplits(folder, reading);
  if (split) return split;
  // One folder of images beside a table holds figures, not classes.
  const images =
    hasFiles && folders.length === 1 && reading.needsLabels ? undefined : await readImages(folder, reading);
  if (images) return { main: images };
  if (arrays.length > 0) return readArrayFiles(folder, arrays, reading);
  if (tables.length > 0) return readTables(folder, tables, reading);
  if (packed.length === 1) return readNpz(packed[0], reading);
  throw new PolynetError(
    `${folder} holds no data set. It needs a subfolder of images for each class, or CSV, IDX or .npy files, or one .npz file.`,
  );
}

/** An array file with the one beside it that holds its labels, whose name differs only by saying so. */
async function withLabelFile(path: string): Promise<string[]> {
  const stem = (file: string): string =>
    wordsOf(basename(file))
      .filter((word) => !/^([xy]|images?|labels?|idx\d|gz)$/.test(word))
      .join();
  return (await entriesOf(dirname(path))).files.filter(
    (file) => ARRAY_FILE.test(file) && stem(file) === stem(path),
  );
}

/** Reads the examples in a file or a folder. */
export async function readRaw(path: string, reading: Reading): Promise<RawSet> {
  const stats = await stat(path).catch(() => undefined);
  ensure(stats, `${path} does not exist`);
  if (stats.isDirectory()) return readFolder(path, reading);
  ensure(stats.isFile(), `${path} is neither a file nor a folder`);
  if (NPZ_FILE.test(path)) return readNpz(path, reading);
  if (ARRAY_FILE.test(path))
    return readArrayFiles(path, reading.needsLabels ? await withLabelFile(path) : [path], reading);
  if (IMAGE.test(path) && !reading.needsLabels) return { main: { name: path, paths: [path] } };
  const advice = ADVICE.find(([kind]) => kind.test(path));
  ensure(!advice, `${path} is not read as it is. ${advice?.[1]}`);
  return { main: await readTable(path, reading) };
}
