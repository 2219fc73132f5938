import type { Estimate } from '../blocks.ts';
import { estimate, intervalOf, type Observation } from '../statistics.ts';

/** What the data say of a claim. */
export type Verdict = 'supported' | 'contradicted' | 'inconclusive';

/** Differences in points of accuracy, paired by seed, that a claim says are above zero. */
export interface Differences {
  readonly what: string;
  /** A pair with a run that did not finish has no value. */
  readonly observations: readonly Observation[];
}

/** One test of a claim. */
export interface Comparison extends Estimate {
  readonly what: string;
  /** The 95% interval of the mean difference. */
  readonly interval?: readonly [number, number];
  /** Pairs left out because a run diverged, crashed or has not ended. */
  readonly missing: number;
  readonly verdict: Verdict;
}

/** A claim with its evidence. */
export interface Judgement {
  /** From 1. */
  readonly number: number;
  readonly claim: string;
  readonly verdict: Verdict;
  /** Whether the verdict rests on fewer than three seeds, and so on the sign of the mean alone. */
  readonly indication: boolean;
  readonly comparisons: readonly Comparison[];
}

/** With fewer seeds than this, a verdict is only an indication. */
const LEAST_SEEDS = 3;

function compare({ what, observations }: Differences): Comparison {
  // With no finished pair the comparison is undecided, which keeps its claim from counting as supported.
  const found = estimate(observations) ?? { mean: 0, seeds: 0 };
  const interval = intervalOf(found);
  const [low, high] = interval && found.seeds >= LEAST_SEEDS ? interval : [found.mean, found.mean];
  const missing = observations.filter(({ value }) => value === undefined).length;
  return {
    ...found,
    what,
    interval,
    missing,
    verdict: low > 0 ? 'supported' : high < 0 ? 'contradicted' : 'inconclusive',
  };
}

/** A claim is general: one comparison against it contradicts it, and it is supported only if all are for it. */
export function judge(number: number, claim: string, differences: readonly Differences[]): Judgement {
  const comparisons = differences.map(compare);
  const isFirm = ({ seeds }: Comparison): boolean => seeds >= LEAST_SEEDS;
  const against = comparisons.filter(({ verdict }) => verdict === 'contradicted');
  if (against.length > 0)
    return { number, claim, comparisons, verdict: 'contradicted', indication: !against.some(isFirm) };
  const supported = comparisons.length > 0 && comparisons.every(({ verdict }) => verdict === 'supported');
  return {
    number,
    claim,
    comparisons,
    verdict: supported ? 'supported' : 'inconclusive',
    indication: !comparisons.every(isFirm),
  };
}

/** A verdict in words. */
export function verdictText({ verdict, indication, comparisons }: Judgement): string {
  if (comparisons.every(({ seeds }) => seeds === 0)) return 'inconclusive (no runs test it)';
  return indication ? `${verdict} (only an indication: under ${LEAST_SEEDS} seeds)` : verdict;
}
