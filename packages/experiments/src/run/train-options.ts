import { ensure } from '@polynet/core/errors';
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

/** The hooks of several components as one, in their order. */
function combined(all: readonly TrainingHooks[]): Omit<TrainingHooks, 'penalty' | 'rateFactor'> {
  const after = all.filter(({ afterSteps }) => afterSteps);
  const spans = after.flatMap(({ stepsPerCall }) => stepsPerCall ?? []);
  return {
    perturb: (context) =>
      all.reduce((inputs, { perturb }) => perturb?.({ ...context, inputs }) ?? inputs, context.inputs),
    objective: (loss, context) =>
      all.reduce((total, { objective, penalty }) => {
        const own = objective?.(total, context) ?? total;
        if (!penalty) return own;
        const extra = penalty(context);
        ensure(
          extra instanceof tf.Tensor && extra.size === 1,
          () => `A penalty must be a scalar tensor, got ${extra?.shape ? `shape [${extra.shape}]` : extra}`,
        );
        return tf.add(own, tf.reshape(extra, []));
      }, loss),
    ...(spans.length > 0 && { stepsPerCall: Math.min(...spans) }),
    ...(after.length > 0 && {
      async afterSteps() {
        for (const { afterSteps } of after) await afterSteps?.();
      },
    }),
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
    ...combined(hooks),
  };
}
