import { trackStatistic } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Forward, MakeWeight, PolynomialForward } from './layer.ts';

/** Added to each variance. */
export const EPSILON = 1e-5;

/** How a normalisation differs from plain batch normalisation. */
export interface NormalizationOptions {
  /** How many of the first channels are normalised within each example. */
  readonly instanceChannels?: number;
  /** The gain's starting value, or `none` for no gain. The default is 1. */
  readonly gain?: number | 'none';
  /** What the stored shift is multiplied by. The default is 1. */
  readonly shiftFactor?: number;
  /** A scalar to multiply the result by. It goes into the gain and the shift, which saves passes over the images. */
  readonly scale?: () => tf.Tensor | undefined;
}

/** A normalisation. Its `computeWith` is plain batch normalisation in evaluation mode. */
export type Normalization = PolynomialForward;

/** Batch normalisation over all but the last axis, which has `channels` entries, with PyTorch's conventions. */
export function normalization(
  make: MakeWeight,
  name: string,
  channels: number,
  options: NormalizationOptions = {},
): Normalization {
  const { instanceChannels = 0, gain: startingGain = 1, shiftFactor = 1, scale } = options;
  const gains =
    startingGain === 'none' ? undefined : make(`${name}.gain`, [channels], startingGain, { role: 'gain' });
  const shifts = make(`${name}.shift`, [channels], 0, { role: 'bias' });
  const affine = (): tf.Tensor[] => [
    gains?.read() ?? tf.ones([channels]),
    shiftFactor === 1 ? shifts.read() : tf.mul(shifts.read(), shiftFactor),
  ];
  const runningMean = make(`${name}.mean`, [channels], 0, { role: 'statistic' });
  const runningVariance = make(`${name}.variance`, [channels], 1, { role: 'statistic' });

  const isInstance = Float32Array.from({ length: channels }, (_, channel) =>
    Number(channel < instanceChannels),
  );
  /** The mean over each example's own positions: shape [examples, 1, …, channels]. */
  const local = (x: tf.Tensor): tf.Tensor =>
    x.rank > 2 ? tf.mean(x, [...x.shape.keys()].slice(1, -1), true) : x;
  /** An example's own statistic in the instance channels, and the shared one in the others. */
  const blend = (own: () => tf.Tensor, shared: tf.Tensor): tf.Tensor =>
    instanceChannels === 0
      ? shared
      : tf.add(tf.mul(own(), isInstance), tf.mul(shared, tf.sub(1, isInstance)));
  const pooled = (own: tf.Tensor): tf.Tensor => blend(() => own, tf.mean(own, 0, true));

  const normalize = (
    [x, gain, shift]: tf.Tensor[],
    fromBatch: boolean,
  ): { y: tf.Tensor; centred: tf.Tensor; inverse: tf.Tensor } => {
    const statistic = (of: () => tf.Tensor, running: tf.LayerVariable, correction: number): tf.Tensor => {
      if (!fromBatch) return blend(() => local(of()), running.read());
      const own = local(of());
      trackStatistic(running, tf.mul(tf.mean(own, 0), correction));
      return pooled(own);
    };
    const count = x.size / channels;
    const centred = tf.sub(
      x,
      statistic(() => x, runningMean, 1),
    );
    const variance = statistic(() => tf.square(centred), runningVariance, count / (count - 1));
    const inverse = tf.rsqrt(tf.add(variance, EPSILON));
    return { y: tf.add(tf.mul(centred, tf.mul(inverse, gain)), shift), centred, inverse };
  };

  // The gradient by hand takes half the passes over the images that automatic differentiation would.
  const inTraining = tf.customGrad((...args) => {
    const [x, gain, shift, save] = args as [tf.Tensor, tf.Tensor, tf.Tensor, tf.GradSaveFunc];
    const { y, centred, inverse } = normalize([x, gain, shift], true);
    save([centred, inverse, gain]);
    const gradFunc = (dy: tf.Tensor, [c, r, g]: tf.Tensor[]): tf.Tensor[] => {
      const [plain, aligned] = [local(dy), tf.mul(local(tf.mul(dy, c)), r)];
      const total = (means: tf.Tensor): tf.Tensor =>
        tf.mul(tf.sum(tf.reshape(means, [-1, channels]), 0), dy.size / means.size);
      const residual = tf.sub(tf.sub(dy, pooled(plain)), tf.mul(c, tf.mul(pooled(aligned), r)));
      return [tf.mul(residual, tf.mul(r, g)), total(aligned), total(plain)];
    };
    return { value: y, gradFunc };
  });

  const forward: Forward = (x, { training }) => {
    const factor = scale?.();
    const operands = [x, ...affine().map((values) => (factor ? tf.mul(values, factor) : values))];
    // One value has no spread to normalise by, as in a last batch of one example.
    return training && x.size > channels ? inTraining(...operands) : normalize(operands, false).y;
  };
  const computeWith: Normalization['computeWith'] = (arithmetic, x) => {
    const [gain, shift, mean] = [...affine(), runningMean.read()].map((values) =>
      arithmetic.constant(values),
    );
    const inverse = arithmetic.constant(tf.rsqrt(tf.add(runningVariance.read(), EPSILON)));
    const scaled = arithmetic.multiply(arithmetic.subtract(x, mean), arithmetic.multiply(inverse, gain));
    return arithmetic.add(scaled, shift);
  };
  return Object.assign(forward, { computeWith });
}
