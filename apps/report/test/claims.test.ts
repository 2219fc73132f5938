import { expect, test } from 'vitest';
import { judge, verdictText } from '../src/claims/verdict.ts';
import { overviewOf } from '../src/summary.ts';
import { fabricate } from './results.ts';

const by = (...values) => ({ what: '', observations: values.map((value, seed) => ({ seed, value })) });

test("the interval is Student's, over seeds and not over runs", () => {
  const [comparison] = judge(1, '', [
    { what: '', observations: [...by(0, 2, 3).observations, ...by(2, 2, 3, undefined).observations] },
  ]).comparisons;
  // The seeds' means are 1, 2 and 3, and t(0.975, 2) = 4.302653.
  expect([comparison.mean, comparison.interval, comparison.seeds, comparison.missing]).toBeAllClose([
    2,
    2 - 4.302653 / 3 ** 0.5,
    2 + 4.302653 / 3 ** 0.5,
    3,
    1,
  ]);
});

test.each([
  [[by(5, 6, 7), by(1, 1.1, 1.2)], 'supported'],
  [[by(5, 6, 7), by(1, 2, 3)], 'inconclusive'],
  [[by(5, 6, 7), by(-5, -6, -7), by(1)], 'contradicted'],
  [[by(5, 6, 7), by(undefined, undefined, undefined)], 'inconclusive (only an indication: under 3 seeds)'],
  [[by(0, 0, 0)], 'inconclusive'],
  [[by(5, 6, 7), by(1, 9)], 'supported (only an indication: under 3 seeds)'],
  [[by(-1)], 'contradicted (only an indication: under 3 seeds)'],
  [[by(undefined)], 'inconclusive (no runs test it)'],
])('verdict %#', (differences, text) => {
  expect(verdictText(judge(1, '', differences))).toBe(text);
});

const study = {
  claims: 'thesis',
  base: { width: 100, testSnr: 50 },
  cases: [
    {},
    { model: 'mlp' },
    { rank: 100 },
    ...[80, 60].flatMap((n) => [
      { rank: n },
      { keep: n / 100 },
      { keep: n / 100, dropoutDegrees: 'latter-half' },
    ]),
  ],
  grid: { trainSnr: ['none', 100, 5], seed: [0, 1, 2] },
  attacks: ['fgsm', 'pgd'].map((attack) => ({ attack, epsilon: [0.01, 0.02] })),
};

/** With sign 1 every claim holds, and with −1 its opposite. The seeds differ by far more than any effect. */
const world =
  (sign) =>
  ({ rank = 100, keep = 1, dropoutDegrees, trainSnr, seed }) => {
    const harm = (1 - keep) * (dropoutDegrees ? 0.5 : 1) * (trainSnr === 5 ? 2 : 1);
    return 0.5 + 0.1 * seed + (sign * (Number(rank < 100) - 10 * harm + Number(trainSnr === 100))) / 100;
  };

test.each([
  [1, 'supported'],
  [-1, 'contradicted'],
])('pairing by seed finds planted effects of sign %d', async (sign, verdict) => {
  const { results } = await fabricate(study, world(sign), ({ model }) =>
    model === 'mlp' ? 0.5 : 0.5 + 0.4 * sign,
  );
  const { claims, reduced } = overviewOf(results);
  expect(claims.map((claim) => [claim.verdict, claim.indication])).toEqual(Array(6).fill([verdict, false]));
  const means = claims.slice(0, 5).map(({ comparisons }) => comparisons.map(({ mean }) => sign * mean));
  expect(means).toBeAllClose([[1, 1], [4], [1 + 8 / 3, 1 + 16 / 3, 3, 8 / 3], [2], [1, 1]]);
  expect(reduced).toBe(false);
});
