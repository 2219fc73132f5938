// Gradients of TensorFlow.js that are not the derivatives of their operations, written again for any backend.

import * as tf from '@tensorflow/tfjs';
import { sizeOf } from '../arrays.ts';
import { ensure } from '../errors.ts';
import { anyStatistics } from './broadcasting.ts';
import { type Correction, type Gradient, withProperty } from './patching.ts';
import { averagePooling, rounding, volumeMaxima } from './windows.ts';

/** The stock gradients ignore `halfPixelCenters`. Resizing is linear along each side, so its matrix gives the true one. */
function resizing(resize: typeof tf.image.resizeBilinear): Correction {
  return () =>
    (dy, [images], { alignCorners, halfPixelCenters }: tf.ResizeBilinearAttrs) => {
      // Moves the last axis but one to the second place, at its length before the resizing.
      const back = (result: tf.Tensor, length: number): tf.Tensor => {
        const [count, other, resized, channels] = result.shape;
        const identity = tf.reshape<tf.Rank.R4>(tf.eye(length), [1, length, 1, length]);
        const matrix = tf.reshape(resize(identity, [resized, 1], alignCorners, halfPixelCenters), [
          resized,
          length,
        ]);
        const lines = tf.reshape(tf.transpose(result, [0, 1, 3, 2]), [
          sizeOf([count, other, channels]),
          resized,
        ]);
        return tf.transpose(
          tf.reshape(tf.matMul(lines, matrix), [count, other, channels, length]),
          [0, 3, 1, 2],
        );
      };
      const [, height, width] = images.shape;
      return { images: () => back(back(dy, width), height) };
    };
}

/** The stock gradients fail on a list of one result, as in a recurrent layer on a sequence of length 1. */
const oneOrMore: Correction = (stock) => (dy, saved, attrs) => stock([dy].flat() as never, saved, attrs);

/** The stock gradients refuse dilations, in words that name neither the option nor a way out. */
const undilated: Correction = (stock) => (dy, saved, attrs) => {
  // The depthwise layer passes null.
  const { dilations } = attrs as { dilations?: number | number[] | null };
  ensure(
    [dilations ?? 1].flat().every((dilation) => dilation === 1),
    'TensorFlow.js has no gradient for a convolution whose dilationRate is above 1, so no engine can train or attack it. Use a larger kernel or strides.',
  );
  return stock(dy, saved, attrs);
};

/** A gradient of 0 for a kernel that gives bools. */
function flat(kernelName: string, inputsToSave: string[]): tf.GradConfig {
  const gradFunc: tf.GradConfig['gradFunc'] = (_dy, saved) =>
    Object.fromEntries(inputsToSave.map((name, i) => [name, () => tf.zeros(saved[i].shape)]));
  return { kernelName, inputsToSave, gradFunc };
}

const STEPWISE = [
  ...['All', 'Any', 'LogicalNot'].map((name) => flat(name, ['x'])),
  ...['Equal', 'Greater', 'Less', 'LessEqual', 'LogicalAnd', 'LogicalOr', 'NotEqual'].map((name) =>
    flat(name, ['a', 'b']),
  ),
];

const CORRECTIONS: Record<string, Correction> = {
  AvgPool: averagePooling,
  AvgPool3D: averagePooling,
  Conv2D: (stock) => undilated(rounding(stock)),
  Conv3D: undilated,
  DepthwiseConv2dNative: undilated,
  FusedBatchNorm: anyStatistics,
  MaxPool: rounding,
  MaxPool3D: volumeMaxima,
  SplitV: oneOrMore,
  Unpack: oneOrMore,
  ResizeBilinear: resizing(tf.image.resizeBilinear),
  ResizeNearestNeighbor: resizing(tf.image.resizeNearestNeighbor),
};

/** Runs `work` with these gradients in place of the stock ones. */
export function withRightGradients<Result>(work: () => Result): Result {
  const wrapped = Object.entries(CORRECTIONS).reduce((inner, [kernel, correct]) => {
    const config = tf.getGradient(kernel) as unknown as { gradFunc: Gradient };
    return () => withProperty(config, 'gradFunc', correct(config.gradFunc), inner);
  }, work);
  // Without a gradient of 0, nothing before a masking or a thresholdedReLU layer could be trained.
  const missing = STEPWISE.filter(({ kernelName }) => !tf.getGradient(kernelName));
  for (const config of missing) tf.registerGradient(config);
  try {
    return wrapped();
  } finally {
    for (const { kernelName } of missing) tf.unregisterGradient(kernelName);
  }
}
