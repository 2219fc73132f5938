import type { Engine } from '@polynet/core';
import type { Dataset, LoadOptions } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel, type ModelConfig } from '@polynet/poly-layers';
import type * as tf from '@tensorflow/tfjs';
import { type RunRecord, readRun } from '../store/record.ts';
import { datasetOf } from './dataset.ts';

/** A finished run in memory. */
export interface LoadedRun {
  readonly record: RunRecord;
  /**
   * From inputs [examples, …] to logits [examples, classes]. The inputs are pixels on [0, 1], or a table's features in
   * their own units. Dispose of it when done.
   */
  readonly model: tf.Sequential;
}

/** The model of a run, with any scaling of its features taken into its standardisation. */
export function standaloneConfig({ model, data }: RunRecord): ModelConfig {
  const scaling = data.preparation?.scaling;
  if (!scaling) return model;
  const { mean = [0], deviation = [1] } = model.standardization ?? {};
  const standardization = {
    mean: scaling.low.map((low, i) => low + scaling.range[i] * mean[i % mean.length]),
    deviation: scaling.range.map((range, i) => range * deviation[i % deviation.length]),
  };
  return { ...model, standardization };
}

/** Opens the finished run in `folder`. It needs neither the run's data set nor an engine. */
export async function loadRun(folder: string): Promise<LoadedRun> {
  const { record, weights } = await readRun(folder);
  return { record, model: buildModel(standaloneConfig(record), weights) };
}

/** As {@link loadRun}, but the model takes inputs as a data set holds them: a table's features are already scaled. */
export async function loadTrained(folder: string): Promise<LoadedRun> {
  const { record, weights } = await readRun(folder);
  return { record, model: buildModel(record.model, weights) };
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

/** Hands `use` the run in `folder`, as it was trained, and frees the model afterwards. */
export async function withModel<Result>(
  folder: string,
  options: MeasureOptions,
  use: (run: Omit<OpenRun, 'dataset'>) => Promise<Result>,
): Promise<Result> {
  const engine = options.engine ?? (await createEngine());
  const run = await loadTrained(folder);
  try {
    return await use({ ...run, engine });
  } finally {
    run.model.dispose();
  }
}

/** As {@link withModel}, with the run's data set too. */
export function withRun<Result>(
  folder: string,
  options: MeasureOptions,
  use: (run: OpenRun) => Promise<Result>,
): Promise<Result> {
  return withModel(folder, options, async (run) =>
    use({ ...run, dataset: await datasetOf(run.record, options.data) }),
  );
}
