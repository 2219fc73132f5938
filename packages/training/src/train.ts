import { type BatchSource, ensure, ensureInteger, type NdArray, weightsOf } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { type EpochOptions, runEpoch, stepsPerEpoch } from './epoch.ts';
import { type Evaluation, Evaluator } from './evaluate.ts';
import { type StepOptions, Stepper } from './stepper.ts';

/** What was measured in one epoch. */
export interface EpochRecord {
  /** From 1. */
  readonly epoch: number;
  /** The mean training loss of an example. */
  readonly loss: number;
  /** The accuracy (0 to 1) afterwards on each monitored set, and on `validation`. */
  readonly accuracy: Record<string, number>;
  /** The time of the training steps with their data handling, without the scoring. */
  readonly seconds: number;
}

/** All that is needed to go on after an epoch, exactly as if training had not stopped. */
export interface Checkpoint {
  readonly history: readonly EpochRecord[];
  /** The weights and the optimiser's state. Random streams need none: each epoch derives its own from the seed. */
  readonly state: Readonly<Record<string, NdArray>>;
  /** Under early stopping, the weights of the best epoch so far. */
  readonly best?: Readonly<Record<string, NdArray>>;
}

/** The settings of {@link train}. */
export interface TrainOptions extends StepOptions, EpochOptions {
  /** Sets to score after each epoch, by name. They never steer training. */
  readonly monitor?: Readonly<Record<string, BatchSource>>;
  /** Held-out examples, scored after each epoch as `validation`. */
  readonly validation?: BatchSource;
  /** Stops after this many epochs without a better validation accuracy, and ends with the best epoch's weights. */
  readonly patience?: number;
  /** Goes on from here. The other options must be those of the run that made it. */
  readonly resume?: Checkpoint;
  /** Called, and awaited, after each epoch. */
  readonly onEpoch?: (checkpoint: Checkpoint) => unknown;
}

/** How training ended. After `diverged` the model's weights are of no use. */
export interface TrainResult {
  readonly status: 'finished' | 'diverged';
  /** The epochs that were completed. */
  readonly history: readonly EpochRecord[];
  /** The epoch (from 1) whose weights the model now has, or in which it diverged. */
  readonly epoch: number;
  /** The step (from 1) at which the loss, the gradient or a weight stopped being finite. */
  readonly divergedAtStep?: number;
  /** How the final weights do on each monitored set and on `validation`, unless training diverged. */
  readonly scores?: Readonly<Record<string, Evaluation>>;
}

function allFinite({ data }: NdArray): boolean {
  let zero = 0;
  for (let i = 0; i < data.length; i++) zero += data[i] * 0;
  return zero === 0;
}

/** The first epoch (from 1) with the highest validation accuracy; 0 before any. */
function bestEpoch(history: readonly EpochRecord[]): number {
  const scores = history.map(({ accuracy }) => accuracy.validation);
  return scores.indexOf(Math.max(...scores)) + 1;
}

function check({ data, epochs, learningRate, patience, validation, stepsPerCall }: TrainOptions): void {
  ensure(data.count > 0, 'train: there are no examples');
  ensureInteger('train: epochs', epochs);
  ensureInteger('train: stepsPerCall', stepsPerCall ?? 1);
  ensure(
    learningRate > 0 && Number.isFinite(learningRate),
    `train: learningRate must be above 0, got ${learningRate}`,
  );
  if (patience === undefined) return;
  ensureInteger('train: patience', patience);
  ensure(validation, 'train: patience needs validation data');
}

/**
 * Trains a layers model whose output is logits [examples, classes]. The same model, options and engine give the
 * same weights, bit for bit.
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
export async function train(model: tf.LayersModel, options: TrainOptions): Promise<TrainResult> {
  check(options);
  const { epochs, patience, validation, resume } = options;
  const scored = Object.entries({ ...options.monitor, ...(validation && { validation }) });
  const history = [...(resume?.history ?? [])];
  const outOfPatience = (): boolean =>
    patience !== undefined && history.length - bestEpoch(history) >= patience;
  let best = resume?.best;
  const stepper = new Stepper(model, options);
  const evaluator = new Evaluator(model, options.engine);
  const score = async (): Promise<Record<string, Evaluation>> => {
    const scores: Record<string, Evaluation> = {};
    for (const [name, data] of scored) scores[name] = await evaluator.evaluate(data);
    return scores;
  };
  try {
    let scores: TrainResult['scores'];
    if (resume) stepper.restore(resume.state);
    while (history.length < epochs && !outOfPatience()) {
      const [epoch, started] = [history.length + 1, performance.now()];
      const { loss, divergedAtStep } = await runEpoch(stepper, options, epoch - 1);
      const state = await stepper.state();
      const seconds = (performance.now() - started) / 1000;
      scores = divergedAtStep || !Object.values(state).every(allFinite) ? undefined : await score();
      // The last step can leave weights that are finite, but so large that every output overflows.
      if (
        !scores ||
        Object.values(scores).some(({ confusion }) => confusion.flat().every((count) => count === 0))
      ) {
        return {
          status: 'diverged',
          history,
          epoch,
          divergedAtStep: divergedAtStep ?? epoch * stepsPerEpoch(options.data),
        };
      }
      const accuracy = Object.fromEntries(
        Object.entries(scores).map(([name, found]) => [name, found.accuracy]),
      );
      history.push({ epoch, loss, accuracy, seconds });
      if (patience !== undefined && bestEpoch(history) === epoch) best = await weightsOf(model);
      await options.onEpoch?.({ history: [...history], state, best });
    }
    if (best) stepper.restore(best);
    const epoch = best ? bestEpoch(history) : history.length;
    return {
      status: 'finished',
      history,
      epoch,
      scores: (epoch === history.length && scores) || (await score()),
    };
  } finally {
    await Promise.all([stepper.dispose(), evaluator.dispose()]);
  }
}
