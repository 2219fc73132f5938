// What both kinds of explanation start from.
import {
  type Engine,
  ensure,
  type HostArray,
  type OnProgress,
  sizeOf,
  toArray,
  type Values,
} from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Feature, Variable } from './features.ts';
import type { Predict } from './importance.ts';
import type { OutputOptions, Readout } from './outputs.ts';

/** The settings of {@link explain}. */
export interface ExplainOptions extends OutputOptions {
  /** The training rows [rows, features], as the model takes them. */
  readonly inputs: Values;
  /** What each input stands for. A name alone is a column that the model takes in its own units. */
  readonly features: readonly (string | Feature)[];
  /** Fit the shortest equation to `labels`, in place of the model's own polynomial. The default is false. */
  readonly sparse?: boolean;
  /** For `sparse`: each row's class number [rows], or its targets in their own units [rows, targets]. */
  readonly labels?: Values;
  /** For `sparse`: how much a row of each class counts [classes], in the fit and in the scores. The default is equally. */
  readonly classWeights?: readonly number[];
  /** For `sparse`: the most terms of an equation. The default is 40. */
  readonly maxTerms?: number;
  /** For `sparse`: other rows, on which each finished equation is scored beside the model. They choose nothing. */
  readonly test?: { readonly inputs: Values; readonly labels: Values };
  /** A row [features] to explain by its terms, as the model takes it. */
  readonly row?: Values;
  /** The default is `eager`. */
  readonly engine?: Engine;
  readonly onProgress?: OnProgress;
}

/** A model with its training rows. */
export interface Subject {
  readonly model: tf.LayersModel;
  readonly variables: readonly Variable[];
  /** The variables as they are on some rows. */
  readonly measure: (rows: Int32Array) => readonly Variable[];
  readonly inputs: HostArray;
  /** Every row, in random order. */
  readonly order: Int32Array;
  readonly readouts: readonly Readout[];
  /** The model's own outputs. */
  readonly outputsAt: Predict;
  /** Each readout of those. */
  readonly readoutsAt: Predict;
  /** How much each variable matters to the model, from 0 to 1. */
  readonly weights: readonly number[];
}

/** Terms are ranked on at most this many training rows. */
export const RANKING_ROWS = 2000;

/** `values` as rows [rows, width]. */
export function tableOf(what: string, values: Values, width: number): HostArray {
  const { data, shape } = toArray(what, values);
  const fits = shape.length > 1 ? sizeOf(shape.slice(1)) === width : data.length % width === 0;
  ensure(fits && data.length > 0, `${what} must have rows of ${width} features, got shape [${shape}]`);
  return { data, shape: [data.length / width, width] };
}
