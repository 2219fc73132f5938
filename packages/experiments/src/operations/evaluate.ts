import { isDeepStrictEqual } from 'node:util';
import { type BatchSource, ensure } from '@polynet/core';
import {
  countRepeats,
  datasetNamed,
  head,
  type Labels,
  type LoadOptions,
  loadDataset,
  loadExamples,
  shapeOf,
} from '@polynet/datasets';
import type { Metrics, RunRecord } from '@polynet/store';
import { type Evaluation, evaluate, type RegressionEvaluation } from '@polynet/training';
import type { z } from 'zod';
import { taskOf } from '../components/tasks.ts';
import { forScoring, testSet } from '../run/data.ts';
import { datasetOf, locateDataset } from '../run/dataset.ts';
import { type MeasureOptions, withModel } from '../run/load.ts';
import { learntBy } from '../run/scores.ts';
import { isCopyOf } from '../run/source-data.ts';
import { type EvaluateSettings, evaluateSchema } from '../settings/operations.ts';
import { definedIn, parseWith, SettingError } from '../settings/values.ts';
import { RangeCheck } from './range.ts';

/** How a classifier does on a data set. Outputs that were fitted to one-hot targets have no log-loss. */
export interface RunEvaluation extends Evaluation, Required<Pick<Metrics, 'testAccuracy'>> {
  /** The run's classes, which the confusion matrix follows. */
  readonly classes: readonly string[];
  /** What was left out of the files, and what was inferred about them. */
  readonly notes: readonly string[];
}

/** How a regression model does on a data set. */
export interface RegressionRunEvaluation
  extends Omit<RegressionEvaluation, 'byTarget'>,
    Required<Pick<Metrics, 'testRmse' | 'testMae' | 'testR2'>>,
    Required<Pick<RunRecord, 'byTarget'>>,
    Pick<RunEvaluation, 'notes'> {
  readonly targets: readonly string[];
}

type Chosen = { data: BatchSource<Labels>; notes: readonly string[] };

/** The test split of a named data set, with its classes matched to the run's by name, or else by their order. */
async function namedSet(
  { data, settings }: RunRecord,
  name: string,
  limit: number,
  options?: LoadOptions,
): Promise<Chosen> {
  const { classes, test } = await loadDataset(name, options);
  ensure(
    `${shapeOf(test)}` === `${data.shape}` && !data.preparation?.scaling,
    `${name} has ${shapeOf(test).join(' × ')} pixels, but the run takes ${data.shape.join(' × ')} ${data.preparation?.scaling ? 'features' : 'pixels'}`,
  );
  const byName = classes.map((each) => data.classes.indexOf(each));
  const renamed = byName.includes(-1);
  ensure(
    !renamed || classes.length === data.classes.length,
    `${name} has other classes than the run, such as ${classes[byName.indexOf(-1)]}`,
  );
  const labels = renamed ? test.labels : test.labels.map((label) => byName[label]);
  return {
    data: forScoring(settings, head({ ...test, labels }, limit)),
    notes: renamed
      ? [`${name} names its classes otherwise than the run, so they are matched by their order.`]
      : [],
  };
}

async function chooseSet(
  record: RunRecord,
  given: z.output<typeof evaluateSchema>,
  options?: LoadOptions,
): Promise<Chosen> {
  const { settings, data } = record;
  const stray = given.dataset ? undefined : Object.keys(definedIn(given)).find((key) => key !== 'testLimit');
  if (stray)
    throw new SettingError(
      [stray],
      "needs a data set to read. The run's own test set is read as it was in training.",
    );
  if (!given.dataset)
    return { data: testSet(settings, await datasetOf(record, options), given.testLimit), notes: [] };
  const { dataset = '', testLimit = Infinity, ...reading } = locateDataset(given, ['.']);
  const name = datasetNamed(dataset);
  if (name) return namedSet(record, name, testLimit, options);
  const isReadAsBefore = Object.entries(definedIn(reading)).every(([key, value]) =>
    isDeepStrictEqual(value, settings[key] ?? Reflect.get(data.preparation ?? {}, key)),
  );
  // All of the run's own data, even as a copy, would score it on what it was trained on.
  if (!datasetNamed(settings.dataset) && isReadAsBefore && (await isCopyOf(record, dataset))) {
    const { test } = await datasetOf({ ...record, settings: { ...settings, dataset } });
    const notes = [`${dataset} is what the run was trained on, so only its test examples are scored.`];
    return { data: forScoring(settings, head(test, testLimit)), notes };
  }
  const { notes, ...all } = await loadExamples(dataset, data, { ...reading, task: 'auto' });
  const examples = head(all, testLimit);
  // The training data may be gone, and evaluation does not need it.
  const trained = datasetNamed(settings.dataset)
    ? undefined
    : await datasetOf(record, options).catch(() => undefined);
  const seen =
    trained && 'inputs' in trained.train
      ? countRepeats(examples.inputs, trained.train.inputs).filter(Boolean).length
      : 0;
  const warning = `${seen} of these ${examples.labels.length} examples equal one that the run was trained on.`;
  return { data: forScoring(settings, examples), notes: seen > 0 ? [...notes, warning] : notes };
}

/**
 * Scores the finished run in `folder`: on its own test set, noise included, or on the test split of another data
 * set. Data of your own without a test split is scored whole. For a regression, call it as `evaluateRun<RegressionRunEvaluation>`.
 */
export function evaluateRun<Result extends RunEvaluation | RegressionRunEvaluation = RunEvaluation>(
  folder: string,
  settings: EvaluateSettings = {},
  options: MeasureOptions = {},
): Promise<Result> {
  const given = parseWith(evaluateSchema, settings);
  return withModel(folder, options, async ({ model, record, engine }) => {
    const { data, notes } = await chooseSet(record, given, options.data);
    const task = await taskOf(record.data).load();
    const range = new RangeCheck(record.data);
    for await (const { inputs } of range.applies ? data.batches(0) : []) range.add(inputs);
    const result = await evaluate(model, data, { task: task.scoring(record), engine });
    const found: object = {
      ...task.evaluation(result, learntBy(record)),
      notes: [...notes, ...range.notes()],
    };
    return found as Result;
  });
}
