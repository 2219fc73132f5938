import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Estimate } from './blocks.ts';

/** `items` by their keys, in the order in which the keys first appear. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/** The arithmetic mean. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A number that one seed gave, or nothing if its run did not finish. */
export interface Observation {
  readonly seed: number;
  readonly value: number | undefined;
}

/** The mean and spread over seeds. A seed's observations are averaged first, since they are not independent. */
export function estimate(observations: readonly Observation[]): Estimate | null {
  const known = observations.filter(({ value }) => value !== undefined);
  const means = [...groupBy(known, ({ seed }) => seed).values()].map((own) =>
    meanOf(own.map(({ value }) => value as number)),
  );
  if (means.length === 0) return null;
  const mean = meanOf(means);
  const squares = means.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return {
    mean,
    seeds: means.length,
    deviation: means.length > 1 ? Math.sqrt(squares / (means.length - 1)) : undefined,
  };
}

/** The 95% confidence interval of a mean, by Student's t; nothing with one seed. */
export function intervalOf({ mean, deviation, seeds }: Estimate): [number, number] | undefined {
  if (deviation === undefined) return undefined;
  const reach = (tQuantile(0.975, seeds - 1) * deviation) / Math.sqrt(seeds);
  return [mean - reach, mean + reach];
}

/** A size of perturbation as people write it: `0.016`, or `8/255` where that is exact and a decimal is not. */
export function brief(value: number): string {
  const [decimal, levels] = [Number(value.toPrecision(4)), Number((255 * value).toPrecision(3))];
  return decimal !== value && Math.abs(levels / 255 - value) < 1e-12 ? `${levels}/255` : String(decimal);
}
