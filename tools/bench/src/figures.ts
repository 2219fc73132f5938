// What follows from the timings. A figure that lacks one of its timings is NaN.
import type { Side, Timing, Timings } from './measure.ts';
import { geometricMean } from './statistics.ts';
import type { Peer, Precision } from './workload.ts';
import { WORKLOADS } from './workloads.ts';

/** The GFLOP/s of each side on a large matrix product, for each precision that was measured. */
export type ProductRates = Partial<Record<Precision, Partial<Record<Side, number>>>>;

/** The time of whichever peer is fastest, over ours: above 1, PolyNet is faster. */
export interface Ratios {
  readonly library: number;
  /** Our whole command for each unit, against the peer's warm time. */
  readonly command: number;
  /** Our whole command, against the peer's start-up and as many warm units. */
  readonly commandWithStartup: number;
}

/** The figures of one workload. */
export interface Row {
  readonly name: string;
  /** The peer that is fastest when warm. */
  readonly peer?: Peer;
  readonly timings: Timings;
  readonly ratios: Ratios;
  /** The library's rate. */
  readonly gflops: number;
  /** That rate as a fraction of the best on a large product. */
  readonly share: number;
}

/** The geometric means of the ratios of some workloads. */
export interface Means extends Ratios {
  readonly workloads: number;
}

const NONE = Number.NaN;

function ratiosOf({ library, command }: Timings, peers: readonly Timing[]): Ratios {
  const least = (timeOf: (peer: Timing) => number): number =>
    peers.length > 0 ? Math.min(...peers.map(timeOf)) : NONE;
  const warm = least(({ ms }) => ms);
  const { ms: perUnit = NONE, units = NONE } = command ?? {};
  return {
    library: warm / (library?.ms ?? NONE),
    command: warm / perUnit,
    commandWithStartup: least(({ ms, startup = NONE }) => startup + units * ms) / (units * perUnit),
  };
}

/** The GFLOP/s of a side that takes `ms` for one unit of the workload `name`. */
export function rateOf(name: string, ms = NONE): number {
  return (WORKLOADS[name].flops?.count ?? NONE) / ms / 1e6;
}

/** The figures of the workload `name`. */
export function rowOf(name: string, timings: Timings, products: ProductRates): Row {
  const { peers, flops } = WORKLOADS[name];
  const timed = (peers?.names ?? [])
    .flatMap((peer) => (timings[peer] ? [{ peer, ...timings[peer] }] : []))
    .sort((a, b) => a.ms - b.ms);
  const gflops = rateOf(name, timings.library?.ms);
  const rates = Object.values((flops && products[flops.precision]) ?? {});
  return {
    name,
    peer: timed[0]?.peer,
    timings,
    ratios: ratiosOf(timings, timed),
    gflops,
    share: rates.length > 0 ? gflops / Math.max(...rates) : NONE,
  };
}

/** Whether the workload is one training step. */
export function isTraining({ name }: Row): boolean {
  return /^(train|step|conv)\//.test(name);
}

/** The means over those of `rows` that are training steps. */
export function trainingMeansOf(rows: readonly Row[]): Means {
  const training = rows.filter(isTraining);
  const mean = (key: keyof Ratios): number => geometricMean(training.map(({ ratios }) => ratios[key]));
  return {
    workloads: training.length,
    library: mean('library'),
    command: mean('command'),
    commandWithStartup: mean('commandWithStartup'),
  };
}
