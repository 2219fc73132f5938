import { type Array64, type Engine, eager, ensure, ensureInteger, ensureOneOf, Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { around, modeProduct } from './algebra.ts';
import { asTensor, fillMissing, squaredError, sumOfSquares, type TensorInput, tame } from './input.ts';
import {
  multiply,
  orthonormalize,
  rowsOf,
  swapLeading,
  transposed,
  unfolded,
  zeros,
} from './linear/matrices.ts';
import { leadingVectors } from './svd.ts';
import { checkSweeps, type Fit, iterate, type Scored, type SweepOptions } from './sweeps.ts';

/** The tensor core ×₀ factors[0] ×₁ factors[1] … */
export interface TuckerTensor<Values = tf.Tensor | Array64> {
  /** Shape [R₀, R₁, …]. */
  readonly core: Values;
  /** One matrix [Iₙ, Rₙ] for each mode. */
  readonly factors: readonly Values[];
}

/** The settings of {@link tucker}. */
export interface TuckerOptions extends SweepOptions {
  /** The length of the core along each mode. One number serves all modes, up to the length of each. */
  readonly rank: number | readonly number[];
  /** `hosvd` truncates the SVD of each unfolding. `hooi`, the default, refines that by sweeps. */
  readonly method?: 'hooi' | 'hosvd';
}

/** The full float32 tensor [I₀, I₁, …]. Differentiable. */
export function tuckerToTensor({ core, factors }: TuckerTensor): tf.Tensor {
  return tf.tidy(() =>
    factors.reduce<tf.Tensor>(
      (tensor, factor, mode) => modeProduct(tensor, asTensor(factor), mode),
      asTensor(core),
    ),
  );
}

/** `tensor` times each of `matrices` [new length, length] along its mode, but for the mode `skipped`. */
async function applyAll(
  engine: Engine,
  tensor: Array64,
  matrices: readonly Array64[],
  skipped?: number,
): Promise<Array64> {
  let result = tensor;
  for (const [mode, matrix] of matrices.entries()) {
    if (mode === skipped) continue;
    const [before, , after] = around(result.shape, mode);
    const { data } = await multiply(engine, matrix, unfolded(result, mode));
    result = {
      data: swapLeading(data, matrix.shape[0], before, after),
      shape: result.shape.with(mode, matrix.shape[0]),
    };
  }
  return result;
}

/** `count` orthonormal rows that span as much as possible of `tensor` along `mode`. */
async function basisOf(engine: Engine, tensor: Array64, mode: number, count: number): Promise<Array64> {
  const matrix = unfolded(tensor, mode);
  const [basis, known] = [zeros(count, matrix.shape[0]), Math.min(count, matrix.shape[1])];
  basis.data.set((await leadingVectors(engine, matrix, known)).data);
  const [rows, random] = [rowsOf(basis), new Random(0, 'basis')];
  for (let i = known; i < count; i++) orthonormalize(rows[i], rows.slice(0, i), random);
  return basis;
}

/**
 * The Tucker decomposition, with orthonormal factors, in float64 (De Lathauwer et al., 2000). NaN marks a missing
 * value, which each sweep fills in from the fit so far.
 */
export async function tucker(
  input: TensorInput,
  options: TuckerOptions,
): Promise<TuckerTensor<Array64> & Fit> {
  const { rank, method = 'hooi', engine = eager } = options;
  checkSweeps('tucker', options);
  ensureOneOf('tucker: method', method, ['hooi', 'hosvd']);
  const tamed = await tame('tucker', input, true);
  const { tensor, scale, squares, missing } = tamed;
  ensure(
    !missing || method === 'hooi',
    'tucker: hosvd cannot fill in missing values (NaN). The default method can.',
  );
  const ranks = typeof rank === 'number' ? tensor.shape.map((length) => Math.min(rank, length)) : rank;
  ensure(
    ranks.length === tensor.shape.length,
    `tucker needs a rank for each of the ${tensor.shape.length} modes, got ${ranks.length}`,
  );
  for (const [mode, length] of tensor.shape.entries())
    ensureInteger(`The rank of mode ${mode}`, ranks[mode], 1, length);
  ensure(
    !missing || ranks.some((count, mode) => count < tensor.shape[mode]),
    'tucker: a core as large as the tensor fits any values, so nothing determines the missing ones. Lower the rank.',
  );

  type State = Scored & { bases: Array64[]; core: Array64; estimate?: Float64Array };
  const sweep = async (last?: State): Promise<State> => {
    fillMissing(tamed, last?.estimate);
    const earlier = last?.bases ?? [];
    const bases = [...earlier];
    for (const [mode, count] of ranks.entries()) {
      bases[mode] = await basisOf(
        engine,
        earlier.length > 0 ? await applyAll(engine, tensor, bases, mode) : tensor,
        mode,
        count,
      );
    }
    const core = await applyAll(engine, tensor, bases);
    let residual = squares - sumOfSquares(core.data);
    let estimate: Float64Array | undefined;
    // That difference counts the missing values, and has no digits left when the fit is close.
    if (missing || residual < 1e-6 * squares) {
      estimate = (await applyAll(engine, core, bases.map(transposed))).data;
      residual = squaredError(tensor.data, estimate, missing);
    }
    const error = Math.sqrt(residual / (squares || 1));
    return { bases, core, error, objective: error, estimate: missing && estimate };
  };
  const start = await sweep();
  const { state, fit } =
    method === 'hooi'
      ? await iterate(start, sweep, options)
      : { state: start, fit: { relativeError: start.error, errors: [], converged: true } };
  return {
    core: { ...state.core, data: state.core.data.map((value) => value * scale) },
    factors: state.bases.map(transposed),
    ...fit,
  };
}
