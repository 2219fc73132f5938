import { sizeOf } from '@polynet/core/arrays';
import { ensure, ensureInteger, message, option } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type Dataset, type Examples, type InputForm, stratify } from '../dataset.ts';
import { classesIn, numberLabels } from './classes.ts';
import { readRaw } from './find.ts';
import { checkApplies, checkValues } from './options.ts';
import { formOf, prepare } from './prepare.ts';
import { countOf, few, type Raw, type Reading, type ReadOptions, type TrainingOptions } from './raw.ts';

/** How to read a data set of your own. */
export interface OwnOptions extends TrainingOptions {
  /** The height and width that image files get, in pixels. The default is their usual size, scaled down to 64. */
  readonly imageSize?: number;
  /** The share of each class to hold out where the files have no test split. The default is 0.2. */
  readonly testShare?: number;
}

function allRows(raw: Raw): Int32Array {
  return new Int32Array(countOf(raw)).map((_, i) => i);
}

/** Files are often sorted by class, and a limit takes the first examples. */
function shuffled(rows: Int32Array): Int32Array {
  return new Random(0, 'own').permutation(rows.length).map((i) => rows[i]);
}

function readingOf(
  options: TrainingOptions,
  needsLabels: boolean,
  notes: string[],
  form?: InputForm,
): Reading {
  checkValues(options);
  const expected = form && {
    ...form.preparation,
    shape: form.shape,
    classes: form.classes,
    size: sizeOf(form.shape),
  };
  return { ...options, needsLabels, expected, note: (text) => void notes.push(text) };
}

function ensureVaried(name: string, { inputs: { data, shape } }: Examples): void {
  const size = data.length / shape[0];
  ensure(
    shape[0] < 2 || data.some((value, i) => value !== data[i % size]),
    `All the training examples of ${name} are equal, so there is nothing to learn from them`,
  );
}

/** Loads the data set in the file or folder `path`. */
export async function loadOwn(path: string, options: OwnOptions): Promise<Dataset<Examples>> {
  const { imageSize, testShare = 0.2 } = options;
  ensureInteger('imageSize', imageSize ?? 1);
  const notes: string[] = [];
  const reading = readingOf(options, true, notes);
  const { main, test } = await readRaw(path, reading);
  checkApplies(options, main, path);
  ensure(
    !test || options.testShare === undefined,
    message`${option('testShare')} does not apply to ${path}, which has its own test split`,
  );
  const classes = classesIn(main, reading);
  const labels = numberLabels(main, classes);
  const [kept, heldOut] = (test ? [allRows(main), allRows(test)] : stratify(labels, testShare, 0)).map(
    shuffled,
  );
  const form = await formOf(main, kept, reading, imageSize);
  const part = async (raw: Raw, rows: Int32Array, all: Int32Array): Promise<Examples> => ({
    labels: rows.map((row) => all[row]),
    inputs: await prepare(raw, rows, form, reading, raw === main ? test : undefined),
  });
  const counts = new Int32Array(classes.length);
  for (const label of labels) counts[label]++;
  const rare = classes.filter((_, i) => counts[i] === 1);
  if (rare.length > 0) notes.push(`${main.name}: these classes have only one example: ${few(rare)}.`);
  const kind = form.preparation?.scaling ? 'features' : 'pixels';
  notes.push(
    `${classes.length} classes (${few(classes)}) of ${form.shape.join(' × ')} ${kind}: ${kept.length} examples to train on, and ` +
      `${heldOut.length} ${test ? `from ${test.name}` : 'held out'} to test on.`,
  );
  const train = await part(main, kept, labels);
  if (!options.recorded) ensureVaried(path, train);
  return {
    name: path,
    classes,
    preparation: form.preparation,
    notes,
    train,
    test: await part(
      test ?? main,
      heldOut,
      test ? numberLabels(test, classes, Boolean(options.recorded)) : labels,
    ),
  };
}

/** Examples from a file or a folder, in their own order, prepared as a model's training examples were. */
export interface PreparedInputs {
  /** Shape [examples, …]. */
  readonly inputs: Examples['inputs'];
  /** Each example's file, with its row (from 1) if the file has several. */
  readonly sources: readonly { readonly file: string; readonly row?: number }[];
  /** What was left out of the files, and what was inferred about them. */
  readonly notes: readonly string[];
}

/** Reads an image, a folder of images, a table or an array for a model that takes `form`. Labels are not needed. */
export async function loadInputs(
  path: string,
  form: InputForm,
  options: ReadOptions = {},
): Promise<PreparedInputs> {
  const notes: string[] = [];
  const reading = readingOf(options, false, notes, form);
  const { main, test } = await readRaw(path, reading);
  let raw = test ?? main;
  if (test) notes.push(`${path}: only ${test.name} is used.`);
  // An array of one image has no axis for examples.
  if (
    'values' in raw &&
    form.shape.length > 1 &&
    raw.values.data.length === sizeOf(form.shape) &&
    countOf(raw) === form.shape[0]
  )
    raw = { ...raw, values: { data: raw.values.data, shape: [1, ...form.shape] } };
  const [own, rows] = [raw, allRows(raw)];
  const sources = Array.from(rows, (i) =>
    'paths' in own ? { file: own.paths[i] } : { file: path, row: own.rows?.[i] ?? i + 1 },
  );
  return { inputs: await prepare(raw, rows, form, reading), sources, notes };
}

/** Reads labelled examples for a model that takes `form`: the test split at `path`, or all if there is none. */
export async function loadExamples(
  path: string,
  form: InputForm & { readonly classes: readonly string[] },
  options: ReadOptions = {},
): Promise<Examples & Pick<PreparedInputs, 'notes'>> {
  const notes: string[] = [];
  const reading = readingOf(options, true, notes, form);
  const { main, test: raw = main } = await readRaw(path, reading);
  // Only the classes of a standard set have an order that other files can know.
  const labels = numberLabels(raw, form.classes, !form.preparation || Boolean(form.preparation.view));
  const rows = shuffled(allRows(raw));
  return { inputs: await prepare(raw, rows, form, reading), labels: rows.map((row) => labels[row]), notes };
}
