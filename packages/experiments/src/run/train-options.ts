import { ensure, ensureInteger } from '@polynet/core/errors';
import type { RunSettings } from '@polynet/store';
import { type Scores, smoothed, type TrainOptions, withRateFactors, withWarmup } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import type { Labelling, Training, TrainingHooks } from '../components/component.ts';
import { valuesOf } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import { defencesOf, regularizersOf } from '../settings/choose.ts';
import { commonOf } from '../settings/common.ts';

/** Convolutional steps are slow, so progress is reported more often. */
const CONV_STEPS_PER_CALL = 8;

/** The default of `stepsPerCall` in the training loop. */
const USUAL_PERIOD = 64;

function divisor(a: number, b: number): number {
  return b === 0 ? a : divisor(b, a % b);
}

/** One `afterSteps` that calls each of `hooks` at its own period, and at the end of each epoch of `perEpoch` steps. */
function periodic(
  hooks: readonly TrainingHooks[],
  perEpoch: number,
): Pick<TrainingHooks, 'afterSteps' | 'stepsPerCall'> {
  const periods = hooks.map(({ stepsPerCall = USUAL_PERIOD }) => stepsPerCall);
  for (const period of periods) ensureInteger('stepsPerCall', period);
  const stepsPerCall = periods.reduce(divisor);
  let taken = 0;
  return {
    stepsPerCall,
    async afterSteps() {
      taken = taken + stepsPerCall < perEpoch ? taken + stepsPerCall : 0;
      for (const [i, hook] of hooks.entries()) if (taken % periods[i] === 0) await hook.afterSteps?.();
    },
  };
}

/** What a hook returned, which must be a tensor of `size` values. */
function returned(hook: string, value: unknown, size: number): tf.Tensor {
  const got = value instanceof tf.Tensor ? `shape [${value.shape}]` : String(value);
  ensure(
    value instanceof tf.Tensor && value.size === size,
    `The hook ${hook} must return ${size === 1 ? 'a scalar tensor' : 'a tensor like its inputs'}, got ${got}`,
  );
  return value;
}

/** The hooks of several components as one, in their order. */
function combined(
  all: readonly TrainingHooks[],
  perEpoch: number,
): Omit<TrainingHooks, 'penalty' | 'rateFactor'> {
  const after = all.filter(({ afterSteps }) => afterSteps);
  return {
    perturb: (context) =>
      all.reduce(
        (inputs, hooks) =>
          hooks.perturb ? returned('perturb', hooks.perturb({ ...context, inputs }), inputs.size) : inputs,
        context.inputs,
      ),
    objective: (loss, context) =>
      all.reduce((total, hooks) => {
        const own = hooks.objective ? returned('objective', hooks.objective(total, context), 1) : total;
        return tf.reshape<tf.Rank.R0>(
          hooks.penalty ? tf.add(own, returned('penalty', hooks.penalty(context), 1)) : own,
          [],
        );
      }, loss),
    ...(after.length > 0 && periodic(after, perEpoch)),
  };
}

/** What `settings` mean to the training loop, but for the data. */
export async function trainOptionsOf(
  settings: RunSettings,
  { names, baseline, ...training }: Training & Labelling,
  registry: Registry,
): Promise<Omit<TrainOptions<Scores, never>, 'data'>> {
  const { epochs, learningRate, clipNorm, patience, seed, labelSmoothing, warmup } = commonOf(settings);
  const model = registry.find('model', settings.model);
  const hooks: TrainingHooks[] = [];
  for (const each of [...defencesOf(settings, registry), ...regularizersOf(settings, model, registry)])
    hooks.push(await each.create(valuesOf(each.options, settings), training));
  const loss = registry.find('loss', settings.loss);
  const schedule = registry.find('schedule', settings.schedule);
  const optimizer = registry.find('optimizer', settings.optimizer);
  return {
    ...{ epochs, learningRate, patience, seed },
    loss: smoothed(await loss.create(valuesOf(loss.options, settings), { names, baseline }), labelSmoothing),
    optimizer: hooks.reduce(
      (inner, { rateFactor }) => (rateFactor ? withRateFactors(inner, rateFactor) : inner),
      await optimizer.create(valuesOf(optimizer.options, settings), undefined),
    ),
    schedule: withWarmup(await schedule.create(valuesOf(schedule.options, settings), { epochs }), warmup),
    clipNorm: clipNorm === 'none' ? undefined : clipNorm,
    stepsPerCall: model.family === 'convolutional' ? CONV_STEPS_PER_CALL : undefined,
    ...combined(hooks, training.steps / epochs),
  };
}
