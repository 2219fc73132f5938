import { join } from 'node:path';
import { createEngine } from '@polynet/engine';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { evaluateRun, predictRun, trainRun } from '../src/index.ts';
import { csvOf, mean, tableOf } from './tables.ts';

const engine = await createEngine('cpu', { threads: 1 });
const QUICK = { degree: 2, width: 8, epochs: 4, batchSize: 64, learningRate: 0.02, weightDecay: 0.3 };
const trained = (settings) => trainRun({ ...QUICK, ...settings }, { out: scratch(), engine });

// About 3.2% of the rows are faults.
const part = ({ uniform, normal }) => {
  const [heat, load] = [normal(), normal()];
  const risk = 1 / (1 + Math.exp(4.3 - 1.2 * heat - 0.8 * load));
  return { heat, load, label: uniform() < risk ? 'fault' : 'fine' };
};
const parts = tableOf(5000, part);
const fresh = tableOf(5000, part, 1);
const rateIn = ({ rows }) => mean(rows.map(({ label }) => Number(label === 'fault')));

async function faultProbabilities(folder) {
  const { classes, predictions } = await predictRun(folder, [fresh.path], { engine });
  return predictions.map(({ probabilities }) => probabilities[classes.indexOf('fault')]);
}

test('a rare class gets its rate as its mean probability, and scores stand beside their baselines', async () => {
  const { folder, record } = await trained({ dataset: parts.path });
  const risks = await faultProbabilities(folder);
  const [rate] = record.baseline;
  expect(rate).toBeCloseTo(0.032, 2);
  expect(Math.abs(mean(risks) - rate)).toBeLessThan(0.004);

  const faults = risks.filter((_, i) => fresh.rows[i].label === 'fault');
  const others = risks.filter((_, i) => fresh.rows[i].label !== 'fault');
  const share = rateIn(fresh);
  const logLossOf = (ofFaults, ofOthers) =>
    -share * mean(ofFaults.map(Math.log)) - (1 - share) * mean(ofOthers.map((risk) => Math.log(1 - risk)));
  expect(await evaluateRun(folder, { dataset: fresh.path }, { engine })).toMatchObject({
    logLoss: expect.closeTo(logLossOf(faults, others), 5),
    baselineLogLoss: expect.closeTo(logLossOf([rate], [rate]), 9),
    majorityAccuracy: expect.closeTo(1 - share, 9),
    balancedAccuracy: expect.closeTo(
      (mean(faults.map((risk) => Number(risk > 0.5))) + mean(others.map((risk) => Number(risk < 0.5)))) / 2,
      9,
    ),
    auc: expect.closeTo(mean(faults.map((risk) => mean(others.map((other) => Number(risk > other))))), 5),
  });
  expect(record.metrics.logLoss).toBeLessThan(record.metrics.baselineLogLoss);

  const next = await trainRun({ from: folder, epochs: 1, learningRate: 1e-9 }, { out: scratch(), engine });
  expect(next.record.metrics.logLoss).toBeCloseTo(record.metrics.logLoss, 5);
});

test('so it does under a recipe that smooths the labels and holds out no rows', async () => {
  const settings = { dataset: parts.path, recipe: 'tuned' };
  const [plain, calibrated] = [await trained({ ...settings, calibrate: false }), await trained(settings)];
  expect(mean(await faultProbabilities(plain.folder))).toBeGreaterThan(0.07);
  expect(Math.abs(mean(await faultProbabilities(calibrated.folder)) - rateIn(parts))).toBeLessThan(0.01);
});

test('on a named set, undoing the smoothing lowers the log-loss and changes no answer', async () => {
  const settings = { trainLimit: 2000, testLimit: 500, learningRate: 0.003, width: 32 };
  const [plain, { record }] = [await trained({ ...settings, calibrate: false }), await trained(settings)];
  expect(record.confusion).toEqual(plain.record.confusion);
  expect(record.metrics.logLoss).toBeLessThan(plain.record.metrics.logLoss - 0.02);
});

test('class weights trade accuracy for the recall of a rare class', async () => {
  const { metrics } = (await trained({ dataset: parts.path, classWeights: 'balanced' })).record;
  expect(metrics.balancedAccuracy).toBeGreaterThan(0.7);
  expect(metrics.testAccuracy).toBeLessThan(metrics.majorityAccuracy);
  await expect(trained({ dataset: parts.path, classWeights: 'falt=3' })).rejects.toThrow(
    'Did you mean fault?',
  );
});

test('on pure noise, folds and other splits score no better than the baseline', async () => {
  const { path } = tableOf(90, ({ normal }) => ({
    ...Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`x${i}`, normal()])),
    target: normal(),
  }));
  const settings = { dataset: path, epochs: 20, batchSize: 16, weightDecay: 0 };
  const { record } = await trained({ ...settings, folds: 3 });
  const { folds, mean: means, deviation } = record.crossValidation;
  const errors = folds.map(({ testRmse }) => testRmse);
  expect(means.testRmse).toBeCloseTo(mean(errors), 12);
  expect(deviation.testRmse ** 2).toBeCloseTo(
    1.5 * mean(errors.map((error) => (error - mean(errors)) ** 2)),
    12,
  );
  expect(means.trainRmse).toBeLessThan(0.5 * means.baselineRmse);
  expect(means.testRmse).toBeGreaterThan(means.baselineRmse);
  expect(means.validationRmse).toBeGreaterThan(means.baselineRmse);

  const other = await trained({ ...settings, splitSeed: 1 });
  expect(other.record.data.hash).not.toBe(record.data.hash);
  expect((await evaluateRun(other.folder, {}, { engine })).testRmse).toBe(other.record.metrics.testRmse);
  await expect(trainRun({ from: other.folder, splitSeed: 2 })).rejects.toThrow('splitSeed cannot change');
});

test('the folds of a named set divide its training examples', async () => {
  const { record } = await trained({ degree: 1, epochs: 1, trainLimit: 500, testLimit: 100, folds: 2 });
  expect(record.crossValidation.folds).toHaveLength(2);
  expect(record.crossValidation.mean.testAccuracy).toBeGreaterThan(0.4);
  await expect(trained({ splitSeed: 1 })).rejects.toThrow('needs validation or folds');
});

test('a category that one training row has cannot outweigh a measurement', async () => {
  const { rows } = tableOf(100, ({ normal }) => {
    const size = normal();
    return { size, site: 'usual', label: size > 0 ? 'large' : 'small' };
  });
  const dataset = scratch();
  csvOf([...rows, { size: 0, site: 'rare', label: 'large' }], join(dataset, 'train.csv'));
  csvOf([{ size: -0.5, site: 'rare', label: 'small' }], join(dataset, 'test.csv'));
  const { record } = await trained({ dataset, degree: 1, epochs: 50, batchSize: 25, weightDecay: 0.1 });
  expect(record.metrics.testAccuracy).toBe(1);
});
