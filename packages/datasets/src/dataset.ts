import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { type NdArray, takeRows } from '@polynet/core/arrays';
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import type { View } from './images.ts';

/** Labelled examples in memory. */
export interface Examples {
  /** Images are bytes of shape [examples, height, width, channels], where byte b stands for b/255. */
  readonly inputs: NdArray<Uint8Array | Float32Array>;
  /** The class of each example, from 0. */
  readonly labels: Int32Array;
}

/** Labelled images that stay on disk until a batch needs them. */
export interface ImageFiles {
  readonly paths: readonly string[];
  readonly view: View;
  /** The class of each image, from 0. */
  readonly labels: Int32Array;
}

/** Examples in memory or on disk. `batched` reads either. */
export type Split = Examples | ImageFiles;

/** A data set with its official split. */
export interface Dataset<Part extends Split = Split> {
  readonly name: string;
  /** The name of each class. */
  readonly classes: readonly string[];
  readonly train: Part;
  readonly test: Part;
}

/** The shape of one example. */
export function shapeOf(split: Split): number[] {
  return 'paths' in split ? [split.view.side, split.view.side, 3] : split.inputs.shape.slice(1);
}

/** A copy of the examples at `indices`. */
export function select<Part extends Split>(split: Part, indices: Int32Array): Part {
  const labels = indices.map((index) => split.labels[index]);
  if ('paths' in split)
    return { ...split, paths: Array.from(indices, (index) => split.paths[index]), labels };
  return { ...split, inputs: takeRows(split.inputs, indices), labels };
}

/** The first `count` examples, or all if there are fewer. No image is copied. */
export function head<Part extends Split>(split: Part, count: number): Part {
  if (count >= split.labels.length) return split;
  ensureInteger('head: count', count);
  const labels = split.labels.subarray(0, count);
  if ('paths' in split) return { ...split, paths: split.paths.slice(0, count), labels };
  const { data, shape } = split.inputs;
  return {
    ...split,
    inputs: { data: data.subarray(0, (data.length / shape[0]) * count), shape: shape.with(0, count) },
    labels,
  };
}

/** A seeded random choice of `count` examples, or all if there are fewer. */
export function sample<Part extends Split>(split: Part, count: number, seed: number): Part {
  if (count >= split.labels.length) return split;
  return select(split, new Random(seed, 'sample').permutation(split.labels.length).slice(0, count).sort());
}

/** Holds out the share `fraction` of the examples, at random but with each class in proportion. */
export function splitValidation<Part extends Split>(
  split: Part,
  fraction: number,
  seed: number,
): { train: Part; validation: Part } {
  const { labels } = split;
  const count = Math.round(fraction * labels.length);
  ensure(
    count >= 1 && count < labels.length,
    `A validation share of ${fraction} of ${labels.length} examples leaves one side of the split empty`,
  );
  // Evenly spaced picks from a list that is shuffled, then sorted by class, are stratified.
  const order = new Random(seed, 'validation')
    .permutation(labels.length)
    .sort((a, b) => labels[a] - labels[b]);
  const picks = (upTo: number): number => Math.round((upTo * count) / labels.length);
  const side = (heldOut: boolean): Part =>
    select(split, order.filter((_, i) => picks(i + 1) > picks(i) === heldOut).sort());
  return { train: side(false), validation: side(true) };
}

/** The mean and deviation of each entry of the last axis (each channel of an image), with pixels on [0, 1]. */
export function channelStatistics({ inputs: { data, shape } }: Examples): {
  mean: number[];
  deviation: number[];
} {
  const channels = shape[shape.length - 1];
  const [count, unit] = [data.length / channels, data instanceof Uint8Array ? 255 : 1];
  const moments = Array.from({ length: channels }, (_, channel) => {
    let sum = 0;
    let squares = 0;
    for (let i = channel; i < data.length; i += channels) {
      sum += data[i];
      squares += data[i] * data[i];
    }
    const variance = Math.max(0, squares / count - (sum / count) ** 2);
    // A constant channel is left unscaled.
    return { mean: sum / count / unit, deviation: Math.sqrt(variance) / unit || 1 };
  });
  return { mean: moments.map(({ mean }) => mean), deviation: moments.map(({ deviation }) => deviation) };
}

/**
 * The SHA-256 of the shapes, values and labels of `parts`, in hexadecimal. For images on disk it covers each file's
 * name and size in place of its values, which would take as long to read as an epoch.
 */
export function fingerprint(...parts: Split[]): string {
  const hash = createHash('sha256');
  for (const part of parts) {
    hash.update(`[${part.labels.length},${shapeOf(part)}]`);
    if ('paths' in part)
      for (const path of part.paths) hash.update(`${basename(path)}/${statSync(path).size}/`);
    else hash.update(part.inputs.data);
    hash.update(part.labels);
  }
  return hash.digest('hex');
}
