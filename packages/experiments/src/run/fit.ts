// One training of one model.
import { type Engine, ensure } from '@polynet/core';
import { type AnySplit, channelStatistics, describeInputs, inMemory, sample } from '@polynet/datasets';
import type { Standardization } from '@polynet/poly-layers';
import { type RunPlan, type RunRecord, readRun } from '@polynet/store';
import { type Scores, type Task, type TrainOptions, type TrainResult, train } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import type { Registry } from '../components/registry.ts';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import { commonOf } from '../settings/common.ts';
import type { RunData } from './data.ts';
import { domainOf } from './domain.ts';
import { fitToExamples } from './fit-inputs.ts';
import { mapHead } from './head.ts';
import { buildSpec, describeModel, type ModelSpec } from './model.ts';
import { hasSameOutputs, transferWeights, withModelOf } from './start.ts';
import { modelOf } from './stored-model.ts';
import { trainOptionsOf } from './train-options.ts';

/** The statistics of images on disk come from this many. */
const STATISTICS_SAMPLE = 1000;
/** A category or a gap that fewer training rows have is scaled down in proportion. */
const TRUSTED_ROWS = 10;

async function measureStandardization(
  { data, settings }: RunPlan,
  examples: AnySplit,
): Promise<Standardization> {
  const measured = data.streamed ? sample(examples, STATISTICS_SAMPLE, 0) : examples;
  const { mean, deviation } = channelStatistics(await inMemory(measured));
  // Rare values of a feature would else become huge, and their powers more so.
  const least = data.preparation?.scaling ? commonOf(settings).leastDeviation : 0;
  const inputs = describeInputs(data);
  // Adam gives an indicator a large weight even if one row has it, and no held-out row can show that up.
  const shrinkage = (i: number): number =>
    (inputs?.[i].kind ?? 'number') === 'number'
      ? 1
      : Math.max(1, TRUSTED_ROWS / Math.max(1, mean[i] * measured.labels.length));
  return { mean, deviation: deviation.map((each, i) => Math.max(each, least) * shrinkage(i)) };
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
export async function startModel(plan: RunPlan, all: Registry, examples?: AnySplit): Promise<StartingModel> {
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
    ? source.record.model.standardization
    : (planned.standardization ??
      (settings.standardize && examples ? await measureStandardization(plan, examples) : undefined));
  const spec = { ...planned, standardization };
  const model = await buildSpec(spec, initial);
  if (source) transferWeights(model, data, source.record, source.weights);
  // The stored head of a model of other layers has nothing folded into it.
  if (source && examples && hasSameOutputs(source.record, data) && !('topology' in spec)) {
    const map = (await taskOf(data).load()).reopen(source.record, examples.labels);
    if (map) mapHead(model, map);
  }
  return { model, spec, registry, source: source?.record };
}

/** Where a model trains, and what is done as it goes. */
export interface FitOptions
  extends Pick<TrainOptions<Scores, never>, 'monitor' | 'resume' | 'onEpoch' | 'onProgress'> {
  readonly engine: Engine;
  readonly registry: Registry;
}

/** A model after training, before anything is folded into its head. */
export interface Fitted extends StartingModel {
  readonly task: Task;
  /** The rate of each class, or the mean of each target, in its training examples. */
  readonly baseline: number[];
  readonly result: TrainResult<Scores, never>;
}

/** Trains the model of `plan` on `data`, hands it to `use`, and frees it. */
export async function withFitted<Result>(
  plan: RunPlan,
  { examples, train: data, validation }: Pick<RunData, 'examples' | 'train' | 'validation'>,
  { registry, ...options }: FitOptions,
  use: (fitted: Fitted) => Promise<Result>,
): Promise<Result> {
  const { settings } = plan;
  const started = await startModel(plan, registry, examples);
  const { model } = started;
  try {
    if (!started.source) await fitToExamples(model, examples, options.engine);
    const names = outputNamesOf(plan.data);
    const own = await taskOf(plan.data).load();
    const task = own.training(examples.labels, names.length);
    const baseline = own.baselineOf(examples.labels, names.length);
    const steps = settings.epochs * Math.ceil(data.count / data.batchSize);
    const training = { model, steps, ...domainOf(plan.data), names, baseline };
    const settled = await trainOptionsOf(settings, training, started.registry);
    const result = await train(model, {
      ...settled,
      ...{ task: task as Task<Scores, never>, data, validation },
      stopOn: settings.patience ? own.stopOn?.(names.length) : undefined,
      // Only a plug-in's callback can change the step.
      retrace: Boolean(plan.plugins && settled.afterSteps),
      ...options,
    });
    return await use({ ...started, task, baseline, result });
  } finally {
    model.dispose();
  }
}
