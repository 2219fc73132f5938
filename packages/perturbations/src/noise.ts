import {
  type Batch,
  type BatchSource,
  ensure,
  type LabelledArrays,
  Random,
  toArray,
  toFloats,
  toInputs,
  type Values,
} from '@polynet/core';
import { boundedFloats, clip, copyOf, type Floats, PIXELS, rowOf } from './bounds.ts';
import { changeMovable, layoutOf, movableOf } from './fixed.ts';
import type { Domain } from './options.ts';

/** Gaussian noise at a signal-to-noise ratio. */
export interface NoiseOptions extends Domain {
  /** The variance of an example's own values, less the fixed ones, over that of the noise, as a plain ratio (not decibels). */
  readonly snr: number;
  /** The default is 0. An example's noise depends only on this, on `stream` and on the example's index. */
  readonly seed?: number;
  /** Names the set, so that two sets with one seed get independent noise. */
  readonly stream?: string;
  /** Whether to clip the result to `bounds`, so that it is a valid input of an attack. On by default. */
  readonly clip?: boolean;
}

function deviationOf(values: Float32Array): number {
  // Sums about the first value lose no digits to a large mean.
  const origin = values[0];
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const offset = values[i] - origin;
    sum += offset;
    squares += offset * offset;
  }
  return Math.sqrt(Math.max(0, squares / values.length - (sum / values.length) ** 2));
}

function add(out: Float32Array, values: Float32Array): void {
  for (let i = 0; i < out.length; i++) out[i] += values[i];
}

function noisy(
  inputs: Batch['inputs'],
  indices: ArrayLike<number>,
  draw: number,
  options: NoiseOptions,
): Floats {
  const { snr, seed = 0, stream = '', clip: clipped = true, bounds = PIXELS, fixed = [] } = options;
  ensure(snr > 0, `noise: snr must be above 0, got ${snr}`);
  const floats = clipped ? boundedFloats(inputs, bounds) : { ...inputs, data: toFloats(inputs.data) };
  const result = floats.data === inputs.data ? copyOf(floats) : floats;
  const [noise, random] = [new Float32Array(result.data.length / (indices.length || 1)), new Random(seed)];
  const movable = movableOf(floats, fixed);
  // An example of one value has no variance, and so would silently get no noise.
  ensure(
    indices.length === 0 || (movable ? layoutOf(fixed, noise.length).free.filter(Boolean) : noise).length > 1,
    'Noise follows the variance of the values within an example, so it needs two or more that are not fixed, as categories are.',
  );
  const perturb = (values: Float32Array): void => {
    const room = movable ? noise.subarray(0, values.length) : noise;
    add(values, random.fillNormal(room, deviationOf(values) / Math.sqrt(snr)));
    if (clipped) clip(values, bounds);
  };
  for (let row = 0; row < indices.length; row++) {
    random.restart(seed, 'noise', stream, draw, indices[row]);
    changeMovable(rowOf(result, row), movable && rowOf(movable, row), perturb);
  }
  return result;
}

/** A copy of `inputs` [examples, …] in which each example has normal noise of deviation σ(example)/√snr. */
export function addNoise(inputs: Values, options: NoiseOptions): Floats {
  const array = toInputs('addNoise: inputs', inputs);
  ensure(
    array.data.length === 0 || array.data.length > array.shape[0],
    `addNoise: each example needs more than one value, but inputs [examples, …] have shape [${array.shape}]. Wrap a single example in an array.`,
  );
  return noisy(array, [...Array(array.shape[0]).keys()], 0, options);
}

/** The settings of {@link withNoise}. */
export interface NoisyDataOptions extends NoiseOptions {
  /** Whether each epoch draws new noise. By default each example keeps its own. */
  readonly redraw?: boolean;
}

/** `data` with noise as in {@link addNoise}. Arrays stay arrays, so that `train` shuffles them, and cannot be redrawn. */
export function withNoise<Labels>(data: BatchSource<Labels>, options: NoisyDataOptions): BatchSource<Labels>;
export function withNoise(data: LabelledArrays, options: NoiseOptions): LabelledArrays;
export function withNoise<Labels>(
  data: BatchSource<Labels> | LabelledArrays,
  options: NoisyDataOptions,
): BatchSource<Labels> | LabelledArrays {
  if (!('batches' in data)) {
    ensure(!options.redraw, 'withNoise: redraw needs a source of batches, such as batched() makes');
    const [count] = toArray('withNoise: labels', data.labels).shape;
    return { ...data, inputs: addNoise(toInputs('withNoise: inputs', data.inputs, { count }), options) };
  }
  return {
    count: data.count,
    batchSize: data.batchSize,
    async *batches(epoch: number): AsyncGenerator<Batch<Labels>> {
      for await (const batch of data.batches(epoch)) {
        yield { ...batch, inputs: noisy(batch.inputs, batch.indices, options.redraw ? epoch : 0, options) };
      }
    },
  };
}
