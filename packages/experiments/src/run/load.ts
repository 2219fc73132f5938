import type { Engine, OnProgress } from '@polynet/core';
import type { LoadOptions, TableRow } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { type RunRecord, readRun } from '@polynet/store';
import type * as tf from '@tensorflow/tfjs';
import { loadPlugins } from '../plugins/load.ts';
import { datasetOf, type RunDataset } from './dataset.ts';
import { standaloneModel, tensorOfRows } from './standalone.ts';
import { modelOf } from './stored-model.ts';
import { offsetsOf } from './units.ts';

/** A finished run in memory. */
export interface LoadedRun {
  readonly record: RunRecord;
  /**
   * From inputs [examples, …] to logits [examples, classes], or to targets in their units. The inputs are pixels on [0, 1],
   * or a table's features in their own units, with NaN for an empty cell and each category as its position among the
   * levels. Dispose of it when done.
   */
  readonly model: tf.Sequential;
  /** With the option `offsets`: what to subtract from each feature before it becomes a float32. */
  readonly offsets?: readonly number[];
  /** What to add to each output of a regression, if float32 is too short for one of its targets. */
  readonly targetOffsets?: readonly number[];
}

/** A finished run as {@link loadRun} gives it. */
export interface StandaloneRun extends LoadedRun {
  /** Rows of a table, with their categories and empty cells, as the model's inputs [rows, features]. Offsets are subtracted. */
  inputsOf(rows: readonly TableRow[]): tf.Tensor2D;
}

/** What opening a run may need. */
export interface OpenOptions {
  /** The paths of plug-ins to load. A run needs one only if its model has layers that the plug-in registers. */
  readonly plugins?: readonly string[];
}

/** The settings of {@link loadRun}. */
export interface LoadRunOptions extends OpenOptions {
  /**
   * Lets the model take features less their `offsets`. By default a run is refused if float32 is too short for one of
   * its features, such as a time stamp.
   */
  readonly offsets?: boolean;
}

/** Opens the finished run in `folder`. It needs neither the run's data set nor an engine, and runs no stored code. */
export async function loadRun(folder: string, options: LoadRunOptions = {}): Promise<StandaloneRun> {
  await loadPlugins(options.plugins);
  const { record, weights } = await readRun(folder);
  const offsets = offsetsOf(record, options.offsets);
  const model = await standaloneModel(record, weights, offsets);
  return {
    record,
    model,
    offsets,
    targetOffsets: record.targetOffsets,
    inputsOf: (rows) => tensorOfRows(record.data, rows, offsets),
  };
}

/** As {@link loadRun}, but the model takes inputs as a data set holds them: a table's features are already scaled. */
export async function loadTrained(folder: string): Promise<LoadedRun> {
  const { record, weights } = await readRun(folder);
  return { record, model: await modelOf(record, weights) };
}

/** A run with all that is needed to measure it. */
export interface OpenRun extends LoadedRun {
  readonly dataset: RunDataset;
  readonly engine: Engine;
}

/** Where to measure a run. */
export interface MeasureOptions extends OpenOptions {
  /** The default is `auto`. */
  readonly engine?: Engine;
  /** Where to look for the data set. The default is where the run found it. */
  readonly data?: LoadOptions;
  /** Called as the work goes on. */
  readonly onProgress?: OnProgress;
}

/** Hands `use` the run in `folder`, as it was trained, and frees the model afterwards. */
export async function withModel<Result>(
  folder: string,
  options: MeasureOptions,
  use: (run: Omit<OpenRun, 'dataset'>) => Promise<Result>,
): Promise<Result> {
  await loadPlugins(options.plugins);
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
