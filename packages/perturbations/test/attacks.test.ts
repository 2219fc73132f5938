import { fresh, Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GEOMETRIES } from '../src/geometry.ts';
import { attack, measureRobustness, NORMS, withDefaults } from '../src/index.ts';
import { predictions, quadratic, source, uniform } from './models.ts';

const model = quadratic(0);
const inputs = uniform(9, 60, 5);
const labels = predictions(model, inputs);

test('the presets are those of Foolbox', () => {
  const scheme = (name, norm) =>
    Object.values(withDefaults({ attack: name, norm, epsilon: 3 }))
      .slice(3)
      .map(Number);
  expect([scheme('fgsm'), scheme('bim'), scheme('pgd'), scheme('pgd', 'l2')]).toBeAllClose([
    [1, 3, 0],
    [10, 0.6, 0],
    [40, 0.1, 1],
    [50, 0.075, 1],
  ]);
});

test('every result lies within ε and the bounds, and ε = 0 changes nothing', async () => {
  const threats = fc.record({
    attack: fc.constantFrom('fgsm', 'bim', 'pgd'),
    norm: fc.constantFrom(...NORMS),
    epsilon: fc.constantFrom(0, 0.01, 0.3, 2),
    target: fc.constantFrom(undefined, 1),
    seed: fc.nat(),
  });
  const property = fc.asyncProperty(threats, async (threat) => {
    const { adversarial } = await attack(model, inputs, labels, { ...threat, steps: 3, stepSize: 0.4 });
    const [x, clean] = [adversarial, inputs].map(({ data, shape }) => tf.tensor(data, shape));
    const largest = tf.max(tf.norm(tf.sub(x, clean), threat.norm === 'l2' ? 2 : Infinity, 1)).arraySync();
    expect(largest).toBeLessThanOrEqual(threat.epsilon && threat.epsilon + 1e-6);
    expect(largest).toBeGreaterThanOrEqual(Math.min(threat.epsilon, 0.3) / 2);
    expect(adversarial.data.every((value) => value >= 0 && value <= 1)).toBe(true);
  });
  await fc.assert(property, { seed: 0, numRuns: 40 });
});

test.each([1, 1e6])('on a linear model of scale %d, one step reaches the exact optimum', async (scale) => {
  const linear = (x) =>
    tf.matMul(
      x,
      tf.tensor([
        [0, 3 * scale, 0],
        [0, -4 * scale, -scale],
      ]),
    );
  const moved = async (options) =>
    (await attack(linear, tf.tensor([[0.25, 0.75]]), [0], { attack: 'fgsm', epsilon: 0.1, ...options }))
      .adversarial;
  expect(await moved({ target: 1 })).toBeAllClose([0.35, 0.65]);
  // Class 0 wins by a margin at which the softmax of the larger model is exactly one-hot.
  const two = (x) => tf.slice(linear(x), [0, 0], [-1, 2]);
  const { adversarial } = await attack(two, tf.tensor([[0.25, 0.75]]), [0], {
    attack: 'fgsm',
    norm: 'l2',
    epsilon: 0.1,
  });
  expect(adversarial).toBeAllClose([0.31, 0.67]);
});

test('a targeted attack reaches its targets', async () => {
  const target = labels.map((label) => (label + 1) % 4);
  const { fooled, predictions: found } = await attack(model, inputs, labels, {
    attack: 'pgd',
    epsilon: 0.6,
    target,
  });
  expect(fooled).toEqual([...found].map((predicted, i) => predicted === target[i]));
  expect(fooled.filter(Boolean).length).toBeGreaterThan(40);
});

test('L2 starts are uniform in the ball', () => {
  const [random, point] = [new Random(0), new Float32Array(3)];
  let inner = 0;
  for (let i = 0; i < 8000; i++) {
    GEOMETRIES.l2.randomPoint(point, 2, random);
    inner += Number(Math.hypot(...point) < 1);
  }
  expect(inner / 8000).toBeAllClose(1 / 8, { atol: 0.01 });
});

test('robust accuracy is a share of all examples, whatever the batch size', async () => {
  const partlyWrong = labels.map((label, i) => (i < 15 ? (label + 1) % 4 : label));
  const threats = [0.1, 0].map((epsilon) => ({ attack: 'pgd', epsilon, steps: 5 }));
  const [whole, split] = [
    await measureRobustness(model, source(inputs, partlyWrong, 60), threats),
    await measureRobustness(model, source(inputs, partlyWrong, 7), threats),
  ];
  const { fooled } = await attack(model, inputs, partlyWrong, threats[0]);
  expect(split).toEqual(whole);
  expect(whole.cleanAccuracy).toBe(0.75);
  expect(whole.points.map((point) => point.robustAccuracy)).toEqual([
    fooled.slice(15).filter((each) => !each).length / 60,
    0.75,
  ]);
});

test('a curve stays down where a larger step overshoots', async () => {
  // Class 1 wins only for inputs near 0.5.
  const bump = (x) => tf.concat([tf.square(tf.sub(x, 0.5)), tf.fill(x.shape, 0.01)], 1);
  const one = { data: Float32Array.of(0.2), shape: [1, 1] };
  const threats = [0.1, 0.3, 0.7].map((epsilon) => ({ attack: 'fgsm', epsilon }));
  expect((await attack(bump, one, [0], threats[2])).fooled).toEqual([false]);
  expect(
    (await measureRobustness(bump, source(one, [0], 1), threats)).points.map((point) => point.robustAccuracy),
  ).toEqual([1, 0, 0]);
});

test('threats of one ε do not build on each other', async () => {
  const threats = [{ steps: 10 }, { steps: 1, stepSize: 1e-7 }].map((scheme) => ({
    attack: 'bim',
    epsilon: 0.3,
    ...scheme,
  }));
  const { points } = await measureRobustness(model, source(inputs, labels, 60), threats);
  expect([points[0].robustAccuracy < 0.5, points[1].robustAccuracy]).toEqual([true, 1]);
});

test("a random model's bad luck does not pile up along a curve", async () => {
  const [random, many] = [new Random(0), uniform(0, 2000, 2)];
  const coin = (x) =>
    tf.add(x, fresh({ shape: x.shape, type: Float32Array, fill: (out) => random.fillNormal(out, 100) }));
  const threats = [0, 1e-9, 2e-9, 3e-9].map((epsilon) => ({ attack: 'fgsm', epsilon, restarts: 3 }));
  const { cleanAccuracy, points } = await measureRobustness(
    coin,
    source(many, new Int32Array(2000), 500),
    threats,
  );
  expect(points[0].robustAccuracy).toBe(cleanAccuracy);
  expect(points.map((point) => point.robustAccuracy)).toBeAllClose([0.5, 0.5, 0.5, 0.5], { atol: 0.04 });
});

test('logits that overflow count as wrong, and the examples stay finite', async () => {
  const { fooled, adversarial } = await attack(
    (x) => tf.mul(tf.exp(tf.mul(x, 1e4)), [1, 0]),
    tf.tensor([[0.5, 0.5]]),
    [0],
    { attack: 'bim', norm: 'l2', epsilon: 0.1 },
  );
  expect(fooled).toEqual([true]);
  expect(adversarial).toBeAllClose([0.5, 0.5], { atol: 0.11 });
});

test('data may have other bounds, or none', async () => {
  const { adversarial } = await attack((x) => x, tf.tensor([[7, -7]]), [0], {
    attack: 'fgsm',
    epsilon: 2,
    bounds: [-Infinity, Infinity],
  });
  expect(adversarial).toBeAllClose([5, -5]);
});

test.each([
  [[uniform(0, 1, 5, -2, -1), [0], {}], /outside the bounds \[0,1\]. Standardise inside the model/],
  [[uniform(0, 1, 5), [4], {}], /each label must be a whole number from 0 to 3, got 4/],
  [[uniform(0, 2, 5), [0], {}], /2 inputs, but 1 labels/],
  [[uniform(0, 1, 5), [0], { epsilon: -1 }], /epsilon must be a finite number of at least 0/],
  [[uniform(0, 1, 5), [0], { target: 9 }], /each target/],
])('bad input is refused: %#', async ([x, y, options], message) => {
  await expect(attack(model, x, y, { attack: 'fgsm', epsilon: 0.1, ...options })).rejects.toThrow(message);
});
