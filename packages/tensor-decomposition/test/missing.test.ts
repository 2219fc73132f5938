import { expect, test } from 'vitest';
import { cp, tucker, tuckerToTensor } from '../src/index.ts';
import { neverRises, planted } from './planted.ts';

/** (i + 1)(j + 1)(k + 1), without the values at which `isMissing` holds. */
const products = (isMissing) =>
  [0, 1, 2, 3].map((i) =>
    [0, 1, 2, 3].map((j) =>
      [0, 1, 2, 3].map((k) => (isMissing([i, j, k]) ? Number.NaN : (i + 1) * (j + 1) * (k + 1))),
    ),
  );
const oneMissing = products((index) => `${index}` === '1,2,3');

test('Tucker fills in one missing value', async () => {
  const result = await tucker(oneMissing, { rank: 1 });
  expect(result.converged).toBe(true);
  expect(tuckerToTensor(result).arraySync()[1][2][3]).toBeAllClose(24, { rtol: 1e-6 });
});

test('Tucker fills in a third of a planted tensor, and leaves the input alone', async () => {
  const { tensor } = planted(4, [9, 8, 7], 2);
  const holes = {
    ...tensor,
    data: tensor.data.map((value, i) => ((i * 0.618034) % 1 < 0.33 ? Number.NaN : value)),
  };
  const before = holes.data.slice();
  const result = await tucker(holes, { rank: 2 });
  expect(tuckerToTensor(result)).toBeAllClose(tensor);
  expect(neverRises(result.errors)).toBe(true);
  expect(holes.data).toEqual(before);
});

test.each([
  [0, '[2, :, :]'],
  [1, '[:, 2, :]'],
  [2, '[:, :, 2]'],
])('a slice of axis %i that is wholly missing is an error', async (axis, slice) => {
  for (const decompose of [cp, tucker]) {
    await expect(
      decompose(
        products((index) => index[axis] === 2),
        { rank: 1 },
      ),
    ).rejects.toThrow(`the slice ${slice} is wholly missing (NaN), so nothing determines it`);
  }
});

test('settings of Tucker that cannot fill anything in are refused', async () => {
  await expect(tucker(oneMissing, { rank: 4 })).rejects.toThrow('nothing determines the missing ones');
  await expect(tucker(oneMissing, { rank: 1, method: 'hosvd' })).rejects.toThrow('hosvd cannot fill in');
});

test('progress never falls from one start to the next', async () => {
  const shares = [];
  await cp(oneMissing, { rank: 1, starts: 2, maxSweeps: 2, onProgress: ({ share }) => shares.push(share) });
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
});
