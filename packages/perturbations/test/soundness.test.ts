// A certificate found on one engine must hold for the float32 outputs of every engine, however badly things are scaled.
import { eager, Random, scalar, vector, withProgram } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { buildModel, VARIANTS } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { certify, marginBounds, outputBounds } from '../src/index.ts';
import { recursions } from './recursions.ts';

const RUNS = 140;
const EXAMPLES = 8;
const SIZE = 3;
const UNBOUNDED = [-Infinity, Infinity];
const engines = [eager, await createEngine('cpu')];

/** Ways to spoil the weights [rows][columns] of one name, which leave the model's outputs moderate. */
const SPOILERS = {
  none: (_, rows) => rows,
  // Two large components that cancel in B·Aᵀ, but not in the model's sums.
  cancelling: (name, rows, size) =>
    name.startsWith('A')
      ? rows.map(([first, , last]) => [first * size, first * size, last])
      : name.startsWith('B')
        ? rows.map(([first, , last]) => [first, -first, last])
        : rows,
  // Aᵀz overflows or underflows, where B·Aᵀ does not.
  largeA: (name, rows, _, extreme) => scaled(rows, { A: extreme, B: 1 / extreme }[name[0]]),
  largeB: (name, rows, _, extreme) => scaled(rows, { A: 1 / extreme, B: extreme }[name[0]]),
  // So do the states, before the head brings them back.
  largeStates: (name, rows, _, extreme) => scaled(rows, { U1: extreme, B1: extreme, C: 1 / extreme }[name]),
  smallStates: (name, rows, _, extreme) =>
    scaled(rows, { U1: 1 / extreme, B1: 1 / extreme, C: extreme }[name]),
  // All logits share a large part.
  alikeClasses: (name, rows, size) =>
    name === 'C' ? rows.map((row) => row.map((value, i) => value + size * rows[0][i])) : rows,
};

function scaled(rows, factor = 1) {
  return rows.map((row) => row.map((value) => value * factor));
}

const variants = fc.oneof(fc.constantFrom(...VARIANTS), recursions);
const cases = fc.record({
  seed: fc.nat(),
  model: variants,
  degree: fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 3 }), weight: 3 },
    { arbitrary: variants.map((variant) => [{ degree: 2 }, { variant, degree: 2 }]), weight: 1 },
  ),
  factors: fc.constantFrom({}, { rank: SIZE }, { rank: SIZE }, { basis: SIZE }),
  spoiler: fc.constantFrom(...Object.keys(SPOILERS)),
  size: fc.constantFrom(1e2, 1e4, 1e6),
  extreme: fc.constantFrom(1e10, 1e25, 1e37, 3e38),
  inputs: fc.constantFrom(
    { mean: 0, deviation: 1, raw: true },
    { mean: 0.4, deviation: 0.3 },
    { mean: 1e3, deviation: 0.7 },
    { mean: -3e6, deviation: 11 },
    { mean: 0, deviation: 1e-20 },
    { mean: 1e30, deviation: 1e28 },
  ),
  radius: fc.constantFrom(0, 1e-6, 1e-3, 0.05),
  fixed: fc.constantFrom([], [], [1]),
});

function modelOf({ seed, model: variant, degree, factors, spoiler, size, extreme, inputs }) {
  const standardization = inputs.raw ? undefined : { mean: [inputs.mean], deviation: [inputs.deviation] };
  const model = buildModel({
    model: variant,
    inputShape: [SIZE],
    classes: 3,
    degree,
    ...factors,
    standardization,
  });
  const random = new Random(seed, 'weights');
  for (const weight of model.weights) {
    // A basis is spoilt as the factor A is.
    const name = weight.originalName.split('/')[1].replace(/^P$/, 'A');
    const [count, columns = 1] = weight.shape;
    const row = () => [
      ...random.fillUniform(new Float64Array(columns), name.endsWith('variance') ? 0.5 : -1, 1),
    ];
    const rows = SPOILERS[spoiler](name, Array.from({ length: count }, row), size, extreme);
    tf.tidy(() => void weight.write(tf.tensor(rows.flat(), weight.shape)));
  }
  return model;
}

/** The examples, then each corner of their boxes, then random points of them: float32 values within `epsilon`. */
function pointsAround(x, epsilon, fixed, random) {
  const corners = [...Array(2 ** SIZE).keys()].map((corner) => (i) => ((corner >> (i % SIZE)) & 1 ? 1 : -1));
  const offsets = [() => 0, ...corners, ...Array(8).fill(() => 2 * random.uniform() - 1)];
  const moved = (value, step) =>
    [1, 0.999, 0.5, 0]
      .map((part) => Math.fround(value + part * step))
      .find((point) => Math.abs(point - value) <= epsilon);
  const data = offsets.flatMap((offset) =>
    Array.from(x, (value, i) => (fixed.includes(i % SIZE) ? value : moved(value, epsilon * offset(i)))),
  );
  return { data: Float32Array.from(data), shape: [offsets.length * EXAMPLES, SIZE] };
}

test('no certified example is broken and no output leaves its bounds, on any engine, at any scale', async () => {
  const certified = Object.fromEntries(Object.keys(SPOILERS).map((spoiler) => [spoiler, 0]));
  let narrow = 0;
  const property = fc.asyncProperty(cases, async (given) => {
    const { mean, deviation } = given.inputs;
    const model = modelOf(given);
    const random = new Random(given.seed, 'inputs');
    const x = random.fillUniform(new Float32Array(EXAMPLES * SIZE), mean - deviation, mean + deviation);
    const epsilon = given.radius * deviation;
    const labels = tf.tidy(() => tf.argMax(model.predict(tf.tensor(x, [EXAMPLES, SIZE])), 1).dataSync());
    const feed = {
      x: { data: x, shape: [EXAMPLES, SIZE] },
      labels: vector(labels),
      epsilon: scalar(epsilon),
      points: pointsAround(x, epsilon, given.fixed, random),
    };
    const step = (fed) => ({
      bounds: marginBounds(model, fed.x, fed.labels, fed.epsilon, UNBOUNDED, given.fixed).best,
      ...outputBounds(model, fed.x, fed.epsilon, UNBOUNDED, given.fixed).best,
      logits: model.apply(fed.points),
    });
    const found = [];
    for (const engine of engines) found.push(await withProgram(engine, step, (program) => program.run(feed)));
    model.dispose();

    for (const { low, high } of found) {
      // An output that overflows must have no finite bound.
      const escapes = (value, i) => {
        const [least, most] = [low, high].map(({ data }) => data[i % data.length]);
        return Number.isFinite(value) ? !(least <= value && value <= most) : most - least < Infinity;
      };
      for (const { logits } of found) expect([...logits.data].filter(escapes)).toEqual([]);
      narrow += low.data.filter((least, i) => high.data[i] - least < Math.abs(least)).length;
    }
    for (const [example, label] of labels.entries()) {
      const rivals = [0, 1, 2].filter((rival) => rival !== label);
      // The least margin over each rival that any engine gives at any point. Overflow makes it NaN.
      const least = rivals.map((rival) => {
        const margins = found.flatMap(({ logits: { data, shape } }) =>
          Array.from({ length: shape[0] / EXAMPLES }, (_, point) => {
            const logits = data.subarray(3 * (point * EXAMPLES + example)).subarray(0, 3);
            const margin = logits[label] - logits[rival];
            return Number.isFinite(margin) ? margin : NaN;
          }),
        );
        return Math.min(...margins);
      });
      for (const { bounds } of found) {
        const own = rivals.map((rival) => bounds.data[3 * example + rival]);
        // A bound above the margin would certify a broken example, given another bias β.
        for (const [i, bound] of own.entries())
          if (bound > -Infinity) expect(bound).toBeLessThanOrEqual(least[i]);
        if (own.every((bound) => bound > 0)) certified[given.spoiler]++;
      }
    }
  });
  await fc.assert(property, { seed: 0, numRuns: RUNS, endOnFailure: true });
  // A bound of −∞ would pass too, so a fair part of the examples of each kind must have been certified.
  const each = (RUNS * EXAMPLES * engines.length) / Object.keys(SPOILERS).length;
  for (const [spoiler, count] of Object.entries(certified))
    expect(count, spoiler).toBeGreaterThan(0.15 * each);
  expect(narrow).toBeGreaterThan(0.4 * RUNS * EXAMPLES * 3 * engines.length);
  expect(certified.none).toBeGreaterThan(0.6 * each);
});

test.each(engines)(
  'an example that rounding in the factors misclassifies is not certified on $name',
  async (engine) => {
    const model = buildModel({ inputShape: [2], classes: 2, degree: 1, rank: 2 });
    const weights = [
      [1e6, 1e6, 1, 0],
      [1, -1, 0, 0],
      [1, 0, 0, 0],
      [0, 0.01],
    ];
    model.setWeights(weights.map((values, i) => tf.tensor(values, model.weights[i].shape)));
    // B·Aᵀ gives the first logit 0.02, but 10⁶ + 0.02 is 10⁶ in float32.
    expect(model.predict(tf.tensor([[1, 0.02]]))).toBeAllClose([0, 0.01]);
    expect(await certify(model, { inputs: [[1, 0.02]], labels: [0] }, [0], { engine })).toEqual({
      examples: 1,
      cleanAccuracy: 0,
      points: [{ epsilon: 0, certifiedAccuracy: 0, intervalAccuracy: 0 }],
    });
  },
);
