import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  adamw,
  crossEntropy,
  evaluate,
  predict,
  regression,
  smoothed,
  squaredError,
  targetScaling,
  train,
} from '../src/index.ts';

const identity = (x) => x;
const dense = (units, options) =>
  tf.sequential({
    layers: [tf.layers.dense({ inputShape: [2], units, kernelInitializer: 'zeros', ...options })],
  });
const random = new Random(0);
const rows = Array.from({ length: 48 }, () => [...random.fillNormal(new Float32Array(2))]);
const signs = rows.map(([a]) => Number(a > 0));
const pairs = (...values) => tf.tensor(values, [values.length / 2, 2]);

// The expected scores in this file are those of scikit-learn 1.9.
const binary = {
  inputs: pairs(2, 0, 0, 1, 1, 1.5, 0, 0.5, -1, 2, 3, -1, 0, 1, 0.5, 0),
  labels: [0, 0, 1, 0, 1, 0, 1, 0],
  batchSize: 3,
};

test('two classes have their known scores, from logits or from a softmax', async () => {
  for (const model of [identity, tf.sequential({ layers: [tf.layers.softmax({ inputShape: [2] })] })]) {
    const { accuracy, balancedAccuracy, majorityAccuracy, logLoss, auc } = await evaluate(model, binary);
    expect([accuracy, balancedAccuracy, majorityAccuracy, logLoss, auc]).toBeAllClose([
      0.75, 0.8, 0.625, 0.467802, 0.866667,
    ]);
  }
});

test('a function that ends in softmax has the log-loss of its logits', async () => {
  const data = { inputs: rows, labels: signs, batchSize: 23 };
  expect((await evaluate(tf.softmax, data)).logLoss).toBeAllClose((await evaluate(identity, data)).logLoss);
});

test('a class that does not occur is left out of the balanced accuracy', async () => {
  const inputs = tf.tensor([2, 0, 1, 0, 1, 3, 1, 1.5, 0, 0, 0.5, -1, 4, 2, 0], [5, 3]);
  const found = await evaluate(identity, { inputs, labels: Uint8Array.of(0, 2, 0, 0, 2) });
  expect([found.balancedAccuracy, found.logLoss]).toBeAllClose([0.416667, 1.385729]);
  expect(found).not.toHaveProperty('auc');
});

test('AUC is the fraction of pairs that are in order, with ties as half', async () => {
  const scores = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1, maxLength: 9 });
  const property = fc.asyncProperty(scores, scores, async (negatives, positives) => {
    const wins = positives.flatMap((p) => negatives.map((n) => (1 + Math.sign(p - n)) / 2));
    const inputs = [...negatives, ...positives].map((score) => [0, score]);
    const { auc } = await evaluate(identity, { inputs, labels: inputs.map((_, i) => i >= negatives.length) });
    expect(auc).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 12);
  });
  await fc.assert(property, { seed: 0, numRuns: 50 });
});

test('overflow is counted, as wrong, within its true class', async () => {
  const data = { inputs: pairs(1, 0, 99, 0, 0, 1, 0, 99, 0, 99), labels: [0, 0, 1, 1, 1] };
  expect(await evaluate(tf.exp, data)).toMatchObject({
    examples: 5,
    overflowed: 3,
    overflowedByClass: [1, 2],
    accuracy: 0.4,
    balancedAccuracy: (1 / 2 + 1 / 3) / 2,
    logLoss: Infinity,
    auc: 1 / 6,
  });
  const found = await evaluate(tf.exp, { ...data, labels: data.inputs }, { task: regression() });
  expect(found).toMatchObject({ overflowed: 3, rmse: Infinity });
});

test('regression has its known scores, in the units of the targets', async () => {
  const labels = pairs(1.5, 12, 2, 25, 3, 20, 4, 50);
  const inputs = pairs(1, 10, 2.5, 30, 2, 20, 5, 45);
  const scaling = { mean: [3, 20], deviation: [2, 10] };
  const scaled = (x) => tf.div(tf.sub(x, scaling.mean), scaling.deviation);
  for (const [model, task] of [
    [identity, regression()],
    [scaled, regression({ scaling })],
  ]) {
    const { rmse, mae, r2, baselineRmse, byTarget } = await evaluate(
      model,
      { inputs, labels, batchSize: 3 },
      { task },
    );
    expect([rmse, mae, r2, baselineRmse]).toBeAllClose([2.232402, 1.875, 0.627549, 7.580908]);
    expect(byTarget.map((fit) => [fit.rmse, fit.mae, fit.r2])).toBeAllClose([
      0.790569, 0.75, 0.322034, 3.674235, 3, 0.933065,
    ]);
    expect(await predict(model, inputs, { task, batchSize: 3 })).toBeAllClose(inputs);
  }
});

test('regression learns a law whose targets float32 cannot tell apart', async () => {
  const labels = rows.map(([a, b]) => 1e9 + 3 * a - 2 * b);
  const task = regression({ scaling: targetScaling(labels) });
  const model = dense(1);
  const { history } = await train(model, {
    task,
    data: { inputs: rows, labels },
    validation: { inputs: rows, labels },
    epochs: 30,
    learningRate: 0.2,
  });
  expect(history.at(-1).rmse.validation).toBeLessThan(1e-3);
  expect(await predict(model, [[1, -1]], { task })).toBeAllClose([1e9 + 5], { rtol: 0, atol: 1e-3 });
});

test.each([
  ['rmse', Math.min, { task: regression() }],
  ['r2', Math.max, { task: regression(), stopOn: 'r2' }],
])('early stopping keeps the epoch with the best %s', async (metric, bestOf, options) => {
  // On its way to a slope of 2 the model passes the validation data's slope of 1.
  const line = (slope) => ({ inputs: rows, labels: rows.map(([a]) => slope * a) });
  const { history, epoch, scores } = await train(dense(1), {
    ...options,
    data: line(2),
    validation: line(1),
    patience: 2,
    epochs: 50,
    learningRate: 0.04,
  });
  const curve = history.map((record) => record[metric].validation);
  expect(epoch).toBeGreaterThan(1);
  expect(history).toHaveLength(epoch + 2);
  expect([curve[epoch - 1], scores.validation[metric]]).toEqual(Array(2).fill(bestOf(...curve)));
});

test('plain arrays train a classifier, with progress up to 1', async () => {
  const model = dense(2);
  const shares = [];
  const onProgress = ({ share }) => shares.push(share);
  await train(model, {
    data: { inputs: rows, labels: signs, batchSize: 8 },
    epochs: 4,
    learningRate: 0.1,
    optimizer: adamw(),
    onProgress,
  });
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
  expect([...(await predict(model, pairs(2, 0, -2, 0))).classes]).toEqual([1, 0]);
  expect((await predict(identity, [[0, Math.log(3)]])).probabilities).toBeAllClose([0.25, 0.75]);
});

test('a softmax is allowed under a loss that takes probabilities', async () => {
  const data = { inputs: rows, labels: signs };
  const { scores } = await train(dense(2, { activation: 'softmax' }), {
    data,
    monitor: { data },
    loss: squaredError,
    epochs: 9,
    learningRate: 1,
  });
  expect(scores.data.accuracy).toBeGreaterThan(0.9);
});

const withNaN = {
  count: 2,
  batchSize: 2,
  batches: () => [
    {
      inputs: { data: Float32Array.of(0, 0, Number.NaN, 0), shape: [2, 2] },
      labels: Int32Array.of(0, 1),
      indices: Int32Array.of(4, 7),
    },
  ],
};
const labelled = (labels) => ({ data: { inputs: rows, labels } });

test.each([
  [dense(1, { activation: 'sigmoid' }), {}, /one output.*2 units with no sigmoid/],
  [dense(2, { activation: 'softmax' }), {}, /ends in softmax/],
  [
    tf.sequential({ layers: [dense(2, { activation: 'softmax' })] }),
    { loss: smoothed(crossEntropy, 0.1) },
    /ends in softmax/,
  ],
  [dense(2), labelled(rows.map(([a]) => a)), /Real-valued targets need the regression task/],
  [dense(2), labelled(tf.oneHot(signs, 2)), /got shape \[48,2\]. If they are one-hot/],
  [dense(2), labelled(signs.map((label) => label + 1)), /got 2. Classes count from 0/],
  [dense(2), labelled(signs.map(String)), /labels\[0\] must be a number, got the text/],
  [dense(2), labelled(signs.slice(1)), /48 inputs, but 47 labels/],
  [dense(2, { inputShape: [3] }), {}, /shape \[48,2\], but the model takes \[48,3\]/],
  [dense(2, { inputShape: [3] }), { data: withNaN }, /shape \[2,2\], but the model takes \[2,3\]/],
  [dense(2), { data: withNaN }, /example 7 has NaN/],
  [dense(2), { monitor: { withNaN } }, /example 7 has NaN/],
  [dense(2), { data: { ...withNaN, batches: () => [] } }, /gave no batches/],
  [dense(2), { data: rows }, /must be { inputs, labels }/],
  [dense(2), { batchSize: 8 }, /batchSize belongs to the data/],
  [dense(2), { task: regression() }, /the model has 2 and the labels have 1/],
  [dense(1), { task: 'regression' }, /task must be what classification\(\) or regression\(\) returns/],
  [dense(1), { task: regression(), loss: crossEntropy }, /would always be 0/],
  [dense(2), { stopOn: 'rmse' }, /stopOn must be one of accuracy/],
  [dense(2), { optimizer: tf.train.adam() }, /optimizer must be what sgd\(\)/],
  [dense(2), { loss: tf.metrics.meanSquaredError }, /loss must be one scalar/],
])('a natural mistake is named: %#', async (model, options, message) => {
  await expect(
    train(model, { ...labelled(signs), epochs: 1, learningRate: 0.1, ...options }),
  ).rejects.toThrow(message);
});
