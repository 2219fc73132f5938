import {
  type BatchSource,
  type Data,
  ensure,
  ensureFinite,
  ensureInteger,
  ensureKeys,
  ensureOneOf,
  type HostArray,
  keysOf,
  type NdArray,
  weightsOf,
} from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { type EpochOptions, runEpoch, stepsPerEpoch } from './epoch.ts';
import { Evaluator } from './evaluate.ts';
import { bestEpoch, byMetric, type EpochRecord } from './history.ts';
import { ensureDistinctStarts } from './layers.ts';
import { type StepOptions, Stepper } from './stepper.ts';
import { classification, type Evaluation } from './tasks/classification.ts';
import type { Scores, Task } from './tasks/task.ts';

/** All that is needed to go on after an epoch, exactly as if training had not stopped. */
export interface Checkpoint<Metric extends string = 'accuracy'> {
  readonly history: readonly EpochRecord<Metric>[];
  /** The weights and the optimiser's state. Random streams need none: each epoch derives its own from the seed. */
  readonly state: Readonly<Record<string, NdArray>>;
  /** Under early stopping, the weights of the best epoch so far. */
  readonly best?: Readonly<Record<string, NdArray>>;
}

/** The settings of {@link train}. */
export interface TrainOptions<Result extends Scores = Evaluation, Metric extends string = 'accuracy'>
  extends StepOptions,
    EpochOptions {
  /** What the model is to learn. The default is classification. */
  readonly task?: Task<Result, Metric>;
  /** Sets to score after each epoch, by name. They never steer training. */
  readonly monitor?: Readonly<Record<string, Data>>;
  /** Held-out examples, scored after each epoch as `validation`. */
  readonly validation?: Data;
  /** Stops after this many epochs without a better validation score, and ends with the best epoch's weights. */
  readonly patience?: number;
  /** The metric that `patience` follows, such as `logLoss`. The default is the task's: `accuracy`, or `rmse` for regression. */
  readonly stopOn?: string;
  /** Goes on from here. The other options must be those of the run that made it. */
  readonly resume?: Checkpoint<NoInfer<Metric>>;
  /** Called, and awaited, after each epoch. */
  readonly onEpoch?: (checkpoint: Checkpoint<Metric>) => unknown;
  /**
   * Whether `onEpoch` and `afterSteps` may change what a step does, as by freezing a layer or by changing a value that
   * a hook reads. A compiled step is then traced again after each call. False saves that time where they change only
   * the values of weights and other variables. The default is true.
   */
  readonly retrace?: boolean;
}

const OPTIONS = keysOf<TrainOptions>({
  data: true,
  epochs: true,
  learningRate: true,
  schedule: true,
  optimizer: true,
  clipNorm: true,
  task: true,
  loss: true,
  perturb: true,
  objective: true,
  validation: true,
  monitor: true,
  patience: true,
  stopOn: true,
  resume: true,
  seed: true,
  engine: true,
  onEpoch: true,
  onProgress: true,
  afterSteps: true,
  stepsPerCall: true,
  retrace: true,
});

/** How training ended. After `diverged` the model's weights are of no use. */
export interface TrainResult<Result extends Scores = Evaluation, Metric extends string = 'accuracy'> {
  readonly status: 'finished' | 'diverged';
  /** The epochs that were completed. */
  readonly history: readonly EpochRecord<Metric>[];
  /** The epoch (from 1) whose weights the model now has, or in which it diverged. */
  readonly epoch: number;
  /** The step (from 1) at which the loss, the gradient or a weight stopped being finite. */
  readonly divergedAtStep?: number;
  /** How the final weights do on each monitored set and on `validation`, unless training diverged. */
  readonly scores?: Readonly<Record<string, Result>>;
}

/** The batch size of training arrays that name none. */
const BATCH_SIZE = 32;

/** The scores of one epoch's weights. */
interface Assessment<Result> {
  readonly epoch: number;
  readonly scores: Record<string, Result>;
  /** The running statistics as training left them, before they were fitted. */
  readonly trailing: Record<string, NdArray>;
}

function allFinite({ data }: NdArray): boolean {
  let zero = 0;
  for (let i = 0; i < data.length; i++) zero += data[i] * 0;
  return zero === 0;
}

/** Throws if it was an input that is not finite, among the first `steps` batches of an epoch (from 0), that ended training. */
async function blameInputs(data: BatchSource<HostArray>, epoch: number, steps: number): Promise<void> {
  let left = steps;
  for await (const { inputs, indices } of data.batches(epoch)) {
    ensureFinite('train: inputs', inputs, indices);
    if (--left === 0) return;
  }
}

function check<Result extends Scores, Metric extends string>(
  options: TrainOptions<Result, Metric>,
  task: Task,
): void {
  const { epochs, learningRate, patience, stopOn, validation, monitor, stepsPerCall } = options;
  ensure(
    !('batchSize' in options),
    'train: batchSize belongs to the data, as in { inputs, labels, batchSize }',
  );
  ensureKeys('train', options, OPTIONS);
  for (const name of ['schedule', 'perturb', 'objective', 'onEpoch', 'onProgress', 'afterSteps'] as const)
    ensure(
      ['function', 'undefined'].includes(typeof options[name]),
      () => `train: ${name} must be a function, got ${options[name]}`,
    );
  ensureInteger('train: epochs', epochs);
  ensureInteger('train: stepsPerCall', stepsPerCall ?? 1);
  ensure(
    learningRate > 0 && Number.isFinite(learningRate),
    `train: learningRate must be above 0, got ${learningRate}`,
  );
  ensure(
    !(validation && monitor?.validation),
    'train: a monitored set cannot be named validation beside the validation data',
  );
  if (stopOn !== undefined) {
    ensureOneOf('train: stopOn', stopOn, Object.keys(task.metrics));
    ensure(patience !== undefined, 'train: stopOn needs patience');
  }
  if (patience === undefined) return;
  ensureInteger('train: patience', patience);
  ensure(validation, 'train: patience needs validation data');
}

/**
 * Trains a layers model whose output is logits [examples, classes] or, under regression, [examples, targets]. The same
 * model, options and engine give the same weights, bit for bit.
 *
 * @example
 * ```ts
 * import { batched, loadDataset } from '@polynet/datasets';
 * import { createEngine } from '@polynet/engine';
 * import { buildModel } from '@polynet/poly-layers';
 * import { adamw, evaluate, train } from '@polynet/training';
 *
 * const [engine, data] = await Promise.all([createEngine(), loadDataset()]);
 * const model = buildModel({ inputShape: [28, 28, 1], classes: 10, degree: 3, width: 64 });
 * const batches = batched(data.train, { batchSize: 128, seed: 0 });
 * await train(model, { data: batches, epochs: 2, learningRate: 0.002, optimizer: adamw(), engine });
 * const { accuracy } = await evaluate(model, batched(data.test), { engine });
 * ```
 */
export async function train<Result extends Scores = Evaluation, Metric extends string = 'accuracy'>(
  model: tf.LayersModel,
  options: TrainOptions<Result, Metric>,
): Promise<TrainResult<Result, Metric>> {
  const { epochs, patience, validation, resume, seed = 0, retrace = true } = options;
  const task = options.task ?? (classification() as Task as Task<Result, Metric>);
  const evaluator = new Evaluator('train', model, { task, engine: options.engine });
  check(options, task);
  const data = evaluator.sourceOf('train', options.data, { batchSize: BATCH_SIZE, seed });
  const scored = Object.entries({ ...options.monitor, ...(validation && { validation }) }).map(
    ([name, set]) => [name, evaluator.sourceOf(`train (${name})`, set)] as const,
  );
  const { stopOn = task.metric } = options;
  const perEpoch = stepsPerEpoch(data);
  const history = [...(resume?.history ?? [])];
  const bestSoFar = (): number => bestEpoch(history, stopOn, task.metrics[stopOn]);
  const goesOn = (): boolean =>
    history.length < epochs && (patience === undefined || history.length - bestSoFar() < patience);
  if (!resume) ensureDistinctStarts(model);
  const stepper = new Stepper(model, options);
  const refresh = async (): Promise<void> => {
    if (!retrace) return;
    await stepper.refresh();
    await evaluator.refresh();
  };
  const afterSteps =
    options.afterSteps &&
    (async (): Promise<void> => {
      await options.afterSteps?.();
      await refresh();
    });

  /** Fits the running statistics to the weights of `epoch`, and scores the model. It gives nothing if that has diverged. */
  const assess = async (epoch: number): Promise<Assessment<Result> | undefined> => {
    stepper.random.restart(seed, 'statistics');
    const trailing = await stepper.fitStatistics(data, epoch * perEpoch);
    if (Object.keys(trailing).length > 0 && !Object.values(await weightsOf(model)).every(allFinite))
      return undefined;
    const scores: Record<string, Result> = {};
    for (const [name, set] of scored)
      scores[name] = await stepper.variables.keepingUntrained(() => evaluator.evaluate(set));
    // The last step can leave weights that are finite, but so large that every output overflows.
    const lost = Object.values(scores).some(({ examples, overflowed }) => overflowed === examples);
    return lost ? undefined : { epoch, scores, trailing };
  };
  const diverged = async (
    epoch: number,
    divergedAtStep = epoch * perEpoch,
  ): Promise<TrainResult<Result, Metric>> => {
    await blameInputs(data, epoch - 1, divergedAtStep - (epoch - 1) * perEpoch);
    return { status: 'diverged', history, epoch, divergedAtStep };
  };

  try {
    let best = resume?.best;
    let last: Assessment<Result> | undefined;
    if (resume) stepper.variables.resume(resume.state);
    while (goesOn()) {
      // Training goes on from its own statistics, so that what is scored cannot steer it.
      if (last) stepper.restore(last.trailing);
      const epoch = history.length + 1;
      const started = performance.now();
      const { loss, divergedAtStep } = await runEpoch(stepper, { ...options, data, afterSteps }, epoch - 1);
      const state = await stepper.state();
      const seconds = (performance.now() - started) / 1000;
      if (divergedAtStep || !Object.values(state).every(allFinite))
        return await diverged(epoch, divergedAtStep);
      if (scored.length > 0 || epoch === epochs) {
        last = await assess(epoch);
        if (!last) return await diverged(epoch);
      }
      const metrics = byMetric(last?.scores ?? {}, [task.metric, stopOn]);
      history.push({ epoch, loss, ...metrics, seconds } as EpochRecord<Metric>);
      if (patience !== undefined && bestSoFar() === epoch)
        best = { ...(await weightsOf(model)), ...last?.trailing };
      await options.onEpoch?.({ history: [...history], state, best });
      if (options.onEpoch) await refresh();
    }
    const epoch = best ? bestSoFar() : history.length;
    if (last?.epoch !== epoch) {
      if (best) stepper.restore(best);
      last = await assess(epoch);
    }
    return last ? { status: 'finished', history, epoch, scores: last.scores } : await diverged(epoch);
  } finally {
    await Promise.all([stepper.dispose(), evaluator.dispose()]);
  }
}
