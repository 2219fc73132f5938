import { join } from 'node:path';
import { batched, loadDataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { adamw, regression, targetScaling, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  compressRun,
  evaluateRun,
  inspectRun,
  loadRun,
  planStudy,
  predictRun,
  readResults,
  runStudy,
  storeRun,
  trainRun,
} from '../src/index.ts';
import { csvOf, mean, tableOf } from './tables.ts';

const priceOf = (area, age) => 5000 + 40 * area - 0.5 * area * age;
const house = ({ uniform, normal }) => {
  const area = 50 + 100 * uniform();
  const age = 40 * uniform();
  return { area, age, target: priceOf(area, age) + 10 * normal() };
};
const QUICK = { recipe: 'tuned', degree: 2, width: 16, epochs: 25, learningRate: 0.02, weightDecay: 0 };
const trained = (settings) => trainRun({ ...QUICK, ...settings }, { out: scratch() });

const dataset = scratch();
const training = tableOf(400, house).rows;
const testing = tableOf(100, house, 1).rows;
csvOf(training, join(dataset, 'train.csv'));
const testFile = csvOf(testing, join(dataset, 'test.csv'));
let run;
beforeAll(async () => {
  run = await trained({ dataset, task: 'regression' });
});

test("scores and baselines are in the target's units, and are those of predict's answers", async () => {
  const { predictions, targets } = await predictRun(run.folder, [testFile]);
  const errors = predictions.map(({ values }, i) => values[0] - testing[i].target);
  const squaredFrom = (guess) => mean(testing.map(({ target }) => (target - guess) ** 2));
  const guess = mean(training.map(({ target }) => target));
  const variance = squaredFrom(mean(testing.map(({ target }) => target)));
  const squared = mean(errors.map((error) => error ** 2));
  const expected = {
    testRmse: expect.closeTo(Math.sqrt(squared), 3),
    testMae: expect.closeTo(mean(errors.map(Math.abs)), 3),
    testR2: expect.closeTo(1 - squared / variance, 6),
    baselineRmse: expect.closeTo(Math.sqrt(squaredFrom(guess)), 6),
    baselineMae: expect.closeTo(mean(testing.map(({ target }) => Math.abs(target - guess))), 6),
    baselineR2: expect.closeTo(1 - squaredFrom(guess) / variance, 6),
  };
  expect(targets).toEqual(['target']);
  expect(run.record.metrics).toMatchObject(expected);
  expect(await evaluateRun(run.folder)).toMatchObject(expected);
  expect(await evaluateRun(run.folder, { dataset: testFile })).toMatchObject(expected);
  expect(run.record.metrics.testRmse).toBeLessThan(15);
  expect(run.record.history.at(-1).rmse.test).toBeCloseTo(run.record.metrics.testRmse, 2);
});

test('a task that is told from the values gives the same run, whose model answers in units', async () => {
  const { record } = await trained({ dataset });
  expect([record.id, record.weightsHash]).toEqual([run.record.id, run.record.weightsHash]);
  const { model } = await loadRun(run.folder);
  expect(Math.abs(model.predict(tf.tensor2d([[100, 10]])).dataSync()[0] - priceOf(100, 10))).toBeLessThan(15);
});

test('rows outside the training range are named', async () => {
  const rows = csvOf([
    { area: 100, age: 20, target: 1 },
    { area: 100, age: 90, target: 2 },
  ]);
  const { predictions, notes } = await predictRun(run.folder, [rows]);
  expect(predictions.map(({ outside }) => outside)).toEqual([undefined, ['age']]);
  const note = expect.stringContaining('1 of 2 rows lies outside the training range (in age)');
  expect(notes).toContainEqual(note);
  expect((await evaluateRun(run.folder, { dataset: rows })).notes).toContainEqual(note);
});

test('continuing, compressing and inspecting keep the units', async () => {
  const { testRmse } = run.record.metrics;
  const { record } = await trainRun({ from: run.folder, epochs: 1, learningRate: 1e-9 }, { out: scratch() });
  expect(record.metrics.testRmse).toBeCloseTo(testRmse, 2);
  expect(record.history[0].loss).toBeLessThan(0.001);
  const { after } = await compressRun(run.folder, scratch(), { rank: 2 });
  expect(after.metrics.testRmse).toBeCloseTo(testRmse, 1);
  const { signals } = await inspectRun(run.folder);
  expect(signals.map(({ gradient }) => gradient > 0 && gradient < Infinity)).toEqual([true, true]);
});

test('several targets are each learnt, even one that float32 cannot hold', async () => {
  const { path, rows } = tableOf(300, ({ uniform }) => {
    const [a, b] = [uniform(), uniform()];
    return { a, b, tiny: 1e-6 * a * b, stamp: 1.7e9 + 3 * (a - b) };
  });
  const { folder, record } = await trained({ dataset: path, labelColumn: 'tiny,stamp' });
  expect(record.byTarget.map(({ target, r2 }) => [target, r2 > 0.999])).toEqual([
    ['tiny', true],
    ['stamp', true],
  ]);
  const [{ values }] = (await predictRun(folder, [path])).predictions;
  expect(Math.abs(values[0] - rows[0].tiny)).toBeLessThan(3e-8);
  expect(Math.abs(values[1] - rows[0].stamp)).toBeLessThan(0.1);
});

test('a model of other layers is stored with the scaling that it was trained with', async () => {
  const data = await loadDataset(dataset, { task: 'regression' });
  const scaling = targetScaling(data.train.labels);
  const model = tf.sequential({
    layers: [tf.layers.dense({ inputShape: [2], units: 1, kernelInitializer: 'zeros' })],
  });
  const result = await train(model, {
    ...{ task: regression({ scaling }), epochs: 10, learningRate: 0.05, optimizer: adamw() },
    data: batched(data.train, { batchSize: 32, seed: 0 }),
    monitor: { test: batched(data.test) },
    engine: await createEngine(),
  });
  const out = scratch();
  const { metrics } = await storeRun(model, out, { dataset }, { result, scaling });
  expect(metrics.testRmse).toBeCloseTo(result.scores.test.rmse, 2);
  expect(metrics.testR2).toBeGreaterThan(0.8);
  expect((await evaluateRun(out)).testRmse).toBeCloseTo(metrics.testRmse, 6);
});

test.each([
  [{ labelSmoothing: 0.1 }, 'labelSmoothing has no effect here: it needs classes'],
  [{ calibrate: false }, 'calibrate has no effect here: it needs classes'],
  [{ classWeights: 'balanced' }, 'classWeights does not apply to mse'],
  [{ loss: 'cross-entropy' }, 'loss cross-entropy is for classification'],
])('%o is refused for regression', async (settings, message) => {
  await expect(trained({ dataset, ...settings })).rejects.toThrow(message);
});

test('a run goes on from one whose target is in other units', async () => {
  const thousands = tableOf(400, house, 2).rows.map((row) => ({ ...row, target: row.target / 1000 }));
  const { record } = await trainRun(
    { from: run.folder, dataset: csvOf(thousands), epochs: 2, learningRate: 0.002 },
    { out: scratch() },
  );
  expect(record.metrics.testR2).toBeGreaterThan(0.95);
});

test('among several targets, a study selects by each of them alike, whatever its units', async () => {
  const { path } = tableOf(300, ({ uniform, normal }) => {
    const x = 2 * uniform() - 1;
    return { x, z: uniform(), cost: 1e5 * normal(), rate: x * x };
  });
  const base = { ...QUICK, degree: undefined, dataset: path, labelColumn: 'cost,rate', patience: 25 };
  const folder = scratch({ 'study.json': JSON.stringify({ base, grid: { degree: [1, 2] }, select: true }) });
  const manifest = await planStudy(join(folder, 'study.json'));
  await runStudy(manifest, join(folder, 'out'));
  const { selected, runs } = await readResults(join(folder, 'out'));
  const { settings, history, epoch, metrics } = runs[selected[0][0]].record;
  expect([manifest.sections[0].select, settings.degree]).toEqual(['r2', 2]);
  expect(history[epoch - 1].r2.validation).toBe(Math.max(...history.map(({ r2 }) => r2.validation)));
  expect(metrics.validationR2).toBeGreaterThan(0.4);
});
