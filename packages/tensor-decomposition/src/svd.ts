// Singular values come from the eigenvalues of a float64 Gram matrix, so they are right to about 1e-8 of the largest.
import { type Array64, type Engine, eager, ensure, ensureInteger, Random } from '@polynet/core';
import { type Tamed, type TensorInput, tame } from './input.ts';
import { eigenInPlace, eigenvaluesInPlace } from './linear/eigen.ts';
import {
  cholesky,
  type EngineOption,
  fromMatrix,
  gramOf,
  multiply,
  normalize,
  orthonormalize,
  rowsOf,
  transposed,
} from './linear/matrices.ts';

/** The most that the shorter side of a matrix may be. The time grows with its cube. */
const MOST_SIDE = 8192;

async function tameMatrix(what: string, input: TensorInput): Promise<Tamed> {
  const tamed = await tame(what, input);
  ensure(tamed.tensor.shape.length === 2, `${what} needs a matrix, got shape [${tamed.tensor.shape}]`);
  return tamed;
}

/** The Gram matrix of the shorter side. */
function shorterGram(engine: Engine, matrix: Array64): Promise<Array64> {
  const [rows, columns] = matrix.shape;
  ensure(
    Math.min(rows, columns) <= MOST_SIDE,
    `A matrix of ${rows} × ${columns} is past the limit of ${MOST_SIDE} for its shorter side`,
  );
  return multiply(engine, matrix, matrix, rows <= columns ? { transposeB: true } : { transposeA: true });
}

/**
 * All min(rows, columns) singular values of a matrix, falling.
 *
 * @example
 * ```ts
 * import { effectiveRank, singularValues } from '@polynet/tensor-decomposition';
 *
 * const values = await singularValues([[3, 0], [0, -4]]); // 4, 3
 * console.log(effectiveRank(values)); // 1.98
 * ```
 */
export async function singularValues(
  matrix: TensorInput,
  { engine = eager }: EngineOption = {},
): Promise<Float64Array> {
  const { tensor, scale } = await tameMatrix('singularValues', matrix);
  const squares = await eigenvaluesInPlace(engine, await shorterGram(engine, tensor));
  return squares.map((square) => scale * Math.sqrt(Math.max(0, square)));
}

/** The min(m, n, k) singular values of B·Aᵀ for `b` [m, k] and `a` [n, k], falling, without forming the product. */
export async function productSingularValues(
  b: TensorInput,
  a: TensorInput,
  { engine = eager }: EngineOption = {},
): Promise<Float64Array> {
  const [left, right] = await Promise.all(
    [b, a].map((factor) => tameMatrix('productSingularValues', factor)),
  );
  const [[m, k], [n, inner]] = [left.tensor.shape, right.tensor.shape];
  ensure(
    k === inner,
    `productSingularValues needs equal numbers of columns, got [${m},${k}] and [${n},${inner}]`,
  );
  // With AᵀA = L·Lᵀ, B·L has the singular values of B·Aᵀ. Where A is not tall, Aᵀ itself is the smaller such L.
  const root =
    n > k
      ? fromMatrix(cholesky(await gramOf(engine, right.tensor)).lowerTriangularMatrix)
      : transposed(right.tensor);
  const values = await singularValues(await multiply(engine, left.tensor, root), { engine });
  return values.map((value) => value * left.scale * right.scale);
}

/** exp of the entropy of the singular values as shares of their sum (Roy and Vetterli, 2007); 0 if all are 0. */
export function effectiveRank(values: ArrayLike<number>): number {
  const positive = Array.from(values).filter((value) => value > 0);
  const total = positive.reduce((sum, value) => sum + value, 0);
  return total === 0
    ? 0
    : Math.exp(-positive.reduce((sum, value) => sum + (value / total) * Math.log(value / total), 0));
}

/** The share (0 to 1) of the energy, the sum of squares, that the first `rank` of the falling singular values hold. */
function energyAt(values: ArrayLike<number>, rank: number): number {
  const rising = Array.from(values).findIndex(
    (value, i) => !(value >= 0 && value <= (values[i - 1] ?? Infinity)),
  );
  ensure(
    rising < 0,
    `Singular values must be at least 0 and in falling order, but value ${rising + 1} is ${values[rising]}`,
  );
  const energy = (count: number): number =>
    Array.from(values)
      .slice(0, count)
      .reduce((sum, value) => sum + (value / values[0]) ** 2, 0);
  return values[0] === 0 ? 1 : energy(rank) / energy(values.length);
}

/** The least rank at which the falling singular values hold the share `energy` (above 0, at most 1) of their squares. */
export function rankForEnergy(values: ArrayLike<number>, energy: number): number {
  ensure(energy > 0 && energy <= 1, `energy must be above 0 and at most 1, got ${energy}`);
  let rank = 1;
  while (energyAt(values, rank) < energy) rank++;
  return rank;
}

/** The best approximation u·diag(s)·vᵀ of a matrix at some rank. */
export interface Svd {
  /** Shape [rows, rank], with orthonormal columns. */
  readonly u: Array64;
  /** `rank` values, falling. */
  readonly s: Float64Array;
  /** Shape [columns, rank], with orthonormal columns. */
  readonly v: Array64;
}

/** The vectors of the longer side, as rows, from those of the shorter, with the singular values. */
async function otherSide(
  engine: Engine,
  matrix: Array64,
  known: Array64,
): Promise<{ vectors: Array64; s: Float64Array }> {
  const vectors = await multiply(engine, known, matrix, { transposeB: matrix.shape[0] > matrix.shape[1] });
  const [rows, random] = [rowsOf(vectors), new Random(0, 'singular vectors')];
  const s = Float64Array.from(rows, normalize);
  // Vectors of small values have lost their orthogonality to rounding.
  for (const [i, row] of rows.entries())
    if (s[i] <= 1e-3 * s[0]) orthonormalize(row, rows.slice(0, i), random);
  return { vectors, s: s.sort().reverse() };
}

/** The first `count` left singular vectors of a finite matrix, as rows: shape [count, rows]. */
export async function leadingVectors(engine: Engine, matrix: Array64, count: number): Promise<Array64> {
  const shorter = eigenInPlace(await shorterGram(engine, matrix)).vectors([...Array(count).keys()]);
  return matrix.shape[0] <= matrix.shape[1] ? shorter : (await otherSide(engine, matrix, shorter)).vectors;
}

/** The `rank` largest singular values of a matrix, with their vectors. */
export async function truncatedSvd(
  matrix: TensorInput,
  rank: number,
  { engine = eager }: EngineOption = {},
): Promise<Svd> {
  const { tensor, scale } = await tameMatrix('truncatedSvd', matrix);
  ensureInteger('truncatedSvd: rank', rank, 1, Math.min(...tensor.shape));
  const shorter = eigenInPlace(await shorterGram(engine, tensor)).vectors([...Array(rank).keys()]);
  const { vectors: longer, s } = await otherSide(engine, tensor, shorter);
  const [u, v] = (tensor.shape[0] <= tensor.shape[1] ? [shorter, longer] : [longer, shorter]).map(transposed);
  return { u, s: s.map((value) => value * scale), v };
}
