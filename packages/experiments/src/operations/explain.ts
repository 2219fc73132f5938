import { ensure, message, type NdArray, option, takeRows, whyNotPolynomial } from '@polynet/core';
import {
  columnValue,
  describeInputs,
  type Examples,
  head,
  isTargets,
  type Labels,
  loadInputs,
  type ModelInput,
  outsideRange,
} from '@polynet/datasets';
import type { ExplainOptions, Explanation, Feature } from '@polynet/explain';
import { type RunRecord, writeAtomically } from '@polynet/store';
import type { z } from 'zod';
import { classWeightsOf } from '../components/losses.ts';
import { datasetOf } from '../run/dataset.ts';
import { type MeasureOptions, withModel } from '../run/load.ts';
import { ensureOutput } from '../run/outputs.ts';
import { learntBy } from '../run/scores.ts';
import { type ExplainSettings, explainSchema, SHOWN_TERMS } from '../settings/operations.ts';
import { definedIn, parseWith, SettingError } from '../settings/values.ts';

/** A run on a table, as equations in its columns. */
export interface RunExplanation extends Explanation {
  /** The class weights and left-out rows of a sparse equation. With `row`: what was inferred about its file, and whether it lies outside the training range. */
  readonly notes: readonly string[];
}

/** The options of {@link explainRun}. */
export interface ExplainRunOptions extends MeasureOptions {
  /** A file to write the equations to, as LaTeX. */
  readonly latex?: string;
  /** Replace that file if it exists. */
  readonly overwrite?: boolean;
}

const SHOWN_ROWS = 5;

type Parsed = z.output<typeof explainSchema>;

function featureOf(input: ModelInput): Feature {
  const { column } = input;
  if (input.kind === 'missing') return { column, missing: true };
  if (input.kind !== 'number') return { column, level: input.kind === 'level' ? input.level : '(other)' };
  const { low, range } = input;
  const tails = {
    within: [low, low + range] as const,
    restore: (x: number): number => columnValue(input, x),
  };
  return { column, mean: low, deviation: range, ...(input.tails && { tails }) };
}

/** The levels that have no input, named as their indicators would be. */
function referencesOf(inputs: readonly ModelInput[]): string[] {
  const names = inputs.flatMap((input) => {
    if (input.kind !== 'level') return [];
    return input.reference === null ? `${input.column} is missing` : `${input.column}=${input.reference}`;
  });
  return [...new Set(names)];
}

/** What the run's outputs stand for, and how its labels become what they were fitted to. */
function meaningOf(record: RunRecord): Pick<ExplainOptions, 'classes' | 'targets'> & {
  labelsOf(labels: Labels): NdArray<Float64Array> | Int32Array;
} {
  const { data, fitsTargets } = learntBy(record);
  const { classes } = data;
  const targets = data.preparation?.targets?.map((name, i) => ({ name, mean: record.targetOffsets?.[i] }));
  if (targets || !fitsTargets)
    return { ...(targets ? { targets } : { classes }), labelsOf: (labels) => labels };
  // Such outputs estimate each class's probability itself.
  return {
    targets: classes.map((name) => `p(${name})`),
    labelsOf(labels) {
      if (isTargets(labels)) return labels;
      const oneHot = new Float64Array(labels.length * classes.length);
      for (const [row, label] of labels.entries()) oneHot[row * classes.length + label] = 1;
      return { data: oneHot, shape: [labels.length, classes.length] };
    },
  };
}

/** The row that `given` asks for, prepared for the model. */
async function rowOf(
  record: RunRecord,
  described: readonly ModelInput[],
  {
    row,
    rows: path = record.settings.dataset,
    sparse: _,
    terms: _terms,
    maxTerms: _most,
    ...reading
  }: Parsed,
): Promise<{ row?: NdArray; notes: readonly string[] }> {
  if (row === undefined) return { notes: [] };
  const { inputs, sources, notes } = await loadInputs(path, record.data, reading);
  const at = sources.findIndex((source) => source.row === row);
  if (at < 0)
    throw new SettingError(
      ['row'],
      `must be a row of ${path}, from ${sources[0].row} to ${sources.at(-1)?.row}, got ${row}.`,
    );
  const taken = takeRows(inputs, Int32Array.of(at));
  const outside = outsideRange(described, taken.data);
  const warning = `Row ${row} lies outside the training range of ${outside.join(', ')}, where a polynomial may run away.`;
  return { row: taken, notes: outside.length > 0 ? [...notes, warning] : notes };
}

/** A note for each equation that left out some of the `train` rows. */
async function notesOnLeftOut(
  record: RunRecord,
  train: Examples['inputs'],
  { equations }: Explanation,
): Promise<string[]> {
  if (!equations.some(({ leftOut }) => leftOut)) return [];
  // Training rows are shuffled and keep no number, so they are looked up in the file.
  const { inputs, sources } = await loadInputs(record.settings.dataset, record.data);
  const [, width] = train.shape;
  const placeOf = (row: number): string => {
    const own = train.data.subarray(row * width, (row + 1) * width);
    const same = sources.filter((_, at) => own.every((value, i) => value === inputs.data[at * width + i]));
    return same.length === 1 && same[0].row ? ` in row ${same[0].row}` : '';
  };
  return equations.flatMap(({ output, leftOut }) => {
    if (!leftOut) return [];
    const shown = leftOut
      .slice(0, SHOWN_ROWS)
      .map(
        ({ row, column, value }) =>
          `${column} = ${Number(value.toPrecision(column === output ? 12 : 3))}${placeOf(row)}`,
      );
    const more = leftOut.length > SHOWN_ROWS ? ` and ${leftOut.length - SHOWN_ROWS} more` : '';
    return `The equation of ${output} leaves out training rows with far values that break the law of the others: ${shown.join(', ')}${more}. Test rows with such values still count in the test scores.`;
  });
}

function parse(settings: ExplainSettings): Parsed {
  const given = parseWith(explainSchema, settings);
  const { sparse, terms: _, maxTerms, row, ...ofRow } = given;
  if (maxTerms !== undefined && !sparse)
    throw new SettingError(['maxTerms'], 'applies only to a sparse equation.');
  const [stray] = row === undefined ? Object.keys(definedIn(ofRow)) : [];
  if (stray) throw new SettingError([stray], 'applies only when a row is to be explained.');
  return given;
}

/**
 * The finished run in `folder`, which must be on a table, as equations in the table's columns and units. The test rows
 * choose nothing: a sparse equation is only scored on them.
 */
export function explainRun(
  folder: string,
  settings: ExplainSettings = {},
  options: ExplainRunOptions = {},
): Promise<RunExplanation> {
  const given = parse(settings);
  const { sparse, maxTerms, terms = sparse ? Infinity : SHOWN_TERMS } = given;
  const { latex, onProgress } = options;
  return withModel(folder, options, async ({ model, record, engine }) => {
    const described = describeInputs(record.data);
    ensure(
      described,
      message`Only a run on a table has an equation, but this one takes inputs of ${record.data.shape.join(' × ')}. For images, inspect with ${option('images')} draws each class's quadratic term.`,
    );
    const reason = !sparse && whyNotPolynomial(model);
    ensure(
      !reason,
      message`This run's model has no equation of its own: ${`${reason}`}. With ${option('sparse')}, a short one is fitted to its training rows.`,
    );
    if (latex) await ensureOutput(latex, record, { ...options, inputs: given.rows ? [given.rows] : [] });
    const { row, notes } = await rowOf(record, described, given);
    const dataset = await datasetOf(record, options.data);
    const { labelsOf, ...outputs } = meaningOf(record);
    const { trainLimit = Infinity, testLimit = Infinity } = record.settings;
    const [train, test] = [head(dataset.train, trainLimit), head(dataset.test, testLimit)].map((split) => ({
      inputs: (split as Examples<Labels>).inputs,
      labels: labelsOf(split.labels),
    }));
    const features = described.map(featureOf);
    const classWeights = sparse
      ? classWeightsOf(record.settings, record.data.classes, record.baseline ?? [])
      : undefined;
    // Loaded here, so that other commands start sooner.
    const { explain, latexOf } = await import('@polynet/explain');
    const found = await explain(model, {
      ...outputs,
      ...train,
      test,
      features,
      sparse,
      classWeights,
      maxTerms,
      row,
      engine,
      onProgress,
    });
    if (latex) await writeAtomically(latex, [latexOf(found, { terms })]);
    return {
      ...found,
      references: [...found.references, ...referencesOf(described)],
      notes: [
        ...(classWeights ? ["The equations and both log-losses use the run's class weights."] : []),
        ...(await notesOnLeftOut(record, train.inputs, found)),
        ...notes,
      ],
    };
  });
}
