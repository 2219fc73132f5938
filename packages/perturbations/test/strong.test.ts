import { fresh, Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { checkpointsOf, Pace } from '../src/attacks/apgd.ts';
import { coverageAt } from '../src/attacks/square.ts';
import { attack, measureRobustness } from '../src/index.ts';
import { targetedRatio } from '../src/objectives.ts';
import { predictions, quadratic, source, uniform } from './models.ts';

const model = quadratic(0, 12, 5);
const flat = uniform(9, 80, 12);
const labels = predictions(model, flat);
const count = (flags) => flags.filter(Boolean).length;

test('the schedules are the published ones', () => {
  expect([checkpointsOf(100), checkpointsOf(3)]).toEqual([
    [22, 41, 57, 70, 80, 87, 93, 99],
    [1, 2, 3],
  ]);
  expect([10, 11, 51, 4999].map(coverageAt)).toEqual([0.8, 0.4, 0.2, 0.8 / 128]);
});

test('APGD steps with momentum, and at a checkpoint halves its step and returns to its best point', async () => {
  // The loss peaks at 5 and falls faster to its right, so the first steps overshoot.
  const [seen, loss] = [[], (x) => tf.neg(tf.maximum(tf.sub(5, x), tf.mul(tf.sub(x, 5), 3)))];
  const peak = (x) => {
    seen.push(x.dataSync()[0]);
    return tf.concat([tf.fill(x.shape, 1), loss(x)], 1);
  };
  const options = { attack: 'apgd', epsilon: 8, steps: 10, samples: 1, bounds: [-99, 99] };
  await attack(peak, { data: Float32Array.of(0), shape: [1, 1] }, [0], options);
  // After the three clean passes, each point is seen twice.
  const visited = seen.slice(3, 25).filter((_, i) => i % 2 === 0);

  const [lossAt, box] = [(x) => -Math.max(5 - x, 3 * (x - 5)), (x) => Math.min(8, Math.max(-8, x))];
  const [path, pace, ends] = [[visited[0]], new Pace(16), checkpointsOf(10)];
  for (let [taken, best, previous] = [0, 0, 0]; taken < 10; taken++) {
    const window = ends.includes(taken) ? taken - (ends[ends.indexOf(taken) - 1] ?? 0) : undefined;
    const verdict = pace.judge(lossAt(path[taken]), window);
    if (verdict.best) best = path[taken];
    const x = verdict.back ? best : path[taken];
    const plain = box(x + pace.stepSize * Math.sign(5 - x));
    path.push(taken === 0 ? plain : box(x + 0.75 * (plain - x) + 0.25 * (x - previous)));
    previous = x;
  }
  expect(pace.stepSize).toBeLessThan(4);
  expect(visited).toBeAllClose(path);
});

test('an APGD step is halved when too few losses rose, or when the best has not since a window without halving', () => {
  const pace = new Pace(8);
  const sizes = [[0], [5], [1, 2], [6], [7, 2], [0], [1], [2], [3], [4, 5]].map((visit) => [
    pace.judge(...visit).back,
    pace.stepSize,
  ]);
  expect([sizes[2], sizes[4], sizes[9]]).toEqual([
    [true, 4],
    [false, 4],
    [true, 2],
  ]);
});

test('the targeted ratio has its value, and the gradient of its numerator and its denominator', () => {
  const ratio = (logits) => targetedRatio(logits, tf.tensor([1], [1], 'int32'), tf.tensor([3], [1], 'int32'));
  const { value, grad } = tf.valueAndGrad((logits) => tf.sum(ratio(logits)))(tf.tensor([[0, 5, -9, 3, 2]]));
  expect([value, grad]).toBeAllClose([-0.5, -1 / 16, -1 / 8, 0, 1 / 4, -1 / 16]);
});

test.each([
  ['apgd', { steps: 20 }],
  ['apgd-t', { steps: 20 }],
  ['square', { queries: 600 }],
  ['ensemble', { steps: 20, queries: 600 }],
])('%s stays within ε and the bounds, and beats FGSM', async (name, budget) => {
  const images = { ...flat, shape: [80, 2, 3, 2] };
  const onImages = (x) => model(tf.reshape(x, [-1, 12]));
  const [strong, weak] = [
    await attack(onImages, images, labels, { attack: name, epsilon: 0.1, ...budget }),
    await attack(onImages, images, labels, { attack: 'fgsm', epsilon: 0.1 }),
  ];
  expect(
    strong.adversarial.data.every(
      (value, i) => Math.abs(value - flat.data[i]) <= 0.1 + 1e-6 && value >= 0 && value <= 1,
    ),
  ).toBe(true);
  expect(strong.predictions).toEqual(predictions(onImages, strong.adversarial));
  expect(count(strong.fooled)).toBeGreaterThan(count(weak.fooled));
  expect(Object.values(strong.fooledBy).reduce((a, b) => a + b)).toBe(count(strong.fooled));
});

test('restarts and the ensemble break all that PGD does, and more', async () => {
  const [once, again, all] = await Promise.all(
    [{ steps: 2 }, { steps: 2, restarts: 6 }, { attack: 'ensemble', steps: 10, queries: 50 }].map((more) =>
      attack(model, flat, labels, { attack: 'pgd', epsilon: 0.1, ...more }),
    ),
  );
  expect(once.fooled.every((fooled, i) => !fooled || again.fooled[i])).toBe(true);
  expect(count(again.fooled)).toBeGreaterThan(count(once.fooled));
  expect(all.fooledBy.pgd).toBe(
    count((await attack(model, flat, labels, { attack: 'pgd', epsilon: 0.1 })).fooled),
  );
  expect(count(all.fooled)).toBeGreaterThan(all.fooledBy.pgd);
});

test('broken examples leave the batch', async () => {
  const sizes = [];
  const watched = (x) => sizes.push(x.shape[0]) && model(x);
  const { fooled } = await attack(watched, flat, labels, { attack: 'square', epsilon: 0.1, queries: 300 });
  expect(sizes.at(-2)).toBeLessThanOrEqual(80 - count(fooled) + 1);
});

test('gradients of a random model are averaged over its masks', async () => {
  const random = new Random(0);
  const noisy = (x) =>
    tf.matMul(
      tf.mul(
        x,
        tf.add(1, fresh({ shape: x.shape, type: Float32Array, fill: (out) => random.fillNormal(out, 2) })),
      ),
      tf.tensor([[0, 1]]),
    );
  const raised = async (samples) =>
    count(
      [
        ...(
          await attack(noisy, tf.fill([1000, 1], 0.5), new Int32Array(1000), {
            attack: 'fgsm',
            epsilon: 0.1,
            samples,
          })
        ).adversarial.data,
      ].map((value) => value > 0.5),
    );
  // A gradient has mean 1 and deviation 2, so its sign is right with probability Φ(√samples / 2).
  expect([await raised(1), await raised()]).toBeAllClose([691, 943], { rtol: 0.05 });
});

test('masked gradients are detected, and honest ones are not', async () => {
  const rounded = (x) => model(tf.div(tf.round(tf.mul(x, 20)), 20));
  const signs = async (own) =>
    (
      await measureRobustness(own, source(flat, labels, 80), [
        { attack: 'ensemble', epsilon: 0.1, steps: 20, queries: 200 },
      ])
    ).masking;
  expect(await signs(rounded)).toEqual([
    expect.stringMatching(/^80 of 80 .* gradient of zero/),
    expect.stringMatching(/^Square, which uses no gradients, broke/),
  ]);
  expect(await signs(model)).toEqual([]);
});

test('the strong attacks refuse what they do not do', async () => {
  await expect(attack(model, flat, labels, { attack: 'apgd', epsilon: 0.1, norm: 'l2' })).rejects.toThrow(
    /apgd works in L∞/,
  );
});
