// What follows from the timings. A figure that lacks one of its timings is NaN.
import type { Side, Timings } from './measure.ts';
import { geometricMean } from './statistics.ts';
import type { Peer, Precision } from './workload.ts';
import { WORKLOADS } from './workloads.ts';

/** The GFLOP/s of each side on a large matrix product, for each precision that was measured. */
export type ProductRates = Partial<Record<Precision, Partial<Record<Side, number>>>>;

/** A peer's time over ours: above 1, PolyNet is faster. */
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
  /** The peer that `ratios` are against. */
  readonly peer?: Peer;
  readonly timings: Timings;
  readonly ratios: Ratios;
  readonly besideJax: number;
  /** The library's rate. */
  readonly gflops: number;
  /** That rate as a share of the best on a large product. */
  readonly share: number;
}

/** The geometric means over some workloads. */
export interface Means {
  readonly workloads: number;
  readonly againstPytorch: Ratios;
  /** Against the faster of PyTorch and JAX on each workload. */
  readonly againstFaster: Ratios;
}

const NONE = Number.NaN;

function ratiosOf(timings: Timings, peer?: Peer): Ratios {
  const { ms = NONE, startup = NONE } = (peer && timings[peer]) ?? {};
  const { ms: command = NONE, units = NONE } = timings.command ?? {};
  return {
    library: ms / (timings.library?.ms ?? NONE),
    command: ms / command,
    commandWithStartup: (startup + units * ms) / (units * command),
  };
}

/** The GFLOP/s of a side that takes `ms` for one unit of the workload `name`. */
export function rateOf(name: string, ms = NONE): number {
  return (WORKLOADS[name].flops?.count ?? NONE) / ms / 1e6;
}

/** The figures of the workload `name`. */
export function rowOf(name: string, timings: Timings, products: ProductRates): Row {
  const { peers, flops } = WORKLOADS[name];
  const peer = peers?.names[0];
  const gflops = rateOf(name, timings.library?.ms);
  const rates = Object.values((flops && products[flops.precision]) ?? {});
  return {
    name,
    peer,
    timings,
    ratios: ratiosOf(timings, peer),
    besideJax: ratiosOf(timings, 'jax').library,
    gflops,
    share: rates.length > 0 ? gflops / Math.max(...rates) : NONE,
  };
}

function meansAgainst(rows: readonly Row[], peers: readonly Peer[]): Ratios {
  const mean = (key: keyof Ratios): number =>
    geometricMean(rows.map(({ timings }) => Math.min(...peers.map((peer) => ratiosOf(timings, peer)[key]))));
  return {
    library: mean('library'),
    command: mean('command'),
    commandWithStartup: mean('commandWithStartup'),
  };
}

/** The means over those of `rows` that are `train/*`. */
export function trainMeansOf(rows: readonly Row[]): Means {
  const train = rows.filter(({ name }) => name.startsWith('train/'));
  return {
    workloads: train.length,
    againstPytorch: meansAgainst(train, ['pytorch']),
    againstFaster: meansAgainst(train, ['pytorch', 'jax']),
  };
}
