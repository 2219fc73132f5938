// Data sets that are named arrays: the entries of a .npz file, or .npy and IDX files in a folder.
import { basename } from 'node:path';
import { type NdArray, sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { readUnzipped } from '../files.ts';
import { type NamedBytes, parseIdx } from '../formats/idx.ts';
import { exactIntegers, parseNpy, type Values } from '../formats/npy.ts';
import { type Stored, zipEntries } from '../formats/zip.ts';
import { withoutCounters } from './array-columns.ts';
import { withChannelsLast } from './channels.ts';
import { few, type RawSet, type RawValues, type Reading, roleOf, wordsOf } from './raw.ts';
import { isRegression } from './task.ts';
import { withoutUnlabelled } from './unlabelled.ts';

/** Matches the names of .npy and IDX files. */
export const ARRAY_FILE: RegExp = /(\.npy|[-._]idx\d?([-._]ubyte)?|ubyte)(\.gz)?$/i;

function kindOf(key: string): 'inputs' | 'labels' | undefined {
  const words = wordsOf(key.replace(/arr_(\d)/, 'arr$1'));
  if (words.includes('names')) return undefined;
  if (words.some((word) => /^(y|labels?|targets?|idx1|arr1)$/.test(word))) return 'labels';
  return words.some((word) => /^(x|images?|imgs?|inputs?|features|data|idx3|arr0)$/.test(word))
    ? 'inputs'
    : undefined;
}

async function parse(stored: Stored): Promise<NdArray<Values | string[]> & NamedBytes> {
  const file = await stored.read();
  return { ...file, ...(/\.npy(\.gz)?$/i.test(stored.key) ? parseNpy(file) : parseIdx(file)) };
}

function examplesOf(name: string, { data, shape }: NdArray<Values | string[]>, reading: Reading): RawValues {
  ensure(!Array.isArray(data), `${name} holds text where the examples should be`);
  ensure(
    shape.length >= 2 && shape.length <= 4 && data.length > 0,
    `${name} has the shape [${shape}], but examples are [rows, features] or [images, height, width, channels]`,
  );
  // Among rows of features, NaN is an empty cell.
  const isBad = (value: number): boolean =>
    !Number.isFinite(value) && !(shape.length === 2 && Number.isNaN(value));
  const bad = data instanceof Uint8Array ? -1 : data.findIndex(isBad);
  const size = sizeOf(shape.slice(1));
  ensure(
    bad < 0,
    `${name}, example ${Math.floor(bad / size) + 1}, value ${(bad % size) + 1} is ${data[bad]}`,
  );
  if (shape.length === 4) return withChannelsLast(name, { data, shape }, reading);
  const { expected } = reading;
  // Three axes are one image, not several grey ones, for a model that takes channels.
  if (shape.length === 3 && expected && expected.shape[2] > 1 && data.length === expected.size)
    return withChannelsLast(name, { data, shape: [1, ...shape] }, reading);
  return { name, values: { data, shape: shape.length === 3 ? [...shape, 1] : shape } };
}

function labelsOf(
  stored: NdArray<Values | string[]> & NamedBytes,
  { expected, recorded }: Reading,
): string[] {
  const { name, data, shape } = stored;
  const width = sizeOf(shape.slice(1));
  if (width === 1) {
    const rounded = Array.from<number | string, string>(data, String);
    if (!data.some((value) => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER))
      return rounded;
    // A stored run may know its classes by their rounded names.
    const known = new Set((expected ?? recorded)?.classes);
    const exact = exactIntegers(stored) ?? rounded;
    return exact.some((label) => !known.has(label)) && rounded.every((label) => known.has(label))
      ? rounded
      : exact;
  }
  ensure(width > 0, `${name} is empty`);
  return Array.from({ length: shape[0] }, (_, row) => {
    const own = Array.from<number | string>(data.slice(row * width, (row + 1) * width));
    ensure(
      own.includes(1) && own.filter((value) => value !== 0).length === 1,
      `${name} has the shape [${shape}], but its row ${row + 1} is not one-hot`,
    );
    return String(own.indexOf(1));
  });
}

/** The first cells of each column of an array of labels. Zeros and ones alone are one column of one-hot classes. */
function labelCells({ data, shape }: NdArray<Values | string[]>): string[][] {
  const width = sizeOf(shape.slice(1));
  const cells = Array.from<number | string, string>(data.slice(0, 1000 * width), String).filter(
    (cell) => cell !== 'NaN',
  );
  return new Array(cells.every((cell) => cell === '0' || cell === '1') ? 1 : width).fill(cells);
}

function targetsOf(name: string, { data, shape }: NdArray<Values | string[]>): RawValues['targets'] {
  ensure(!Array.isArray(data), `${name} holds text, but the targets of regression are numbers`);
  ensure(!data.some((value) => Math.abs(value) === Infinity), `${name} has an infinite target`);
  return { data: new Float64Array(data), shape: [shape[0], sizeOf(shape.slice(1))] };
}

async function readPair(reading: Reading, inputs: Stored, labelArray?: Stored): Promise<RawValues> {
  const array = await parse(inputs);
  const { name } = array;
  const raw = withoutCounters(examplesOf(name, array, reading), reading);
  if (!labelArray || !reading.needsLabels) return raw;
  const parsed = await parse(labelArray);
  const [count] = raw.values.shape;
  // MATLAB keeps a vector as one row.
  const stored = `${parsed.shape}` === `1,${count}` ? { ...parsed, shape: [count] } : parsed;
  ensure(
    stored.shape[0] === count,
    `${name} has ${count} examples, but ${stored.name} has ${stored.shape[0] ?? 1} labels`,
  );
  const labels = isRegression(stored.name, () => labelCells(stored), reading)
    ? { targets: targetsOf(stored.name, stored) }
    : { labels: labelsOf(stored, reading) };
  return withoutUnlabelled(
    { ...raw, ...labels },
    new Set(labels.labels?.filter((label) => label === 'NaN')),
    reading,
  );
}

/** Pairs the arrays of `path` by their names. */
async function readStored(path: string, arrays: readonly Stored[], reading: Reading): Promise<RawSet> {
  const { needsLabels, note } = reading;
  const keys = few(arrays.map(({ key }) => key));
  const pick = (role: ReturnType<typeof roleOf>, kind: ReturnType<typeof kindOf>): Stored | undefined => {
    const found = arrays.filter(({ key }) => roleOf(key) === role && kindOf(key) === kind);
    ensure(
      found.length < 2,
      `${path} has several arrays of ${kind}: ${few(found.map(({ key }) => key))}. Keep one.`,
    );
    return found[0];
  };
  const pairs = (['train', undefined, 'test', 'validation'] as const)
    .map((role) => ({ role, inputs: pick(role, 'inputs'), labels: pick(role, 'labels') }))
    .filter(({ inputs, labels }) => inputs && (labels || !needsLabels));
  if (!needsLabels && arrays.length === 1) return { main: await readPair(reading, arrays[0]) };
  const [main, ...others] = pairs;
  ensure(
    main,
    `${path} needs arrays named like x and y, or x_train, y_train, x_test and y_test. It has ${keys || 'none'}.`,
  );
  const test = others.find(({ role }) => role);
  const used = [main.inputs, main.labels, test?.inputs, test?.labels];
  const unused = arrays.filter((array) => !used.includes(array));
  if (unused.length > 0) note(`${path}: not used: ${few(unused.map(({ key }) => key))}.`);
  const first = await readPair(reading, main.inputs as Stored, main.labels);
  const [, ...shape] = first.values.shape;
  const settled = { shape, size: sizeOf(shape), roles: first.roles, targets: first.targets && [] };
  const alike = { ...reading, channelAxis: first.channelAxis, expected: reading.expected ?? settled };
  return { main: first, test: test && (await readPair(alike, test.inputs as Stored, test.labels)) };
}

/** Reads .npy and IDX `files`, which `path` stands for in messages. */
export function readArrayFiles(path: string, files: readonly string[], reading: Reading): Promise<RawSet> {
  // An unzipped file often lies beside its archive.
  const distinct = files.filter((file) => !(/\.gz$/i.test(file) && files.includes(file.slice(0, -3))));
  const stored = distinct.map((file) => ({ key: basename(file), read: () => readUnzipped(file) }));
  return readStored(path, stored, reading);
}

/** Reads a .npz file. Nothing is written to disk. */
export async function readNpz(path: string, reading: Reading): Promise<RawSet> {
  const { main, test } = await readStored(path, await zipEntries(path), reading);
  return { main: { ...main, file: path }, test: test && { ...test, file: path } };
}
