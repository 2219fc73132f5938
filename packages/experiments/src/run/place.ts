// Finds the files that a run's settings name: the run to start from, and the data set.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { datasetNamed, type LoadOptions } from '@polynet/datasets';
import { type DataSummary, type RunRecord, readRecord } from '@polynet/store';
import { taskOf } from '../components/tasks.ts';
import { definedIn, type LooseSettings, SettingError } from '../settings/values.ts';
import {
  dataKeyOf,
  datasetOf,
  locateDataset,
  openDataset,
  placeOf,
  type RunDataset,
  summarize,
} from './dataset.ts';
import { isCopyOf, openContinuing } from './source-data.ts';
import { inheritedData } from './start.ts';

interface Loaded {
  readonly dataset: RunDataset;
  readonly summary: DataSummary;
}

/** Loads each data set once. */
export class DataSets {
  readonly options?: LoadOptions;
  readonly #loaded = new Map<string, Loaded>();

  constructor(options?: LoadOptions) {
    this.options = options;
  }

  /** The data set that `key` stands for, from `load` if it is new. */
  async get(key: string, load: () => Promise<RunDataset>): Promise<Loaded> {
    const dataset = this.#loaded.get(key)?.dataset ?? (await load());
    const found = this.#loaded.get(key) ?? { dataset, summary: summarize(dataset) };
    this.#loaded.set(key, found);
    return found;
  }
}

/** A run's settings with absolute paths, and what those lead to. */
export interface Placed extends Loaded {
  readonly settings: LooseSettings;
  /** The run that it starts from. */
  readonly source?: RunRecord;
  /** The data folder that was given, for this run or for its source. */
  readonly dataDir?: string;
}

/** Opens what `given` names. The path of each setting starts from the first of `foldersOf` it that has it. */
export async function placeRun(
  given: LooseSettings,
  foldersOf: (key: 'dataset' | 'from') => readonly string[],
  sets: DataSets,
): Promise<Placed> {
  const { options } = sets;
  const from =
    given.from &&
    foldersOf('from')
      .map((folder) => resolve(folder, given.from as string))
      .find((path) => existsSync(path));
  if (given.from && !from)
    throw new SettingError(['from'], `must be the folder of a run, but ${given.from} does not exist.`);
  const source = from ? await readRecord(from) : undefined;
  const located = source && given.dataset === undefined ? given : locateDataset(given, foldersOf('dataset'));
  const settings = definedIn({ ...located, from });
  if (!source)
    return {
      ...(await sets.get(dataKeyOf(settings), () => openDataset(settings, options))),
      settings,
      dataDir: options?.dataDir,
    };
  const { dataset = source.settings.dataset } = settings;
  const isOwn = !datasetNamed(dataset);
  const isSameFile = dataset === source.settings.dataset || (isOwn && (await isCopyOf(source, dataset)));
  const data = { ...inheritedData(source, settings, isSameFile), ...settings };
  const task = taskOf(source.data).name;
  const placed = { ...source, settings: { ...source.settings, dataset } };
  if (isSameFile && dataKeyOf({ task, ...data }) === dataKeyOf({ ...placed.settings, task })) {
    const loaded = await sets.get(source.data.hash, () => datasetOf(placed, options));
    return { ...loaded, settings, source, dataDir: placeOf(source, options) };
  }
  const load = (): Promise<RunDataset> =>
    isOwn ? openContinuing(data, source, options) : openDataset(data, options);
  return {
    ...(await sets.get(`${source.weightsHash} ${dataKeyOf(data)}`, load)),
    settings: data,
    source,
    dataDir: options?.dataDir,
  };
}
