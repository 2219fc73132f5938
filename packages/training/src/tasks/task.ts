import { ensure, type HostArray, type ModelEnds, type NdArray, type Values } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Loss } from '../losses.ts';

/** What the scores of every task include. */
export interface Scores {
  /** The number of examples that were scored. */
  readonly examples: number;
  /** How many of them had an output that is not finite. They count as wrong. */
  readonly overflowed: number;
}

/** Adds up the scores of one pass over some examples. It keeps none of the arrays that it is given. */
export interface Scorer<Result extends Scores> {
  /** Takes a batch's `outputs` [examples, outputs], and its `labels` as the task has read them. */
  add(outputs: NdArray, labels: HostArray): void;
  /** The scores of all batches so far. */
  result(): Result;
}

/** What a model is to learn: its targets, its default loss, its metrics, and how its outputs become predictions. */
export interface Task<Result extends Scores = Scores, Metric extends string = string, Predictions = unknown> {
  readonly name: string;
  /** The default loss. */
  readonly loss: Loss;
  /** The metric that the history records, and that early stopping follows by default. */
  readonly metric: Metric;
  /** Which way is better, for each of the scores that rate a model. */
  readonly metrics: Readonly<Record<string, 'higher' | 'lower'>>;
  /** Throws if the model cannot do this task. `what` names the caller, as in `train`. */
  check(what: string, model: ModelEnds): void;
  /** Checks `labels`, against the number of the model's `outputs` if that is known, and gives them as [examples, …]. */
  read(what: string, labels: Values, outputs?: number): HostArray;
  /** Labels that have been read, as the training step takes them. */
  feed(labels: HostArray): NdArray;
  /** The targets [examples, outputs] that a loss takes, from labels that were fed to the step. */
  targetsOf(labels: tf.Tensor, outputs: number): tf.Tensor;
  /** What the model's `outputs` [examples, outputs] mean. */
  predict(outputs: NdArray, model: ModelEnds): Predictions;
  /** Starts a pass over some examples. */
  scorer(model: ModelEnds & { readonly outputs: number }): Scorer<Result>;
}

/** Throws unless `task` is one, as when its name or its factory is passed in its place. */
export function ensureTask(what: string, task: Task): void {
  ensure(
    typeof task?.scorer === 'function',
    `${what}: task must be what classification() or regression() returns`,
  );
}
