// The models and batches that several kinds of workload share.
import { type Batch, Random, sizeOf } from '@polynet/core';
import { buildModel, costOf, type ModelConfig } from '@polynet/poly-layers';
import { type StepOptions, Stepper } from '@polynet/training';
import type { Prepared } from './workload.ts';

/** A fully connected polynomial. Its keys are also flags of `polynet train`, and settings of the peers. */
export type Network = {
  readonly dataset: 'mnist' | 'cifar-10';
  readonly model?: 'ccp' | 'ncp';
  readonly width: number;
  readonly degree: number;
  readonly rank?: number;
  /** The keep probability of rank dropout. */
  readonly keep?: number;
};

/** The network of Chalkias (2023) for MNIST. */
export const THESIS: Network = { dataset: 'mnist', width: 784, degree: 16 };

/** A network that takes a few milliseconds a step. */
export const MODERATE: Network = { dataset: 'mnist', width: 256, degree: 4 };

/** A network whose steps are mostly overhead. */
export const SMALL: Network = { dataset: 'mnist', width: 64, degree: 4 };

/** The shape of one image of each data set. */
export const IMAGE_SHAPES = { mnist: [28, 28, 1], 'cifar-10': [32, 32, 3] };

/** The model of `network`, by default on flat examples. */
export function configOf(
  { dataset, keep, ...rest }: Network,
  inputShape: number[] = [sizeOf(IMAGE_SHAPES[dataset])],
): ModelConfig {
  return { ...rest, inputShape, classes: 10, init: 'xavier', dropout: keep ? { keep } : undefined };
}

/** The operations of a forward pass over `examples`. */
export function forwardFlops(config: ModelConfig, examples: number): number {
  return 2 * examples * costOf(config).multiplyAdds;
}

/**
 * The operations of a training step. Each product has two more in the backward pass, but for those that read the
 * input, which needs no gradient. `onInput` is their multiply-adds for one example.
 */
export function stepFlops(config: ModelConfig, examples: number, onInput: number): number {
  return 3 * forwardFlops(config, examples) - 2 * examples * onInput;
}

/** Random examples for a model. */
export function batchOf(
  { inputShape, classes }: ModelConfig,
  count: number,
): Pick<Batch, 'inputs' | 'labels'> {
  const [random, shape] = [new Random(0), [count, ...inputShape]];
  const inputs = { data: random.fillUniform(new Float32Array(sizeOf(shape)), 0, 0.5), shape };
  return { inputs, labels: Int32Array.from({ length: count }, () => random.integer(classes)) };
}

/** `count` training steps in one call, on a batch of `size`. */
export function stepping(config: ModelConfig, options: StepOptions, size: number, count: number): Prepared {
  const stepper = new Stepper(buildModel(config), options);
  const batch = batchOf(config, size);
  const steps = Array.from({ length: count }, (_, i) => ({ batch, rate: 1e-3, step: i + 1 }));
  return { work: () => stepper.run(steps), units: count };
}
