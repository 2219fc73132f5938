// Finds, loads and describes the data set of a run.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensure } from '@polynet/core/errors';
import {
  type AnySplit,
  DATASET_NAMES,
  type Dataset,
  datasetNamed,
  fingerprint,
  identityOf,
  type LoadOptions,
  loadDataset,
  type OwnOptions,
  shapeOf,
} from '@polynet/datasets';
import type { DataSummary, RunRecord } from '@polynet/store';
import { type TaskName, taskOf } from '../components/tasks.ts';
import { OWN_DATA_OPTIONS } from '../settings/common.ts';
import { definedIn, type LooseSettings, SettingError, suggestion } from '../settings/values.ts';
import { digest } from './identity.ts';

/** A data set of either task. */
export type RunDataset = Dataset<AnySplit>;

const OWN_KEYS = Object.keys(OWN_DATA_OPTIONS);

/** `settings` with a data set's path made absolute, from the first of `folders` that has it. */
export function locateDataset<Given extends LooseSettings>(
  settings: Given,
  folders: readonly string[],
): Given {
  const { dataset = DATASET_NAMES[0] } = settings;
  if (datasetNamed(dataset)) {
    const stray = OWN_KEYS.find((key) => settings[key] !== undefined);
    if (stray) throw new SettingError([stray], `applies to a data set of your own, not to ${dataset}.`);
    return settings;
  }
  const path = folders.map((folder) => resolve(folder, dataset)).find((each) => existsSync(each));
  if (path) return { ...settings, dataset: path };
  throw new SettingError(
    ['dataset'],
    `must be a file or a folder that exists, or one of ${DATASET_NAMES.join(', ')}, got ${JSON.stringify(dataset)}.${suggestion(dataset, DATASET_NAMES)}`,
  );
}

/** The same text for settings that read the same data. */
export function dataKeyOf(settings: LooseSettings): string {
  const { dataset = DATASET_NAMES[0], task, splitSeed = 0 } = settings;
  return JSON.stringify([dataset, task, splitSeed, ...OWN_KEYS.map((key) => settings[key])]);
}

/** Where to look for a data set, and how a run recorded it, if one has. */
export type OpeningOptions = LoadOptions & Pick<OwnOptions, 'recorded' | 'continuing'>;

/** How `settings` have their data set read. */
export function readingOf(
  settings: LooseSettings,
  options?: OpeningOptions,
): OpeningOptions & { readonly task: TaskName | 'auto' } {
  const task = settings.task ?? (options?.recorded ? taskOf(options.recorded).name : 'auto');
  const keys = datasetNamed(settings.dataset ?? DATASET_NAMES[0]) ? OWN_KEYS : [...OWN_KEYS, 'splitSeed'];
  return {
    ...options,
    ...Object.fromEntries(keys.map((key) => [key, settings[key]])),
    task: task as TaskName,
  };
}

/** Loads the data set that `settings` describe. */
export function openDataset(settings: LooseSettings, options?: OpeningOptions): Promise<RunDataset> {
  return loadDataset(settings.dataset, readingOf(settings, options));
}

/** Measures and hashes a data set. */
export function summarize(dataset: RunDataset): DataSummary {
  const { classes, train, test, preparation, notes, nonstandard } = dataset;
  const hash = fingerprint(train, test);
  return {
    // A run keeps the names and the units of its own data too, so they are part of what it depends on.
    hash: preparation ? `${hash}-${digest(identityOf(dataset))}` : hash,
    classes,
    shape: shapeOf(train),
    train: train.labels.length,
    test: test.labels.length,
    ...definedIn({ preparation, notes, nonstandard }),
    ...('paths' in train && { streamed: true, preparation: { view: train.view } }),
  };
}

/** The folder to look in for the data set of a run: the one that is given now, or else the one that it was given. */
export function placeOf({ data: { folder } }: RunRecord, options: LoadOptions = {}): string | undefined {
  return options.dataDir ?? (folder && existsSync(folder) ? folder : undefined);
}

/** The data set that a run was trained on. Other data under the same name is refused. */
export async function datasetOf(record: RunRecord, options: LoadOptions = {}): Promise<RunDataset> {
  const { settings, data } = record;
  const dataset = await openDataset(settings, {
    ...options,
    dataDir: placeOf(record, options),
    recorded: data,
  });
  ensure(
    summarize(dataset).hash === data.hash,
    `The files of ${settings.dataset} differ from those that the run was trained on`,
  );
  return dataset;
}
