// Finds, loads and describes the data set of a run.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensure } from '@polynet/core/errors';
import {
  DATASET_NAMES,
  type Dataset,
  datasetNamed,
  fingerprint,
  type InputForm,
  type LoadOptions,
  loadDataset,
  type Preparation,
  shapeOf,
} from '@polynet/datasets';
import type { Bounds } from '@polynet/perturbations';
import type { Settings } from '../schema/settings.ts';
import { SettingError, suggestion } from '../schema/values.ts';
import type { RunRecord } from '../store/record.ts';
import { digest } from './resolve.ts';

/** What a run records about its data set. */
export interface DataSummary {
  /** The SHA-256 of all its examples and labels. */
  readonly hash: string;
  readonly classes: readonly string[];
  /** The shape of one example. */
  readonly shape: number[];
  /** The numbers of examples, before any limit. */
  readonly train: number;
  readonly test: number;
  /** Whether its images stay on disk. */
  readonly streamed?: boolean;
  /** How files become examples. */
  readonly preparation?: Preparation;
  /** For a data set of the user's own: what was left out of its files, and what was inferred about them. */
  readonly notes?: readonly string[];
}

const OWN_KEYS = ['labelColumn', 'ignoreColumns', 'imageSize', 'testShare'] as const;

/** The settings that decide a run's data set. */
export type DataSettings = Pick<Settings, 'dataset' | (typeof OWN_KEYS)[number]>;

/** `settings` with a data set's path made absolute, from the first of `folders` that has it. */
export function locateDataset<Given extends DataSettings>(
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
export function dataKeyOf(settings: DataSettings): string {
  return JSON.stringify([settings.dataset ?? DATASET_NAMES[0], ...OWN_KEYS.map((key) => settings[key])]);
}

/** Loads the data set that `settings` describe. */
export function openDataset(settings: DataSettings, options?: LoadOptions): Promise<Dataset> {
  return loadDataset(settings.dataset, {
    ...options,
    ...Object.fromEntries(OWN_KEYS.map((key) => [key, settings[key]])),
  });
}

/** Measures and hashes a data set. */
export function summarize({ classes, train, test, preparation, notes }: Dataset): DataSummary {
  const hash = fingerprint(train, test);
  return {
    // A run keeps the names and the units of its own data too, so they are part of what it depends on.
    hash: preparation ? `${hash}-${digest([classes, preparation.scaling, preparation.columns])}` : hash,
    classes,
    shape: shapeOf(train),
    train: train.labels.length,
    test: test.labels.length,
    ...(preparation && { preparation, notes }),
    ...('paths' in train && { streamed: true, preparation: { view: train.view } }),
  };
}

/** The data set that a run was trained on. Other data under the same name is refused. */
export async function datasetOf({ settings, data }: RunRecord, options: LoadOptions = {}): Promise<Dataset> {
  const recorded = data.folder && existsSync(data.folder) ? data.folder : undefined;
  const dataset = await openDataset(settings, { ...options, dataDir: options.dataDir ?? recorded });
  ensure(
    summarize(dataset).hash === data.hash,
    `The ${settings.dataset} files found here differ from those that the run was trained on`,
  );
  return dataset;
}

/** The valid inputs of a data set. Pixels lie on [0, 1], but features may pass the range that training saw. */
export function boundsOf({ preparation }: Pick<InputForm, 'preparation'>): Bounds {
  return preparation?.scaling ? [-Infinity, Infinity] : [0, 1];
}
