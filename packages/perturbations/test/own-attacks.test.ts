import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addNoise,
  apgd,
  attack,
  bim,
  ensemble,
  measureRobustness,
  NORMS,
  passesOf,
  pgd,
  square,
  withDefaults,
  withNoise,
} from '../src/index.ts';
import { predictions, quadratic, uniform } from './models.ts';

const model = quadratic(0);
const inputs = uniform(9, 30, 5);
const labels = predictions(model, inputs);
const rows = tf.tensor(inputs.data, inputs.shape).arraySync();

const iterative = {
  name: 'iterative',
  norms: NORMS,
  targeted: true,
  perturb({ randomStart, epsilon, gradient, direction, project }) {
    let x = randomStart;
    for (let i = 0; i < 3; i++) x = project(x.add(direction(gradient(x)).mul(epsilon / 2)));
    return x;
  },
};

test.each([{}, { norm: 'l2' }, { target: 1 }, { restarts: 2 }])(
  'PGD written by hand is PGD: %j',
  async (more) => {
    const { adversarial, fooled } = await attack(model, rows, [...labels], {
      attack: iterative,
      epsilon: 0.1,
      ...more,
    });
    const expected = await attack(model, inputs, labels, {
      attack: 'pgd',
      steps: 3,
      stepSize: 0.05,
      epsilon: 0.1,
      ...more,
    });
    expect(adversarial).toBeAllClose(expected.adversarial);
    expect(fooled).toEqual(expected.fooled);
  },
);

test('an attack that cheats gains nothing', async () => {
  const cases = fc.record({
    norm: fc.constantFrom(...NORMS),
    epsilon: fc.constantFrom(1e-3, 0.2, 5),
    seed: fc.nat(),
  });
  const property = fc.asyncProperty(cases, async (threat) => {
    const search = ({ inputs: own, labels: ownLabels, seed }) => {
      ownLabels.fill(0);
      return new Random(seed).fillNormal(own.data, 9);
    };
    const found = await attack(model, inputs, labels, {
      ...threat,
      attack: { name: 'cheat', norms: NORMS, search },
    });
    const x = tf.tensor(found.adversarial.data, inputs.shape);
    expect(tf.max(tf.norm(tf.sub(x, rows), threat.norm === 'l2' ? 2 : Infinity, 1)).arraySync()).toBeLessThan(
      threat.epsilon + 1e-6,
    );
    expect(found.adversarial.data.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect(found.fooled).toEqual(
      [...predictions(model, found.adversarial)].map((predicted, i) => predicted !== labels[i]),
    );
  });
  await fc.assert(property, { seed: 0, numRuns: 20 });
});

test('an object gives the points of its name, as plain JSON', async () => {
  const data = { inputs: rows, labels: tf.tensor(labels), batchSize: 8 };
  const shares = [];
  const threats = [
    [{ attack: bim({ steps: 3 }) }, { attack: 'bim', steps: 3 }],
    [{ attack: ensemble({ steps: 2, queries: 5 }) }, { attack: 'ensemble', steps: 2, queries: 5 }],
  ].map((pair) => pair.map((threat) => ({ ...threat, epsilon: 0.05 })));
  const byObject = await measureRobustness(
    model,
    data,
    threats.map(([own]) => own),
    { onProgress: ({ share }) => shares.push(share) },
  );
  const byName = await measureRobustness(
    model,
    data,
    threats.map(([, named]) => withDefaults(named)),
  );
  expect(JSON.parse(JSON.stringify(byObject))).toEqual(byName);
  expect(byName.points[0]).toMatchObject({ attack: 'bim', steps: 3, randomStart: false });
  expect(shares.at(-1)).toBe(1);
  expect(threats.flat().map(passesOf)).toEqual([6, 6, 45, 45]);
});

test('stages of your own each take the survivors, and count what they break', async () => {
  const idle = { name: 'idle', perturb: ({ inputs: x }) => x };
  const threat = {
    epsilon: 0.2,
    attack: { name: 'mine', stages: () => [idle, pgd(), square({ queries: 2 })] },
  };
  const { fooledBy } = await attack(model, inputs, labels, threat);
  const alone = await attack(model, inputs, labels, { ...threat, attack: 'pgd' });
  expect(alone.fooledBy.pgd).toBeGreaterThan(5);
  expect(fooledBy).toMatchObject({ idle: 0, ...alone.fooledBy });
});

// Class 1 wins a pass with probability Φ(x − 1.3), so the best attack within 1 of x = 0 goes to x = 1.
const noisy = (x) => tf.concat([tf.fill(x.shape, 1.3), tf.add(x, tf.randomNormal(x.shape))], 1);
const atZero = [noisy, tf.zeros([300, 1]), new Int32Array(300)];
const wide = { epsilon: 1, bounds: [-9, 9] };
const meanOf = ({ adversarial }) => tf.mean(adversarial.data).arraySync();

test.each([apgd({ steps: 10 }), square({ queries: 10 })])(
  '$name does not stop at a lucky pass of a random model',
  async (own) => {
    expect(meanOf(await attack(...atZero, { ...wide, attack: own }))).toBeGreaterThan(0.98);
  },
);

test('on a random model the stage of highest loss wins, wherever it stands', async () => {
  const shift = (by) => ({ name: `by ${by}`, perturb: ({ inputs: x }) => x.add(by) });
  const found = await attack(...atZero, {
    ...wide,
    samples: 50,
    attack: { name: 'shifts', stages: () => [0, 1, -1].map(shift) },
  });
  expect(meanOf(found)).toBe(1);
  expect(found.fooledBy['by 1'] / 300).toBeAllClose(0.382, { atol: 0.07 });
});

const own = (perturb) => ({ attack: { name: 'mine', perturb } });

test.each([
  [{ attack: 'square', steps: 3 }, /square has no option steps. Its own options are: queries/],
  [{ attack: 'pgd', queries: 3 }, /pgd has no option queries/],
  [{ attack: 'pgd', step: 3 }, /pgd has no option step\./],
  [{ attack: 'apgd', steps: 0 }, /apgd: steps must be a whole number/],
  [{ attack: pgd(), steps: 3 }, /steps cannot stand beside the attack object pgd/],
  [{ attack: pgd }, /such as pgd\(\) returns/],
  [{ attack: { name: 'mine' } }, /exactly one of the functions/],
  [
    { attack: { name: 'mine', norms: NORMS, stages: () => [apgd()] }, norm: 'l2' },
    /apgd works in L∞, not in L2/,
  ],
  [{ ...own(({ inputs: x }) => x), target: 1 }, /mine cannot take a target/],
  [own(({ labels: y }) => y), /mine must return a tensor of its inputs' shape \[30,5\], got \[30\]/],
  [own(({ inputs: x }) => x.mul(Number.NaN)), /attack mine must be finite numbers/],
])('a faulty threat is named: %#', async (threat, message) => {
  await expect(attack(model, inputs, labels, { epsilon: 0.1, ...threat })).rejects.toThrow(message);
});

const stock = (options) =>
  tf.sequential({ layers: [tf.layers.dense({ inputShape: [5], units: 4, ...options })] });

test.each([
  [stock({ activation: 'softmax' }), labels, /ends in softmax. Attacks need logits/],
  [(x) => tf.softmax(model(x)), labels, /returns probabilities/],
  [stock({ units: 1, activation: 'sigmoid' }), labels, /one output/],
  [stock({ inputShape: [6] }), labels, /but the model takes \[30,6\]/],
  [model, tf.oneHot(labels, 4), /one-hot/],
  [model, rows.map(([first]) => first), /whole numbers that name classes/],
])('a natural mistake is named: %#', async (classifier, classes, message) => {
  const threat = { attack: 'fgsm', epsilon: 0.1 };
  await expect(attack(classifier, rows, classes, threat)).rejects.toThrow(message);
  await expect(measureRobustness(classifier, { inputs: rows, labels: classes }, [threat])).rejects.toThrow(
    message,
  );
});

test('noise takes any form of inputs', () => {
  const expected = addNoise(inputs, { snr: 5 });
  for (const form of [rows, tf.tensor(rows)]) expect(addNoise(form, { snr: 5 })).toEqual(expected);
  expect(withNoise({ inputs: inputs.data, labels }, { snr: 5 })).toEqual({ inputs: expected, labels });
  expect(() => addNoise(rows[0], { snr: 5 })).toThrow(/Wrap a single example in an array/);
});
