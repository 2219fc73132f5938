import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@polynet/core';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { attackRun, certifyRun, planStudy, trainRun } from '../src/index.ts';

// y = 3a − 20b + 500 for red, with a from 0 to 10 and b from 0 to 1. Every fourth row lacks b, and counts it as 0.
const random = new Random(0);
const rows = Array.from({ length: 500 }, (_, i) => {
  const a = random.integer(11);
  const b = i % 4 === 0 ? '' : random.integer(11) / 10;
  const red = random.uniform() < 0.5;
  const y = 3 * a - 20 * Number(b) + 500 * Number(red);
  return { a, b, colour: red ? 'red' : 'blue', y };
});
const csv = (last) =>
  ['a,b,colour,y', ...rows.map((row) => [row.a, row.b, row.colour, last(row)].join())].join('\n');
const home = scratch({
  'law/train.csv': csv(({ y }) => y),
  'law/test.csv': csv(({ y }) => y).replace(/\n(\d+),/g, '\n$1.25,'),
  'far.csv': csv(({ y }) => 1e12 + y),
  'classes.csv': csv(({ a, colour }) => (colour === 'red' && a > 0 ? 'yes' : 'no')),
});
const LINEAR = {
  recipe: 'tuned',
  degree: 1,
  width: 8,
  epochs: 30,
  batchSize: 32,
  learningRate: 0.01,
  weightDecay: 0,
};
const trained = (file, settings) =>
  trainRun({ ...LINEAR, dataset: join(home, file), ...settings }, { out: scratch() });

let law;
beforeAll(async () => {
  law = await trained('law', { task: 'regression' });
});

test("a law's movement is in its own units, and owes nothing to a category or a gap", async () => {
  const { points, targets, notes, cleanRmse } = await attackRun(law.folder, { epsilon: 0.1, certify: true });
  const [{ movement, largestMovement, certifiedMovement, robustRmse, certifiedRmse }] = points;
  // A tenth of each range moves y by 3 and by 2, and three rows in four have b.
  expect(largestMovement).toBeCloseTo(5, 1);
  expect(movement).toBeCloseTo(4.5, 1);
  for (const gap of [certifiedMovement - movement, certifiedRmse - robustRmse]) {
    expect(gap).toBeGreaterThan(0);
    expect(gap).toBeLessThan(0.02);
  }
  expect(cleanRmse).toBeCloseTo(law.record.metrics.testRmse, 4);
  expect([targets, notes]).toEqual([['y'], [expect.stringMatching(/categories in colour, and empty cells/)]]);
  expect((await certifyRun(law.folder, { epsilon: 0.1 })).points[0].certifiedMovement).toBe(
    certifiedMovement,
  );
});

test('a run keeps a bounded sample of its test predictions', () => {
  const { sample } = JSON.parse(readFileSync(join(law.folder, 'run.json'), 'utf8'));
  const [{ target, truth, predicted }] = sample.targets;
  expect([sample.examples, target]).toEqual([500, 'y']);
  expect(truth.filter((value) => rows.some(({ y }) => y === value))).toHaveLength(300);
  // Each test row's a is greater by a quarter.
  for (const [i, value] of predicted.entries()) expect(value - truth[i]).toBeCloseTo(0.75, 0);
});

test('a target too large for float32 keeps its errors', async () => {
  const { folder, record } = await trained('far.csv', { task: 'regression', epochs: 2 });
  expect((await attackRun(folder, { attack: 'fgsm' })).cleanRmse).toBeCloseTo(record.metrics.testRmse, 2);
  const [{ truth, predicted }] = record.sample.targets;
  expect(Math.abs(predicted[0] - truth[0])).toBeLessThan(1000);
});

test.each([
  [{ target: 'red' }, 'target names a class'],
  [{ attack: 'apgd-t' }, 'apgd-t needs classes'],
  [{ samples: 3 }, 'does not apply to regression'],
])('%j is refused on regression, also in a study', async (settings, message) => {
  await expect(attackRun(law.folder, settings)).rejects.toThrow(message);
  const study = { base: { dataset: join(home, 'law'), task: 'regression' }, attacks: [settings] };
  await expect(planStudy(join(scratch({ 's.json': JSON.stringify(study) }), 's.json'))).rejects.toThrow(
    message,
  );
});

test('no ε changes a category, and so the class that it decides', async () => {
  const { folder } = await trained('classes.csv', {
    defence: 'adversarial',
    trainEpsilon: 1,
    trainSnr: 1,
    epochs: 10,
  });
  const { cleanAccuracy, points } = await attackRun(folder, { epsilon: 0.6, certify: true });
  expect(cleanAccuracy).toBeGreaterThan(0.9);
  expect(points[0]).toMatchObject({ robustAccuracy: cleanAccuracy, certifiedAccuracy: cleanAccuracy });
});

test.each(['adversarial', 'interval', 'first-order'])('the defence %s lessens movement', async (defence) => {
  const settings = { task: 'regression', defence, trainEpsilon: 1, epochs: 10 };
  const { points } = await certifyRun((await trained('law', settings)).folder, { epsilon: 0.1 });
  expect(points[0].certifiedMovement).toBeLessThan(2);
});
