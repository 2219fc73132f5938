import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CpProblem } from '../src/cp/problem.ts';
import { cp, factorMatchScore } from '../src/index.ts';
import { distance, full, neverRises, normal, planted } from './planted.ts';

const shapes = [
  [9, 8, 7],
  [6, 5, 7, 4],
  [5, 4, 3, 5, 4],
];

test.each(
  shapes.flatMap((shape) =>
    [{}, { init: 'random' }, { lineSearch: false }].map((options) => [shape, options]),
  ),
)('a planted tensor of shape %j is recovered with %j', async (shape, options) => {
  const { tensor, factors } = planted(1, shape, 3);
  const result = await cp(tensor, { rank: 3, ...options });
  expect(result.converged).toBe(true);
  expect(distance(full(result), tensor)).toBeLessThan(1e-9);
  expect((await factorMatchScore(result, { factors })).score).toBeAllClose(1, { rtol: 1e-8, atol: 0 });
});

test('no sweep raises the error, and the error reported is the true one', async () => {
  // The history drops a sweep that loses, so the sweeps themselves are watched.
  const sweep = vi.spyOn(CpProblem.prototype, 'sweep');
  const cases = fc.record({
    shape: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 5 }),
    rank: fc.integer({ min: 1, max: 7 }),
    seed: fc.nat(),
    init: fc.constantFrom('svd', 'random'),
    nonNegative: fc.boolean(),
    lineSearch: fc.boolean(),
  });
  const property = fc.asyncProperty(cases, async ({ shape, ...options }) => {
    sweep.mockClear();
    const tensor = normal(options.seed, ...shape);
    const result = await cp(tensor, { ...options, maxSweeps: 25 });
    for (const [i, [before]] of sweep.mock.calls.entries())
      expect((await sweep.mock.results[i].value).error).toBeLessThanOrEqual(before.error + 1e-10);
    expect(neverRises(result.errors)).toBe(true);
    expect(result.relativeError).toBeAllClose(distance(full(result), tensor), { rtol: 1e-6, atol: 1e-10 });
    expect(neverRises([...result.weights.data, 0])).toBe(true);
    if (options.nonNegative)
      expect(Math.min(...result.factors.flatMap(({ data }) => [...data]))).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, { seed: 0, numRuns: 150 });
  sweep.mockRestore();
});

test.each([{}, { init: 'random' }, { nonNegative: true }])(
  'an all-ones tensor at rank 2 is fitted exactly with %j',
  async (options) => {
    expect(full(await cp(tf.ones([3, 4, 5]), { rank: 2, ...options }))).toBeAllClose(Array(60).fill(1), {
      rtol: 1e-8,
      atol: 0,
    });
  },
);

test('a zero tensor has zero weights and no error', async () => {
  const result = await cp(tf.zeros([2, 3, 2]), { rank: 2 });
  expect(result).toMatchObject({ relativeError: 0, converged: true });
  expect(full(result)).toBeAllClose(Array(12).fill(0));
});

test('a rank above a dimension is padded with columns that follow the seed', async () => {
  const { tensor } = planted(2, [3, 12, 12], 5);
  const [first, again, other] = await Promise.all(
    [0, 0, 1].map((seed) => cp(tensor, { rank: 5, seed, maxSweeps: 3000 })),
  );
  expect(again).toEqual(first);
  expect(other.errors[0]).not.toBe(first.errors[0]);
  expect(Math.max(first.relativeError, other.relativeError)).toBeLessThan(1e-6);
});

test('progress is told after each sweep, and running out of sweeps is not convergence', async () => {
  const told = [];
  const result = await cp(normal(0, 6, 6, 6), {
    rank: 4,
    maxSweeps: 3,
    onProgress: (progress) => told.push(progress),
  });
  expect(told).toEqual(
    result.errors.map((relativeError, i) => ({
      share: (i + 1) / 3,
      sweep: i + 1,
      maxSweeps: 3,
      relativeError,
    })),
  );
  expect(result).toMatchObject({ converged: false, errors: { length: 3 } });
});

test('float32 input is fitted to its own rounding, far past 3e-4', async () => {
  const { tensor } = planted(3, [8, 8, 8], 3);
  const { relativeError } = await cp(tf.tensor(Float32Array.from(tensor.data), tensor.shape), { rank: 3 });
  expect(relativeError).toBeLessThan(1e-7);
  expect(relativeError).toBeGreaterThan(1e-9);
});

test.each([0.1, 0.6])(
  'the share %d of missing values is filled in, and the input is left alone',
  async (share) => {
    const { tensor } = planted(4, [12, 11, 10], 3);
    const holes = {
      ...tensor,
      data: tensor.data.map((value, i) => ((i * 0.618034) % 1 < share ? Number.NaN : value)),
    };
    const before = holes.data.slice();
    const result = await cp(holes, { rank: 3 });
    expect(distance(full(result), tensor)).toBeLessThan(1e-6);
    expect(holes.data).toEqual(before);
  },
);

test('non-negative factors are recovered', async () => {
  const { tensor, factors } = planted(5, [10, 9, 8], 3, (value) => Math.max(0, value + 0.5));
  const result = await cp(tensor, { rank: 3, nonNegative: true });
  expect(result.relativeError).toBeLessThan(1e-6);
  expect((await factorMatchScore(result, { factors })).score).toBeGreaterThan(0.9999);
});

test.each([1, 1e40])(
  'a ridge on a matrix of scale %d shrinks each singular value by itself',
  async (scale) => {
    const { weights } = await cp(
      [
        [5 * scale, 0],
        [0, 2 * scale],
      ],
      { rank: 2, ridge: 0.5 * scale, tolerance: 1e-14 },
    );
    expect(weights).toBeAllClose([4.5 * scale, 1.5 * scale]);
  },
);

test.each([1e-200, 1e200])('values of size %d neither underflow nor overflow', async (scale) => {
  const { weights } = await cp(
    [
      [3 * scale, 4 * scale],
      [0, 0],
    ],
    { rank: 1 },
  );
  expect(weights).toBeAllClose([5 * scale], { atol: 0 });
});

test('the line search shortens a swamp', async () => {
  const { tensor } = planted(6, [10, 10, 10], 3, (value) => 1 + 0.4 * value);
  const [searched, plain] = await Promise.all(
    [true, false].map((lineSearch) => cp(tensor, { rank: 3, lineSearch, maxSweeps: 20_000 })),
  );
  expect(searched.relativeError).toBeLessThan(1e-9);
  expect(searched.errors.length).toBeLessThan(plain.errors.length / 2);
});

test('the match score ignores order, signs and scaling, and counts the rest', async () => {
  const a = {
    factors: [
      tf.tensor([
        [1, 0],
        [0, 1],
      ]),
      tf.tensor([
        [2, 0],
        [0, 1],
      ]),
    ],
  };
  const b = {
    weights: tf.tensor([0.5, 1]),
    factors: [
      tf.tensor([
        [0.6, -4],
        [0.8, 0],
      ]),
      tf.tensor([
        [0, -0.5],
        [1, 0],
      ]),
    ],
  };
  const { score, pairs } = await factorMatchScore(a, b);
  expect(pairs).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(score).toBeAllClose((1 + 0.5 * 0.8) / 2);
});

test.each([
  [[1, 2, 3], { rank: 1 }, /at least 2 axes/],
  [[[1, 2], [3]], { rank: 1 }, /rows of equal lengths/],
  [[[1, Infinity]], { rank: 1 }, /has an infinity/],
  [[[Number.NaN]], { rank: 1 }, /every value is missing/],
  [[[1]], { rank: 1025 }, /from 1 to 1024, got 1025/],
  [{ data: [], shape: [1e5, 1e5] }, { rank: 1 }, /past the limit of 134,217,728 values/],
  [{ data: new Float64Array(1e6), shape: [1, 1e6] }, { rank: 200 }, /rank must be at most 134 /],
])('bad input is refused: %#', async (tensor, options, message) => {
  await expect(cp(tensor, options)).rejects.toThrow(message);
});

test('fewer known values than free parameters are refused', async () => {
  const corner = [
    [1, 2],
    [3, Number.NaN],
  ];
  await expect(cp(corner, { rank: 2 })).rejects.toThrow('4 free parameters, but only 3 values are known');
  await expect(
    cp(
      [
        [1, Number.NaN],
        [Number.NaN, 4],
      ],
      { rank: 1 },
    ),
  ).rejects.toThrow('nothing determines');
  expect((await cp(corner, { rank: 1 })).relativeError).toBeLessThan(1e-3);
});
