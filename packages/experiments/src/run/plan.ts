import { sizeOf } from '@polynet/core/arrays';
import { datasetNamed } from '@polynet/datasets';
import type { DataSummary, RunPlan, RunRecord, RunSettings } from '@polynet/store';
import type { Component } from '../components/component.ts';
import { BUILT_IN, pluginsOf, type Registry } from '../components/registry.ts';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { definedIn, type LooseSettings, SettingError } from '../settings/values.ts';
import { estimateCost } from './cost.ts';
import { digest, hashesOf } from './identity.ts';
import { describeModel } from './model.ts';
import { searchWork } from './search-size.ts';
import { checkExamples, inheritedData, inheritedSettings, withModelOf } from './start.ts';

/** A plan, with the given settings that have no effect on it, each with an error that says why. */
export interface Draft {
  readonly plan: RunPlan;
  readonly unused: ReadonlyMap<string, SettingError>;
}

function checkAgainstData(settings: RunSettings, model: Component<'model'>, data: DataSummary): void {
  const { trainLimit = data.train, validation } = settings;
  const needsImages =
    ['shift', 'flip', 'cutout'].find((key) => settings[key]) ?? (model.family === 'convolutional' && 'model');
  if (needsImages && data.shape.length < 3)
    throw new SettingError(
      [needsImages],
      `${settings[needsImages]} needs images, but the data set is a table.`,
    );
  const side = Math.min(...data.shape.slice(0, 2));
  for (const key of ['shift', 'cutout'])
    if (Number(settings[key]) >= side)
      throw new SettingError([key], `must be below the images' side of ${side}, got ${settings[key]}.`);
  const heldOut = Math.round((validation ?? 0) * trainLimit);
  if (validation && (heldOut < 1 || heldOut >= trainLimit))
    throw new SettingError(['validation'], `leaves one side of the split of ${trainLimit} examples empty.`);
  if (settings.splitSeed && datasetNamed(settings.dataset) && !validation && !settings.folds)
    throw new SettingError(
      ['splitSeed'],
      `needs validation or folds, since ${settings.dataset} has its own test set.`,
    );
  if (Number(settings.folds) > trainLimit)
    throw new SettingError(['folds'], `must be at most ${trainLimit}, the number of training examples.`);
  if (settings.leastDeviation && !data.preparation?.scaling)
    throw new SettingError(['leastDeviation'], 'needs features, but the data set has pixels.');
  if (settings.crop && !data.streamed)
    throw new SettingError(['crop'], `needs a data set of image files. Use shifts on ${settings.dataset}.`);
  if ((settings.mean === undefined) !== (settings.deviation === undefined))
    throw new SettingError(['mean'], 'and deviation go together.');
}

/** Whether the run that a run starts from has learnt some of its training examples. */
function overlaps(source: RunRecord | undefined, data: DataSummary): boolean {
  return source !== undefined && (source.data.hash === data.hash || Boolean(data.preparation?.learnt));
}

/** Throws if `settings` would hold out examples that `source` has learnt. */
function checkHeldOut(settings: RunSettings, source: RunRecord, data: DataSummary): void {
  const isAsBefore =
    source.data.hash === data.hash &&
    ['validation', 'trainLimit'].every((key) => settings[key] === source.settings[key]);
  const key = settings.folds
    ? 'folds'
    : settings.validation && !isAsBefore && (settings.patience ? 'patience' : 'validation');
  if (key && overlaps(source, data))
    throw new SettingError(
      [key],
      'would score the model on examples that the run that it starts from has learnt. That run must have held out the same ones.',
    );
}

function checkSource(given: LooseSettings, source: RunRecord): void {
  if (given.model !== undefined && given.model !== source.settings.model)
    throw new SettingError(
      ['model'],
      `cannot be chosen, since the run that it starts from is a ${source.settings.model}.`,
    );
  if (Number(given.keep) < 1 && source.settings.rank === undefined)
    throw new SettingError(
      ['keep'],
      'needs factors, which the run that it starts from lacks. Compress that run first.',
    );
}

/** Resolves and checks the settings of a run on this data. `source` is the run that `given.from` names. */
export async function draftRun(
  given: LooseSettings,
  data: DataSummary,
  all: Registry = BUILT_IN,
  source?: RunRecord,
): Promise<Draft> {
  if (source) checkSource(given, source);
  const registry = source ? withModelOf(source, all) : all;
  const inherited = source && {
    ...inheritedSettings(source, given, data, all),
    ...inheritedData(source, given, source.data.hash === data.hash),
  };
  const names = outputNamesOf(data);
  const size = {
    inputs: sizeOf(data.shape),
    shape: data.shape,
    outputs: names.length,
    names,
    isTable: Boolean(data.preparation?.scaling) && data.shape.length === 1,
    train: data.train,
    test: data.test,
  };
  const { settings, identity, components, unused, ...resolved } = await resolveSettings(
    { ...inherited, ...definedIn(given) },
    size,
    taskOf(data),
    registry,
  );
  const model = registry.find('model', settings.model);
  checkAgainstData(settings, model, data);
  if (source) checkExamples(source, data, model.family === 'convolutional');
  if (source) checkHeldOut(settings, source, data);
  // Rows that the run that it starts from has learnt cannot be held out.
  const candidates = overlaps(source, data) ? undefined : resolved.candidates;
  const open = Object.entries(candidates ?? {});
  const largest = { ...settings, ...Object.fromEntries(open.map(([key, values]) => [key, values.at(-1)])) };
  const { cost } = await describeModel(largest, data, registry);
  const estimate = await estimateCost(largest, data, cost, registry);
  const trainings = (1 + searchWork({ settings, data, candidates })) * (1 + (settings.folds ?? 0));
  const plugins = pluginsOf(components);
  const start = source?.weightsHash;
  // Hashes stand for a user's own files, wherever they lie.
  const portable = { ...identity, dataset: datasetNamed(settings.dataset), from: start, ...candidates };
  const id = digest([portable, data.hash, ...(hashesOf(plugins) ?? [])]);
  return {
    plan: {
      id,
      settings: definedIn({ ...settings, ...Object.fromEntries(open.map(([key]) => [key, undefined])) }),
      ...{ data, candidates, plugins, start },
      ...estimate,
      operations: trainings * estimate.operations,
    },
    unused: new Map([...unused].filter(([key]) => given[key] !== undefined)),
  };
}

/** As {@link draftRun}, but a setting that has no effect is an error. */
export async function planRun(...args: Parameters<typeof draftRun>): Promise<RunPlan> {
  const { plan, unused } = await draftRun(...args);
  for (const error of unused.values()) throw error;
  return plan;
}
