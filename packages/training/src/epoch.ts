import type { BatchSource } from '@polynet/core';
import { constant, type Schedule } from './schedules.ts';
import type { PlannedStep, Stepper } from './stepper.ts';

/** The settings of training that decide the steps of an epoch. */
export interface EpochOptions {
  readonly data: BatchSource;
  readonly epochs: number;
  /** The peak learning rate. */
  readonly learningRate: number;
  /** The default is a constant rate. */
  readonly schedule?: Schedule;
  /** Fixes the dropout masks. The default is 0. */
  readonly seed?: number;
  /** The steps between two calls of `afterSteps`, and of `onProgress`. Fewer suit slow steps. The default is 64. */
  readonly stepsPerCall?: number;
  /** Called, and awaited, every `stepsPerCall` steps and at the end of each epoch. It may read and change the weights. */
  readonly afterSteps?: () => unknown;
  /** Called every `stepsPerCall` steps and at the end of each epoch. The model's weights may lag behind. */
  readonly onProgress?: (progress: { step: number; steps: number; epoch: number; loss: number }) => void;
}

/** The number of batches in one pass over `data`. */
export function stepsPerEpoch(data: BatchSource): number {
  return Math.ceil(data.count / data.batchSize);
}

/** The steps of an epoch (from 0). */
async function* plan(options: EpochOptions, epoch: number): AsyncGenerator<PlannedStep, undefined> {
  const { data, epochs, learningRate, schedule = constant } = options;
  let step = epoch * stepsPerEpoch(data);
  for await (const batch of data.batches(epoch))
    yield { batch, rate: learningRate * schedule(step, epochs * stepsPerEpoch(data)), step: ++step };
}

/** Trains for one epoch (from 0), and returns the mean loss of an example or the step (from 1) that diverged. */
export async function runEpoch(
  stepper: Stepper,
  options: EpochOptions,
  epoch: number,
): Promise<{ loss: number; divergedAtStep?: number }> {
  const { data, epochs, seed = 0, stepsPerCall = 64, afterSteps, onProgress } = options;
  const perEpoch = stepsPerEpoch(data);
  stepper.random.restart(seed, 'masks', epoch);
  const planned = plan(options, epoch);
  const sizes: number[] = [];
  let [total, seen, taken] = [0, 0, 0];
  let divergedAtStep: number | undefined;
  let next = await planned.next();
  // The engine keeps the weights to itself for a whole stretch, so only `afterSteps` cuts an epoch up.
  async function* stretch(): AsyncGenerator<PlannedStep> {
    for (let left = afterSteps ? stepsPerCall : Infinity; left > 0 && next.value && !divergedAtStep; left--) {
      sizes.push(next.value.batch.labels.length);
      yield next.value;
      next = await planned.next();
    }
  }
  try {
    while (!next.done) {
      await stepper.run(stretch(), ({ loss, gradientNorm }) => {
        total += loss * sizes[taken];
        seen += sizes[taken++];
        const step = epoch * perEpoch + taken;
        if (!Number.isFinite(loss + gradientNorm)) divergedAtStep ??= step;
        if (!divergedAtStep && (taken % stepsPerCall === 0 || taken === perEpoch))
          onProgress?.({ step, steps: epochs * perEpoch, epoch: epoch + 1, loss: total / seen });
      });
      if (divergedAtStep) break;
      await afterSteps?.();
    }
  } finally {
    await planned.return(undefined);
  }
  return { loss: total / seen, divergedAtStep };
}
