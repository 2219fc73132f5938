// Gradients of TensorFlow.js that are not the derivatives of their operations, written again for any backend.
import * as tf from '@tensorflow/tfjs';
import { sizeOf } from '../arrays.ts';
import { withProperty } from './patching.ts';

type Gradient = (dy: tf.Tensor, saved: tf.Tensor[], attrs: never) => Record<string, () => tf.Tensor>;
type Correction = (stock: Gradient) => Gradient;

interface WindowAttrs {
  readonly filterSize?: number | number[];
  readonly strides: number | number[];
  readonly pad: 'same' | 'valid' | number | number[][];
  readonly dimRoundingMode?: string;
}

/** How a window moves along one axis. */
interface Side {
  readonly size: number;
  readonly stride: number;
  /** The lengths of the input and of the result. */
  readonly length: number;
  readonly places: number;
  /** The padding that the windows really cover. `after` is negative if they stop short of the end. */
  readonly before: number;
  readonly after: number;
}

/** The sides of a window of `sizes` that turned `x` [examples, …, channels] into the shape of `dy`. */
function sidesOf(
  x: tf.Tensor,
  dy: tf.Tensor,
  sizes: number | number[],
  { strides, pad }: WindowAttrs,
): Side[] {
  return x.shape.slice(1, -1).map((length, axis) => {
    const [size, stride] = [sizes, strides].map((each) => (typeof each === 'number' ? each : each[axis]));
    const places = dy.shape[axis + 1];
    const excess = (places - 1) * stride + size - length;
    const named = pad === 'same' ? Math.floor(Math.max(0, excess) / 2) : 0;
    const before = typeof pad === 'string' ? named : typeof pad === 'number' ? pad : pad[axis + 1][0];
    return { size, stride, length, places, before, after: excess - before };
  });
}

/** The stock gradient divides by the whole window, where the mean left the padding out. */
const averagePooling: Correction =
  (stock) =>
  (dy, [x], attrs: WindowAttrs) => {
    if (attrs.pad === 'valid') return stock(dy, [x], attrs as never);
    const sides = sidesOf(x, dy, attrs.filterSize ?? 1, attrs);
    const gradient = (): tf.Tensor => {
      const scaled = sides.reduce((result, { size, stride, length, places, before }, axis) => {
        const gains = Array.from({ length: places }, (_, place) => {
          const start = place * stride - before;
          const inside = Math.min(length, start + size) - Math.max(0, start);
          return inside > 0 ? size / inside : 0;
        });
        return tf.mul(result, tf.tensor(gains, [places, ...Array(sides.length - axis).fill(1)]));
      }, dy);
      const around = (lengths: number[]): number[] => [x.shape[0], ...lengths, ...x.shape.slice(-1)];
      const covered = tf.zeros(around(sides.map(({ before, length, after }) => before + length + after)));
      const spread = stock(scaled, [covered], {
        ...attrs,
        pad: 'valid',
        dimRoundingMode: undefined,
      } as never).x();
      const unreached = sides.map(({ after }): [number, number] => [0, Math.max(0, -after)]);
      const whole = tf.pad(spread, [[0, 0], ...unreached, [0, 0]]);
      return tf.slice(whole, [0, ...sides.map(({ before }) => before), 0], x.shape);
    };
    return { x: gradient };
  };

/** The stock gradient forgets `dimRoundingMode`, and so the windows that rounding up has added. */
const rounding: Correction = (stock) => (dy, saved, attrs: WindowAttrs & Partial<tf.Conv2DAttrs>) => {
  if (!attrs.dimRoundingMode || attrs.dimRoundingMode === 'floor' || attrs.dataFormat === 'NCHW')
    return stock(dy, saved, attrs as never);
  const sides = sidesOf(saved[0], dy, attrs.filterSize ?? saved[1].shape, attrs);
  const pad = [[0, 0], ...sides.map(({ before, after }) => [before, after]), [0, 0]];
  return stock(dy, saved, { ...(attrs as object), pad } as never);
};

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

const CORRECTIONS: Record<string, Correction> = {
  AvgPool: averagePooling,
  AvgPool3D: averagePooling,
  Conv2D: rounding,
  MaxPool: rounding,
  ResizeBilinear: resizing(tf.image.resizeBilinear),
  ResizeNearestNeighbor: resizing(tf.image.resizeNearestNeighbor),
};

/** Runs `work` with these gradients in place of the stock ones. */
export function withRightGradients<Result>(work: () => Result): Result {
  const wrapped = Object.entries(CORRECTIONS).reduce((inner, [kernel, correct]) => {
    const config = tf.getGradient(kernel) as unknown as { gradFunc: Gradient };
    return () => withProperty(config, 'gradFunc', correct(config.gradFunc), inner);
  }, work);
  return wrapped();
}
