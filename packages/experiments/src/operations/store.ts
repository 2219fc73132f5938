// Makes a run of a model that was trained in a program, so that every command works on it.
import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import { type Engine, ensure, weightsOf } from '@polynet/core';
import type { LoadOptions } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { configOf, modelNameOf, ranksOf } from '@polynet/poly-layers';
import { type DataSummary, type RunRecord, type RunSettings, withRunFolder, writeRun } from '@polynet/store';
import type { Scores, TargetScaling, TrainResult } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import { prepareData } from '../run/data.ts';
import { locateDataset, openDataset, summarize } from '../run/dataset.ts';
import { provenanceOf } from '../run/execute.ts';
import { storedSpec } from '../run/finish.ts';
import { ensureVacant } from '../run/folder.ts';
import { mappedCopy } from '../run/head.ts';
import { digest } from '../run/identity.ts';
import { costOfLayers, ensureRebuilds, savedLayersOf } from '../run/layers.ts';
import type { ModelSpec } from '../run/model.ts';
import { scoreModel } from '../run/scores.ts';
import { COMMON_OPTIONS, OWN_DATA_OPTIONS, TASK_OPTIONS } from '../settings/common.ts';
import { flatSchema, type Given } from '../settings/schema.ts';
import { definedIn, type LooseSettings, parseWith } from '../settings/values.ts';
import { inUnits } from '../tasks/regression.ts';

const { dataset, trainLimit, testLimit } = COMMON_OPTIONS;
const DATA_OPTIONS = { dataset, ...OWN_DATA_OPTIONS, ...TASK_OPTIONS, trainLimit, testLimit };

/** The settings of {@link storeRun}. */
export interface StoreOptions {
  /** Replace a run that is already in the folder. The default is false. */
  readonly overwrite?: boolean;
  /** What `train` returned, for the report's curves. */
  readonly result?: TrainResult<Scores, never>;
  /** For regression: the scaling that the model was trained with. By default it gives targets in their own units. */
  readonly scaling?: TargetScaling;
  /** The engine that scores the model. The default is `auto`. */
  readonly engine?: Engine;
  /** Where to look for the data set. */
  readonly data?: LoadOptions;
}

async function specOf(model: tf.LayersModel, data: DataSummary): Promise<ModelSpec> {
  const saved = savedLayersOf(model, { inputShape: data.shape, classes: outputNamesOf(data).length });
  const config = configOf(model);
  if (!config) await ensureRebuilds(model, saved, false);
  return config ?? saved;
}

/** What is known about a model without knowing how it was trained. */
function settingsOf(spec: ModelSpec): LooseSettings {
  if ('topology' in spec) return { model: 'layers' };
  const { degree, width, basis, seed, dropout, l1, l2 } = spec;
  const ranks = ranksOf(spec).flatMap((rank) => rank ?? []);
  return definedIn({
    ...{ model: modelNameOf(spec), width, basis, seed, l1, l2, keep: dropout?.keep },
    ...{
      dropoutDegrees: dropout?.degrees as LooseSettings['dropoutDegrees'],
      dropoutMask: dropout?.mask,
      dropoutInEvaluation: dropout?.inEvaluation,
    },
    degree:
      typeof degree === 'object' ? degree.reduce((product, block) => product * block.degree, 1) : degree,
    rank: ranks.length > 0 ? Math.max(...ranks) : undefined,
  });
}

/**
 * Scores a trained `model` and stores it as a run in `out`. `data` names its data set as `trainRun`'s settings do.
 * The model takes examples as `loadDataset` gives them, and returns one logit for each class or one value for each target.
 *
 * @example
 * ```ts
 * import { batched, loadDataset } from '@polynet/datasets';
 * import { createEngine } from '@polynet/engine';
 * import { certifyRun, storeRun } from '@polynet/experiments';
 * import { buildModel } from '@polynet/poly-layers';
 * import { adamw, train } from '@polynet/training';
 *
 * const [engine, data] = await Promise.all([createEngine(), loadDataset('fashion-mnist-small')]);
 * const model = buildModel({ inputShape: [28, 28, 1], classes: 10, degree: 2, width: 32 });
 * const batches = batched(data.train, { batchSize: 128, seed: 0 });
 * const result = await train(model, { data: batches, epochs: 1, learningRate: 0.002, optimizer: adamw(), engine });
 * await storeRun(model, 'runs/mine', { dataset: 'fashion-mnist-small' }, { result, engine });
 * console.log((await certifyRun('runs/mine', { epsilon: 0.01, testLimit: 100 })).points);
 * ```
 */
export async function storeRun(
  model: tf.LayersModel,
  out: string,
  data: Given<typeof DATA_OPTIONS> & { readonly dataset: string },
  options: StoreOptions = {},
): Promise<RunRecord> {
  const { result, overwrite, scaling } = options;
  ensure(result?.status !== 'diverged', 'storeRun: training diverged, so the weights are of no use');
  ensure(data?.dataset, 'storeRun: name the data set that the model was trained on, as { dataset }');
  const given: LooseSettings = locateDataset(parseWith(flatSchema([DATA_OPTIONS]), data), ['.']);
  const examples = await openDataset(given, options.data);
  const summary = summarize(examples);
  const task = taskOf(summary);
  const own = await task.load();
  const trained = await specOf(model, summary);
  const history = result?.history ?? [];
  const settings = {
    seed: 0,
    ...given,
    task: task.defaults.task,
    ...settingsOf(trained),
    epochs: history.length,
  } as RunSettings;
  const sets = prepareData(settings, examples);
  const baseline = own.baselineOf(sets.examples.labels, trained.classes);
  ensure(
    !scaling || (summary.preparation?.targets && scaling.mean.length === trained.classes),
    'storeRun: scaling is for regression, with a mean and a deviation for each target',
  );
  const engine = options.engine ?? (await createEngine());
  // What is scored is what will be loaded.
  const { map, targetOffsets } = scaling ? inUnits(scaling) : {};
  const { model: copy, spec } = await mappedCopy(model, trained, map);
  try {
    const weights = await weightsOf(copy);
    const dataDir = options.data?.dataDir;
    const record: RunRecord = {
      ...provenanceOf(engine),
      id: digest([spec, summary.hash, Object.values(weights).map(({ data }) => hash('sha256', data))]),
      ...{ status: 'finished', settings, history, epoch: result?.epoch ?? 0 },
      ...(await scoreModel(copy, { settings, data: summary, baseline, targetOffsets }, sets, engine)),
      ...{ baseline, targetOffsets },
      parameters: costOfLayers(copy).parameters,
      data: { ...summary, folder: dataDir && resolve(dataDir) },
      model: storedSpec(spec, copy),
    };
    return await withRunFolder(out, async () => {
      if (!overwrite) await ensureVacant(out);
      return writeRun(out, record, weights);
    });
  } finally {
    copy.dispose();
  }
}
