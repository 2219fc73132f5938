import { weightsOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  buildModel,
  compressModel,
  cpRegression,
  headOf,
  mlp,
  polynomial,
  projectionsOf,
  ranksOf,
  rolesOf,
  spectraOf,
  standardize,
} from '../src/index.ts';
import { normal, savedAndLoaded } from './helpers.ts';

const square = { degree: 2, units: 4, dropout: { keep: 0.5 } };
const valuesOf = (layer) => layer.getWeights().map((weight) => weight.arraySync());
const inputs = normal(0, 16, 4);

const NETWORKS = {
  'a sequential model': (layers) => tf.sequential({ layers }),
  'a chain through other layers': ([first, second]) =>
    second.apply(tf.layers.reLU().apply(first.apply(tf.input({ shape: [4] })))),
  'two branches': (layers) => {
    const input = tf.input({ shape: [4] });
    return layers.map((layer) => layer.apply(input));
  },
  'a chain on tensors': ([first, second]) => second.apply(first.apply(inputs)),
};

test.each(Object.keys(NETWORKS))('layers without a seed in %s differ, and are repeatable', (network) => {
  const make = () => {
    const layers = [polynomial({ ...square, inputShape: [4] }), polynomial(square)];
    NETWORKS[network](layers);
    const weights = layers.map(valuesOf);
    // With equal weights, only the masks can differ.
    layers[1].setWeights(layers[0].getWeights());
    return { weights, masked: layers.map((layer) => layer.apply(inputs, { training: true }).arraySync()) };
  };
  const { weights, masked } = make();
  expect(weights[1][0]).not.toEqual(weights[0][0]);
  expect(masked[1]).not.toEqual(masked[0]);
  expect(make()).toEqual({ weights, masked });
});

test('the first layer that draws has the seed 0, and a later one avoids a seed that was given', () => {
  const layers = [standardize({ inputShape: [4], mean: [0], deviation: [1] }), polynomial(square)];
  const given = [polynomial({ ...square, inputShape: [4], seed: 0 }), polynomial(square)];
  for (const each of [layers, given]) tf.sequential({ layers: each });
  expect(valuesOf(layers[1])).toEqual(valuesOf(given[0]));
  expect(valuesOf(given[1])).not.toEqual(valuesOf(given[0]));
});

test.each([
  [polynomial, { degree: 1, width: 1 }],
  [cpRegression, { rank: 1 }],
  [mlp, { depth: 1, width: 1 }],
])('a layer of %o made with weights has them, and is saved and loaded', async (make, config) => {
  const base = { ...config, inputShape: [1], units: 1 };
  const values = make === mlp ? [2, 0, 3, 4] : [2, 3, 4];
  const { weights: shaped } = tf.sequential({ layers: [make(base)] });
  const weights = shaped.map(({ shape }, i) => tf.fill(shape, values[i]));
  const loaded = await savedAndLoaded(tf.sequential({ layers: [make({ ...base, weights })] }));
  expect(loaded.predict(tf.tensor([[5]]))).toBeAllClose([3 * 2 * 5 + 4]);
});

const product = { inputShape: [4], classes: 2, width: 10, degree: [{ degree: 2 }, { degree: 2 }] };

test.each([
  [{}, [undefined, undefined]],
  [{ dropout: { keep: 0.9 } }, [4, 10]],
  [{ rank: 4, dropout: { keep: 0.9 } }, [4, 4]],
  [{ rankFraction: 0.5 }, [2, 5]],
  [{ rankFraction: 0.01 }, [1, 1]],
  [{ rankFraction: 1, degree: [{ degree: 1, rank: 3 }, { degree: 1 }] }, [3, 10]],
  [{ degree: [{ degree: 1 }, { degree: 1, rank: 7 }] }, [undefined, 7]],
])('the blocks of %j have the ranks %j', (settings, ranks) => {
  const config = { ...product, ...settings };
  expect(ranksOf(config)).toEqual(ranks);
  const firsts = rolesOf(buildModel(config)).filter(({ degree, symbol }) => degree === 1 && symbol !== 'B');
  expect(firsts.map(({ role, weight }) => (role === 'factor' ? weight.shape[1] : undefined))).toEqual(ranks);
});

test.each([{}, { dropout: { keep: 0.9 } }, { rankFraction: 1 }])(
  'compressing a product of %j to all of its energy keeps each matrix whole',
  async (settings) => {
    const config = { ...product, ...settings };
    const model = buildModel(config);
    const whole = await compressModel(config, await weightsOf(model), { energy: 1 });
    expect([ranksOf(whole.config), whole.energy]).toBeAllClose([4, 10, 1]);
    expect(buildModel(whole.config, whole.weights).predict(inputs)).toBeAllClose(model.predict(inputs));
    const ranksAt = async (rank) =>
      ranksOf((await compressModel(whole.config, whole.weights, { rank })).config);
    expect([await ranksAt(6), await ranksAt(3)]).toBeAllClose([4, 6, 3, 3]);
  },
);

test('each weight has its role, block and degree', () => {
  const degree = [
    { variant: 'ncp-skip', degree: 2 },
    { variant: 'r-poly', degree: 2, rank: 2 },
  ];
  const model = buildModel({ ...product, degree, standardization: { mean: [0], deviation: [1] } });
  const listed = (...roles) =>
    rolesOf(model)
      .filter(({ role }) => roles.includes(role))
      .map(({ name, symbol, block, degree }) => `${name} ${symbol} ${block} ${degree}`);
  expect(listed('projection', 'factor')).toEqual([
    'block1/U1 U 1 1',
    'block1/U2 U 1 2',
    'block2/A2 A 2 2',
    'block2/B2 B 2 2',
  ]);
  expect(listed('mixing')).toEqual(['block1/S2 S 1 2', 'block1/V2 V 1 2', 'block2/S2 S 2 2']);
  expect(listed('head')).toEqual(['block1/C C 1 undefined', 'block2/C C 2 undefined']);
  expect(listed('statistic')).toHaveLength(model.nonTrainableWeights.length);
  expect(new Set(rolesOf(model).map(({ weight }) => weight))).toEqual(new Set(model.weights));
});

test.each([
  [{ degree: product.degree }, 'block2'],
  [{ model: 'mlp', degree: 2 }, 'block1'],
  [{ model: 'd-polynet', width: 2 }, 'block1'],
])('the head of %j is all that depends on the number of outputs', (config, block) => {
  const [one, three] = [1, 3].map((classes) => buildModel({ ...config, inputShape: [2, 2, 1], classes }));
  const changed = one.weights.filter(({ shape }, i) => `${shape}` !== `${three.weights[i].shape}`);
  expect(headOf(one).map(({ weight }) => weight)).toEqual(changed);
  expect(headOf(one).map(({ name }) => name)).toEqual([`${block}/C`, `${block}/beta`]);
});

test('the weights and spectra of nested models keep names of their own', async () => {
  const layers = [0, 1].map((seed) => buildModel({ inputShape: [4], classes: 4, degree: 1, rank: 2, seed }));
  const model = tf.sequential({ layers });
  expect(rolesOf(model).map(({ name }) => name)).toEqual(Object.keys(await weightsOf(model)));
  expect((await spectraOf(model)).map(({ name }) => name.slice(7))).toEqual([
    'A1',
    'B1',
    'BA1',
    'A1#2',
    'B1#2',
    'BA1#2',
  ]);
});

test('projections are multiplied out, and differentiable', () => {
  const model = buildModel({ ...product, degree: [{ degree: 1 }, { degree: 1, rank: 2 }] });
  const [u, , , a, b] = model.getWeights();
  expect(projectionsOf(model)).toBeAllClose([u, tf.matMul(b, tf.transpose(a))]);
  const penalty = () => tf.addN(projectionsOf(model).map((each) => tf.sum(tf.square(each))));
  const { grads } = tf.variableGrads(penalty, [u, a]);
  expect(Object.values(grads)).toBeAllClose([tf.mul(u, 2), tf.mul(tf.matMul(a, tf.matMul(b, b, true)), 2)]);
});
