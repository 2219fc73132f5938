// Corrections to the gradients of operations that slide a window.
import * as tf from '@tensorflow/tfjs';
import type { Correction } from './patching.ts';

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
    // For volumes, TensorFlow.js lets `same` padding be negative.
    const named = pad === 'same' ? Math.floor((x.rank === 5 ? excess : Math.max(0, excess)) / 2) : 0;
    const before = typeof pad === 'string' ? named : typeof pad === 'number' ? pad : pad[axis + 1][0];
    return { size, stride, length, places, before, after: excess - before };
  });
}

function paddingOf(sides: readonly Side[]): tf.backend_util.ExplicitPadding {
  const [down, across] = sides.map(({ before, after }): [number, number] => [before, after]);
  return [[0, 0], down, across, [0, 0]];
}

/** The stock gradient divides by the whole window, where the mean left the padding out. */
export const averagePooling: Correction =
  (stock) =>
  (dy, [x], attrs: WindowAttrs) => {
    // Native TensorFlow has it right.
    if (attrs.pad === 'valid' || tf.getBackend() === 'tensorflow') return stock(dy, [x], attrs as never);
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
      const unreached = sides.map(({ before, after }): [number, number] => [
        Math.max(0, -before),
        Math.max(0, -after),
      ]);
      const whole = tf.pad(spread, [[0, 0], ...unreached, [0, 0]]);
      return tf.slice(whole, [0, ...sides.map(({ before }) => Math.max(0, before)), 0], x.shape);
    };
    return { x: gradient };
  };

/** The stock gradient forgets `dimRoundingMode`, and so the windows that rounding up has added. */
export const rounding: Correction = (stock) => (dy, saved, attrs: WindowAttrs & Partial<tf.Conv2DAttrs>) => {
  if (!attrs.dimRoundingMode || attrs.dimRoundingMode === 'floor' || attrs.dataFormat === 'NCHW')
    return stock(dy, saved, attrs as never);
  const sides = sidesOf(saved[0], dy, attrs.filterSize ?? saved[1].shape, attrs);
  return stock(dy, saved, { ...(attrs as object), pad: paddingOf(sides) } as never);
};

/** The stock gradient mixes up the height and the width of the window. This one pools the slices, then their depth. */
export const volumeMaxima: Correction = (stock) => (dy, saved, attrs: WindowAttrs) => {
  if (tf.getBackend() === 'tensorflow') return stock(dy, saved, attrs as never);
  const [x, y] = saved;
  const [count, depth, height, width, channels] = x.shape;
  const [deep, ...flat] = sidesOf(x, dy, attrs.filterSize ?? 1, attrs);
  const pixels = flat[0].places * flat[1].places;
  const still: Side = { size: 1, stride: 1, length: pixels, places: pixels, before: 0, after: 0 };
  const run = (kernel: string, inputs: tf.NamedTensorMap, sides: Side[]): tf.Tensor =>
    tf.engine().runKernel(kernel, inputs, {
      filterSize: sides.map(({ size }) => size),
      strides: sides.map(({ stride }) => stride),
      pad: paddingOf(sides),
    }) as tf.Tensor;
  const gradient = (): tf.Tensor => {
    const slices = tf.reshape(x, [count * depth, height, width, channels]);
    const pooled = run('MaxPool', { x: slices }, flat);
    const [last, output, input] = [dy, y, pooled].map((each) =>
      tf.reshape(each, [count, -1, pixels, channels]),
    );
    const middle = tf.reshape(run('MaxPoolGrad', { dy: last, input, output }, [deep, still]), pooled.shape);
    return tf.reshape(run('MaxPoolGrad', { dy: middle, input: slices, output: pooled }, flat), x.shape);
  };
  return { x: gradient };
};
