import { type Array64, type Engine, sizeOf } from '@polynet/core';
import { dot, fillMissing, squaredError, sumOfSquares, type Tamed } from '../input.ts';
import { gramOf } from '../linear/matrices.ts';
import type { Scored } from '../sweeps.ts';
import { bestSplit, contractOthers, contractSide, reconstruct } from './contractions.ts';
import type { Update } from './updates.ts';

/** Factors [length, rank] with their scores. */
export interface CpState extends Scored {
  readonly factors: readonly Array64[];
  /** Their full tensor, where values are missing: it supplies those in the next sweep. */
  readonly estimate?: Float64Array;
}

/** Below this relative error, the error from inner products has lost too many digits to cancellation. */
const CANCELLATION = 1e-3;

/** The elementwise product of matrices of one shape. */
function hadamard(matrices: readonly Array64[]): Array64 {
  const data = matrices[0].data.slice();
  for (const other of matrices.slice(1)) for (let i = 0; i < data.length; i++) data[i] *= other.data[i];
  return { data, shape: matrices[0].shape };
}

/** The fitting of CP factors to one tensor. */
export class CpProblem {
  readonly #engine: Engine;
  readonly #data: Tamed;
  readonly #ridge: number;
  readonly #update: Update;
  readonly #split: number;
  readonly #matrix: Array64;
  #rooms?: Float64Array[];

  constructor(engine: Engine, data: Tamed, update: Update, ridge: number) {
    const { shape } = data.tensor;
    this.#engine = engine;
    this.#data = data;
    this.#update = update;
    this.#ridge = ridge;
    this.#split = bestSplit(shape);
    this.#matrix = {
      data: data.tensor.data,
      shape: [sizeOf(shape.slice(0, this.#split)), sizeOf(shape.slice(this.#split))],
    };
  }

  #contract(factors: readonly Array64[], side: 'left' | 'right'): Promise<Array64> {
    this.#rooms ??= this.#matrix.shape.map((length) => new Float64Array(length * factors[0].shape[1]));
    const own = side === 'left' ? factors.slice(0, this.#split) : factors.slice(this.#split);
    return contractSide(
      this.#engine,
      this.#matrix,
      own,
      side,
      side === 'left' ? this.#rooms : this.#rooms.toReversed(),
    );
  }

  #grams(factors: readonly Array64[]): Promise<Array64[]> {
    return Promise.all(factors.map((factor) => gramOf(this.#engine, factor)));
  }

  /** The relative error from ‖X − Y‖² = ‖X‖² − 2⟨X, Y⟩ + ‖Y‖², given a factor with its MTTKRP. */
  #quickError(factor: Array64, target: Array64, grams: readonly Array64[]): number {
    const inner = dot(factor.data, 0, target.data, 0, factor.data.length);
    const terms = hadamard(grams).data;
    const own = terms.reduce((sum, value) => sum + value, 0);
    // Large components that cancel each other cost digits too.
    const size = terms.reduce((sum, value) => sum + Math.abs(value), this.#data.squares);
    const residual = this.#data.squares - 2 * inner + own;
    return residual > CANCELLATION ** 2 * size ? Math.sqrt(residual / this.#data.squares) : Number.NaN;
  }

  /** Scores `factors`, from the full residual unless `quick` is a trustworthy error. */
  async #scored(factors: readonly Array64[], quick: number): Promise<CpState> {
    const { tensor, missing, squares } = this.#data;
    let [error, estimate]: [number, Float64Array?] = [quick];
    if (missing || Number.isNaN(quick)) {
      estimate = await reconstruct(this.#engine, factors, this.#split);
      error = Math.sqrt(squaredError(tensor.data, estimate, missing) / squares);
    }
    const penalty =
      this.#ridge && this.#ridge * factors.reduce((sum, { data }) => sum + sumOfSquares(data), 0);
    return {
      factors,
      error,
      objective: Math.sqrt(error ** 2 + penalty / squares),
      estimate: missing && estimate,
    };
  }

  /** Scores `factors` without changing them. */
  async score(factors: readonly Array64[]): Promise<CpState> {
    if (this.#data.missing) return this.#scored(factors, Number.NaN);
    const partial = await this.#contract(factors, 'right');
    const target = contractOthers(partial, factors.slice(0, this.#split), 0);
    return this.#scored(factors, this.#quickError(factors[0], target, await this.#grams(factors)));
  }

  /** Updates every factor once. Missing values are first set to the current estimate, which never raises the error. */
  async sweep(state: CpState): Promise<CpState> {
    fillMissing(this.#data, state.estimate);
    const factors = [...state.factors];
    const grams = await this.#grams(factors);
    let target = factors[0];
    for (const [from, to] of [
      [0, this.#split],
      [this.#split, factors.length],
    ]) {
      const partial = await this.#contract(factors, from === 0 ? 'right' : 'left');
      for (let mode = from; mode < to; mode++) {
        const gram = hadamard(grams.toSpliced(mode, 1));
        for (let i = 0; i < gram.data.length; i += gram.shape[0] + 1) gram.data[i] += this.#ridge;
        target = contractOthers(partial, factors.slice(from, to), mode - from);
        factors[mode] = await this.#update(this.#engine, factors[mode], gram, target);
        grams[mode] = await gramOf(this.#engine, factors[mode]);
      }
    }
    return this.#scored(factors, this.#quickError(factors[factors.length - 1], target, grams));
  }
}
