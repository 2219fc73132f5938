import {
  type Array64,
  type Engine,
  eager,
  ensure,
  ensureInteger,
  ensureNonNegative,
  ensureOneOf,
  Random,
  sizeOf,
  vector,
} from '@polynet/core';
import { MOST_VALUES, type Tamed, type TensorInput, tame } from '../input.ts';
import { normalize, rowsOf, transposed, unfolded, zeros } from '../linear/matrices.ts';
import { leadingVectors } from '../svd.ts';
import { checkSweeps, type Fit, iterate, type SweepOptions } from '../sweeps.ts';
import { bestSplit } from './contractions.ts';
import { CpProblem, type CpState } from './problem.ts';
import { leastSquares, nonNegative } from './updates.ts';

/** The highest rank of a CP decomposition. */
const MOST_RANK = 1024;

/** The settings of {@link cp}. */
export interface CpOptions extends SweepOptions {
  readonly rank: number;
  /**
   * `svd`, the default, starts from the leading singular vectors of each unfolding, with seeded random ones where
   * the rank exceeds their number.
   */
  readonly init?: 'svd' | 'random';
  /** The default is 0. */
  readonly seed?: number;
  /**
   * How many starts to try, the later ones at random. The best is returned, and an exact fit ends the search. The
   * default is 1, or 4 where values are missing, which makes poor local optima common.
   */
  readonly starts?: number;
  /** Keeps every factor non-negative. */
  readonly nonNegative?: boolean;
  /** Adds ridge·Σₙ‖factorₙ‖² to the squared error. Sweeps then lower that sum, and the error alone may rise. */
  readonly ridge?: number;
  /** Tries a longer step after each sweep, and keeps it if it is better. On by default. */
  readonly lineSearch?: boolean;
}

/** A CP tensor in float64, with how well it fits. */
export interface CpResult extends Fit {
  /** Shape [rank], falling, none negative. */
  readonly weights: Array64;
  /** One matrix [Iₙ, rank] for each mode, with columns of length 1, or 0 where the weight is 0. */
  readonly factors: Array64[];
}

/** A mode whose unfolding is larger than this on both sides starts at random: its SVD would outlast the sweeps. */
const MOST_SVD_SIDE = 2048;
/** The first sweeps gain much on their own. */
const SWEEPS_BEFORE_SEARCH = 5;

/** A fit this close is exact for float32 data, so no other start is tried. */
const CLOSE_ENOUGH = 1e-7;

function checkCpRank(shape: readonly number[], rank: number): void {
  ensureInteger('The rank', rank, 1, MOST_RANK);
  const split = bestSplit(shape);
  const most = Math.floor(MOST_VALUES / Math.max(sizeOf(shape.slice(0, split)), sizeOf(shape.slice(split))));
  ensure(
    rank <= most,
    `The rank must be at most ${most} for the shape [${shape}], to keep intermediate results within 1 GiB; got ${rank}`,
  );
}

async function startOf(
  engine: Engine,
  { tensor, squares }: Tamed,
  options: CpOptions,
  attempt: number,
): Promise<Array64[]> {
  const { rank, init = 'svd', seed = 0 } = options;
  const size = (squares / rank) ** (1 / (2 * tensor.shape.length));
  const factors: Array64[] = [];
  for (const [mode, length] of tensor.shape.entries()) {
    const factor = zeros(rank, length);
    new Random(seed, 'cp', attempt, mode).fillNormal(factor.data);
    const side = Math.min(length, tensor.data.length / length);
    if (init === 'svd' && attempt === 0 && side <= MOST_SVD_SIDE) {
      const { data } = await leadingVectors(engine, unfolded(tensor, mode), Math.min(rank, side));
      // A trace of noise breaks the symmetries of structured tensors, on which sweeps would be stuck.
      factor.data.set(data.map((value, i) => value + (0.01 * factor.data[i]) / Math.sqrt(length)));
    }
    for (const row of rowsOf(factor)) normalize(row);
    factors.push(
      transposed({
        ...factor,
        data: factor.data.map((value) => size * (options.nonNegative ? Math.abs(value) : value)),
      }),
    );
  }
  return factors;
}

/** Unit columns, with the components sorted by their weights. */
function standardForm(factors: readonly Array64[], scale: number): Pick<CpResult, 'weights' | 'factors'> {
  const rows = factors.map((factor) => rowsOf(transposed(factor)));
  const weights = rows[0].map(
    (_, r) => rows.reduce((product, each) => product * normalize(each[r]), 1) * scale,
  );
  const order = [...weights.keys()].sort((a, b) => weights[b] - weights[a]);
  const sorted = (each: Float64Array[], mode: number): Array64 => {
    const factor = zeros(...factors[mode].shape.toReversed());
    for (const [to, from] of order.entries()) factor.data.set(each[from], to * factor.shape[1]);
    return transposed(factor);
  };
  return { weights: vector(Float64Array.from(order, (r) => weights[r])), factors: rows.map(sorted) };
}

/** Throws if fewer values are known than the factors have free parameters, since many completions then fit exactly. */
function checkDetermined(shape: readonly number[], rank: number, missing: Uint8Array): void {
  const long = shape.filter((length) => length > 1);
  // Each component's scale can move between its factors, and in a matrix the components can be mixed as well.
  const redundant = long.length === 2 ? Math.min(rank, ...long) : long.length - 1;
  const free = rank * (long.reduce((sum, length) => sum + length, 0) - redundant);
  const known = missing.reduce((count, absent) => count - absent, missing.length);
  ensure(
    known >= free,
    `cp: rank ${rank} has ${free} free parameters, but only ${known} values are known, so nothing determines the missing ones. Lower the rank, or set a ridge.`,
  );
}

/**
 * The CP decomposition of a tensor of any order, by alternating least squares in float64. NaN marks a missing
 * value. Like any local method it can settle short of the best fit; more `starts` may do better.
 *
 * @example
 * ```ts
 * import { cp, cpToTensor } from '@polynet/tensor-decomposition';
 *
 * const result = await cp([[[1, 2], [2, 4]], [[3, 6], [6, NaN]]], { rank: 1 });
 * console.log(result.converged, result.relativeError);
 * cpToTensor(result).print(); // The missing value is 12.
 * ```
 */
export async function cp(tensor: TensorInput, options: CpOptions): Promise<CpResult> {
  const { rank, init = 'svd', ridge = 0, lineSearch = true, engine = eager } = options;
  checkSweeps('cp', options);
  ensureOneOf('cp: init', init, ['svd', 'random']);
  ensureNonNegative('cp: ridge', ridge);
  const data = await tame('cp', tensor, true);
  const { shape } = data.tensor;
  const { starts = data.missing ? 4 : 1 } = options;
  ensureInteger('cp: starts', starts);
  checkCpRank(shape, rank);
  if (data.missing && ridge === 0) checkDetermined(shape, rank, data.missing);
  if (data.squares === 0) {
    return {
      ...standardForm(
        shape.map((length) => zeros(length, rank)),
        1,
      ),
      relativeError: 0,
      errors: [],
      converged: true,
    };
  }

  // The tensor was divided by its scale, and each factor by the Nth root of that.
  const problem = new CpProblem(
    engine,
    data,
    options.nonNegative ? nonNegative : leastSquares,
    ridge && ridge * data.scale ** (2 / shape.length - 2),
  );
  let reach = 1;
  const sweep = async (state: CpState, number: number): Promise<CpState> => {
    const next = await problem.sweep(state);
    if (!lineSearch || number <= SWEEPS_BEFORE_SEARCH) return next;
    const floor = options.nonNegative ? 0 : -Infinity;
    const further = next.factors.map(({ data: values, shape: size }, mode) => ({
      data: values.map((value, i) => Math.max(floor, value + reach * (value - state.factors[mode].data[i]))),
      shape: size,
    }));
    const candidate = await problem.score(further);
    const better = candidate.objective < next.objective;
    reach = better ? reach * 1.5 : Math.max(0.5, reach / 2);
    return better ? candidate : next;
  };
  const attempt = async (number: number): Promise<{ state: CpState; fit: Fit }> => {
    reach = 1;
    if (data.missing) for (const [i, absent] of data.missing.entries()) if (absent) data.tensor.data[i] = 0;
    return iterate(
      { factors: await startOf(engine, data, options, number), error: Infinity, objective: Infinity },
      sweep,
      {
        ...options,
        onProgress: (progress) =>
          options.onProgress?.({ ...progress, share: (number + progress.share) / starts }),
      },
    );
  };
  let best = await attempt(0);
  for (let number = 1; number < starts && best.state.objective > CLOSE_ENOUGH; number++) {
    const next = await attempt(number);
    if (next.state.objective < best.state.objective) best = next;
  }
  return { ...standardForm(best.state.factors, data.scale), ...best.fit };
}
