import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from '@polynet/engine';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { planStudy, readResults, runStudy, trainRun } from '../src/index.ts';
import { descend } from '../src/run/descend.ts';
import { searchSize } from '../src/run/search-size.ts';
import { csvOf, tableOf } from './tables.ts';

const engine = await createEngine('cpu', { threads: 1 });
const QUICK = { width: 8, epochs: 15, learningRate: 0.05 };
const trained = (settings, options) =>
  trainRun({ ...QUICK, ...settings }, { out: scratch(), engine, ...options });

const cubic = ({ uniform, normal }) => {
  const [a, b, c] = [uniform() - 0.5, uniform() - 0.5, uniform() - 0.5];
  return { a, b, c, target: 100 * a * b * c + 0.1 * normal() };
};
const training = tableOf(200, cubic).rows;
function folderWith(testRows) {
  const folder = scratch();
  csvOf(training, join(folder, 'train.csv'));
  csvOf(testRows, join(folder, 'test.csv'));
  return folder;
}
const dataset = folderWith(tableOf(50, cubic, 1).rows);
const FIXED_DEGREE = { dataset, degree: 3 };
let run;
beforeAll(async () => {
  run = await trained(FIXED_DEGREE);
});

test('by default a table gets the degree that its law needs, by validation score', async () => {
  const { record } = await trained({ dataset, weightDecay: 0.01 });
  const { settings, selection, metrics, model } = record;
  expect(settings).toMatchObject({ recipe: 'table', weightDecay: 0.01, degree: model.degree });
  expect(selection).toMatchObject({
    metric: 'rmse',
    rows: 200,
    folds: 5,
    chosen: { degree: settings.degree },
  });
  expect(settings.degree).toBeGreaterThanOrEqual(3);
  expect(selection.candidates).toContainEqual({ settings: selection.chosen, score: metrics.validationRmse });
  expect(metrics.validationRmse).toBeLessThan(
    1.02 * Math.min(...selection.candidates.map(({ score }) => score)),
  );
  expect(selection.candidates[1].score).toBeGreaterThan(3 * metrics.validationRmse);
  expect(metrics.testR2).toBeGreaterThan(0.85);
});

test('another test set changes neither the choice nor the weights', async () => {
  const { record } = await trained({ ...FIXED_DEGREE, dataset: folderWith(tableOf(30, cubic, 2).rows) });
  expect(record.selection).toEqual(run.record.selection);
  expect(record.weightsHash).toBe(run.record.weightsHash);
  expect(Object.keys(record.selection.chosen)).toEqual(['weightDecay']);
});

test('a run that is interrupted while it chooses, and again while it trains, repeats no work', async () => {
  const out = scratch();
  const shares = [];
  const attempt = (stops) => {
    shares.push([]);
    const onProgress = (progress) => {
      shares.at(-1).push(progress);
      if (stops(progress)) throw new Error('stopped');
    };
    return trained(FIXED_DEGREE, { out, onProgress });
  };
  await expect(attempt(({ share }) => share > 0.3)).rejects.toThrow('stopped');
  await expect(attempt(({ choosing, epoch }) => !choosing && epoch === 4)).rejects.toThrow('stopped');
  const { record } = await attempt(() => false);
  expect(shares[1][0].share).toBeGreaterThan(0.2);
  expect(shares[2][0]).toMatchObject({ epoch: 4 });
  expect(shares[2].some(({ choosing }) => choosing)).toBe(false);
  expect([record.weightsHash, record.selection]).toEqual([run.record.weightsHash, run.record.selection]);
  expect(existsSync(join(out, 'checkpoint.safetensors'))).toBe(false);
});

test('a run that continues another on its data keeps its choice', async () => {
  const { record } = await trainRun(
    { from: run.folder, epochs: 1, learningRate: 1e-9 },
    { out: scratch(), engine },
  );
  expect([record.selection, record.settings.weightDecay]).toEqual([
    undefined,
    run.record.settings.weightDecay,
  ]);
  expect(record.metrics.testRmse).toBeCloseTo(run.record.metrics.testRmse, 4);
  await expect(trainRun({ from: run.folder, folds: 2 })).rejects.toThrow('has learnt');
});

test('the recipe is refused for pixels', async () => {
  await expect(trained({ recipe: 'table' })).rejects.toThrow('recipe table needs a table of features');
});

test('the walk finds a best point that lies along no axis, and asks for each point once', async () => {
  const scores = { '1,0': 1.1, '1,1': 1, '1,2': 1, '2,1': 1.5, '2,2': 0.5 };
  const asked = [];
  const found = await descend({ x: [1, 2, 3, 4, 5], y: [0, 1, 2] }, async ({ x, y }) => {
    asked.push(`${x},${y}`);
    return scores[asked.at(-1)] ?? 2;
  });
  expect(found).toEqual({ x: 2, y: 2 });
  expect(new Set(asked).size).toBe(asked.length);
  expect(asked).not.toContain('4,1');
});

test('choosing takes no more work on a hundred million rows than on a million', () => {
  expect(searchSize({ epochs: 5 }, 1e8)).toEqual(searchSize({ epochs: 5 }, 1e6));
});

test("a study's worker makes the same run", async () => {
  const file = join(scratch(), 'study.json');
  writeFileSync(file, JSON.stringify({ name: 'one', base: { ...QUICK, ...FIXED_DEGREE } }));
  const out = scratch();
  await runStudy(await planStudy(file), out, { workers: 1 });
  const { record } = (await readResults(out)).runs[run.record.id];
  expect(record.selection.chosen).toEqual(run.record.selection.chosen);
  expect(record.metrics.testRmse).toBeCloseTo(run.record.metrics.testRmse, 3);
});
