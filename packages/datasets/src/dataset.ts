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

/** How features that are not pixels are brought onto [0, 1]: x becomes (x − low)/range along the last axis. */
export interface Scaling {
  readonly low: readonly number[];
  readonly range: readonly number[];
}

/** How a table was written. */
export interface TableForm {
  /** The names of its features, in order, if it has a header. */
  readonly columns?: readonly string[];
  /** The same, in place of `columns`, for a table of pixels and for ARFF, whose names are no part of a run's identity. */
  readonly featureNames?: readonly string[];
  /** The name of its label column, if it has a header. */
  readonly labelColumn?: string;
  /** A letter for each column: `f` for a feature, `l` for the label and `-` for one that was left out. */
  readonly roles?: string;
  readonly decimalMark?: '.' | ',';
  /** The character between its cells, if it is text. */
  readonly separator?: string;
  /** Its text encoding, if one was given. */
  readonly encoding?: string;
}

/** How the values of image files with more than 8 bits are brought onto [0, 1]. */
export interface PixelRange {
  /** The type of the values, such as `ushort` or `float`. */
  readonly depth: string;
  readonly black: number;
  readonly white: number;
}

/** How files became examples, so that later files can be prepared in the same way. */
export interface Preparation extends TableForm {
  /** Fitted to the training examples. Without it, the values are pixels. */
  readonly scaling?: Scaling;
  /** For pixels that were given as numbers, the value of white: 1 or 255. */
  readonly white?: number;
  /** For images that stream from disk. */
  readonly view?: View;
  /** For image files with more than 8 bits, unless they fill 16 bits or hold only bytes. */
  readonly pixelRange?: PixelRange;
  /** Whether a table gave the labels of image files. */
  readonly listed?: boolean;
  /** What lies behind transparent pixels, if that was given. */
  readonly background?: 'white' | 'black';
  /** Where an array of images had its channels. */
  readonly channelAxis?: 'first' | 'last';
}

/** What a model takes. */
export interface InputForm {
  /** The shape of one example. */
  readonly shape: readonly number[];
  readonly preparation?: Preparation;
  /** The name of each class. */
  readonly classes?: readonly string[];
}

/** A data set, split into training and test examples. */
export interface Dataset<Part extends Split = Split> {
  readonly name: string;
  /** For a data set of your own. */
  readonly preparation?: Preparation;
  /** What was left out of your files, and what was inferred about them. */
  readonly notes?: readonly string[];
  /** Set where a named set has other counts than the standard one, so that published figures do not apply. */
  readonly nonstandard?: boolean;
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

/** The positions of `labels` in two rising lists. The second has the share `fraction` of each class, at random. */
export function stratify(labels: Int32Array, fraction: number, seed: number): [Int32Array, Int32Array] {
  const count = Math.round(fraction * labels.length);
  ensure(
    count >= 1 && count < labels.length,
    `A held-out share of ${fraction} of ${labels.length} examples leaves one side of the split empty`,
  );
  // Evenly spaced picks from a list that is shuffled, then sorted by class, are stratified.
  const order = new Random(seed, 'validation')
    .permutation(labels.length)
    .sort((a, b) => labels[a] - labels[b]);
  const picks = (upTo: number): number => Math.round((upTo * count) / labels.length);
  const side = (heldOut: boolean): Int32Array =>
    order.filter((_, i) => picks(i + 1) > picks(i) === heldOut).sort();
  return [side(false), side(true)];
}

/** Holds out the share `fraction` of the examples, at random but with each class in proportion. */
export function splitValidation<Part extends Split>(
  split: Part,
  fraction: number,
  seed: number,
): { train: Part; validation: Part } {
  const [train, validation] = stratify(split.labels, fraction, seed).map((rows) => select(split, rows));
  return { train, validation };
}

/** The mean and deviation of each entry of the last axis (each channel of an image), with pixels on [0, 1]. */
export function channelStatistics({ inputs: { data, shape } }: Examples): {
  mean: number[];
  deviation: number[];
} {
  const channels = shape[shape.length - 1];
  const [count, unit] = [data.length / channels, data instanceof Uint8Array ? 255 : 1];
  // Blocks of rows stay in the cache while each of a wide table's columns passes over them.
  const block = channels * Math.ceil(2 ** 16 / channels);
  const [sums, sumsOfSquares] = [new Float64Array(channels), new Float64Array(channels)];
  for (let start = 0; start < data.length; start += block) {
    const end = Math.min(data.length, start + block);
    for (let channel = 0; channel < channels; channel++) {
      let sum = 0;
      let squares = 0;
      for (let i = start + channel; i < end; i += channels) {
        sum += data[i];
        squares += data[i] * data[i];
      }
      sums[channel] += sum;
      sumsOfSquares[channel] += squares;
    }
  }
  const moments = Array.from(sums, (sum, channel) => {
    const squares = sumsOfSquares[channel];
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
    else {
      const { data } = part.inputs;
      // One update takes less than 2 GiB.
      for (let at = 0; at < data.length; at += 2 ** 28) hash.update(data.subarray(at, at + 2 ** 28));
    }
    hash.update(part.labels);
  }
  return hash.digest('hex');
}
