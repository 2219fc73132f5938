// How one factor F [length, rank] is improved, given the normal equations F·G = M of its least-squares problem.
import type { Array64, Engine } from '@polynet/core';
import { Matrix } from 'ml-matrix';
import { addScaled, cholesky, fromMatrix, multiply, rowsOf, transposed } from '../linear/matrices.ts';

/** Returns a new factor whose objective is no higher. `gram` is G [rank, rank] and `target` is M [length, rank]. */
export type Update = (engine: Engine, factor: Array64, gram: Array64, target: Array64) => Promise<Array64>;

/** Least squares. Solving for the change keeps it exact where G is singular or badly conditioned. */
export const leastSquares: Update = async (engine, factor, gram, target) => {
  const excess = await multiply(engine, factor, gram, { transposeB: true });
  addScaled(excess.data, -1, target.data);
  const change = await multiply(engine, excess, fromMatrix(cholesky(gram).solve(Matrix.eye(gram.shape[0]))), {
    transposeB: true,
  });
  const data = factor.data.slice();
  addScaled(data, -1, change.data);
  return { data, shape: factor.shape };
};

const HALS_PASSES = 5;

/** Non-negative least squares by exact steps on one component at a time (HALS; Cichocki and Phan, 2009). */
export const nonNegative: Update = async (_engine, factor, gram, target) => {
  const next = transposed({ ...factor, data: factor.data.slice() });
  const [components, grams, targets] = [next, gram, transposed(target)].map(rowsOf);
  for (let pass = 0; pass < HALS_PASSES; pass++) {
    for (const [r, own] of components.entries()) {
      if (grams[r][r] === 0) continue;
      const wanted = targets[r].slice();
      for (const [s, other] of components.entries()) if (s !== r) addScaled(wanted, -grams[r][s], other);
      // A component that fell to zero could never come back, so one that would keeps a trace of itself.
      const dies = wanted.every((value) => value <= 0);
      for (let i = 0; i < own.length; i++)
        own[i] = dies ? own[i] * 0.1 : Math.max(0, wanted[i] / grams[r][r]);
    }
  }
  return transposed(next);
};
