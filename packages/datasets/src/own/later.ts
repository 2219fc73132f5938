// Reads further files for a model that has been trained.
import { sizeOf } from '@polynet/core/arrays';
import { ensure, message, option } from '@polynet/core/errors';
import { type Examples, type InputForm, type Labels, selectLabels } from '../dataset.ts';
import { filesAt, readRaw } from './find.ts';
import { labelsFor } from './labels.ts';
import { readingOf } from './options.ts';
import { prepare } from './prepare.ts';
import { allRows, countOf, type ReadOptions, shuffled, type TaskOptions } from './raw.ts';
import { ensureSameScale } from './scale.ts';

/** Examples from a file or a folder, in their own order, prepared as a model's training examples were. */
export interface PreparedInputs {
  /** Shape [examples, …]. */
  readonly inputs: Examples['inputs'];
  /** Each example's file, with its row (from 1) if the file has several. */
  readonly sources: readonly { readonly file: string; readonly row?: number }[];
  /** What was left out of the files, and what was inferred about them. */
  readonly notes: readonly string[];
}

/** The files that {@link loadInputs} may read at `path`. */
export function inputFiles(path: string): Promise<string[]> {
  return filesAt(path, false);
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
    countOf(raw) === form.shape[0] &&
    raw.values.shape[1] === form.shape[1]
  )
    raw = { ...raw, values: { data: raw.values.data, shape: [1, ...form.shape] } };
  const [own, rows] = [raw, allRows(raw)];
  const sources = Array.from(rows, (i) =>
    'paths' in own ? { file: own.paths[i] } : { file: own.file ?? own.name, row: own.rows?.[i] ?? i + 1 },
  );
  const inputs = await prepare(raw, rows, form, reading);
  await ensureSameScale(raw, inputs, form, reading);
  return { inputs, sources, notes };
}

/**
 * Reads labelled examples for a model that takes `form`: the test split at `path`, or all if there is none. The labels
 * of a regression model are targets, which a caller accepts by giving `task`.
 */
export async function loadExamples(
  path: string,
  form: InputForm & { readonly classes: readonly string[] },
  options?: ReadOptions & { readonly task?: 'classification' },
): Promise<Examples & Pick<PreparedInputs, 'notes'>>;
export async function loadExamples(
  path: string,
  form: InputForm & { readonly classes: readonly string[] },
  options: ReadOptions & TaskOptions,
): Promise<Examples<Labels> & Pick<PreparedInputs, 'notes'>>;
export async function loadExamples(
  path: string,
  form: InputForm & { readonly classes: readonly string[] },
  options: ReadOptions & TaskOptions = {},
): Promise<Examples<Labels> & Pick<PreparedInputs, 'notes'>> {
  const { classes, preparation } = form;
  const own = preparation?.targets ? 'regression' : 'classification';
  ensure(
    ['auto', own].includes(options.task ?? 'classification'),
    message`The model was trained for ${own}, so that must be the ${option('task')}`,
  );
  const notes: string[] = [];
  const reading = readingOf(options, true, notes, form);
  const { main, test: raw = main } = await readRaw(path, reading);
  // Only the classes of a standard set have an order that other files can know.
  const labels = labelsFor(
    raw,
    { classes, targets: preparation?.targets },
    !preparation || Boolean(preparation.view),
  );
  const rows = shuffled(allRows(raw));
  const inputs = await prepare(raw, rows, form, reading);
  await ensureSameScale(raw, inputs, form, reading);
  return { inputs, labels: selectLabels(labels, rows), notes };
}
