import { type Batch, type BatchSource, ensure, type NdArray, Random, toFloats } from '@polynet/core';
import { type Bounds, boundedFloats, clip, copyOf, type Floats, PIXELS, rowOf } from './bounds.ts';

/** Gaussian noise at a signal-to-noise ratio. */
export interface NoiseOptions {
  /** The variance of an example's own values over that of the noise, as a plain ratio (not decibels). */
  readonly snr: number;
  /** The default is 0. An example's noise depends only on this, on `stream` and on the example's index. */
  readonly seed?: number;
  /** Names the set, so that two sets with one seed get independent noise. */
  readonly stream?: string;
  /** Whether to clip the result to `bounds`, so that it is a valid input of an attack. On by default. */
  readonly clip?: boolean;
  /** The default is [0, 1]. */
  readonly bounds?: Bounds;
}

function deviationOf(values: Float32Array): number {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  const mean = sum / values.length;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) ** 2;
  return Math.sqrt(squares / values.length);
}

function noisy(
  inputs: Batch['inputs'],
  indices: ArrayLike<number>,
  draw: number,
  options: NoiseOptions,
): Floats {
  const { snr, seed = 0, stream = '', clip: clipped = true, bounds = PIXELS } = options;
  ensure(snr > 0, `noise: snr must be above 0, got ${snr}`);
  const result = copyOf(clipped ? boundedFloats(inputs, bounds) : { ...inputs, data: toFloats(inputs.data) });
  const noise = new Float32Array(result.data.length / (indices.length || 1));
  for (let row = 0; row < indices.length; row++) {
    const example = rowOf(result, row);
    new Random(seed, 'noise', stream, draw, indices[row]).fillNormal(
      noise,
      deviationOf(example) / Math.sqrt(snr),
    );
    for (let i = 0; i < example.length; i++) example[i] += noise[i];
  }
  if (clipped) clip(result.data, bounds);
  return result;
}

/** A copy of `inputs` [examples, …] in which each example has normal noise of deviation σ(example)/√snr. */
export function addNoise(inputs: NdArray<Float32Array | Uint8Array>, options: NoiseOptions): Floats {
  return noisy(inputs, [...Array(inputs.shape[0]).keys()], 0, options);
}

/** `source` with noise as in {@link addNoise}. Each example keeps its noise in every epoch, unless `redraw` is set. */
export function withNoise(
  source: BatchSource,
  options: NoiseOptions & { readonly redraw?: boolean },
): BatchSource {
  return {
    count: source.count,
    batchSize: source.batchSize,
    async *batches(epoch: number): AsyncGenerator<Batch> {
      for await (const batch of source.batches(epoch)) {
        yield { ...batch, inputs: noisy(batch.inputs, batch.indices, options.redraw ? epoch : 0, options) };
      }
    },
  };
}
