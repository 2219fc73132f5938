import {
  areProbabilities,
  classesOf,
  ensure,
  ensureClassOutputs,
  ensureLabels,
  type HostArray,
  type ModelEnds,
  type NdArray,
  toClasses,
  vector,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { crossEntropy } from '../losses.ts';
import type { Scorer, Scores, Task } from './task.ts';

/** How a classifier did on some examples. Fractions are from 0 to 1. */
export interface Evaluation extends Scores {
  /** The fraction that is classified correctly. */
  readonly accuracy: number;
  /** The mean accuracy of the classes that occur. */
  readonly balancedAccuracy: number;
  /** The accuracy of always answering the commonest class: that of the task's `rates`, or else of these examples. */
  readonly majorityAccuracy: number;
  /** The log-loss of always answering with those rates. */
  readonly baselineLogLoss: number;
  /** The mean of −ln(the probability of the true class). It is infinite if any example overflowed. */
  readonly logLoss: number;
  /** The area under the ROC curve, if there are two classes and both occur. */
  readonly auc?: number;
  /** Counts by true class, then predicted class. */
  readonly confusion: number[][];
  /** The examples that overflowed, by true class. With a row of `confusion`, they make up that class. */
  readonly overflowedByClass: number[];
}

/** A classifier's answers. */
export interface ClassPredictions {
  /** The likeliest class of each example, or −1 where an output is not finite. */
  readonly classes: Int32Array;
  /** Shape [examples, classes]. */
  readonly probabilities: NdArray<Float64Array>;
}

/** The settings of {@link classification}. */
export interface ClassificationOptions {
  /** The fraction of the training examples in each class, for the baselines. The default is that of the scored examples. */
  readonly rates?: readonly number[];
}

/** The least probability that is read from a model that outputs probabilities, in which smaller ones round to 0. */
const LEAST_PROBABILITY = 2 ** -126;

/** The logarithms of the probabilities [examples, classes] that `outputs` stand for. They are logits unless `squashed`. */
export function logProbabilities({ data, shape: [, classes] }: HostArray, squashed = false): Float64Array {
  const logs = new Float64Array(data);
  if (squashed)
    for (let i = 0; i < logs.length; i++) logs[i] = Math.log(Math.max(logs[i], LEAST_PROBABILITY));
  for (let start = 0; start < logs.length; start += classes) {
    let most = -Infinity;
    let sum = 0;
    for (let i = start; i < start + classes; i++) most = Math.max(most, logs[i]);
    for (let i = start; i < start + classes; i++) sum += Math.exp(logs[i] - most);
    const logSum = Math.log(sum);
    for (let i = start; i < start + classes; i++) logs[i] = logs[i] - most - logSum;
  }
  return logs;
}

/** The probability that a positive outscores a negative, with ties as half (the Mann–Whitney statistic). */
function areaUnderCurve([negatives, positives]: readonly number[][]): number {
  const sorted = Float64Array.from(negatives).sort();
  let below = 0;
  let upTo = 0;
  let wins = 0;
  for (const score of Float64Array.from(positives).sort()) {
    while (sorted[below] < score) below++;
    while (sorted[upTo] <= score) upTo++;
    wins += (below + upTo) / 2;
  }
  return wins / (negatives.length * positives.length);
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function scorer(
  model: ModelEnds & { readonly outputs: number },
  given?: readonly number[],
): Scorer<Evaluation> {
  const classes = model.outputs;
  const confusion = Array.from({ length: classes }, (): number[] => Array(classes).fill(0));
  const overflowedByClass: number[] = Array(classes).fill(0);
  const logOddsByClass: number[][] = [[], []];
  let totalLoss = 0;
  let squashed = Boolean(model.squashing);
  return {
    add(outputs, { data: labels }): void {
      squashed ||= areProbabilities(outputs);
      const logs = logProbabilities(outputs, squashed);
      for (const [row, predicted] of classesOf(outputs).entries()) {
        const label = labels[row];
        const overflowed = predicted < 0;
        if (overflowed) overflowedByClass[label]++;
        else confusion[label][predicted]++;
        totalLoss += overflowed ? Infinity : -logs[row * classes + label];
        if (classes !== 2) continue;
        const worst = label === 1 ? -Infinity : Infinity;
        logOddsByClass[label].push(overflowed ? worst : logs[2 * row + 1] - logs[2 * row]);
      }
    },
    result(): Evaluation {
      const totals = confusion.map((row, label) => sumOf(row) + overflowedByClass[label]);
      const examples = sumOf(totals);
      const recalls = totals.flatMap((total, label) => (total > 0 ? [confusion[label][label] / total] : []));
      const rates = given ?? totals.map((total) => total / examples);
      return {
        examples,
        accuracy: sumOf(confusion.map((row, label) => row[label])) / examples,
        balancedAccuracy: sumOf(recalls) / recalls.length,
        majorityAccuracy: totals[rates.indexOf(Math.max(...rates))] / examples,
        baselineLogLoss:
          sumOf(totals.map((total, label) => total && -total * Math.log(rates[label]))) / examples,
        logLoss: totalLoss / examples,
        ...(classes === 2 && recalls.length === 2 && { auc: areaUnderCurve(logOddsByClass) }),
        confusion,
        overflowed: sumOf(overflowedByClass),
        overflowedByClass,
      };
    },
  };
}

/** The task of telling classes apart. Labels are class numbers from 0, and the model has one logit for each class. */
export function classification({
  rates,
}: ClassificationOptions = {}): Task<Evaluation, 'accuracy', ClassPredictions> {
  return {
    name: 'classification',
    loss: crossEntropy,
    metric: 'accuracy',
    metrics: { accuracy: 'higher', balancedAccuracy: 'higher', logLoss: 'lower', auc: 'higher' },
    check(what, { outputs }): void {
      if (outputs === undefined) return;
      ensureClassOutputs(what, outputs);
      ensure(
        (rates?.length ?? outputs) === outputs,
        `${what}: the rates are of ${rates?.length} classes, but the model has ${outputs} outputs`,
      );
    },
    read(what, labels, outputs): NdArray<Int32Array> {
      const classes = toClasses(`${what}: labels`, labels);
      if (outputs !== undefined) ensureLabels(`${what}: each label`, classes, outputs);
      return vector(classes);
    },
    feed: (labels) => labels as NdArray<Int32Array>,
    targetsOf: (labels, outputs) => tf.oneHot(labels, outputs, 1, 0, 'float32'),
    predict: (outputs, model) => ({
      classes: classesOf(outputs),
      probabilities: {
        data: logProbabilities(outputs, Boolean(model.squashing) || areProbabilities(outputs)).map(Math.exp),
        shape: outputs.shape,
      },
    }),
    scorer: (model) => scorer(model, rates),
  };
}
