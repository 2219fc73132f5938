import { eager } from '@polynet/core';
import fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import {
  effectiveRank,
  productSingularValues,
  rankForEnergy,
  singularValues,
  symmetricEigen,
  truncatedSvd,
  tucker,
  tuckerToTensor,
} from '../src/index.ts';
import { tridiagonalizeInStages } from '../src/linear/band.ts';
import { eigenvaluesOf } from '../src/linear/tridiagonal.ts';
import { neverRises, normal, planted } from './planted.ts';

const matrixOf = ({ data, shape }) => Matrix.from1DArray(shape[0], shape[1], data);

/** The library's eigenvalues of [[0, M], [Mᵀ, 0]] are ±σ. Its own SVD never ends on some constant matrices. */
function valuesOf(matrix) {
  const { rows, columns } = matrix;
  const joined = Matrix.zeros(rows + columns, rows + columns)
    .setSubMatrix(matrix, 0, rows)
    .setSubMatrix(matrix.transpose(), rows, 0);
  return new EigenvalueDecomposition(joined).realEigenvalues
    .sort((a, b) => b - a)
    .slice(0, Math.min(rows, columns));
}

const side = fc.integer({ min: 1, max: 40 });

/** Matrices that are full, deficient, graded, sparse with repeated values, constant or zero. */
const matrices = fc.tuple(side, side, fc.nat(), fc.nat(5)).map(([rows, columns, seed, kind]) => {
  const dense = matrixOf(normal(seed, rows, columns));
  return [
    () => dense,
    () => matrixOf(planted(seed, [rows, columns], 2).tensor),
    () => dense.mulRowVector(Array.from({ length: columns }, (_, j) => 0.3 ** j)),
    () => Matrix.eye(rows, columns).mulColumnVector(Array.from({ length: rows }, (_, i) => i % 3)),
    () => Matrix.ones(rows, columns),
    () => Matrix.zeros(rows, columns),
  ][kind]();
});
const expectOrthonormal = (columns) =>
  expect(columns.transpose().mmul(columns).to1DArray()).toBeAllClose(
    Matrix.eye(columns.columns).to1DArray(),
    { atol: 1e-8, rtol: 0 },
  );

test('singular values agree with those of another method', async () => {
  const property = fc.asyncProperty(matrices, async (matrix) => {
    const expected = valuesOf(matrix);
    expect(await singularValues(matrix.to2DArray())).toBeAllClose(expected, {
      rtol: 0,
      atol: 1e-7 * expected[0],
    });
  });
  await fc.assert(property, { seed: 0, numRuns: 200 });
});

test('reduction in two stages keeps the eigenvalues, with a band of any width', async () => {
  const property = fc.asyncProperty(matrices, fc.integer({ min: 1, max: 12 }), async (matrix, width) => {
    const gram = matrix.mmul(matrix.transpose());
    gram.div(gram.max() || 1);
    const expected = new EigenvalueDecomposition(gram, { assumeSymmetric: true }).realEigenvalues;
    const array = { data: new Float64Array(gram.to1DArray()), shape: [gram.rows, gram.rows] };
    const found = eigenvaluesOf(await tridiagonalizeInStages(eager, array, width), Number.EPSILON);
    expect(found).toBeAllClose(
      expected.sort((a, b) => b - a),
      { rtol: 0, atol: 1e-12 },
    );
  });
  await fc.assert(property, { seed: 0, numRuns: 200 });
});

test('a truncated SVD is orthonormal and as close as any matrix of its rank', async () => {
  const property = fc.asyncProperty(matrices, side, async (matrix, wanted) => {
    const [rank, expected] = [Math.min(wanted, matrix.rows, matrix.columns), valuesOf(matrix)];
    const { u, s, v } = await truncatedSvd(matrix.to2DArray(), rank);
    for (const vectors of [u, v]) expectOrthonormal(matrixOf(vectors));
    const residual = matrixOf(u)
      .mulRowVector([...s])
      .mmul(matrixOf(v).transpose())
      .sub(matrix)
      .norm();
    expect([s, residual]).toBeAllClose([expected.slice(0, rank), Math.hypot(...expected.slice(rank))], {
      rtol: 0,
      atol: 1e-6 * expected[0],
    });
  });
  await fc.assert(property, { seed: 0, numRuns: 300 });
});

test('the spectrum of B·Aᵀ is that of the formed product', async () => {
  const property = fc.asyncProperty(matrices, side, async (a, rows) => {
    const b = normal(1, rows, a.columns);
    const expected = valuesOf(matrixOf(b).mmul(a.transpose())).slice(0, a.columns);
    expect(await productSingularValues(b, a.to2DArray())).toBeAllClose(expected, {
      rtol: 0,
      atol: 1e-5 * expected[0] + 1e-90,
    });
  });
  await fc.assert(property, { seed: 0, numRuns: 150 });
});

test('eigenvectors of an indefinite matrix satisfy their equation', async () => {
  const square = matrixOf(normal(0, 30, 30));
  const dense = square.clone().add(square.transpose()).div(2);
  const { values, vectors } = await symmetricEigen(dense.to2DArray());
  const found = matrixOf(vectors([0, 7, 29])).transpose();
  const image = dense.mmul(found);
  expectOrthonormal(found);
  expect(image.to1DArray()).toBeAllClose(found.mulRowVector([values[0], values[7], values[29]]).to1DArray(), {
    atol: 1e-11,
    rtol: 0,
  });
  expect(values.reduce((sum, value) => sum + value)).toBeAllClose(dense.trace());
});

test('ranks by entropy and by energy have their known values', () => {
  expect(
    [
      [2, 2, 2, 0],
      [5, 0],
      [0, 0],
      [3, 1],
    ].map(effectiveRank),
  ).toBeAllClose([3, 1, 0, 4 / 3 ** 0.75]);
  expect([0.5, 0.64, 0.65, 1].map((energy) => rankForEnergy([4, 3, 0], energy))).toEqual([1, 1, 2, 2]);
});

test.each(['hosvd', 'hooi'])('%s recovers a tensor of low multilinear rank', async (method) => {
  const { tensor } = planted(0, [7, 2, 6, 5], 3);
  const result = await tucker(tensor, { rank: 3, method });
  expect(result.core.shape).toEqual([3, 2, 3, 3]);
  expect(result.relativeError).toBeLessThan(1e-10);
  expect(tuckerToTensor(result)).toBeAllClose(tensor);
});

test('HOOI improves on HOSVD, with orthonormal factors and a true error', async () => {
  const tensor = normal(0, 8, 7, 6);
  const [start, refined] = await Promise.all(
    ['hosvd', 'hooi'].map((method) => tucker(tensor, { rank: [5, 2, 2], method })),
  );
  expect(refined.relativeError).toBeLessThan(start.relativeError - 0.01);
  expect(neverRises(refined.errors) && refined.converged).toBe(true);
  for (const factor of refined.factors) expectOrthonormal(matrixOf(factor));
  const residual = tuckerToTensor(refined)
    .dataSync()
    .map((value, i) => value - tensor.data[i]);
  expect(refined.relativeError).toBeAllClose(Math.hypot(...residual) / Math.hypot(...tensor.data));
});

test('bad input is refused', async () => {
  await expect(singularValues([[1, Number.NaN]])).rejects.toThrow(
    /needs finite values, but the tensor has NaN/,
  );
  await expect(truncatedSvd([[1, 2]], 2)).rejects.toThrow(/rank must be a whole number from 1 to 1/);
  await expect(tucker([[1, 2]], { rank: [1, 3] })).rejects.toThrow(
    /rank of mode 1 must be a whole number from 1 to 2/,
  );
});

test('an asymmetric matrix has no symmetric eigenvalues, and singular values must fall', async () => {
  await expect(
    symmetricEigen([
      [1, 5],
      [0, 2],
    ]),
  ).rejects.toThrow('entry [0, 1] differs');
  expect(() => rankForEnergy([1, 10], 0.9)).toThrow('in falling order, but value 2 is 10');
});
