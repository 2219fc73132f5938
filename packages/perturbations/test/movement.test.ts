import { eager, Random } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  adversarialInputs,
  attackOutputs,
  certifyMovement,
  measureMovement,
  outputBounds,
  worstCaseLogits,
} from '../src/index.ts';
import { uniform } from './models.ts';

const cpu = await createEngine('cpu');
const bounds = [-Infinity, Infinity];

/** The targets 3a − 4b + 12c + 100 and a. */
function linear() {
  const model = buildModel({ inputShape: [3], classes: 2, degree: 1, width: 3 });
  const weights = [
    [1, 0, 0, 0, 1, 0, 0, 0, 1],
    [3, -4, 12, 1, 0, 0],
    [100, 0],
  ];
  model.setWeights(weights.map((values, i) => tf.tensor(values, model.weights[i].shape)));
  return model;
}
// The first target's errors are 1 and −3, and the second's 0.
const data = {
  inputs: [
    [0, 0, 0],
    [1, 1, 0],
  ],
  labels: [
    [99, 0],
    [102, 1],
  ],
  batchSize: 1,
};
const closedForm = (first, second) => [
  [first, first, Math.hypot(1 + first, 3 + first) / Math.SQRT2],
  [second, second, second],
];

test.each([
  ...['fgsm', 'bim', 'pgd', 'apgd'].map((attack) => [{ attack }, [], 19]),
  [{ attack: 'square', queries: 60 }, [], 19],
  [{ attack: 'ensemble', steps: 2, queries: 2 }, [2], 7],
  [{ attack: 'bim', norm: 'l2' }, [], 13],
  [{ attack: 'bim', norm: 'l2' }, [2], 5],
])('at degree 1, %j with %j fixed moves a prediction by ε times %d', async (threat, fixed, slope) => {
  const found = await measureMovement(linear(), data, [{ ...threat, epsilon: 0.5 }], {
    bounds,
    fixed,
    engine: cpu,
  });
  const [{ byTarget, movement, largestMovement }] = found.points;
  expect(byTarget.flatMap(Object.values)).toBeAllClose(closedForm(slope / 2, 0.5).flat());
  expect([movement, largestMovement]).toBeAllClose([(slope + 1) / 4, slope / 2]);
  expect([found.cleanRmse, ...found.cleanRmseByTarget]).toBeAllClose([Math.sqrt(5) / 2, Math.sqrt(5), 0]);
});

test.each([eager, cpu])(
  'at degree 1 the certificate is the closed form, rounded up, on $name',
  async (engine) => {
    const { points } = await certifyMovement(linear(), data, [0.5], { bounds, fixed: [2], engine });
    const expected = closedForm(3.5, 0.5).flatMap((each) => [...each, each[0]]);
    for (const [i, figure] of points[0].byTarget.flatMap(Object.values).entries()) {
      expect(figure).toBeGreaterThan(expected[i]);
      expect(figure).toBeLessThan(expected[i] + 1e-3);
    }
  },
);

test.each([
  { model: 'ccp', degree: 4 },
  { model: 'ncp-skip', degree: 3, rank: 2 },
])('a dense grid lies between the attack and the certificate: %j', async (config) => {
  const model = buildModel({ inputShape: [2], classes: 2, width: 6, ...config });
  model.setWeights(
    model.weights.map(({ shape }, i) =>
      tf.tensor(uniform(i, 1, tf.util.sizeFromShape(shape), -1, 1).data, shape),
    ),
  );
  const inputs = uniform(5, 6, 2, -1, 1);
  const side = 41;
  for (const [epsilon, slack] of [
    [0.01, 1.15],
    [0.3, 6],
  ]) {
    const grid = tf.tidy(() => {
      const steps = tf.meshgrid(...[0, 1].map(() => tf.linspace(-epsilon, epsilon, side)));
      const offsets = tf.stack(steps, 2).reshape([1, -1, 2]);
      const points = tf.tensor(inputs.data, [6, 1, 2]).add(offsets).reshape([-1, 2]);
      const outputs = model.apply(points).reshape([6, -1, 2]);
      return { low: outputs.min(1).dataSync(), high: outputs.max(1).dataSync() };
    });
    const attacked = await attackOutputs(model, inputs, {
      attack: 'pgd',
      restarts: 5,
      epsilon,
      bounds,
      engine: cpu,
    });
    const { best } = outputBounds(model, tf.tensor(inputs.data, inputs.shape), tf.scalar(epsilon), bounds);
    const proved = { low: best.low.dataSync(), high: best.high.dataSync() };
    const widths = grid.low.map((low, i) => grid.high[i] - low);
    for (const [i, width] of widths.entries()) {
      for (const [end, sign] of Object.entries({ low: -1, high: 1 })) {
        expect(Math.abs(attacked[end].data[i] - grid[end][i])).toBeLessThan(0.01 * width);
        expect(sign * (proved[end][i] - grid[end][i])).toBeGreaterThan(0);
      }
    }
    const sum = (values) => values.reduce((total, value) => total + value);
    expect(sum(proved.high) - sum(proved.low)).toBeLessThan(slack * sum(widths));
  }
});

test('movement never falls as ε grows, though a long step overshoots', async () => {
  const hump = (x) => tf.mul(x, tf.sub(1, tf.square(x)));
  const threats = [1, 0.5, 0].map((epsilon) => ({ attack: 'fgsm', epsilon }));
  const { points } = await measureMovement(hump, { inputs: [[0]], labels: [0] }, threats, { bounds });
  expect(points.map(({ movement }) => movement)).toEqual([0.375, 0.375, 0]);
});

test('a prediction that overflows moves by infinity', async () => {
  const model = buildModel({ inputShape: [1], classes: 1, degree: 4, width: 4 });
  const one = { inputs: [[1]], labels: [0] };
  const attacked = await measureMovement(model, one, [{ attack: 'fgsm', epsilon: 1e20 }], { bounds });
  expect(attacked.points[0]).toMatchObject({ movement: Infinity, robustRmse: Infinity });
  const proved = await certifyMovement(model, one, [1e20], { bounds });
  expect(proved.points[0]).toMatchObject({ certifiedMovement: Infinity, certifiedRmse: Infinity });
});

test("a user's attack that follows the loss works, and what needs classes is refused", async () => {
  const own = { name: 'own', perturb: ({ inputs, gradient }) => inputs.add(gradient(inputs).mul(100)) };
  const run = (threat, model = linear(), given = data) =>
    measureMovement(model, given, [{ epsilon: 0.5, ...threat }], { bounds });
  expect((await run({ attack: { ...own, regression: true } })).points[0].largestMovement).toBeCloseTo(9.5);
  await expect(run({ attack: own })).rejects.toThrow('own needs classes');
  await expect(run({ attack: 'apgd-t' })).rejects.toThrow('apgd-t needs classes');
  await expect(run({ attack: 'pgd' }, linear(), { ...data, labels: [1, 2] })).rejects.toThrow(
    'the model has 2 and the labels have 1',
  );
  await expect(run({ attack: 'pgd' }, (x) => x.add(tf.randomNormal(x.shape)))).rejects.toThrow(
    'output is random',
  );
});

test('the defences move each prediction away from its target', () => {
  const batch = {
    inputs: tf.tensor(data.inputs),
    labels: tf.tensor(data.labels).add([0, 1]),
    epsilon: tf.scalar(0.01),
    bounds,
  };
  for (const bound of ['interval', 'first-order'])
    expect(worstCaseLogits(linear(), batch, bound)).toBeAllClose([100.19, -0.01, 98.81, 0.99]);
  expect(adversarialInputs(linear(), batch, 5, new Random(0))).toBeAllClose([
    0.01, -0.01, 0.01, 0.99, 1.01, -0.01,
  ]);
});
