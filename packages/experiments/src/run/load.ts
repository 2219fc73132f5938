import { existsSync } from 'node:fs';
import { type Engine, ensure } from '@polynet/core';
import { type Dataset, type LoadOptions, loadDataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import type * as tf from '@tensorflow/tfjs';
import { type RunRecord, readRun } from '../store/record.ts';
import { summarize } from './plan.ts';

/** A finished run in memory. */
export interface LoadedRun {
  readonly record: RunRecord;
  /** From inputs [examples, …] with pixels on [0, 1] to logits [examples, classes]. Dispose of it when done. */
  readonly model: tf.Sequential;
}

/** Opens the finished run in `folder`. */
export async function loadRun(folder: string): Promise<LoadedRun> {
  const { record, weights } = await readRun(folder);
  return { record, model: buildModel(record.model, weights) };
}

/** The data set that a run was trained on. Other data under the same name is refused. */
export async function datasetOf({ settings, data }: RunRecord, options: LoadOptions = {}): Promise<Dataset> {
  const recorded = data.folder && existsSync(data.folder) ? data.folder : undefined;
  const dataset = await loadDataset(settings.dataset, { ...options, dataDir: options.dataDir ?? recorded });
  ensure(
    summarize(dataset).hash === data.hash,
    `The ${settings.dataset} files found here differ from those that the run was trained on`,
  );
  return dataset;
}

/** A run with all that is needed to measure it. */
export interface OpenRun extends LoadedRun {
  readonly dataset: Dataset;
  readonly engine: Engine;
}

/** Where to measure a run. */
export interface MeasureOptions {
  /** The default is `auto`. */
  readonly engine?: Engine;
  /** Where to look for the data set. The default is where the run found it. */
  readonly data?: LoadOptions;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Hands `use` the run in `folder` with its data, and frees the model afterwards. */
export async function withRun<Result>(
  folder: string,
  options: MeasureOptions,
  use: (run: OpenRun) => Promise<Result>,
): Promise<Result> {
  const engine = options.engine ?? (await createEngine());
  const run = await loadRun(folder);
  try {
    return await use({ ...run, engine, dataset: await datasetOf(run.record, options.data) });
  } finally {
    run.model.dispose();
  }
}
