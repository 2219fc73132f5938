import { Random, takeRows, weightsOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  adamw,
  cosine,
  crossEntropy,
  evaluate,
  exponential,
  linear,
  sgd,
  smoothed,
  squaredError,
  stepped,
  train,
  withRateFactors,
  withWarmup,
} from '../src/index.ts';

const inputs = { data: new Random(0).fillNormal(new Float32Array(80)), shape: [40, 2] };
const rule = Int32Array.from({ length: 40 }, (_, i) => Number(inputs.data[2 * i] > 0));

const source = (labels) => ({
  count: 40,
  batchSize: 16,
  batches: (epoch) =>
    [0, 16, 32].map((start) => {
      const indices = new Random(0, epoch).permutation(40).subarray(start, start + 16);
      return { inputs: takeRows(inputs, indices), labels: indices.map((i) => labels[i]), indices };
    }),
});

const dense = (options) =>
  tf.sequential({
    layers: [
      tf.layers.dense({ inputShape: [2], units: 2, kernelInitializer: 'zeros', name: 'dense', ...options }),
    ],
  });

test('losses have their known values', () => {
  const [targets, logits] = [tf.tensor([[1, 0, 0]]), tf.tensor([[2, 1, 0]])];
  expect(
    [crossEntropy, smoothed(crossEntropy, 0.1), squaredError].map((loss) => loss(targets, logits)),
  ).toBeAllClose([0.40761, 0.50761, 2 / 3]);
});

test('a confident mistake keeps its loss and its gradient', () => {
  const { value, grad } = tf.valueAndGrad((logits) => crossEntropy(tf.tensor([[1, 0]]), logits))(
    tf.tensor([[0, 500]]),
  );
  expect([value, grad]).toBeAllClose([500, -1, 1]);
});

test('a rate factor applies to the weights that it names', async () => {
  const [plain, slowed] = [dense(), dense()];
  const options = {
    data: { ...source(rule), count: 16, batches: () => source(rule).batches(0).slice(0, 1) },
    epochs: 1,
    learningRate: 1,
  };
  await train(plain, options);
  await train(slowed, {
    ...options,
    optimizer: withRateFactors(sgd(), (name) => (name === 'dense/kernel' ? 0.25 : 1)),
  });
  const [kernel, bias] = plain.getWeights();
  expect(slowed.getWeights()).toBeAllClose([tf.div(kernel, 4), bias]);
});

test('schedules have their shapes', () => {
  const values = (schedule, steps) => Array.from({ length: steps }, (_, step) => schedule(step, steps));
  expect(values(withWarmup(cosine, 0.4), 5)).toBeAllClose([0.5, 1, 1, 0.75, 0.25]);
  expect(values(exponential(0.5, 3), 6)).toBeAllClose([1, 1, 0.5, 0.5, 0.25, 0.25]);
  expect(values(linear, 4)).toBeAllClose([1, 0.75, 0.5, 0.25]);
  expect(values(stepped([0.5, 0.75]), 4)).toBeAllClose([1, 1, 0.1, 0.01]);
});

test('evaluation counts each example once, and overflow as wrong', async () => {
  const positives = rule.filter(Boolean).length;
  const alwaysOne = (x) => tf.add(tf.mul(x, 0), [0, 1]);
  expect(await evaluate(alwaysOne, source(rule))).toMatchObject({
    accuracy: positives / 40,
    confusion: [
      [0, 40 - positives],
      [0, positives],
    ],
  });
  expect((await evaluate((x) => tf.div(alwaysOne(x), 0), source(rule))).accuracy).toBe(0);
});

test('early stopping follows validation data alone, and restores the best epoch', async () => {
  const model = dense({
    weights: [
      tf.tensor([
        [1, -1],
        [0.3, 0],
      ]),
      tf.zeros([2]),
    ],
  });
  const seen = [];
  // The validation labels are the opposite of the training labels, so the first epoch is the best.
  const result = await train(model, {
    data: source(rule),
    validation: source(rule.map((label) => 1 - label)),
    monitor: { test: source(rule) },
    patience: 6,
    epochs: 50,
    learningRate: 0.2,
    onEpoch: ({ state }) => seen.push(state),
  });
  expect(result).toMatchObject({ status: 'finished', epoch: 1, history: { length: 7 } });
  expect(result.history[6].accuracy.test).toBeGreaterThan(result.history[0].accuracy.test + 0.5);
  expect(result.scores.test.accuracy).toBe(result.history[0].accuracy.test);
  expect(await weightsOf(model)).toEqual(seen[0]);
});

test('finite weights whose outputs all overflow have diverged', async () => {
  const huge = {
    ...source(rule),
    batches: () =>
      source(rule)
        .batches(0)
        .map((batch) => ({ ...batch, inputs: { ...batch.inputs, data: batch.inputs.data.map(() => 1e30) } })),
  };
  expect(
    await train(dense(), { data: source(rule), monitor: { huge }, epochs: 1, learningRate: 1e20 }),
  ).toMatchObject({ status: 'diverged', divergedAtStep: 3 });
});

test('a run that goes on from a checkpoint ends with the same weights', async () => {
  const options = { data: source(rule), epochs: 4, learningRate: 0.1, optimizer: adamw(), schedule: cosine };
  const [whole, resumed, checkpoints] = [dense(), dense(), []];
  await train(whole, { ...options, onEpoch: (checkpoint) => checkpoints.push(checkpoint) });
  const { history } = await train(resumed, { ...options, resume: checkpoints[1] });
  expect(history.map(({ loss }) => loss)).toEqual(checkpoints[3].history.map(({ loss }) => loss));
  expect(await weightsOf(resumed)).toEqual(await weightsOf(whole));
});

test.each([
  [{ data: source(rule.map((label) => 2 * label)) }, /each label must be a whole number from 0 to 1, got 2/],
  [{ patience: 2 }, /patience needs validation data/],
  [{ learningRate: 0 }, /learningRate must be above 0/],
  [{ stepsPerCall: 0 }, /stepsPerCall must be a whole number of at least 1/],
])('bad options are refused: %#', async (options, message) => {
  await expect(
    train(dense(), { data: source(rule), epochs: 1, learningRate: 0.1, ...options }),
  ).rejects.toThrow(message);
});
