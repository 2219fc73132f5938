import {
  type BatchSource,
  type Data,
  ensure,
  ensureNonNegative,
  type HostArray,
  type OnProgress,
  type Progress,
} from '@polynet/core';
import { constant, type Schedule } from './schedules.ts';
import type { PlannedStep, Stepper, StepResult } from './stepper.ts';

/** How far training has come. */
export interface TrainProgress extends Progress {
  /** The steps taken, of `steps` in all. */
  readonly step: number;
  readonly steps: number;
  /** From 1. */
  readonly epoch: number;
  /** The mean loss of an example so far in this epoch. */
  readonly loss: number;
}

/** The settings of training that decide the steps of an epoch. */
export interface EpochOptions {
  /** The examples to learn from. Arrays are shuffled anew in each epoch. */
  readonly data: Data;
  readonly epochs: number;
  /** The peak learning rate. */
  readonly learningRate: number;
  /** The factor on the learning rate at each step. The default is a constant rate. */
  readonly schedule?: Schedule;
  /** Fixes the dropout masks, the other random draws of a step, and the shuffling of arrays. The default is 0. */
  readonly seed?: number;
  /** The steps between two calls of `afterSteps`, and of `onProgress`. Fewer suit slow steps. The default is 64. */
  readonly stepsPerCall?: number;
  /** Called, and awaited, every `stepsPerCall` steps and at the end of each epoch. It may read and change the weights. */
  readonly afterSteps?: () => unknown;
  /** Called every `stepsPerCall` steps and at the end of each epoch. The model's weights may lag behind. */
  readonly onProgress?: OnProgress<TrainProgress>;
}

type Settings = Omit<EpochOptions, 'data'> & { readonly data: BatchSource<HostArray> };

/** The number of batches in one pass over `data`. */
export function stepsPerEpoch(data: BatchSource<unknown>): number {
  return Math.ceil(data.count / data.batchSize);
}

/** The steps of an epoch (from 0). */
async function* plan(options: Settings, epoch: number): AsyncGenerator<PlannedStep, undefined> {
  const { data, epochs, learningRate, schedule = constant } = options;
  const perEpoch = stepsPerEpoch(data);
  let step = epoch * perEpoch;
  for await (const batch of data.batches(epoch)) {
    ensure(
      step < (epoch + 1) * perEpoch,
      () =>
        `train: the source gave more than the ${perEpoch} batches that its count and batchSize make. Only the last batch may hold fewer than ${data.batchSize} examples.`,
    );
    const factor = schedule(step, epochs * perEpoch);
    ensureNonNegative(`train: the schedule's factor at step ${step}`, factor);
    yield { batch, rate: learningRate * factor, step: ++step };
  }
}

/** Trains for one epoch (from 0), and returns the mean loss of an example or the step (from 1) that diverged. */
export async function runEpoch(
  stepper: Stepper,
  options: Settings,
  epoch: number,
): Promise<{ loss: number; divergedAtStep?: number }> {
  const { data, epochs, seed = 0, stepsPerCall = 64, afterSteps, onProgress } = options;
  const perEpoch = stepsPerEpoch(data);
  const steps = epochs * perEpoch;
  stepper.random.restart(seed, 'masks', epoch);
  const planned = plan(options, epoch);
  const sizes: number[] = [];
  let [total, seen, taken] = [0, 0, 0];
  let divergedAtStep: number | undefined;
  // The engine keeps the weights to itself for a whole chunk, so only `afterSteps` cuts an epoch up. No batch is
  // read before its turn, since a source may refill its arrays meanwhile.
  async function* chunk(): AsyncGenerator<PlannedStep> {
    for (let left = afterSteps ? stepsPerCall : Infinity; left > 0 && !divergedAtStep; left--) {
      const { value } = await planned.next();
      if (!value) return;
      sizes.push(value.batch.inputs.shape[0]);
      yield value;
    }
  }
  const count = ({ loss, gradientNorm }: StepResult): void => {
    total += loss * sizes[taken];
    seen += sizes[taken++];
    const step = epoch * perEpoch + taken;
    if (!Number.isFinite(loss + gradientNorm)) divergedAtStep ??= step;
    if (!divergedAtStep && (taken % stepsPerCall === 0 || taken === perEpoch))
      onProgress?.({ share: Math.min(1, step / steps), step, steps, epoch: epoch + 1, loss: total / seen });
  };
  try {
    while ((await stepper.run(chunk(), count)).length > 0 && !divergedAtStep && afterSteps)
      await afterSteps();
  } finally {
    await planned.return(undefined);
  }
  return { loss: total / seen, divergedAtStep };
}
