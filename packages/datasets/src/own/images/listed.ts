// Images whose classes are in a table of file names and labels.
import { basename, relative, sep } from 'node:path';
import { ensure, message, option } from '@polynet/core/errors';
import { entriesOf, IMAGE, imagesIn } from '../../folders.ts';
import { isCode } from '../classes.ts';
import { splitByMarks, takesMarks } from '../marked.ts';
import {
  few,
  folderRoleOf,
  labelColumnsOf,
  noteUnused,
  type RawImages,
  type RawSet,
  type Reading,
  type Role,
  splitsOf,
} from '../raw.ts';
import { Columns } from '../table/columns.ts';
import { namedLabels } from '../table/label.ts';
import { type Table, whichLabel } from '../table/layout.ts';
import { isMissing, isNumber } from '../table/numbers.ts';
import { openTable } from '../table/open.ts';
import { columnOf, type TableSource } from '../table/source.ts';
import { findSplitColumn, type SplitColumn } from '../table/split-column.ts';
import { cellFault, eachExample, firstRows, textIn } from '../table/survey.ts';
import { splitAmong, trailOf } from './folders.ts';

/** Gives the images that a cell can mean. */
type Finder = (cell?: string) => string[];

/** A table with a column of file names. */
interface List extends Table {
  readonly source: TableSource;
  readonly fileColumn: number;
  /** The columns that can be the label. */
  readonly candidates: readonly number[];
  readonly find: Finder;
  readonly split?: SplitColumn;
}

/** Finds `images` by any end of their paths from `folder`, with or without the extension. */
function finderOf(folder: string, images: readonly string[]): Finder {
  const index = new Map<string, string[]>();
  for (const image of images) {
    const parts = relative(folder, image).normalize().split(sep);
    const ends = parts.map((_, i) => parts.slice(i).join('/'));
    for (const key of [...ends, ...ends.map((end) => end.replace(IMAGE, ''))])
      if (!index.get(key)?.push(image)) index.set(key, [image]);
  }
  return (cell = '') => index.get(cell.trim().normalize().replaceAll('\\', '/').replace(/^\.\//, '')) ?? [];
}

/** The table `path` as a list of the `images` in `folder`, or nothing if no column names them. */
async function openList(
  path: string,
  folder: string,
  images: readonly string[],
  reading: Reading,
): Promise<List | undefined> {
  // Training and test images often have the same names, in folders named like their tables.
  const role = folderRoleOf(basename(path));
  const own = images.filter((image) => role && folderRoleOf(relative(folder, image).split(sep)[0]) === role);
  const find = finderOf(folder, own.length > 0 ? own : images);
  // A file that cannot be read lists nothing, and may be of no concern.
  const source = await openTable(path, reading).catch(() => undefined);
  const rows = (source && (await firstRows(source).catch(() => undefined))) ?? [];
  if (!source || rows.length < 2) return undefined;
  const hits = rows[0].cells.map((_, i) => columnOf(rows, i).filter((cell) => find(cell).length > 0));
  // Small numbers name files by chance, so the column with the most different files is the one.
  const counts = hits.map((cells) => new Set(cells).size);
  const fileColumn = counts.indexOf(counts.reduce((a, b) => Math.max(a, b)));
  if (counts[fileColumn] < (rows.length - 1) / 2) return undefined;

  const hasHeader = reading.header ?? find(rows[0].cells[fileColumn]).length === 0;
  const sample = hasHeader
    ? { header: rows[0].cells.map((cell) => cell.trim()), body: rows.slice(1) }
    : { body: rows };
  const columns = new Columns(path, sample);
  const split = await findSplitColumn({ ...sample, path, columns }, source, false, { ...reading, note() {} });
  const others = columns.all.filter((i) => i !== fileColumn && i !== split?.column);
  const { listColumn } = reading.expected ?? {};
  const earlier = others.map((i) => columns.nameOf(i)).find((name) => name === listColumn);
  const [labelColumn = earlier, ...more] = labelColumnsOf(reading);
  ensure(more.length === 0, message`A table of images has one ${option('labelColumn')}`);
  const named =
    labelColumn === undefined
      ? namedLabels(others, sample).find(({ length }) => length > 0)
      : columns.named(labelColumn);
  const byPosition = others.filter((i) => labelColumn === undefined || i === Number(labelColumn) - 1);
  return {
    ...sample,
    path,
    columns,
    source,
    fileColumn,
    find,
    split,
    candidates: named?.length ? named : byPosition,
  };
}

async function readList(list: List): Promise<RawImages & { marks?: (Role | undefined)[] }> {
  const { path, source, fileColumn, candidates, find, split } = list;
  ensure(candidates.length === 1, () => whichLabel(list, candidates));
  const hasCodes = columnOf(list.body, candidates[0]).every(isCode);
  const labels = new Map<string, string>();
  const marks: (Role | undefined)[] | undefined = split && [];
  await eachExample(list, source, (row) => {
    const cell = row.cells[fileColumn];
    const found = find(cell);
    const fault = (problem: string): Error => cellFault(list, row.number, fileColumn, problem);
    if (found.length === 0) throw fault(`there is no image ${cell}`);
    if (found.length > 1) throw fault(`${cell} could be any of ${few(found)}`);
    if (labels.has(found[0])) throw fault(`${cell} is listed twice, but an image has one class`);
    const label = textIn(list, row, candidates[0]).trim();
    if (isMissing(label) && !(label === 'NA' && hasCodes))
      throw cellFault(
        list,
        row.number,
        candidates[0],
        'the label is missing. Fill it in, or remove its row.',
      );
    labels.set(found[0], label);
    marks?.push(split?.roles.get(row.number));
  });
  return { name: path, list: path, paths: [...labels.keys()], labels: [...labels.values()], marks };
}

/** Whether the images of `list` are in folders that sort them as its labels do. */
function agreesWithFolders(folder: string, { body, fileColumn, candidates, find }: List): boolean {
  const labels = new Map<string, string>();
  return body.every(({ cells }) => {
    const [image = folder] = find(cells[fileColumn]);
    const [top] = relative(folder, image).split(sep);
    if (image !== folder && !labels.has(top)) labels.set(top, cells[candidates[0]]);
    return image === folder || labels.get(top) === cells[candidates[0]];
  });
}

/** Reads the images in `folder` with the labels that one of `tables` gives them. Nothing if none does. */
export async function readListedImages(
  folder: string,
  tables: readonly string[],
  reading: Reading,
): Promise<RawSet | undefined> {
  const { classDepth, encoding, expected, ignoreColumns, labelColumn, recorded } = reading;
  const isSettled = classDepth || ignoreColumns || (recorded && !recorded.preparation?.listed);
  const images = tables.length === 0 || isSettled ? [] : await imagesIn(folder);
  if (images.length === 0) return undefined;
  const lists = new Map<string, List>();
  for (const path of tables) {
    const list = await openList(path, folder, images, reading);
    const isLabelled = list?.candidates.some((i) => !columnOf(list.body, i).every(isMissing));
    if (list && isLabelled && !/submission/i.test(basename(path))) lists.set(path, list);
  }
  if (lists.size === 0) return undefined;
  const { train, tests } = splitsOf([...lists.keys()], folderRoleOf);
  const list = lists.get(train ?? [...lists.keys()][0]) as List;

  const { folders } = await entriesOf(folder);
  const classes = folders.filter((path) => !folderRoleOf(basename(path)));
  if (classes.length > 1 && labelColumn === undefined && !expected?.listed && !recorded) {
    const isNamed = namedLabels(list.candidates, list).flat().length > 0;
    // A list that repeats the folders may still hold the split.
    const agrees = agreesWithFolders(folder, list);
    if (expected?.classDepth || (!list.split && (!isNamed || agrees))) return undefined;
    ensure(
      isNamed && agrees,
      message`Are the classes of ${folder} its folders, or the labels in ${basename(list.path)}? Set ${option('classDepth')} to 1, or name the column with ${option('labelColumn')}.`,
    );
  }
  // Beside one folder of figures, a table of numbers with an id is a data set of its own.
  const namesFiles = columnOf(list.body, list.fileColumn).some((cell) => IMAGE.test(cell));
  const hasFeatures = list.columns.all.some(
    (i) => i !== list.fileColumn && !list.candidates.includes(i) && isNumber(list.body[0].cells[i]),
  );
  if (folders.length < 2 && !namesFiles && (hasFeatures || list.candidates.length > 1)) return undefined;

  ensure(
    train || lists.size === 1,
    `${folder} has several tables of labels: ${few([...lists.keys()].map((path) => basename(path)))}. Keep one, or name them train and test.`,
  );
  const main = await readList(list);
  const testList = tests.map((path) => lists.get(path)).find((each) => each !== list);
  const test = testList && (await readList(testList));
  const used = new Set([main.name, test?.name, ...main.paths, ...(test?.paths ?? [])]);
  const trained = new Set(main.paths);
  const shared = test?.paths.filter((path) => trained.has(path)) ?? [];
  ensure(shared.length === 0, `${main.name} and ${test?.name} both list ${few(shared)}`);
  const listColumn = list.columns.nameOf(list.candidates[0]);
  reading.note(`${list.path}: the labels are in column ${listColumn}.`);
  noteUnused(
    folder,
    [...tables, ...images].filter((path) => !used.has(path)),
    reading,
  );
  const inFolders = takesMarks(reading)
    ? splitAmong(main.paths.map((path) => trailOf(folder, path)))
    : undefined;
  // Among folders that are no splits, `train` is a class of vehicles.
  const marks = main.marks ?? (inFolders?.roles.includes(undefined) ? undefined : inFolders?.roles);
  const set = test ? { main, test } : splitByMarks(main, marks, reading);
  return { ...set, found: { ...set.found, listColumn, encoding } };
}
