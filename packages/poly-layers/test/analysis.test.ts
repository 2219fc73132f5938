import { Random, weightsOf } from '@polynet/core';
import { cpToTensor, khatriRao } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  buildModel,
  compressModel,
  cpRegression,
  evaluatePolynomial,
  expandPolynomial,
  quadraticEigenImages,
  signalsOf,
  spectraOf,
  VARIANTS,
} from '../src/index.ts';

const random = new Random(0);
const uniform = (shape, low = -1) =>
  tf.tensor(random.fillUniform(new Float32Array(shape.reduce((a, b) => a * b)), low, 1), shape);

/** A model with no weight at its starting value. */
function scrambled(config) {
  const model = buildModel({ inputShape: [2, 2], classes: 3, width: 4, degree: 3, ...config });
  for (const weight of model.weights)
    weight.write(uniform(weight.shape, weight.name.includes('variance') ? 0.5 : -1));
  return model;
}

test.each(VARIANTS.flatMap((model) => [1, 2, 4].map((degree) => [model, degree])))(
  'an expanded %s of degree %d equals its network',
  (model, degree) => {
    const extra =
      degree === 2
        ? {
            rank: 2,
            omega: model.startsWith('ccp') ? 1 : 2,
            standardization: { mean: [0.3, -0.2], deviation: [0.8] },
          }
        : {};
    const [network, inputs] = [scrambled({ model, degree, ...extra }), uniform([20, 2, 2])];
    const coefficients = expandPolynomial(network);
    expect(coefficients.map(({ shape }) => shape)).toEqual(
      Array.from({ length: degree + 1 }, (_, order) => [3, ...Array(order).fill(4)]),
    );
    expect(evaluatePolynomial(coefficients, inputs)).toBeAllClose(network.predict(inputs), { atol: 3e-4 });
  },
);

test('the coefficients of a CCP are its coupled CP decomposition', () => {
  const model = scrambled({ width: 5 });
  const read = (name) => model.layers[0].weight(name).read();
  const [f1, f2, f3] = ['U1', 'U2', 'U3'].map((name) => tf.transpose(read(name)));
  const expected = [f1, tf.add(khatriRao([f2, f1]), khatriRao([f3, f1])), khatriRao([f3, f2, f1])].map((f) =>
    tf.matMul(read('C'), f, false, true),
  );
  expect(expandPolynomial(model)).toBeAllClose([read('beta'), ...expected]);
});

test('a product of polynomials expands to the product of their degrees', () => {
  const model = scrambled({ degree: [{ degree: 2 }, { variant: 'r-poly', degree: 2 }] });
  const inputs = uniform([20, 2, 2]);
  const coefficients = expandPolynomial(model);
  expect(coefficients).toHaveLength(5);
  expect(evaluatePolynomial(coefficients, inputs)).toBeAllClose(model.predict(inputs), { atol: 3e-4 });
});

test.each([3, 7])(
  'an expansion of degree %d gives the logits of a model with a feature near 1,000',
  (degree) => {
    const standardization = { mean: [1000.3, 0], deviation: [2, 1] };
    const model = scrambled({ inputShape: [2], degree, rank: 2, standardization });
    const inputs = tf.add(uniform([20, 2]), standardization.mean);
    const coefficients = expandPolynomial(model);
    expect(evaluatePolynomial(coefficients, inputs)).toBeAllClose(model.predict(inputs));
    // The raw coefficients are right as well: far from the mean, no terms cancel.
    const far = tf.sub(uniform([20, 2]), [50, 0]);
    expect(evaluatePolynomial(coefficients.map(tf.clone), far)).toBeAllClose(model.predict(far), {
      rtol: 1e-3,
    });
  },
);

test('the float64 coefficients keep what float32 loses', () => {
  const standardization = { mean: [1001], deviation: [1] };
  const model = buildModel({ model: 'ccp-no-skip', inputShape: [1], classes: 1, degree: 3, standardization });
  model.setWeights(model.getWeights().map(tf.onesLike));
  const coefficients = expandPolynomial(model);
  // (z − 1001)³ + 1
  expect(coefficients.map(({ float64 }) => float64[0])).toEqual([1 - 1001 ** 3, 3 * 1001 ** 2, -3003, 1]);
  expect(evaluatePolynomial(coefficients.with(3, tf.ones([1, 1, 1, 1])), tf.tensor([[1003]]))).toBeAllClose([
    9,
  ]);
  expect(() => evaluatePolynomial(coefficients, tf.ones([1, 2]))).toThrow(/do not fit inputs of shape/);
});

test('models that cannot be expanded are refused', () => {
  expect(() => expandPolynomial(scrambled({ degree: 12 }))).toThrow(
    /degree 12 in 4 inputs is past the limit/,
  );
  expect(() => expandPolynomial(scrambled({ model: 'mlp' }))).toThrow(/cannot be expanded: its layer block1/);
});

test.each(['ccp', 'ncp-skip', 'r-poly'])(
  'the eigen-images of %s rebuild its quadratic term',
  async (model) => {
    const network = scrambled({ model });
    const terms = tf.unstack(expandPolynomial(network)[2]);
    for (const [label, { values, images }] of (await quadraticEigenImages(network)).entries()) {
      const vectors = tf.tensor(images.data, [4, 4]);
      expect(images.shape).toEqual([4, 2, 2]);
      expect(values.map(Math.abs)).toEqual(values.map(Math.abs).sort((a, b) => b - a));
      expect(tf.matMul(tf.mul(tf.transpose(vectors), values), vectors)).toBeAllClose(
        tf.div(tf.add(terms[label], tf.transpose(terms[label])), 2),
        { atol: 1e-4 },
      );
    }
  },
);

test('a linear model has a quadratic term of zero', async () => {
  expect(
    (await quadraticEigenImages(scrambled({ degree: 1 }), { count: 1 })).map(({ values }) => values),
  ).toBeAllClose([0, 0, 0]);
});

const config = { inputShape: [3], classes: 2, width: 3, degree: 2 };
const diagonal = (...values) => ({ data: tf.diag(tf.tensor(values)).dataSync(), shape: [3, 3] });
const known = {
  'block1/U1': diagonal(1, -4, 2),
  'block1/U2': diagonal(3, 0, 0),
  'block1/C': { data: Float32Array.of(1, 1, 1, 0, 0, 0), shape: [2, 3] },
  'block1/beta': { data: Float32Array.of(0, 0), shape: [2] },
};

test('compression keeps the largest singular values, and its factors show them', async () => {
  const { config: smaller, weights, energy } = await compressModel(config, known, { rank: 2 });
  const model = buildModel(smaller, weights);
  expect(energy).toBeAllClose(20 / 21);
  expect(model.predict(tf.ones([1, 3]))).toBeAllClose([-2, 0]);
  const spectra = await spectraOf(model);
  expect(spectra.map(({ name }) => name.slice(7))).toEqual(['A1', 'B1', 'BA1', 'A2', 'B2', 'BA2']);
  expect(spectra.slice(0, 3).map(({ values }) => values)).toBeAllClose([2, Math.SQRT2, 2, Math.SQRT2, 4, 2]);
  expect((await compressModel(smaller, weights, { rank: 1 })).energy).toBeAllClose(16 / 20);
});

test('a share of energy picks the least rank that serves every matrix', async () => {
  const ranks = await Promise.all(
    [0.7, 0.8, 0.96].map(async (energy) => (await compressModel(config, known, { energy })).config.rank),
  );
  expect(ranks).toEqual([1, 2, 3]);
  await expect(compressModel(config, known, { rank: 4 })).rejects.toThrow(/from 1 to 3, got 4/);
  await expect(compressModel(config, known, {})).rejects.toThrow(/either a rank or a share/);
});

test('compression at full rank changes no output', async () => {
  const own = {
    model: 'ncp',
    inputShape: [2, 2],
    classes: 3,
    width: 6,
    degree: [{ degree: 2 }, { degree: 1 }],
  };
  const [model, inputs] = [scrambled(own), uniform([5, 2, 2])];
  const weights = await weightsOf(model);
  // The second block's matrix is 6 × 6, so only one of rank 4 survives.
  weights['block2/U1'].data.fill(0, 24);
  const compressed = await compressModel(own, weights, { rank: 4 });
  expect(buildModel(compressed.config, compressed.weights).predict(inputs)).toBeAllClose(
    buildModel(own, weights).predict(inputs),
  );
});

test('signals are the sizes of each state and of its gradient', async () => {
  const model = buildModel(config, known);
  const before = tf.memory().numTensors;
  const signals = await signalsOf(model, {
    inputs: { data: Float32Array.of(1, 1, 0), shape: [1, 3] },
    labels: Int32Array.of(0),
  });
  // x₁ = (1, −4, 0) and x₂ = (4, −4, 0), so both logits are 0 and each entry of x₂ has the gradient −1/2.
  expect(signals.map(Object.values)).toBeAllClose([17 / 3, 4.5 / 3, 32 / 3, 0.25].map(Math.sqrt));
  expect(tf.memory().numTensors).toBe(before);
});

test('CP regression is the inner product with its full tensor, and tensor dropout is unbiased', () => {
  const layer = cpRegression({ inputShape: [3, 2, 4], rank: 3, units: 2, dropout: { keep: 0.6 } });
  const [model, example] = [tf.sequential({ layers: [layer] }), uniform([1, 3, 2, 4])];
  const full = cpToTensor({ factors: ['F1', 'F2', 'F3', 'C'].map((name) => layer.weight(name).read()) });
  const expected = tf.matMul(tf.reshape(example, [1, 24]), tf.reshape(full, [24, 2]));
  expect(model.predict(example)).toBeAllClose(expected);
  const dropped = model.apply(tf.tile(example, [20_000, 1, 1, 1]), { training: true });
  expect(new Set(dropped.arraySync().map(String)).size).toBe(2 ** 3);
  expect(tf.mean(dropped, 0)).toBeAllClose(expected, { atol: 0.01 });
});

test('CP regression trains with model.fit, and saves and loads', async () => {
  const inputs = uniform([64, 3, 4]);
  const targets = tf.sum(tf.mul(inputs, tf.outerProduct([1, -1, 0.5], [1, 0, 2, -1])), [1, 2]);
  const model = tf.sequential({ layers: [cpRegression({ inputShape: [3, 4], rank: 2, units: 1 })] });
  model.compile({ optimizer: tf.train.adam(0.1), loss: 'meanSquaredError' });
  await model.fit(inputs, targets, { epochs: 200, batchSize: 64, shuffle: false, verbose: 0 });
  const loaded = await tf.loadLayersModel(
    tf.io.fromMemory(await model.save(tf.io.withSaveHandler(async (artifacts) => artifacts))),
  );
  expect(loaded.predict(inputs)).toBeAllClose(targets, { atol: 0.01 });
});
