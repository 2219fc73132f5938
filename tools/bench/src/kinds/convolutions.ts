import { sizeOf } from '@polynet/core';
import type { ModelConfig } from '@polynet/poly-layers';
import { crossEntropy, sgd, smoothed } from '@polynet/training';
import { IMAGE_SHAPES, stepFlops, stepping } from '../networks.ts';
import type { Workload, Workloads } from '../workload.ts';

/** That of `cvpr-2023`. */
const RECIPE = { batchSize: 128, momentum: 0.9, weightDecay: 5e-4, labelSmoothing: 0.1 };

function step(width: number, trainLimit: number): Workload {
  const { batchSize, labelSmoothing, momentum, weightDecay } = RECIPE;
  const config: ModelConfig = {
    model: 'r-polynet',
    inputShape: IMAGE_SHAPES['cifar-10'],
    classes: 10,
    width,
  };
  const options = { loss: smoothed(crossEntropy, labelSmoothing), optimizer: sgd({ momentum, weightDecay }) };
  const stem = sizeOf(config.inputShape) * 3 * 3 * width;
  return {
    peers: { names: ['pytorch', 'jax'], kind: 'conv', settings: { width, recipe: RECIPE } },
    flops: { count: stepFlops(config, batchSize, stem), precision: 'float32' },
    library: (engine) => stepping(config, { ...options, engine }, batchSize, 2),
    command: async (cli, folder) => ({
      ...(await cli.train(folder, { recipe: 'cvpr-2023', dataset: 'cifar-10', width, trainLimit })),
      units: trainLimit / batchSize,
    }),
  };
}

/** One training step of an R-PolyNet. */
export const CONVOLUTIONS: Workloads = {
  'conv/r-polynet-16': step(16, 5120),
  'conv/r-polynet-64': step(64, 1024),
};
