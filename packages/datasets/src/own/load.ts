import { sizeOf } from '@polynet/core/arrays';
import { ensure, ensureInteger, message, option } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type Dataset, type Examples, stratify } from '../dataset.ts';
import { classesIn, numberLabels } from './classes.ts';
import { readRaw } from './find.ts';
import { formOf, type InputForm, prepare } from './prepare.ts';
import { countOf, few, type Raw, type Reading, type TableOptions } from './raw.ts';

/** How to read a data set of your own. */
export interface OwnOptions extends TableOptions {
  /** The height and width that image files get, in pixels. The default is their usual size, scaled down to 64. */
  readonly imageSize?: number;
  /** The share of each class to hold out where the files have no test split. The default is 0.2. */
  readonly testShare?: number;
  /**
   * What an earlier load of the same files gave, as a stored run keeps it. It settles what would be inferred or
   * asked, so the caller must check that the examples are the same. The default is none.
   */
  readonly recorded?: InputForm;
}

function allRows(raw: Raw): Int32Array {
  return new Int32Array(countOf(raw)).map((_, i) => i);
}

/** Files are often sorted by class, and a limit takes the first examples. */
function shuffled(rows: Int32Array): Int32Array {
  return new Random(0, 'own').permutation(rows.length).map((i) => rows[i]);
}

function readingOf(options: TableOptions, needsLabels: boolean, notes: string[], form?: InputForm): Reading {
  const expected = form && { ...form.preparation, size: sizeOf(form.shape) };
  return { ...options, needsLabels, expected, note: (text) => void notes.push(text) };
}

/** Loads the data set in the file or folder `path`. */
export async function loadOwn(path: string, options: OwnOptions): Promise<Dataset<Examples>> {
  const { imageSize, testShare = 0.2 } = options;
  ensureInteger('imageSize', imageSize ?? 1);
  const notes: string[] = [];
  const { main, test } = await readRaw(path, readingOf(options, true, notes));
  const hasColumnOptions = options.labelColumn !== undefined || options.ignoreColumns;
  ensure(
    'table' in main || !hasColumnOptions,
    message`${option('labelColumn')} and ${option('ignoreColumns')} apply to a table, which ${path} is not`,
  );
  ensure(
    !test || options.testShare === undefined,
    message`${option('testShare')} does not apply to ${path}, which has its own test split`,
  );
  const classes = classesIn(main);
  const labels = numberLabels(main, classes);
  const [kept, heldOut] = (test ? [allRows(main), allRows(test)] : stratify(labels, testShare, 0)).map(
    shuffled,
  );
  const form = await formOf(main, kept, imageSize);
  const part = async (raw: Raw, rows: Int32Array, all: Int32Array): Promise<Examples> => ({
    labels: rows.map((row) => all[row]),
    inputs: await prepare(raw, rows, form),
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
  return {
    name: path,
    classes,
    preparation: form.preparation,
    notes,
    train: await part(main, kept, labels),
    test: await part(test ?? main, heldOut, test ? numberLabels(test, classes) : labels),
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
  options: TableOptions = {},
): Promise<PreparedInputs> {
  const notes: string[] = [];
  const { main, test } = await readRaw(path, readingOf(options, false, notes, form));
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
  return { inputs: await prepare(raw, rows, form), sources, notes };
}

/** Reads labelled examples for a model that takes `form`: the test split at `path`, or all if there is none. */
export async function loadExamples(
  path: string,
  form: InputForm & { readonly classes: readonly string[] },
  options: TableOptions = {},
): Promise<Examples & Pick<PreparedInputs, 'notes'>> {
  const notes: string[] = [];
  const { main, test: raw = main } = await readRaw(path, readingOf(options, true, notes, form));
  const [labels, rows] = [numberLabels(raw, form.classes), shuffled(allRows(raw))];
  return { inputs: await prepare(raw, rows, form), labels: rows.map((row) => labels[row]), notes };
}
