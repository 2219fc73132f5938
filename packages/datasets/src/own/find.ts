// Decides what kind of data is at a path.
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { ensure, PolynetError } from '@polynet/core/errors';
import { entriesOf, IMAGE, imagesIn } from '../folders.ts';
import { ARRAY_FILE, readArrayFiles, readNpz } from './arrays.ts';
import { readClassFolders, readImageSplits, readImages } from './images/folders.ts';
import { readListedImages } from './images/listed.ts';
import { splitByMarks } from './marked.ts';
import {
  few,
  noteUnused,
  type RawSet,
  type RawValues,
  type Reading,
  roleOf,
  splitsOf,
  wordsOf,
} from './raw.ts';
import { hasLabels, readTable } from './table/read.ts';

const TABLE_FILE = /\.(csv|tsv)$/i;
/** In a folder, these are looked at only if it holds nothing else. */
const OTHER_TABLE_FILE = /\.((csv|tsv)\.gz|arff(\.gz)?|xlsx|parquet)$/i;
const NPZ_FILE = /\.npz$/i;
const ADVICE: [RegExp, string][] = [
  [/\.(xls|ods|numbers)$/i, 'Save it as CSV or .xlsx.'],
  [/\.(zip|tar|tgz|tar\.gz|7z|rar|bz2|xz)$/i, 'Unpack it first.'],
  [IMAGE, 'Give a folder with a subfolder of images for each class.'],
];

async function readTables(folder: string, files: readonly string[], reading: Reading): Promise<RawSet> {
  const { train = files.length === 1 ? files[0] : undefined, tests } = splitsOf(files);
  ensure(train, `${folder} has several tables: ${few(files.map((file) => basename(file)))}. Name one.`);
  const main = await readTable(train, reading);
  const [, size] = main.values.shape;
  const expected = reading.expected ?? {
    ...main.table,
    shape: [size],
    size,
    classes: [...new Set(main.labels)],
  };
  // Columns are matched to those of the training table, so their positions there do not apply.
  const later = {
    ...reading,
    expected,
    labelColumn: undefined,
    ignoreColumns: undefined,
    keepColumns: undefined,
    categoryColumns: undefined,
  };
  let test: RawValues | undefined;
  for (const path of tests.filter((each) => each !== train)) {
    // A competition's test table has no labels.
    if (!test && (await hasLabels(path, later))) test = await readTable(path, later);
  }
  noteUnused(
    folder,
    files.filter((file) => file !== train && file !== test?.name),
    reading,
  );
  return test ? { main, test } : splitByMarks(main, main.marks, reading);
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
  if (reading.needsLabels) {
    const images =
      (await readImageSplits(folder, reading)) ??
      (await readListedImages(folder, tables, reading)) ??
      // One folder of images beside a table holds figures, not classes.
      (hasFiles && folders.length === 1 ? undefined : await readClassFolders(folder, reading));
    if (images) return images;
  } else {
    const main = await readImages(folder, reading);
    if (main) return { main };
  }
  if (arrays.length > 0) return readArrayFiles(folder, arrays, reading);
  if (tables.length > 0) return readTables(folder, tables, reading);
  if (packed.length === 1) return readNpz(packed[0], reading);
  const others = files.filter((file) => OTHER_TABLE_FILE.test(file));
  if (others.length > 0) return readTables(folder, others, reading);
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

/** The files that {@link readRaw} may open at `path`. An array always counts with the file of its labels. */
export async function filesAt(path: string, needsLabels: boolean): Promise<string[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory())
    return stats && ARRAY_FILE.test(path) ? [path, ...(await withLabelFile(path))] : [path];
  const others: string[] = [];
  const images = await imagesIn(path, (other) => others.push(other));
  if (!needsLabels && images.length > 0) return images;
  const tables = others.filter((file) => TABLE_FILE.test(file) || OTHER_TABLE_FILE.test(file));
  const { files } = await entriesOf(path);
  const isRead = (table: string): boolean =>
    needsLabels ||
    Boolean(roleOf(basename(table))) ||
    files.every((file) => file === table || !TABLE_FILE.test(file));
  return [
    ...images,
    ...tables.filter(isRead),
    ...others.filter((file) => ARRAY_FILE.test(file) || NPZ_FILE.test(file)),
  ];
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
  const table = await readTable(path, reading);
  return splitByMarks(table, table.marks, reading);
}
