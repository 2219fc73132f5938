import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { fitCalibration, matchRates, smoothed, undoSmoothing, weightedCrossEntropy } from '../src/index.ts';

const softmax = (logits) =>
  logits.map((logit) => 1 / logits.reduce((sum, each) => sum + Math.exp(each - logit), 0));

const random = new Random(0, 'calibration');
const truth = Array.from({ length: 20_000 }, () => [0, 1, 2].map(() => 4 * random.uniform()));
const labels = truth.map((logits) => {
  const [first, second] = softmax(logits);
  const draw = random.uniform();
  return Number(draw > first) + Number(draw > first + second);
});

test.each([0.1, 1, 30])('a planted scale of %d and planted shifts come back', (planted) => {
  const shifts = [1, 0, -2];
  const logits = truth.map((row) => row.map((logit, k) => (logit - shifts[k]) / planted));
  const { scale, shift } = fitCalibration(logits, labels, { shifts: true });
  expect(Math.abs(scale / planted - 1)).toBeLessThan(0.03);
  expect(Math.max(...shift.map((each, k) => Math.abs(each - shift[1] - shifts[k])))).toBeLessThan(0.08);
});

test('right answers alone give the confidence of the rule of succession', () => {
  const { scale, shift } = fitCalibration(Array(8).fill([1, 0]), Array(8).fill(0));
  expect(softmax([scale, 0])[0]).toBeCloseTo(9 / 10, 4);
  expect(shift).toEqual([0, 0]);
});

test('logits that tell nothing become the rates of the classes', () => {
  const { scale, shift } = fitCalibration(
    truth,
    truth.map((_, i) => Number(i % 10 === 0)),
    { shifts: true },
  );
  expect(softmax(truth[0].map((logit, k) => scale * logit + shift[k]))).toEqual(
    [0.9, 0.1, 0].map((p) => expect.closeTo(p, 2)),
  );
});

test('smoothing is undone without labels', () => {
  const logits = [Math.log(0.9 * 0.032 + 0.05), Math.log(0.9 * 0.968 + 0.05)];
  const { scale } = undoSmoothing([logits], 0.1);
  expect(softmax(logits.map((logit) => scale * logit))[0]).toBeCloseTo(0.032, 4);
});

test('shifts give each class its rate', () => {
  const some = truth.slice(0, 100);
  const { scale, shift } = matchRates(some, [0.7, 0.28, 0.02], 2);
  const third = some.map((row) => softmax(row.map((logit, k) => scale * logit + shift[k]))[2]);
  expect([scale, third.reduce((sum, each) => sum + each)]).toEqual([2, expect.closeTo(2, 2)]);
});

test('each example counts by the weight of its class', () => {
  const logits = tf.log([
    [0.2, 0.8],
    [0.4, 0.6],
  ]);
  const loss = weightedCrossEntropy([3, 0.5])(tf.eye(2), logits);
  expect(loss.dataSync()[0]).toBeCloseTo((-3 * Math.log(0.2) - 0.5 * Math.log(0.6)) / 2, 5);
});

test('under label smoothing, an example still counts by the weight of its own class', () => {
  const logits = tf.log(tf.tensor([[0.8, 0.2]]));
  const loss = smoothed(weightedCrossEntropy([0.5, 10]), 0.1)(tf.tensor([[1, 0]]), logits);
  expect(loss).toBeAllClose(-0.5 * (0.95 * Math.log(0.8) + 0.05 * Math.log(0.2)));
});
