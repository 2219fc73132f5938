// One training step of a fully connected polynomial: forward, backward, clipping and the optimiser.
import { sizeOf } from '@polynet/core';
import type { Standardization } from '@polynet/poly-layers';
import { adamw, crossEntropy, sgd, smoothed } from '@polynet/training';
import { configOf, MODERATE, type Network, SMALL, stepFlops, stepping, THESIS } from '../networks.ts';
import type { Workload, Workloads } from '../workload.ts';

/** How a step is taken. The keys are also flags of `polynet train`, and settings of the peers. */
export type Recipe = {
  readonly batchSize: number;
  readonly clipNorm: number;
  readonly optimizer: 'sgd' | 'adamw';
  /** β₁ for AdamW. */
  readonly momentum: number;
  readonly weightDecay: number;
  readonly labelSmoothing: number;
};

/** The step of the `thesis` recipe. */
export const PLAIN: Recipe = {
  batchSize: 64,
  clipNorm: 10,
  optimizer: 'sgd',
  momentum: 0,
  weightDecay: 0,
  labelSmoothing: 0,
};

/** The step of the `tuned` recipe, which is the default. */
const TUNED: Recipe = {
  batchSize: 128,
  clipNorm: 1,
  optimizer: 'adamw',
  momentum: 0.9,
  weightDecay: 0.05,
  labelSmoothing: 0.1,
};

const TUNED_EPOCHS = 5;

/** The size of the run that is timed through the command line. */
interface Run {
  readonly trainLimit: number;
  readonly epochs?: number;
}

/**
 * Steps in one timed call. The training loop makes a whole epoch in one, and only then hands the weights back to the
 * model. So a call is half of MNIST, or 64 steps where that would take seconds.
 */
function stepsPerCall(flops: number, batchSize: number): number {
  return flops > 1e9 ? 64 : 8 * Math.round(30_000 / batchSize / 8);
}

function step(
  network: Network,
  { trainLimit, epochs = 1 }: Run,
  changes: Partial<Recipe> = {},
  standardization?: Standardization,
): Workload {
  const config = { ...configOf(network), standardization };
  const recipe = { ...PLAIN, ...changes };
  const { batchSize, clipNorm, momentum, weightDecay, labelSmoothing } = recipe;
  const loss = labelSmoothing > 0 ? smoothed(crossEntropy, labelSmoothing) : crossEntropy;
  const optimizer =
    recipe.optimizer === 'sgd' ? sgd({ momentum, weightDecay }) : adamw({ beta1: momentum, weightDecay });
  const onInput = network.degree * sizeOf(config.inputShape) * (network.rank ?? network.width);
  const flops = stepFlops(config, batchSize, onInput);
  return {
    peers: { names: ['pytorch', 'jax'], kind: 'step', settings: { network, recipe, standardization } },
    flops: { count: flops, precision: 'float32' },
    library: (engine) =>
      stepping(config, { loss, clipNorm, optimizer, engine }, batchSize, stepsPerCall(flops, batchSize)),
    command: async (cli, folder) => ({
      ...(await cli.train(folder, { ...network, ...recipe, trainLimit, epochs })),
      units: epochs * Math.ceil(trainLimit / batchSize),
    }),
  };
}

const CIFAR: Network = { dataset: 'cifar-10', width: 3072, degree: 8 };
const [WHOLE, HALF] = [{ trainLimit: 60_000 }, { trainLimit: 32_000 }];

/** The thesis's networks as `train/*`, and other models, optimisers and sizes as `step/*`. */
export const STEPS: Workloads = {
  'train/mnist-full': step(THESIS, WHOLE),
  'train/mnist-rank-196': step({ ...THESIS, rank: 196 }, WHOLE),
  'train/mnist-rank-78': step({ ...THESIS, rank: 78 }, { ...WHOLE, epochs: 2 }),
  'train/mnist-small': step(SMALL, { ...WHOLE, epochs: 15 }),
  'train/cifar-full': step(CIFAR, { trainLimit: 12_800 }),
  'train/cifar-rank-307': step({ ...CIFAR, rank: 307 }, { trainLimit: 32_000 }),
  'step/default': {
    ...step(MODERATE, WHOLE, TUNED, { mean: [0.1307], deviation: [0.3081] }),
    command: async (cli, folder) => ({
      ...(await cli.train(folder, { recipe: 'tuned', dataset: 'mnist', epochs: TUNED_EPOCHS })),
      units: TUNED_EPOCHS * Math.ceil(WHOLE.trainLimit / TUNED.batchSize),
    }),
  },
  'step/adamw': step(MODERATE, HALF, { optimizer: 'adamw', momentum: 0.9, weightDecay: 0.05 }),
  'step/momentum': step(MODERATE, HALF, { momentum: 0.9, weightDecay: 5e-4 }),
  'step/rank-dropout': step({ ...MODERATE, degree: 8, rank: 128, keep: 0.5 }, HALF),
  'step/ncp': step({ ...MODERATE, model: 'ncp' }, HALF),
  'step/batch-32': step(MODERATE, HALF, { batchSize: 32 }),
  'step/batch-512': step(MODERATE, { trainLimit: 51_200, epochs: 2 }, { batchSize: 512 }),
  'step/odd-333': step({ ...MODERATE, width: 333, degree: 5 }, HALF, { batchSize: 50 }),
  'step/odd-500-rank-37': step({ ...MODERATE, width: 500, degree: 7, rank: 37 }, WHOLE, { batchSize: 100 }),
};
