// A shared basis, and the whitening stem of square-net.
import { Random, weightsOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  buildModel,
  compressModel,
  countParameters,
  evaluatePolynomial,
  expandPolynomial,
  factorizedCcpOf,
  fitToInputs,
  projectionsOf,
  spectraOf,
  VARIANTS,
} from '../src/index.ts';
import { normal, savedAndLoaded } from './helpers.ts';

const config = { inputShape: [6], classes: 2, degree: 3, width: 6, basis: 4 };
const inputs = normal(0, 40, 6);
const basisOf = (model) => model.getLayer('block1').weight('P').read();

test('a basis is the leading principal components of the standardised inputs, half whitened', async () => {
  // The rows are ± each axis of a rotation, so the mean squares along those are as 81 : 16 : 1 : …
  const [axes] = tf.linalg.qr(normal(1, 20, 20));
  const lengths = [9, 4, 1, ...Array(17).fill(0.2)];
  const rows = tf.mul(axes, tf.reshape(lengths, [20, 1]));
  const examples = tf.concat([rows, tf.neg(rows)]);
  const standardization = { mean: [5], deviation: [2] };
  const model = buildModel({ ...config, inputShape: [20], basis: 3, standardization });
  await fitToInputs(model, examples.mul(2).add(5));
  const along = tf.matMul(axes, basisOf(model)).abs().arraySync();
  const unit = along[0][0];
  for (const [i, row] of along.entries())
    for (const [j, value] of row.entries())
      expect(value / unit).toBeCloseTo(i === j ? [1, 1.5, 2.98][j] : 0, 2);
  expect(tf.matMul(examples, basisOf(model)).square().mean().arraySync()).toBeCloseTo(1, 2);
});

test.each([
  ['one example', normal(0, 1, 6)],
  ['only zeros', tf.zeros([5, 6])],
])('a basis of %s has no huge or empty vector', async (_, few) => {
  const model = buildModel(config);
  await fitToInputs(model, few);
  for (const length of tf.norm(basisOf(model), 2, 0).dataSync()) {
    expect(length).toBeGreaterThan(0.1);
    expect(length).toBeLessThan(20);
  }
});

test.each(VARIANTS)(
  'a %s with a basis is the model whose matrices are B·Pᵀ, and expands to it',
  async (variant) => {
    const own = { ...config, model: variant, degree: [{ degree: 2 }, { degree: 2 }] };
    const model = buildModel(own);
    await fitToInputs(model, inputs);
    const { 'block1/P': p, ...weights } = await weightsOf(model);
    for (const name of Object.keys(weights).filter((each) => /^block1\/B\d/.test(each))) {
      const u = tf.matMul(tf.tensor(weights[name].data, [6, 4]), tf.tensor(p.data, [6, 4]), false, true);
      weights[name.replace('/B', '/U')] = { data: u.dataSync(), shape: u.shape };
      delete weights[name];
    }
    const whole = buildModel({ ...own, basis: undefined }, weights);
    const outputs = whole.predict(inputs);
    expect(model.predict(inputs)).toBeAllClose(outputs);
    expect(projectionsOf(model)).toBeAllClose(projectionsOf(whole));
    expect(evaluatePolynomial(expandPolynomial(model), inputs)).toBeAllClose(outputs);
    expect((await savedAndLoaded(model)).predict(inputs)).toBeAllClose(outputs);
    const { values } = (await spectraOf(whole)).find(({ name }) => name === 'block1/U2');
    expect((await spectraOf(model)).find(({ name }) => name === 'block1/BP2').values).toBeAllClose(
      values.slice(0, 4),
    );
  },
);

test('compression at the size of the basis changes no output, and leaves plain factors', async () => {
  const model = buildModel(config);
  const compressed = await compressModel(config, await weightsOf(model), { rank: 4 });
  const smaller = buildModel(compressed.config, compressed.weights);
  expect(smaller.predict(inputs)).toBeAllClose(model.predict(inputs));
  expect([factorizedCcpOf(model), factorizedCcpOf(smaller)]).toEqual([undefined, smaller.layers[0]]);
});

test('a basis is not trained, and goes only where it can', () => {
  expect(countParameters(config)).toBe(3 * 6 * 4 + 2 * 6 + 2);
  expect(buildModel(config).nonTrainableWeights.map(({ shape }) => shape)).toEqual([[6, 4]]);
  expect(() => buildModel({ ...config, basis: 7 })).toThrow('at most the 6 inputs');
  expect(() => buildModel({ ...config, rank: 2 })).toThrow('no other rank');
  expect(() => buildModel({ ...config, model: 'mlp' })).toThrow('nor a basis');
});

test("square-net's stem whitens the patches, and its first filters start as the identity", async () => {
  const noise = tf.tensor(new Random(0).fillNormal(new Float32Array(30 * 6 * 7 * 2)), [30, 6, 7, 2]);
  const images = tf.cumsum(noise, 2);
  const model = buildModel({ model: 'square-net', inputShape: [6, 7, 2], classes: 2, width: 2 });
  await fitToInputs(model, images);
  const read = (name) => model.layers[0].weight(name).read();
  const white = tf.conv2d(images, read('stem'), 1, 'valid').reshape([-1, 8]);
  const moments = tf.matMul(white, white, true).div(white.shape[0]);
  expect(moments.sub(tf.eye(8)).abs().max().arraySync()).toBeLessThan(0.005);
  const [copied, others] = tf.split(tf.conv2d(images, read('g2.A'), 1, 'same'), [2, 6], 3);
  expect(copied).toBeAllClose(images);
  expect(others.abs().max().arraySync()).toBeGreaterThan(1);
  const loaded = await savedAndLoaded(model);
  expect(loaded.predict(images)).toBeAllClose(model.predict(images));
});
