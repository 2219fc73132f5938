import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, parse, resolve } from 'node:path';
import { type Engine, ensure, messageOf, PolynetError, weightsOf } from '@polynet/core';
import { channelStatistics, type Dataset, inMemory, type LoadOptions, sample } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import { type EpochRecord, type Evaluation, type TrainOptions, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { type Settings, settingsSchema } from '../schema/settings.ts';
import { parseWith } from '../schema/values.ts';
import { findCheckpoint, writeCheckpoint } from '../store/checkpoint.ts';
import { FORMAT } from '../store/files.ts';
import { withLock } from '../store/lock.ts';
import { FILES, type RunRecord, writeRun } from '../store/record.ts';
import { prepareData } from './data.ts';
import { boundsOf, locateDataset, openDataset, summarize } from './dataset.ts';
import { defencesOf } from './defences.ts';
import { ensureFits, modelConfigOf, planRun, type RunPlan } from './plan.ts';
import { trainOptionsOf } from './train-options.ts';

/** Where a run computes and whom it tells. */
export interface RunContext {
  /** The default is the engine that the settings name. */
  readonly engine?: Engine;
  /** Where to look for the data set. */
  readonly data?: LoadOptions;
  /** Called every few steps. */
  readonly onProgress?: TrainOptions['onProgress'];
  /** Called after each epoch is safely stored. */
  readonly onEpoch?: (epoch: EpochRecord) => void;
}

/** The statistics of images on disk come from this many. */
const STATISTICS_SAMPLE = 1000;
/** The least deviation of a feature, as a share of its range. Rare values would else become huge, and their powers more so. */
const LEAST_DEVIATION = 0.1;

/** The fields of a record that come from scoring a model on the sets of its run. */
export function scoredFields({
  test,
  train,
  cleanTest,
  validation,
}: Readonly<Record<string, Evaluation>>): Pick<RunRecord, 'metrics' | 'confusion'> {
  return {
    metrics: {
      testAccuracy: test.accuracy,
      trainAccuracy: train.accuracy,
      cleanTestAccuracy: cleanTest?.accuracy,
      validationAccuracy: validation?.accuracy,
    },
    confusion: test.confusion,
  };
}

/** The versions of what computes a run. */
export function versions(): Record<string, string> {
  const { version } = createRequire(import.meta.url)('../../package.json');
  return { polynet: version, tfjs: tf.version.tfjs, node: process.versions.node };
}

/** Trains `plan` into `folder`, from its checkpoint if it has one. The caller holds the folder's lock. */
export async function executeRun(
  plan: RunPlan,
  dataset: Dataset,
  folder: string,
  context: RunContext & { engine: Engine },
): Promise<RunRecord> {
  const { id, settings, parameters } = plan;
  const { engine, onProgress } = context;
  const data = prepareData(settings, dataset);
  let config = modelConfigOf(settings, plan.data);
  if (settings.standardize && !config.standardization) {
    const measured = plan.data.streamed ? sample(data.examples, STATISTICS_SAMPLE, 0) : data.examples;
    const { mean, deviation } = channelStatistics(await inMemory(measured));
    const least = dataset.preparation?.scaling ? LEAST_DEVIATION : 0;
    config = {
      ...config,
      standardization: { mean, deviation: deviation.map((each) => Math.max(each, least)) },
    };
  }
  // A checkpoint that cannot be read saves no work, so the run starts again.
  const stored = await findCheckpoint(folder, { arrays: false }).catch(() => undefined);
  const resume = stored?.id === id ? await findCheckpoint(folder) : undefined;
  const model = buildModel(config);
  try {
    const { scores, ...outcome } = await train(model, {
      ...trainOptionsOf(settings, data),
      ...defencesOf(
        settings,
        model,
        settings.epochs * Math.ceil(data.train.count / settings.batchSize),
        boundsOf(dataset),
      ),
      engine,
      resume,
      onProgress,
      onEpoch: async (checkpoint) => {
        // The weights file follows the last epoch at once.
        if (checkpoint.history.length < settings.epochs) await writeCheckpoint(folder, id, checkpoint);
        context.onEpoch?.(checkpoint.history[checkpoint.history.length - 1]);
      },
    });
    const dataDir = context.data?.dataDir;
    const record: RunRecord = {
      format: FORMAT,
      id,
      settings,
      parameters,
      ...(scores && scoredFields(scores)),
      ...outcome,
      data: { ...plan.data, folder: dataDir && resolve(dataDir) },
      model: config,
      engine: { name: engine.name, device: engine.device },
      versions: versions(),
    };
    const stored = await writeRun(folder, record, scores && (await weightsOf(model)));
    for (const file of scores ? [FILES.checkpoint] : [FILES.checkpoint, FILES.weights])
      await rm(join(folder, file), { force: true });
    return stored;
  } finally {
    model.dispose();
  }
}

/** The settings of {@link trainRun}. */
export interface TrainRunOptions extends RunContext {
  /** The run's folder. The default is a new one under `runs`. */
  readonly out?: string;
  /** Replace a run that is already in `out`. The old one stays until the new one has ended. */
  readonly overwrite?: boolean;
  /** Called once everything has been checked. */
  readonly onStart?: (plan: RunPlan, folder: string) => void;
}

/** The first default folder of this run that has no ended run. An interrupted one is thus taken up again. */
function freeFolder({ id, settings }: RunPlan): string {
  for (let copy = 1; ; copy++) {
    const folder = join(
      'runs',
      `${parse(settings.dataset).name}-${settings.model}-${id.slice(0, 6)}${copy > 1 ? `-${copy}` : ''}`,
    );
    if (!existsSync(join(folder, FILES.record))) return folder;
  }
}

/** Throws if `folder` holds a run, or a part of one other than `id`. */
export async function ensureVacant(folder: string, id?: string): Promise<void> {
  const advice = 'Choose another folder, or pass --overwrite to replace it.';
  ensure(!existsSync(join(folder, FILES.record)), `${folder} already holds a run. ${advice}`);
  const checkpoint = await findCheckpoint(folder, { arrays: false }).catch((error: unknown) => {
    throw new PolynetError(`${messageOf(error)}. ${advice}`);
  });
  if (checkpoint)
    ensure(checkpoint.id === id, `${folder} holds an unfinished run with other settings. ${advice}`);
  else
    ensure(!existsSync(join(folder, FILES.weights)), `${folder} already holds ${FILES.weights}. ${advice}`);
}

/**
 * Trains one run and stores it. Called again with the same settings and folder, an interrupted run goes on from
 * its last epoch.
 *
 * @example
 * ```ts
 * import { attackRun, trainRun } from '@polynet/experiments';
 *
 * const { folder, record } = await trainRun({ degree: 3, width: 64, epochs: 1 });
 * const { points } = await attackRun(folder, { attack: 'fgsm', epsilon: [0.01, 0.05] });
 * console.log(record.metrics?.testAccuracy, points[1].robustAccuracy);
 * ```
 */
export async function trainRun(
  given: Settings,
  options: TrainRunOptions = {},
): Promise<{ folder: string; record: RunRecord }> {
  const settings = locateDataset(parseWith(settingsSchema, given), ['.']);
  const dataset = await openDataset(settings, options.data);
  const plan = planRun(settings, summarize(dataset));
  ensureFits(plan);
  const engine = options.engine ?? (await createEngine(settings.engine));
  const folder = options.out ?? freeFolder(plan);
  return withLock(folder, async () => {
    if (!options.overwrite) await ensureVacant(folder, plan.id);
    options.onStart?.(plan, folder);
    return { folder, record: await executeRun(plan, dataset, folder, { ...options, engine }) };
  });
}
