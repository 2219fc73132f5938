import { ensure } from '@polynet/core';
import type { Scores } from './tasks/task.ts';

/**
 * What was measured in one epoch. Under the name of the task's metric, such as `accuracy` (0 to 1) or `rmse`, it has
 * that score afterwards on each monitored set and on `validation`. So it has for `stopOn`.
 */
export type EpochRecord<Metric extends string = 'accuracy'> = {
  /** From 1. */
  readonly epoch: number;
  /** The mean training loss of an example. */
  readonly loss: number;
  /** The time of the training steps with their data handling, without the scoring. */
  readonly seconds: number;
} & { readonly [Name in Metric]: Record<string, number> };

/** Each of `metrics` by set, from the `scores` of each set. */
export function byMetric(
  scores: Readonly<Record<string, Scores>>,
  metrics: readonly string[],
): Record<string, Record<string, number>> {
  const bySet = (metric: string): Record<string, number> =>
    Object.fromEntries(Object.entries(scores).map(([set, found]) => [set, found[metric as keyof Scores]]));
  return Object.fromEntries(metrics.map((metric) => [metric, bySet(metric)]));
}

/** The first epoch (from 1) with the best `metric` on the validation data; 0 before any. */
export function bestEpoch(history: readonly object[], metric: string, better: 'higher' | 'lower'): number {
  const merits = (history as Record<string, Record<string, number | null> | undefined>[]).map((record, i) => {
    const score = record[metric]?.validation;
    ensure(score !== undefined, `train: epoch ${i + 1} has no validation ${metric} for patience to follow`);
    // JSON stores an infinite score as null.
    if (score === null) return -Infinity;
    return better === 'higher' ? score : -score;
  });
  return merits.indexOf(merits.reduce((most, merit) => Math.max(most, merit), -Infinity)) + 1;
}
