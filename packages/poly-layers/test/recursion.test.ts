import { weightsOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  buildModel,
  compressModel,
  configOf,
  describeRecursion,
  evaluatePolynomial,
  expandPolynomial,
  factorizedCcpOf,
  plainConfig,
  polynomial,
  quadraticEigenImages,
  RECURSIONS,
  signalsOf,
  spectraOf,
  VARIANTS,
} from '../src/index.ts';
import { normal, savedAndLoaded } from './helpers.ts';

const chebyshev = {
  name: 'chebyshev',
  next: ({ h, x, states }) =>
    h
      .times(x)
      .times(2)
      .minus(states.at(-2) ?? 1),
};

/** Has every kind of weight, a tied matrix, and a square, so its degree doubles. */
const elaborate = {
  name: 'Elaborate_one',
  initialScale: 0.2,
  first: ({ h, z, matrix }) => h.plus(matrix('W')(z)),
  next({ h, x, vector, matrix, batchNorm }) {
    const mix = matrix('mixAll', { deviation: 0.3 });
    const squared = mix(x)
      .times(x)
      .times(vector('alpha', { value: 0.1, length: 1 }));
    return batchNorm('norm')(h)
      .times(mix(h))
      .plus(squared)
      .minus(vector('b', { deviation: 0.5 }));
  },
};

const small = { inputShape: [3], classes: 2, width: 4, degree: 3 };
const inputs = normal(0, 6, 3);

/** Tₙ(z), as a model whose weights are all 1. */
function chebyshevOf(degree) {
  const model = buildModel({ model: chebyshev, inputShape: [1], classes: 1, degree });
  model.setWeights(model.weights.map(({ name, shape }) => tf.fill(shape, name.includes('beta') ? 0 : 1)));
  return model;
}

test("a Chebyshev recursion with unit weights is cos(n·arccos z), and expands to Chebyshev's coefficients", async () => {
  const points = [-1, -0.3, 0.2, 0.9];
  expect(chebyshevOf(5).predict(tf.tensor(points, [4, 1]))).toBeAllClose(
    points.map((z) => Math.cos(5 * Math.acos(z))),
  );
  expect(expandPolynomial(chebyshevOf(5))).toBeAllClose([0, 5, 0, -20, 0, 16]);
  expect((await quadraticEigenImages(chebyshevOf(4), { count: 1 }))[0].values).toBeAllClose([-8]);
});

test("a recursion's own weights have the names, shapes and initial values that it describes", () => {
  const model = buildModel({ ...small, model: elaborate, degree: 2 });
  expect(
    model.trainableWeights.map(({ originalName, shape }) => `${originalName.slice(7)} ${shape}`),
  ).toEqual([
    ...['U1 4,3', 'W1 4,3', 'U2 4,3', 'mixAll2 4,4', 'alpha2 1', 'norm2.gain 4', 'norm2.shift 4', 'b2 4'],
    ...['C 2,4', 'beta 2'],
  ]);
  const [wide] = buildModel({ model: elaborate, inputShape: [100], classes: 2, degree: 2 }).layers;
  const sizeOf = (name) => tf.sqrt(tf.mean(tf.square(wide.weight(name).read())));
  expect(['W1', 'U2', 'mixAll2', 'alpha2'].map(sizeOf)).toBeAllClose([0.1, 0.02, 0.3, 0.1], { rtol: 0.03 });
});

test.each([chebyshev, elaborate])('$name is expanded, compressed and inspected', async (recursion) => {
  const config = { ...small, model: recursion };
  const model = buildModel(config);
  const expected = model.predict(inputs);
  expect(evaluatePolynomial(expandPolynomial(model), inputs)).toBeAllClose(expected);
  const compressed = await compressModel(config, await weightsOf(model), { energy: 1 });
  const factored = buildModel(compressed.config, compressed.weights);
  expect(factored.predict(inputs)).toBeAllClose(expected);
  expect(
    (await spectraOf(factored)).filter(({ kind }) => kind === 'BA').map(({ values }) => values),
  ).toBeAllClose((await spectraOf(model)).map(({ values }) => values));
});

test('rank dropout applies to the projection of any recursion, once however often it is used', () => {
  const twice = { name: 'twice', first: ({ h }) => h.times(3).minus(h).minus(h), next: RECURSIONS.ccp.next };
  const [own, builtIn] = [twice, 'ccp'].map((model) =>
    buildModel({ ...small, model, dropout: { keep: 0.5 } }),
  );
  const dropped = own.apply(inputs, { training: true });
  expect(dropped).toBeAllClose(builtIn.apply(inputs, { training: true }));
  expect(dropped).not.toBeAllClose(own.predict(inputs));
});

test('a state that nothing uses has a gradient of zero, and a regression passes its own loss', async () => {
  const model = buildModel({
    model: { name: 'last', next: ({ h }) => h },
    inputShape: [1],
    classes: 1,
    degree: 2,
  });
  model.setWeights([tf.tensor([[2]]), tf.tensor([[3]]), tf.tensor([[5]]), tf.tensor([0])]);
  const batch = { inputs: { data: Float32Array.of(1), shape: [1, 1] }, labels: Float32Array.of(14) };
  const loss = (outputs, targets) => tf.square(tf.sub(outputs, targets));
  expect((await signalsOf(model, batch, { loss })).map(Object.values)).toBeAllClose([
    2,
    0,
    3,
    2 * (15 - 14) * 5,
  ]);
  await expect(signalsOf(model, batch)).rejects.toThrow(/Pass a loss/);
});

test.each(VARIANTS)('%s gives the same model by name, as a description and as data', (name) => {
  const config = {
    ...small,
    width: 3,
    omega: name.startsWith('ccp') ? 1 : 2,
    model: { ...RECURSIONS[name], name: 'mine' },
  };
  const expected = buildModel({ ...config, model: name })
    .predict(inputs)
    .arraySync();
  for (const each of [config, JSON.parse(JSON.stringify(plainConfig(config)))])
    expect(buildModel(each).predict(inputs).arraySync()).toEqual(expected);
});

test("dropout's penalty goes by a recursion's operations, not by its name", () => {
  const applies = (model) => Boolean(factorizedCcpOf(buildModel({ ...small, model, rank: 2 })));
  expect(
    [
      { ...RECURSIONS.ccp, name: 'mine' },
      { ...chebyshev, name: 'ccp' },
    ].map(applies),
  ).toEqual([true, false]);
});

test('a model with recursions of its own is stored as data, as a config and by TensorFlow.js', async () => {
  const degree = [
    { degree: 2 },
    { variant: elaborate, degree: 2, rank: 2 },
    { variant: 'ncp', degree: 1 },
    { degree: 3 },
  ];
  const model = buildModel({ ...small, model: chebyshev, degree });
  const stored = JSON.parse(JSON.stringify(configOf(model)));
  expect(stored).toEqual(configOf(model));
  const expected = model.predict(inputs).arraySync();
  expect(buildModel(stored).predict(inputs).arraySync()).toEqual(expected);
  expect((await savedAndLoaded(model)).predict(inputs).arraySync()).toEqual(expected);

  const direct = tf.sequential({
    layers: [polynomial({ variant: elaborate, inputShape: [3], degree: 2, units: 2 })],
  });
  const loaded = await savedAndLoaded(direct);
  expect(loaded.layers[0].recursion).toEqual(direct.layers[0].recursion);
  expect(loaded.predict(inputs)).toBeAllClose(direct.predict(inputs));
  await expect(savedAndLoaded(direct, (json) => json.replace('"multiply"', '"divide"'))).rejects.toThrow(
    /Elaborate_one, at degree 2: .*divide.* is not an operation/,
  );
});

test('a built-in config stays as it is, and only an unchanged model of buildModel has one', () => {
  const config = {
    ...small,
    model: 'ncp',
    rank: undefined,
    degree: [{ degree: 2, variant: 'ccp' }],
    seed: 3,
  };
  expect(JSON.stringify(plainConfig(config))).toBe(JSON.stringify(config));
  const model = buildModel(config);
  expect(configOf(model)).toEqual(config);
  expect(
    configOf(tf.sequential({ layers: [polynomial({ inputShape: [3], degree: 2, units: 2 })] })),
  ).toBeUndefined();
  model.add(tf.layers.softmax());
  expect(configOf(model)).toBeUndefined();
});

test('a description says which settings it reads, and whether it fixes the width', () => {
  expect(['ccp', 'ncp', 'r-poly', elaborate].map((variant) => describeRecursion(variant))).toEqual([
    { name: 'ccp', settings: [], needsInputWidth: false },
    { name: 'ncp', settings: ['omega'], needsInputWidth: false },
    { name: 'r-poly', settings: ['normalization', 'omega'], needsInputWidth: true },
    { name: 'Elaborate_one', settings: [], needsInputWidth: false },
  ]);
});

let kept;
test.each([
  [({ h, x }) => h * x, /at degree 2: terms are combined with plus, minus and times/],
  [({ h, states }) => h.minus(states.at(-2)), /at degree 2: expected a term or a number, got undefined/],
  [({ h }) => h.times(tf.scalar(2)), /expected a term or a number, got Tensor/],
  [({ h, matrix }) => h.times(matrix('S')), /got a function: apply it/],
  [({ h }) => h.times(NaN), /a constant must be a finite float32 number, got NaN/],
  [({ h, vector }) => h.plus(vector('U')), /letters, other than U, A, B, got U/],
  [({ h, vector }) => h.plus(vector('α')), /must be ASCII letters/],
  [({ h, vector }) => h.plus(vector('b')).times(vector('b')), /two weights are named b/],
  [({ h, vector }) => h.plus(vector('b', 1)), /the options of b must be an object/],
  [({ h, vector }) => h.plus(vector('b', { init: 1 })), /the vector b has no option init/],
  [({ h, vector }) => h.plus(vector('b', { length: 2 })), /length width meets one of length 2/],
  [({ vector }) => vector('b'), /the state must depend on the input/],
  [({ h, z }) => h.times(z), /faulty needs a width equal to its 3 inputs, got 4/],
  [({ h, n }) => (kept = n === 2 ? h : kept.times(h)), /at degree 3: a term of an earlier degree was kept/],
  [undefined, /faulty needs a function next/],
])('the faulty description %s is refused', (next, message) => {
  expect(() => buildModel({ ...small, model: { name: 'faulty', next } })).toThrow(message);
});

const h = { op: 'projection' };
test.each([
  [[], /stored with 0 steps, too few for degree 1/],
  [[null], /a step must have a list of weights and a list of operations/],
  [[{ weights: [], operations: [{ op: 'state', degree: 1 }] }], /the degree of an earlier state/],
  [[{ weights: [], operations: [h, { op: 'add', left: 0, right: 1 }] }], /an operand of operation 1/],
  [
    [{ weights: [], operations: [h, { op: 'apply', name: 'S', to: 0 }] }],
    /there is no matrix or batch-norm S/,
  ],
  [[{ weights: [{ kind: 'matrix', name: 'S' }], operations: [h] }], /nothing uses S/],
  [[{ weights: [{ kind: 'tensor', name: 'S' }], operations: [h] }], /the kind of S must be one of/],
  [[{ weights: [], operations: [h, h] }], /nothing uses operation 0/],
])('the damaged steps %j are refused', (steps, message) => {
  expect(() => buildModel({ ...small, degree: 1, model: { name: 'stored', steps } })).toThrow(message);
});
