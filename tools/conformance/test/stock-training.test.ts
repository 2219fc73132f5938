// What `train` owes to models that are not one plain network, eager and compiled.
import { eager, Random, takeRows, weightsOf } from '@polynet/core';
import { batched } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import { adamw, evaluate, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';

const cpu = await createEngine('cpu');

function examples(count, ...shape) {
  const size = tf.util.sizeFromShape(shape);
  const data = new Random(0).fillUniform(new Float32Array(count * size));
  return {
    inputs: { data, shape: [count, ...shape] },
    labels: Int32Array.from({ length: count }, (_, i) => Number(data[i * size] > 0.5)),
  };
}

const table = examples(32, 2);
const rows = tf.tensor(table.inputs.data, [32, 2]);
const dense = (options) =>
  tf.layers.dense({ units: 2, kernelInitializer: tf.initializers.glorotNormal({ seed: 1 }), ...options });
const stack = (...layers) =>
  tf.sequential({ layers: [tf.layers.activation({ inputShape: [2], activation: 'linear' }), ...layers] });
const noLoss = (_, outputs) => tf.mul(tf.sum(outputs), 0);
const valuesOf = async (model) => Object.values(await weightsOf(model));

/** The checkpoints and the result of a run of `model`. */
async function run(model, options) {
  const checkpoints = [];
  const result = await train(model, { ...options, onEpoch: (checkpoint) => checkpoints.push(checkpoint) });
  return { ...result, checkpoints };
}

describe.each([eager, cpu])('on the $name engine', (engine) => {
  const base = { data: { ...table, batchSize: 16 }, epochs: 1, learningRate: 0.1, engine };
  const oneStep = { ...base, data: table };
  const opposite = { ...table, labels: table.labels.map((label) => 1 - label) };

  test('two networks in one model keep every weight, in checkpoints and in the best epoch', async () => {
    const network = (seed) => buildModel({ inputShape: [2], classes: 2, degree: 2, width: 3, seed });
    const pair = () => tf.sequential({ layers: [network(0), network(1)] });
    const options = {
      ...base,
      epochs: 4,
      optimizer: adamw(),
      validation: opposite,
      patience: 9,
      stopOn: 'logLoss',
    };
    const [whole, resumed] = [pair(), pair()];
    const { checkpoints, epoch } = await run(whole, options);
    const weights = await weightsOf(whole);
    const names = ['U1', 'U2', 'C', 'beta'].map((name) => `block1/${name}`);
    expect(Object.keys(weights).sort()).toEqual(names.flatMap((name) => [name, `${name}#2`]).sort());
    expect(epoch).toBeLessThan(4);
    expect(checkpoints[epoch - 1].state).toMatchObject(weights);
    expect((await run(resumed, { ...options, resume: checkpoints[1] })).checkpoints.at(-1).state).toEqual(
      checkpoints[3].state,
    );
    expect(await weightsOf(resumed)).toEqual(weights);
  });

  test('unnamed layers resume by their order, however the state is sorted', async () => {
    const deep = () => stack(...Array.from({ length: 11 }, () => dense()));
    const options = { ...base, epochs: 2, learningRate: 0.01, optimizer: adamw() };
    const [whole, resumed] = [deep(), deep()];
    const { history, state } = (await run(whole, options)).checkpoints[0];
    const sorted = Object.entries(state).sort(([a], [b]) => (a < b ? 1 : -1));
    await train(resumed, { ...options, resume: { history, state: Object.fromEntries(sorted) } });
    expect(await valuesOf(resumed)).toEqual(await valuesOf(whole));
    const partial = { history, state: Object.fromEntries(sorted.slice(1)) };
    await expect(train(whole, { ...options, resume: partial })).rejects.toThrow(
      /the saved state lacks "dense/,
    );
  });

  test('a constraint is applied after each step', async () => {
    const [free, bound] = [undefined, 'nonNeg'].map((biasConstraint) => stack(dense({ biasConstraint })));
    for (const model of [free, bound]) await train(model, oneStep);
    const [kernel, bias] = free.getWeights();
    expect(tf.min(bias).arraySync()).toBeLessThan(-1e-3);
    expect(bound.getWeights()).toBeAllClose([kernel, tf.relu(bias)]);
    const unit = stack(dense({ kernelConstraint: 'unitNorm' }));
    await train(unit, { ...base, epochs: 3 });
    expect(tf.norm(unit.getWeights()[0], 2, 0)).toBeAllClose([1, 1]);
  });

  const penalised = { kernelRegularizer: tf.regularizers.l2({ l2: 0.5 }), kernelInitializer: 'ones' };
  const sequence = () => tf.layers.reshape({ targetShape: [2, 1] });
  const recurrent = () => tf.layers.simpleRNN({ units: 2, recurrentInitializer: 'zeros', ...penalised });
  const twice = (layer) => [layer, stack(layer)];
  test.each([
    ['nested', () => [stack(stack(dense(penalised)))], 1],
    ['shared', () => twice(dense(penalised)), 1],
    ['recurrent', () => [sequence(), recurrent()], 1],
    [
      'bidirectional',
      () => [sequence(), tf.layers.bidirectional({ layer: recurrent(), mergeMode: 'sum' })],
      2,
    ],
  ])('the penalty of a %s layer is applied once', async (_, layersOf, count) => {
    const input = tf.input({ shape: [2] });
    const model = tf.model({
      inputs: input,
      outputs: layersOf().reduce((x, layer) => layer.apply(x), input),
    });
    await train(model, { ...oneStep, loss: noLoss });
    const kernels = Object.entries(await weightsOf(model)).filter(([name]) => name.endsWith('/kernel'));
    expect(kernels).toHaveLength(count);
    for (const [, { data }] of kernels) expect(data).toBeAllClose(data.map(() => 0.9));
  });

  test('frozen layers and models keep their weights and their statistics', async () => {
    const inner = stack(
      dense(),
      tf.layers.batchNormalization(),
      buildModel({ model: 'r-poly', inputShape: [2], classes: 2, degree: 2 }),
    );
    inner.trainable = false;
    const before = await weightsOf(inner);
    const model = stack(inner, dense());
    const { logLoss } = await evaluate(model, table);
    const { history } = await train(model, oneStep);
    expect(await weightsOf(inner)).toEqual(before);
    expect(history[0].loss).toBeAllClose(logLoss);
  });

  test('a stateful layer is refused by name', async () => {
    const layer = tf.layers.gru({ units: 2, stateful: true, batchInputShape: [16, 2, 1], name: 'memory' });
    await expect(train(tf.sequential({ layers: [layer] }), base)).rejects.toThrow(/memory is stateful/);
  });

  test("a stock layer's running statistics are those of the training data under the final weights", async () => {
    const [first, normalization] = [dense(), tf.layers.batchNormalization()];
    await train(stack(first, normalization, dense()), {
      ...oneStep,
      epochs: 3,
      monitor: { other: examples(5, 2) },
    });
    const { mean, variance } = tf.moments(first.apply(rows), 0);
    expect(normalization.getWeights().slice(2)).toBeAllClose([mean, variance]);
  });

  test('fitted statistics do not depend on interruptions or on what is scored, and suit the best epoch', async () => {
    const build = () => buildModel({ model: 'r-poly', inputShape: [2], classes: 2, degree: 3 });
    const options = { ...base, epochs: 4, optimizer: adamw() };
    const stopping = { ...options, validation: opposite, patience: 9, stopOn: 'logLoss' };
    const [whole, resumed, ended, short] = [build(), build(), build(), build()];
    const { checkpoints, epoch, history, scores } = await run(whole, stopping);
    expect(epoch).toBeLessThan(4);
    expect(scores.validation.logLoss).toBe(history[epoch - 1].logLoss.validation);
    await train(resumed, { ...stopping, resume: checkpoints[1] });
    await train(ended, { ...stopping, resume: checkpoints[3] });
    await train(short, { ...options, epochs: epoch });
    for (const model of [resumed, ended, short])
      expect(await weightsOf(model)).toEqual(await weightsOf(whole));
    expect((await run(build(), options)).checkpoints[3].state).toEqual(checkpoints[3].state);
  });

  test("stock dropout draws anew at each step, from the run's seed", async () => {
    const losses = async (seed) => {
      const model = stack(tf.layers.dropout({ rate: 0.5 }), dense());
      const { history } = await train(model, {
        ...base,
        data: batched(table),
        epochs: 3,
        learningRate: 1e-9,
        seed,
      });
      return history.map(({ loss }) => loss.toFixed(4));
    };
    const first = await losses(0);
    expect(await losses(0)).toEqual(first);
    expect(new Set([...first, ...(await losses(1))]).size).toBe(6);
  });

  test('a source may refill one array, even while a hook reads from it', async () => {
    const shared = { inputs: { data: new Float32Array(8), shape: [4, 2] }, labels: new Int32Array(4) };
    function* batches() {
      for (let start = 0; start < 32; start += 4) {
        const indices = Int32Array.of(0, 1, 2, 3).map((i) => start + i);
        shared.inputs.data.set(takeRows(table.inputs, indices).data);
        shared.labels.set(table.labels.subarray(start, start + 4));
        yield { ...shared, indices };
      }
    }
    const outcome = async (data) => {
      const model = stack(dense());
      const afterSteps = () => evaluate(model, data);
      const { scores } = await train(model, {
        ...base,
        data,
        monitor: { data },
        stepsPerCall: 3,
        afterSteps,
      });
      return [scores, await valuesOf(model)];
    };
    expect(await outcome({ count: 32, batchSize: 4, batches })).toEqual(
      await outcome(batched(table, { batchSize: 4 })),
    );
  });
});

test('after one step, a deep polynomial network gives in evaluation the outputs that it gives in training', async () => {
  const images = examples(16, 8, 8, 3);
  const model = buildModel({
    model: 'd-polynet',
    inputShape: [8, 8, 3],
    classes: 2,
    width: 2,
    without: ['drop-block'],
  });
  const { status, scores } = await train(model, {
    data: images,
    monitor: { images },
    epochs: 1,
    learningRate: 1e-6,
    engine: cpu,
  });
  expect([status, scores?.images.overflowed]).toEqual(['finished', 0]);
  const logits = model.apply(tf.tensor(images.inputs.data, images.inputs.shape), { training: true });
  const loss = tf.losses.softmaxCrossEntropy(tf.oneHot(images.labels, 2), logits);
  expect(scores.images.logLoss).toBeAllClose(loss, { rtol: 0.1 });
});
