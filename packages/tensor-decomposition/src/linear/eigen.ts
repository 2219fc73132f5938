import { type Array64, type Engine, ensure, Random } from '@polynet/core';
import { type TensorInput, tame } from '../input.ts';
import { tridiagonalizeInStages } from './band.ts';
import { orthonormalize, rowsOf, zeros } from './matrices.ts';
import { eigenvaluesOf, reflectBack, solveShifted, tridiagonalize } from './tridiagonal.ts';

/** The eigenvalues of a symmetric n × n matrix, and its eigenvectors on request. */
export interface Eigen {
  /** All n, falling. */
  readonly values: Float64Array;
  /** Orthonormal eigenvectors of the values at these rising positions, one in each row: shape [positions, n]. */
  vectors(positions: readonly number[]): Array64;
}

/** Eigenvectors whose values are nearer than this, relative to the largest, are made orthogonal explicitly. */
const CLUSTER = 1e-4;

/** From this size on, a native engine reduces a matrix faster in two stages. */
const LARGE_MATRIX = 400;

/** Divides `data` by its largest magnitude, and returns that; 1 if all are zero. */
function rescale(data: Float64Array): number {
  let scale = 0;
  for (let i = 0; i < data.length; i++) scale = Math.max(scale, Math.abs(data[i]));
  scale ||= 1;
  for (let i = 0; i < data.length; i++) data[i] /= scale;
  return scale;
}

/** The eigenvalues alone, falling, of the symmetric `matrix`, which it overwrites. */
export async function eigenvaluesInPlace(engine: Engine, matrix: Array64): Promise<Float64Array> {
  const [n] = matrix.shape;
  if (n < LARGE_MATRIX || engine.name === 'eager') return eigenInPlace(matrix).values;
  const scale = rescale(matrix.data);
  const reduced = await tridiagonalizeInStages(engine, matrix, Math.round(Math.sqrt(n) / 2));
  return eigenvaluesOf(reduced, Number.EPSILON).map((value) => value * scale);
}

/** The eigenproblem of the lower triangle of `matrix`, which it overwrites. */
export function eigenInPlace({ data, shape: [n] }: Array64): Eigen {
  const scale = rescale(data);
  const reduced = tridiagonalize(data, n);
  const values = eigenvaluesOf(reduced, Number.EPSILON);
  const norm = Math.max(1, values[0], -values[n - 1]);

  const vectors = (positions: readonly number[]): Array64 => {
    const [found, random] = [zeros(positions.length, n), new Random(0, 'eigenvectors')];
    const rows = rowsOf(found);
    let shift = Infinity;
    for (const [i, vector] of rows.entries()) {
      // Inverse iteration. Equal eigenvalues get distinct shifts, so that it does not favour one vector for all.
      shift = Math.min(values[positions[i]], shift - 10 * Number.EPSILON * norm);
      const near = rows.slice(0, i).filter((_, j) => values[positions[j]] - shift < CLUSTER * norm);
      random.fillNormal(vector);
      for (let pass = 0; pass < 3; pass++) {
        solveShifted(reduced, shift, Number.EPSILON * norm, vector);
        orthonormalize(vector, near, random);
      }
    }
    for (const vector of rows) reflectBack(data, vector);
    return found;
  };
  return { values: values.map((value) => value * scale), vectors };
}

/** Mirrored entries may differ by this fraction of the largest entry, which allows for float32 rounding. */
const ASYMMETRY = 1e-4;

/** The eigenvalues and eigenvectors of a symmetric matrix. One that is not symmetric, beyond rounding, is refused. */
export async function symmetricEigen(matrix: TensorInput): Promise<Eigen> {
  const {
    tensor: { data, shape },
    scale,
  } = await tame('symmetricEigen', matrix);
  const [n] = shape;
  ensure(shape.length === 2 && shape[1] === n, `symmetricEigen needs a square matrix, got shape [${shape}]`);
  const lower = zeros(n, n);
  let largest = 0;
  let gap = 0;
  let at: number[] = [];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      const below = data[i * n + j];
      const above = data[j * n + i];
      lower.data[i * n + j] = (scale * (below + above)) / 2;
      largest = Math.max(largest, Math.abs(below));
      if (Math.abs(below - above) > gap) [gap, at] = [Math.abs(below - above), [j, i]];
    }
  }
  ensure(
    gap <= ASYMMETRY * largest,
    `symmetricEigen needs a symmetric matrix, but entry [${at.join(', ')}] differs from its mirror image. For the symmetric part, pass (M + Mᵀ)/2.`,
  );
  return eigenInPlace(lower);
}
