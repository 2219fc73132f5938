import { execFileSync } from 'node:child_process';
import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { buildModel, countParameters, DENSE_MODELS, polynomial, VARIANTS } from '../src/index.ts';
import { normal } from './helpers.ts';

const deviation = (tensor) => Math.sqrt(tf.moments(tensor).variance.dataSync()[0]);
const small = { inputShape: [4], classes: 3, width: 4 };

/** The degree of the model along a line: the order of its last finite difference that is not zero. */
function degreeOf(model) {
  model.setWeights(
    model
      .getWeights()
      .map(({ shape, size }, i) =>
        tf.tensor(new Random(i).fillUniform(new Float32Array(size), 0.3, 0.6), shape),
      ),
  );
  let values = model
    .predict(tf.outerProduct(tf.range(-4, 5), tf.tensor([0.2, 0.3, 0.1, 0.4])))
    .arraySync()
    .map(([first]) => first);
  const noise = 3e-5 * Math.max(...values.map(Math.abs));
  let degree = -1;
  for (; values.some((value) => Math.abs(value) > noise); degree++)
    values = values.slice(1).map((value, i) => value - values[i]);
  return degree;
}

test.each(VARIANTS)('%s is a polynomial of exactly its degree', (model) => {
  expect([1, 2, 4].map((degree) => degreeOf(buildModel({ ...small, model, degree })))).toEqual([1, 2, 4]);
});

test('the degree of a product is the product of the degrees', () => {
  expect(degreeOf(buildModel({ ...small, degree: [{ degree: 2 }, { variant: 'ncp', degree: 3 }] }))).toBe(6);
});

test('parameters are counted without building the model', () => {
  const mnist = { inputShape: [28, 28, 1], classes: 10, degree: 16 };
  expect(countParameters(mnist)).toBe(16 * 784 * 784 + 7850);
  expect(countParameters({ ...mnist, rank: 78 })).toBe(16 * 2 * 784 * 78 + 7850);
  expect(countParameters({ ...mnist, dropout: { keep: 0.5 } })).toBe(16 * 2 * 784 * 784 + 7850);
  for (const model of DENSE_MODELS) {
    const config = { ...small, model, degree: 3 };
    expect(countParameters(config)).toBe(
      buildModel(config).trainableWeights.reduce((sum, weight) => sum + weight.read().size, 0),
    );
  }
});

test('xavier weights are untruncated normals for each matrix, and biases start as specified', () => {
  const [layer] = buildModel({
    model: 'ncp',
    inputShape: [300],
    classes: 10,
    degree: 2,
    width: 200,
    rank: 100,
    omega: 4,
    init: 'xavier',
  }).layers;
  const read = (name) => layer.weight(name).read();
  expect(['A1', 'B2', 'S2'].map((name) => deviation(read(name)))).toBeAllClose(
    [2 / 400, 2 / 300, 2 / 400].map(Math.sqrt),
    { rtol: 0.02 },
  );
  expect(tf.max(read('A1')).dataSync()[0]).toBeGreaterThan(3.5 * Math.sqrt(2 / 400));
  expect(read('A1').arraySync()).not.toEqual(read('A2').arraySync());
  expect(tf.dot(read('K2'), read('k2'))).toBeAllClose(Array(200).fill(1));
  expect(read('beta')).toBeAllClose(Array(10).fill(0));
});

test.each([2, 32])('scaled weights give logits of a moderate size at degree %d', (degree) => {
  const size = deviation(
    buildModel({ inputShape: [100], classes: 10, degree, width: 64 }).predict(normal(0, 64, 100)),
  );
  expect(size).toBeGreaterThan(0.3);
  expect(size).toBeLessThan(1);
});

test.each(VARIANTS)('%s trains with model.fit, dropout and penalties included', async (variant) => {
  const inputs = normal(0, 64, 4);
  const targets = tf.mul(...tf.split(inputs, 4, 1).slice(0, 2));
  const model = tf.sequential({
    layers: [
      polynomial({ variant, inputShape: [4], degree: 2, units: 1, dropout: { keep: 0.98 }, l2: 1e-5 }),
    ],
  });
  model.compile({ optimizer: tf.train.adam(0.05), loss: 'meanSquaredError' });
  await model.fit(inputs, targets, { epochs: 80, batchSize: 64, shuffle: false, verbose: 0 });
  expect(deviation(tf.sub(model.predict(inputs), targets))).toBeLessThan(0.3 * deviation(targets));
});

test('dropout draws a new mask on each call, only in training and only at its degrees', () => {
  const model = buildModel({ ...small, degree: 4, dropout: { keep: 0.5, degrees: 'latter-half' } });
  const states = (training) => {
    const seen = [];
    model.apply(normal(0, 8, 4), {
      training,
      observe: (state) => seen.push(`${state.dataSync()}`) && state,
    });
    return seen;
  };
  const [plain, first, second] = [states(false), states(true), states(true)];
  expect(states(false)).toEqual(plain);
  expect(first.map((state, n) => state === plain[n])).toEqual([true, true, false, false]);
  expect(second[3]).not.toBe(first[3]);
});

test('saved models load in a fresh process, with their settings', async () => {
  const configs = [
    ...DENSE_MODELS.map((model) => ({
      model,
      degree: 2,
      standardization: { mean: [0.5], deviation: [1, 2, 3, 4] },
      l2: 0.1,
    })),
    {
      degree: [{ degree: 2 }, { variant: 'ccp-no-skip', degree: 3 }],
      rank: 2,
      dropout: { keep: 0.5, degrees: 'latter-half', inEvaluation: true },
    },
  ];
  const inputs = normal(1, 2, 4);
  const [saved, expected] = [[], []];
  for (const config of configs) {
    const model = buildModel({ ...small, ...config });
    model.setWeights(model.getWeights().map((weight) => tf.add(weight, 0.1)));
    expected.push([model.predict(inputs), model.calculateLosses()]);
    await model.save(
      tf.io.withSaveHandler(async (artifacts) =>
        saved.push({ ...artifacts, weightData: [...new Uint8Array(artifacts.weightData)] }),
      ),
    );
  }
  const script = `
    import * as tf from '@tensorflow/tfjs';
    import '@polynet/poly-layers';
    import { readFileSync } from 'node:fs';
    const results = [];
    for (const artifacts of JSON.parse(readFileSync(0))) {
      const model = await tf.loadLayersModel(tf.io.fromMemory({ ...artifacts, weightData: Uint8Array.from(artifacts.weightData).buffer }));
      results.push([model.predict(tf.tensor(${JSON.stringify(inputs.arraySync())})).arraySync(), model.calculateLosses().map((loss) => loss.arraySync())]);
    }
    console.log(JSON.stringify(results));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    input: JSON.stringify(saved),
    stdio: 'pipe',
  });
  expect(JSON.parse(output)).toBeAllClose(expected);
});

test.each([
  [{ degree: 0 }, /degree must be a whole number of at least 1, got 0/],
  [{ model: 'cpp' }, /variant must be one of ccp, .* got cpp/],
  [{ rank: 5 }, /rank must be at most 4/],
  [{ rank: 2, rankFraction: 0.5 }, /either rank or rankFraction/],
  [{ rankFraction: 20 }, /rankFraction must be above 0 and at most 1, got 20/],
  [{ model: { next: () => 1 } }, /A recursion must be an object with a name/],
  [{ model: 'r-poly', width: 5 }, /r-poly needs a width equal to its 4 inputs/],
  [{ model: 'mlp', rank: 2 }, /mlp has no blocks, rank or rank dropout/],
  [{ standardization: { mean: [0], deviation: [0] } }, /deviation must be above 0/],
])('%j is refused before anything is allocated', (config, message) => {
  const before = tf.memory().numTensors;
  expect(() => buildModel({ ...small, degree: 2, ...config })).toThrow(message);
  expect(tf.memory().numTensors).toBe(before);
});
