import { Random } from '@polynet/core';
import { buildModel, polynomial, VARIANTS } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  adversarialInputs,
  attack,
  certify,
  lipschitzBound,
  marginBounds,
  measureRobustness,
  worstCaseLogits,
} from '../src/index.ts';
import { source, uniform } from './models.ts';
import { recursions } from './recursions.ts';

/** A model of three inputs with no weight at its starting value. */
function scrambled(seed, config) {
  const model = buildModel({ inputShape: [3], classes: 3, width: 3, ...config });
  const random = new Random(seed);
  for (const weight of model.weights) {
    weight.write(
      tf.tensor(
        random.fillUniform(
          new Float32Array(weight.read().size),
          weight.name.includes('variance') ? 0.5 : -1,
          1,
        ),
        weight.shape,
      ),
    );
  }
  return model;
}

const tensorOf = ({ data, shape }) => tf.tensor(data, shape);
const labelsOf = (model, x) => tf.argMax(model.predict(x), 1);
const marginsAt = (model, x, labels) => {
  const logits = model.predict(x);
  return tf.sub(tf.sum(tf.mul(logits, tf.oneHot(labels, logits.shape[1])), 1, true), logits);
};
const CORNERS = [...Array(8).keys()].map((corner) => [1, 2, 4].map((bit) => (corner & bit ? 1 : -1)));

const configs = fc.record({
  model: fc.oneof(fc.constantFrom(...VARIANTS), recursions),
  degree: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constant([{ degree: 2 }, { degree: 2 }])),
  rank: fc.constantFrom(undefined, 2),
  standardization: fc.constantFrom(undefined, { mean: [0.4], deviation: [0.5, 1, 2] }),
});

test('no corner, sampled point or attack goes below a bound, and no two points are steeper than the Lipschitz bound', async () => {
  const property = fc.asyncProperty(
    configs,
    fc.nat(),
    fc.constantFrom(0, 0.003, 0.03, 0.3),
    async (config, seed, epsilon) => {
      const [model, x] = [scrambled(seed, config), tensorOf(uniform(seed, 12, 3))];
      const labels = labelsOf(model, x);
      const { best, interval } = marginBounds(model, x, labels, tf.scalar(epsilon));
      const offsets = [...CORNERS, ...[...Array(12).keys()].map((i) => tensorOf(uniform(i, 12, 3, -1, 1)))];
      const attacked = await attack(model, x, labels.dataSync(), { attack: 'apgd', epsilon, steps: 5 });
      const points = [
        ...offsets.map((offset) => tf.clipByValue(tf.add(x, tf.mul(offset, epsilon)), 0, 1)),
        tensorOf(attacked.adversarial),
      ];
      const least = tf.min(tf.stack(points.map((point) => marginsAt(model, point, labels))), 0);
      expect(tf.min(tf.sub(least, best)).arraySync()).toBeGreaterThanOrEqual(0);
      expect(tf.min(tf.sub(best, interval)).arraySync()).toBeGreaterThanOrEqual(0);
      // At ε = 0 only the allowance for rounding is left, so the bounds describe this very network.
      if (epsilon === 0) expect(best).toBeAllClose(least, { rtol: 0.01, atol: 0.01 });
      for (const bound of ['interval', 'first-order']) {
        const worst = worstCaseLogits(model, { inputs: x, labels, epsilon: tf.scalar(epsilon) }, bound);
        const slack = tf.div(tf.add(least, worst), tf.add(tf.max(tf.abs(least)), 1));
        expect(tf.min(slack).arraySync()).toBeGreaterThan(-1e-4);
      }
      const moved = tf.max(tf.abs(tf.sub(model.predict(points[0]), model.predict(x)))).arraySync();
      expect(moved).toBeLessThanOrEqual(epsilon * lipschitzBound(model) * 1.001);
    },
  );
  await fc.assert(property, { seed: 0, numRuns: 120 });
});

const hermite = {
  name: 'hermite',
  next: ({ h, x, n, states }) => h.times(x).minus(n > 2 ? states[n - 3].times(n - 1) : 1),
};

test.each([...VARIANTS, hermite])('the bound of %j is exact to first order', (variant) => {
  const [model, x] = [scrambled(1, { model: variant, degree: 3 }), tensorOf(uniform(1, 12, 3, 0.1, 0.9))];
  const labels = labelsOf(model, x);
  const least = tf.min(
    tf.stack(CORNERS.map((corner) => marginsAt(model, tf.add(x, tf.mul(corner, 0.002)), labels))),
    0,
  );
  const { best, interval } = marginBounds(model, x, labels, tf.scalar(0.002));
  const slack = (bound) => tf.sum(tf.sub(least, bound)).arraySync();
  expect(slack(best)).toBeLessThan(0.25 * slack(interval));
});

test('at degree 1 the certificate is the exact optimum, which PGD reaches with two classes', async () => {
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(0.05, 0.2), async (seed, epsilon) => {
    const [model, inputs] = [scrambled(seed, { degree: 1, classes: 2 }), uniform(seed, 40, 3)];
    const [x, labels] = [tensorOf(inputs), labelsOf(model, tensorOf(inputs))];
    const optimum = tf.min(
      tf.stack(
        CORNERS.map((corner) =>
          marginsAt(model, tf.clipByValue(tf.add(x, tf.mul(corner, epsilon)), 0, 1), labels),
        ),
      ),
      0,
    );
    expect(marginBounds(model, x, labels, tf.scalar(epsilon)).best).toBeAllClose(optimum, { atol: 3e-5 });
    const threat = { attack: 'pgd', epsilon, steps: 10, stepSize: epsilon / 4 };
    const { adversarial } = await attack(model, x, labels.dataSync(), threat);
    expect(marginsAt(model, tensorOf(adversarial), labels)).toBeAllClose(optimum);
    const data = source(inputs, labels.dataSync(), 16);
    expect((await certify(model, data, [epsilon])).points[0].certifiedAccuracy).toBe(
      (await measureRobustness(model, data, [threat])).points[0].robustAccuracy,
    );
  });
  await fc.assert(property, { seed: 0, numRuns: 10 });
});

test('the Lipschitz bound of a CCP follows its recursion', () => {
  const model = buildModel({
    inputShape: [1],
    classes: 1,
    width: 1,
    degree: 2,
    standardization: { mean: [0.25], deviation: [0.5] },
  });
  model.setWeights([tf.tensor([[2]]), tf.tensor([[-3]]), tf.tensor([[5]]), tf.tensor([9])]);
  // With ρ = 1.5: B₁ = 3 and L₁ = 2, so L₂ = 2·5.5 + 3·3.
  expect(lipschitzBound(model)).toBeAllClose((5 * 20) / 0.5);
});

test('a layer that is applied twice, and a nested model, are bounded as they run', () => {
  const layer = polynomial({ degree: 2, units: 3 });
  const input = tf.input({ shape: [3] });
  const twice = tf.model({ inputs: input, outputs: layer.apply(layer.apply(input)) });
  const nested = tf.sequential({ layers: [scrambled(1, { degree: 2 }), scrambled(2, { degree: 1 })] });
  const x = tensorOf(uniform(0, 5, 3));
  for (const model of [twice, nested]) {
    const labels = labelsOf(model, x);
    expect(marginBounds(model, x, labels, tf.scalar(0)).best).toBeAllClose(marginsAt(model, x, labels), {
      atol: 1e-3,
    });
  }
});

test('certify takes arrays and tensors as it takes batches, and reports its progress', async () => {
  const model = scrambled(3, { degree: 2 });
  const inputs = uniform(3, 40, 3);
  const labels = labelsOf(model, tensorOf(inputs));
  const reports = [];
  const expected = await certify(model, source(inputs, labels.dataSync(), 16), [0.05], {
    onProgress: (progress) => reports.push(progress),
  });
  expect(reports).toEqual([{ share: 0.4 }, { share: 0.8 }, { share: 1 }]);
  expect(expected.points[0].certifiedAccuracy).toBeGreaterThan(0);
  expect(await certify(model, { inputs: tensorOf(inputs), labels }, [0.05])).toEqual(expected);
  const arrays = { inputs: tensorOf(inputs).arraySync(), labels: labels.arraySync() };
  expect(await certify(model, arrays, [0.05])).toEqual(expected);
});

test("a defence's examples and logits are worse than the clean ones, and the logits the worst", () => {
  const [model, inputs] = [scrambled(2, { degree: 3 }), tensorOf(uniform(2, 30, 3))];
  const batch = { inputs, labels: labelsOf(model, inputs), epsilon: tf.scalar(0.1) };
  const moved = adversarialInputs(model, batch, 5, new Random(0));
  const losses = [model.predict(inputs), model.predict(moved), worstCaseLogits(model, batch)].map((logits) =>
    tf.losses.softmaxCrossEntropy(tf.oneHot(batch.labels, 3), logits).arraySync(),
  );
  expect(tf.max(tf.abs(tf.sub(moved, inputs)))).toBeAllClose(0.1);
  expect([losses[1] - losses[0], losses[2] - losses[1]].every((rise) => rise > 0.01)).toBe(true);
});

test.each([
  [{ model: 'mlp', degree: 2 }, /its layer block1 \(Perceptron\) is not a fully connected polynomial/],
  [{ degree: 2, dropout: { keep: 0.5, inEvaluation: true } }, /dropout stays on in evaluation/],
  [{ degree: 2, classes: 1 }, /certify: the model has one output/],
])('%j is refused with the reason', async (config, message) => {
  await expect(certify(scrambled(0, config), source(uniform(0, 2, 3), [0, 0], 2), [0.1])).rejects.toThrow(
    message,
  );
});
