import { eager, Random, scalar, vector, withProgram } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  ATTACKS,
  addNoise,
  adversarialInputs,
  attack,
  certify,
  measureRobustness,
  NORMS,
  worstCaseLogits,
} from '../src/index.ts';
import { predictions, quadratic, uniform } from './models.ts';

const cpu = await createEngine('cpu');
// Three numbers, a category, and whether the third number is missing.
const fixed = [3, 4, { input: 2, when: 4 }];
const domain = { fixed, bounds: [-Infinity, Infinity] };
const inputs = uniform(1, 12, 5);
for (let row = 0; row < 12; row++) inputs.data.set([row % 2, Number(row % 3 === 0)], 5 * row + 3);
const isHeld = (i) => i % 5 > 2 || (i % 5 === 2 && inputs.data[i + 2] === 1);
const model = quadratic(0);
const labels = predictions(model, inputs);

function expectOnlyNumbersMoved({ data }) {
  expect(Array.from(data, (value, i) => value === inputs.data[i])).toEqual(
    Array.from(data, (_, i) => isHeld(i)),
  );
}

const careless = [
  { name: 'perturb', norms: NORMS, perturb: (context) => context.inputs.add(7) },
  {
    name: 'search',
    norms: NORMS,
    search({ inputs: own, movable }) {
      movable.data.fill(1);
      return own.data.map((value) => value + 7);
    },
  },
];
const budgets = { square: { queries: 20 }, ensemble: { steps: 3, queries: 5 }, fgsm: {} };

test.each([
  ...ATTACKS.map((name) => ({ attack: name, ...(budgets[name] ?? { steps: 3 }) })),
  { attack: 'pgd', steps: 3, norm: 'l2' },
  ...careless.flatMap((own) => NORMS.map((norm) => ({ attack: own, norm }))),
])('categories and gaps stay as they are under %j', async (threat) => {
  const { adversarial } = await attack(model, inputs, labels, { ...threat, ...domain, epsilon: 0.01 });
  expect(adversarial.data.filter((_, i) => isHeld(i))).toEqual(inputs.data.filter((_, i) => isHeld(i)));
  expect(adversarial.data.filter((value, i) => value !== inputs.data[i]).length).toBeGreaterThan(24);
});

const oneStep = {
  name: 'one-step',
  norms: NORMS,
  perturb: ({ inputs: x, epsilon, gradient, direction, project }) =>
    project(x.add(direction(gradient(x)).mul(epsilon))),
};

test.each(['fgsm', oneStep])('in L2 the whole budget goes to the inputs that may move: %j', async (own) => {
  const linear = (x) => tf.matMul(x, tf.tensor([0, 3, 0, 4, 0, 12, 0, 50, 0, 50], [5, 2]));
  const threat = { attack: own, norm: 'l2', epsilon: 1, engine: cpu, ...domain };
  const { adversarial } = await attack(linear, inputs, Array(12).fill(0), threat);
  const moves = adversarial.data.map((value, i) => value - inputs.data[i]);
  expect(moves.subarray(0, 10)).toBeAllClose([3 / 5, 4 / 5, 0, 0, 0, 3 / 13, 4 / 13, 12 / 13, 0, 0]);
});

test.each([eager, cpu])('at degree 1 an attack and a certificate agree on $name', async (engine) => {
  const linear = buildModel({ inputShape: [5], classes: 2, degree: 1, seed: 3 });
  const data = { inputs, labels: predictions((x) => linear.apply(x), inputs) };
  const epsilons = [0.1, 0.2, 0.4, 0.8];
  const threats = epsilons.map((epsilon) => ({ attack: 'fgsm', epsilon }));
  const attacked = await measureRobustness(linear, data, threats, { engine, ...domain });
  const proved = async (options) =>
    (await certify(linear, data, epsilons, options)).points.map((point) => point.certifiedAccuracy);
  const held = await proved({ engine, ...domain });
  expect(held).toEqual(attacked.points.map((point) => point.robustAccuracy));
  expect(held).not.toEqual(await proved({ engine, bounds: domain.bounds }));
});

test('noise has the variance of the numbers alone, and goes to them alone', () => {
  expectOnlyNumbersMoved(addNoise(inputs, { snr: 4, ...domain }));
  const plain = addNoise([[0.2, 0.9]], { snr: 4, bounds: domain.bounds });
  expect(addNoise([[0.2, 0.9, 0.5, 1, 1]], { snr: 4, ...domain }).data.subarray(0, 2)).toEqual(plain.data);
  expect(() => addNoise(inputs, { snr: 4, fixed: [1, 2, 3, 4] })).toThrow('two or more that are not fixed');
});

test.each([eager, cpu])('the defences hold them too on $name', async (engine) => {
  const own = buildModel({ inputShape: [5], classes: 4, degree: 2, width: 6 });
  const step = (fed) => ({
    moved: adversarialInputs(own, { ...fed, ...domain }, 1, new Random(0)),
    frozen: worstCaseLogits(own, { ...fed, fixed: [0, 1, 2, 3, 4] }),
    clean: worstCaseLogits(own, { ...fed, epsilon: tf.scalar(0) }),
  });
  const feed = { inputs, labels: vector(labels), epsilon: scalar(0.1) };
  const { moved, frozen, clean } = await withProgram(engine, step, (program) => program.run(feed));
  expectOnlyNumbersMoved(moved);
  expect(frozen.data).toBeAllClose(clean.data);
});

test.each([[[5]], [[0.5]], [[{ input: 1 }]], [3]])('fixed: %j is refused', async (bad) => {
  await expect(attack(model, inputs, labels, { attack: 'fgsm', epsilon: 0.1, fixed: bad })).rejects.toThrow(
    /fixed must be a/,
  );
});
