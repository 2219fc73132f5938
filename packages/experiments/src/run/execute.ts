import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { type Engine, ensure, weightsOf } from '@polynet/core';
import {
  channelStatistics,
  type Dataset,
  inMemory,
  type LoadOptions,
  type Split,
  sample,
} from '@polynet/datasets';
import type { Standardization } from '@polynet/poly-layers';
import {
  damageOf,
  FORMAT,
  findCheckpoint,
  type RunPlan,
  type RunRecord,
  readRun,
  writeCheckpoint,
} from '@polynet/store';
import { type EpochRecord, type TrainOptions, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import type { Registry } from '../components/registry.ts';
import { prepareData } from './data.ts';
import { domainOf } from './domain.ts';
import { probe } from './layers.ts';
import { buildSpec, describeModel, type ModelSpec, type Weights } from './model.ts';
import { scoredFields } from './scores.ts';
import { standardizationFor, transferWeights, withModelOf } from './start.ts';
import { modelOf, pluginOf } from './stored-model.ts';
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
/** The least standard deviation of a feature, as a fraction of its range. Rare values would else become huge, and their powers more so. */
const LEAST_DEVIATION = 0.1;

/** The fields of a record that say what computed it. */
export function provenanceOf({ name, device }: Engine): Pick<RunRecord, 'format' | 'engine' | 'versions'> {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const versions = { polynet: version, tfjs: tf.version.tfjs, node: process.versions.node };
  return { format: FORMAT, engine: { name, device }, versions };
}

/** `spec` as it is stored once `model` has its final weights. */
export function storedSpec(spec: ModelSpec, model: tf.LayersModel): ModelSpec {
  return 'topology' in spec ? { ...spec, probe: probe(model, spec.inputShape) } : spec;
}

async function measureStandardization({ data }: RunPlan, examples: Split): Promise<Standardization> {
  const measured = data.streamed ? sample(examples, STATISTICS_SAMPLE, 0) : examples;
  const { mean, deviation } = channelStatistics(await inMemory(measured));
  const least = data.preparation?.scaling ? LEAST_DEVIATION : 0;
  return { mean, deviation: deviation.map((each) => Math.max(each, least)) };
}

/** A run's model before its first step. */
export interface StartingModel {
  readonly model: tf.Sequential;
  readonly spec: ModelSpec;
  /** The components to train it with. */
  readonly registry: Registry;
  readonly source?: RunRecord;
}

/** Builds the model of `plan`. Any standardisation is measured on `examples`, or left out without them. */
export async function startModel(plan: RunPlan, all: Registry, examples?: Split): Promise<StartingModel> {
  const { settings, data } = plan;
  const source = settings.from === undefined ? undefined : await readRun(settings.from);
  ensure(
    source?.record.weightsHash === plan.start,
    `The run ${settings.from} has changed since this one was planned`,
  );
  if (source && 'topology' in source.record.model) (await modelOf(source.record, source.weights)).dispose();
  const registry = source ? withModelOf(source.record, all) : all;
  const { spec: planned, initial } = await describeModel(settings, data, registry);
  const standardization = source
    ? standardizationFor(source.record, data)
    : (planned.standardization ??
      (settings.standardize && examples ? await measureStandardization(plan, examples) : undefined));
  const spec = { ...planned, standardization };
  const model = await buildSpec(spec, initial);
  if (source) transferWeights(model, data, source.record, source.weights);
  return { model, spec, registry, source: source?.record };
}

/**
 * Trains `plan`, from its checkpoint in `folder` if it has one, and returns what is to be stored. The caller holds
 * the folder's lock.
 */
export async function executeRun(
  plan: RunPlan,
  dataset: Dataset,
  folder: string,
  context: RunContext & { readonly engine: Engine; readonly registry: Registry },
): Promise<{ record: RunRecord; weights?: Weights }> {
  const { id, settings, parameters } = plan;
  const { engine, onProgress } = context;
  const data = prepareData(settings, dataset);
  // A damaged checkpoint saves no work, so the run starts again.
  const stored = await findCheckpoint(folder).catch((error: unknown) => void damageOf(error));
  const { model, spec, registry, source } = await startModel(plan, context.registry, data.examples);
  try {
    const steps = settings.epochs * Math.ceil(data.train.count / data.train.batchSize);
    const { scores, ...outcome } = await train(model, {
      ...(await trainOptionsOf(settings, { model, steps, ...domainOf(dataset) }, registry)),
      ...{ data: data.train, validation: data.validation, monitor: data.scored, engine, onProgress },
      resume: stored?.id === id ? stored : undefined,
      onEpoch: async (checkpoint) => {
        // The weights file follows the last epoch at once.
        if (checkpoint.history.length < settings.epochs)
          await writeCheckpoint(folder, { id, settings, data: plan.data.hash }, checkpoint);
        context.onEpoch?.(checkpoint.history[checkpoint.history.length - 1]);
      },
    });
    const dataDir = context.data?.dataDir;
    const maker = source && pluginOf(source, 'model');
    const plugins = [...(plan.plugins ?? []), ...(maker ? [maker] : [])];
    const record: RunRecord = {
      ...{ format: FORMAT, id, settings, parameters },
      ...(scores && scoredFields(scores)),
      ...outcome,
      data: { ...plan.data, folder: dataDir && resolve(dataDir) },
      model: scores ? storedSpec(spec, model) : spec,
      fitsTargets: registry.find('loss', settings.loss).fitsTargets,
      plugins: plugins.length > 0 ? plugins : undefined,
      ...provenanceOf(engine),
    };
    return { record, weights: scores && (await weightsOf(model)) };
  } finally {
    model.dispose();
  }
}
