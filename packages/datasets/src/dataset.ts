import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { type NdArray, takeRows } from '@polynet/core/arrays';
import { ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type Feature, isPlain } from './features/inputs.ts';
import type { View } from './images.ts';

/** The numbers that a regression model is to predict, in their own units: shape [examples, targets]. */
export interface Targets extends NdArray<Float64Array> {
  /** The number of examples. */
  readonly length: number;
}

/** The class of each example, or its targets. */
export type Labels = Int32Array | Targets;

/** Labelled examples in memory. */
export interface Examples<Kind extends Labels = Int32Array> {
  /** Images are bytes of shape [examples, height, width, channels], where byte b stands for b/255. */
  readonly inputs: NdArray<Uint8Array | Float32Array>;
  /** The class of each example, from 0, or its targets. */
  readonly labels: Kind;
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

/** The same, for either task. */
export type AnySplit = Examples<Labels> | ImageFiles;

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
  /** The names of the targets, in regression. */
  readonly targets?: readonly string[];
  /** A letter for each column: `f` for numbers, `c` for categories, `l` for a label and `-` for one that was left out. */
  readonly roles?: string;
  readonly decimalMark?: '.' | ',';
  /** The character between its cells, if it is text. */
  readonly separator?: string;
  /** Whether it has a header, if that was given. */
  readonly header?: boolean;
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

/** The values of training images on [0, 1], by which later images on another scale are noticed. */
export interface Spread {
  /** The greatest value. */
  readonly peak: number;
  /** Nine images in ten have a value as low as this. */
  readonly floor: number;
  /** Nine images in ten have values as far apart as this. */
  readonly contrast: number;
}

/** How files became examples, so that later files can be prepared in the same way. */
export interface Preparation extends TableForm {
  /** Fitted to the training examples, with an entry for each input. Without it, the values are pixels. */
  readonly scaling?: Scaling;
  /** What the training rows taught about each feature of a table. `describeInputs` gives the inputs that they become. */
  readonly features?: readonly Feature[];
  /** For pixels that were given as numbers, the value of white: 1 or 255. */
  readonly white?: number;
  /** For images that stream from disk. */
  readonly view?: View;
  /** For image files with more than 8 bits, unless they fill 16 bits or hold only bytes. */
  readonly pixelRange?: PixelRange;
  /** Where the preparation is that of an earlier model: the test rows, one bit for each, in base 64. */
  readonly heldOut?: string;
  /** With `heldOut`: the number of examples that the earlier model had learnt. */
  readonly learnt?: number;
  /** Whether some image files have more than 8 bits. */
  readonly deep?: boolean;
  /** For arrays of images, and for image files with more than 8 bits. */
  readonly spread?: Spread;
  /** Whether a table gave the labels of image files. */
  readonly listed?: boolean;
  /** The name or the position of that table's label column. */
  readonly listColumn?: string;
  /** The level of subfolders that names the classes, if that was given. */
  readonly classDepth?: 1 | 2;
  /** Whether a column, or the folders among the images, marked the test examples. */
  readonly markedSplit?: boolean;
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
export interface Dataset<Part extends AnySplit = Split> {
  readonly name: string;
  /** For a data set of your own. */
  readonly preparation?: Preparation;
  /** What was left out of your files, and what was inferred about them. */
  readonly notes?: readonly string[];
  /** Set where a named set has other counts than the standard one, so that published figures do not apply. */
  readonly nonstandard?: boolean;
  /** The name of each class. A regression set has none, and names its targets in `preparation`. */
  readonly classes: readonly string[];
  readonly train: Part;
  readonly test: Part;
}

/** Whether `labels` are the targets of regression, not classes. */
export function isTargets(labels: Labels): labels is Targets {
  return 'data' in labels;
}

/** The number of outputs of a model for this data: one for each target, or for each class. */
export function outputsOf({ preparation, classes = [] }: Omit<InputForm, 'shape'>): number {
  return (preparation?.targets ?? classes).length;
}

/** A copy of the labels at `indices`. */
export function selectLabels(labels: Labels, indices: Int32Array): Labels {
  return isTargets(labels)
    ? { ...takeRows(labels, indices), length: indices.length }
    : indices.map((index) => labels[index]);
}

/** The shape of one example. */
export function shapeOf(split: AnySplit): number[] {
  return 'paths' in split ? [split.view.side, split.view.side, 3] : split.inputs.shape.slice(1);
}

/** A copy of the examples at `indices`. */
export function select<Part extends AnySplit>(split: Part, indices: Int32Array): Part {
  const labels = selectLabels(split.labels, indices);
  if ('paths' in split)
    return { ...split, paths: Array.from(indices, (index) => split.paths[index]), labels };
  return { ...split, inputs: takeRows(split.inputs, indices), labels };
}

/** The first `count` examples, or all if there are fewer. No image is copied. */
export function head<Part extends AnySplit>(split: Part, count: number): Part {
  if (count >= split.labels.length) return split;
  ensureInteger('head: count', count);
  const labels = selectLabels(
    split.labels,
    new Int32Array(count).map((_, i) => i),
  );
  if ('paths' in split) return { ...split, paths: split.paths.slice(0, count), labels };
  const { data, shape } = split.inputs;
  return {
    ...split,
    inputs: { data: data.subarray(0, (data.length / shape[0]) * count), shape: shape.with(0, count) },
    labels,
  };
}

/** A seeded random choice of `count` examples, or all if there are fewer. */
export function sample<Part extends AnySplit>(split: Part, count: number, seed: number): Part {
  if (count >= split.labels.length) return split;
  return select(split, new Random(seed, 'sample').permutation(split.labels.length).slice(0, count).sort());
}

/** The mean and deviation of each entry of the last axis (each channel of an image), with pixels on [0, 1]. */
export function channelStatistics({ inputs: { data, shape } }: Examples<Labels>): {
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
export function fingerprint(...parts: AnySplit[]): string {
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
    hash.update(isTargets(part.labels) ? part.labels.data : part.labels);
  }
  return hash.digest('hex');
}

/** What identifies a data set of your own beside its {@link fingerprint}: what its inputs and outputs mean. */
export function identityOf({ classes, preparation = {} }: Omit<InputForm, 'shape'>): unknown[] {
  const { scaling, columns, features, targets } = preparation;
  const plain = [classes, scaling, columns];
  return isPlain(preparation) && !targets ? plain : [...plain, features, targets];
}
