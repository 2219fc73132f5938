import { isConvModel } from '@polynet/poly-layers';
import {
  adamw,
  constant,
  cosine,
  crossEntropy,
  exponential,
  linear,
  sgd,
  smoothed,
  squaredError,
  stepped,
  type TrainOptions,
  withRateFactors,
  withWarmup,
} from '@polynet/training';
import type { RunData } from './data.ts';
import type { Resolved } from './resolve.ts';

/** Uₙ, Aₙ or Bₙ for n above 1. */
const LATER_MATRIX = /\/[UAB](?!1$)\d+$/;

/** What `settings` mean to the training loop. */
export function trainOptionsOf(settings: Resolved, data: RunData): TrainOptions {
  const { epochs, learningRate, momentum, weightDecay, clipNorm, patience, seed, laterRate } = settings;
  const schedules = {
    constant,
    cosine,
    linear,
    stepped: stepped(settings.milestones ?? [1 / 2, 3 / 4]),
    exponential: exponential(0.92, epochs),
  };
  const optimizer =
    settings.optimizer === 'sgd' ? sgd({ momentum, weightDecay }) : adamw({ beta1: momentum, weightDecay });
  return {
    data: data.train,
    validation: data.validation,
    monitor: data.scored,
    loss: smoothed(settings.loss === 'mse' ? squaredError : crossEntropy, settings.labelSmoothing),
    optimizer: laterRate
      ? withRateFactors(optimizer, (name) => (LATER_MATRIX.test(name) ? laterRate : 1))
      : optimizer,
    schedule: withWarmup(schedules[settings.schedule], settings.warmup),
    clipNorm: clipNorm === 'none' ? undefined : clipNorm,
    epochs,
    learningRate,
    patience,
    seed,
    stepsPerCall: isConvModel(settings.model) ? 8 : undefined,
  };
}
