import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classesOf, Random, takeRows, toFloats } from '../src/index.ts';

const draw = (...name) => [...new Random(...name).fillUniform(new Float64Array(4))];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a seed and its keys name one stream, seed 0 included', () => {
  expect(draw(0)).toEqual(draw(0));
  expect([...new Random(5).restart(0, 'a').fillUniform(new Float64Array(4))]).toEqual(draw(0, 'a'));
  const names = [[0], [1], [2 ** 32], [0, 'a'], [0, 1], [0, '1'], [0, 1, 2], [0, 12], [0, 2, 1]];
  expect(new Set(names.map((name) => draw(...name)[0])).size).toBe(names.length);
});

test.each([-1, 0.5, Number.NaN])('the seed %d is refused', (seed) => {
  expect(() => new Random(seed)).toThrow(/seed must be a whole number/);
});

test('the first numbers of neighbouring streams are uniform and uncorrelated', () => {
  const first = Array.from({ length: 20_000 }, (_, i) => new Random(0, 'noise', i).uniform() - 0.5);
  expect([
    mean(first),
    mean(first.map((u) => u * u)),
    mean(first.slice(1).map((u, i) => u * first[i])),
  ]).toBeAllClose([0, 1 / 12, 0], { atol: 0.005 });
});

test('normal numbers have the moments and the tails of an untruncated normal', () => {
  const values = new Random(0).fillNormal(new Float64Array(400_001), 2);
  expect([1, 2, 4].map((power) => mean(values.map((value) => (value / 2) ** power)))).toBeAllClose(
    [0, 1, 3],
    { rtol: 0.02, atol: 0.005 },
  );
  expect(mean(values.map((value) => Number(Math.abs(value) > 6)))).toBeAllClose(0.0027, { atol: 3e-4 });
});

test.each([0, 0.01, 0.7, 1])('a mask keeps the share %d', (probability) => {
  expect(mean(toFloats(new Random(0).fillMask(new Uint8Array(200_000), probability)))).toBeAllClose(
    probability,
    { atol: probability % 1 && 0.003 },
  );
});

test('permutations hold each index once, and all are equally likely', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(50), (seed, count) => {
      expect([...new Random(seed).permutation(count).sort()]).toEqual([...Array(count).keys()]);
    }),
    { seed: 0 },
  );
  const [random, counts] = [new Random(0), new Map()];
  for (let i = 0; i < 60_000; i++) {
    const key = random.permutation(3).join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect([...counts.values()]).toBeAllClose(Array(6).fill(10_000), { rtol: 0.03 });
});

test('rows are taken in the order asked for', () => {
  expect(takeRows({ data: Uint8Array.of(1, 2, 3, 4, 5, 6), shape: [3, 2] }, [2, 0, 2])).toEqual({
    data: Uint8Array.of(5, 6, 1, 2, 5, 6),
    shape: [3, 2],
  });
});

test('logits that are not finite predict no class', () => {
  const data = Float32Array.of(1, 3, 2, Number.NaN, 0, 0, 0, 0, Infinity, 5, -Infinity, 1, 2, 2, 1);
  expect([...classesOf({ data, shape: [5, 3] })]).toEqual([1, -1, -1, -1, 0]);
});
