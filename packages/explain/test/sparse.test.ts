import { equationText, explain } from '@polynet/explain';
import { buildModel } from '@polynet/poly-layers';
import { expect, test } from 'vitest';
import { byMonomial, mean, misfit, readText, rowsOf, standardized, sumAt, variance } from './helpers.ts';

/** The network is untrained and of degree 2, so that it is of no help. */
const untrained = (inputs, classes = 1, model = 'ccp') =>
  buildModel({ model, inputShape: [inputs], degree: 2, width: 2, classes });

const term = (coefficient, powers = {}) => ({ coefficient, powers });

function noisy(rows, law, noise) {
  const clean = rows.map((row) => sumAt(law, row));
  const deviation = noise * Math.sqrt(variance(clean));
  return rowsOf(rows.length, { z: (_, z) => z }, 1).map(({ z }, i) => clean[i] + deviation * z);
}

function expectLaw(terms, law, within = 0.01) {
  const found = byMonomial(terms);
  expect(Object.keys(found).sort()).toEqual(Object.keys(byMonomial(law)).sort());
  for (const [key, coefficient] of Object.entries(byMonomial(law)))
    expect(Math.abs(found[key] / coefficient - 1), key).toBeLessThan(within);
}

const idle = { serial: (u) => 2000 + 20 * u, hum: (_, z) => 1e-5 * z };

test.each([
  [
    'sizes from 0.001 to 100,000',
    { a: (u) => 1e-3 * u, b: (u) => 1e5 * (1 + u), c: (_, z) => 30 * z },
    [term(4), term(0.05, { a: 1, b: 1 }), term(-2e-3, { c: 2 }), term(3e9, { a: 3 })],
    0.005,
  ],
  [
    'one product of degree 4 with no lower terms',
    { a: (u) => 2 * u - 1, b: (_, z) => 100 * z, c: (_, z) => 0.01 * z, d: (u) => 20 * u - 10 },
    [term(7, { a: 1, b: 1, c: 1, d: 1 })],
    0.03,
  ],
  [
    'a year and a value near 1,000',
    { year: (u) => 1990 + Math.floor(30 * u), p: (_, z) => 1000 + 20 * z, r: (u) => u },
    [term(4e-5, { p: 2, r: 2 }), term(-5e-5, { year: 1, p: 1, r: 1 })],
    0.003,
  ],
  [
    'terms that only help together',
    { year: (u) => 1990 + 30 * u, x: (u) => u },
    [term(2005 ** 2), term(-4010, { year: 1 }), term(1, { year: 2 }), term(200, { x: 1 })],
    0.01,
  ],
  [
    'a long tail, and an idle column that nearly repeats another',
    { m: (_, z) => Math.exp(z), v: (u) => 300 * u, echo: (_, z, { v }) => v + 10 * z },
    [term(0.5, { m: 1, v: 2 }), term(-2e4, { m: 1 })],
    0.01,
  ],
  [
    'no noise',
    { a: (u) => 5 + u, b: (u) => 1e3 * u },
    [term(1e6), term(2, { a: 2, b: 1 }), term(-1e-9, { b: 4 })],
    0,
  ],
])('finds a planted law with %s', async (_, columns, law, noise) => {
  const rows = rowsOf(400, { ...columns, ...idle });
  const table = standardized(rows);
  const labels = noisy(rows, law, noise);
  const found = await explain(untrained(table.features.length), {
    ...table,
    labels,
    targets: ['y'],
    sparse: true,
  });
  expectLaw(found.terms, law);
  expect(found.importance).toMatchObject({ serial: 0, hum: 0 });
  expect(found.terms.at(-1).cumulative).toBeCloseTo(1, 6);
  const text = equationText(found, found.equations[0]);
  expect(
    misfit(
      rows.map((row) => readText(text, row)),
      rows.map((row) => sumAt(found.terms, row)),
    ),
  ).toBeLessThan(1e-3);
});

test('finds small terms under noise that is a percentage of a long-tailed target', async () => {
  const law = [term(3, { m: 2, v: 2 }), term(0.5, { v: 1 }), term(0.2)];
  const rows = rowsOf(500, { m: (_, z) => Math.exp(z), v: (u) => 4 * u, ...idle });
  const labels = rowsOf(500, { z: (_, z) => z }, 1).map(({ z }, i) => sumAt(law, rows[i]) * (1 + 0.005 * z));
  const found = await explain(untrained(4), { ...standardized(rows), labels, targets: ['y'], sparse: true });
  expectLaw(found.terms, law);
});

test('fits each target its own equation, with levels and gaps, under any model', async () => {
  const rows = rowsOf(300, {
    x: (u, z) => (u < 0.2 ? null : 50 + 10 * z),
    'x is missing': (_u, _z, { x }) => Number(x === null),
    'kind=b': (u) => Number(u < 0.3),
    w: (u) => 1 + u,
  });
  const laws = [
    [term(3, { x: 1, 'kind=b': 1 }), term(40, { w: 2 })],
    [term(2, { x: 1 }), term(70, { 'x is missing': 1, w: 1 })],
  ];
  const targets = laws.map((law) => noisy(rows, law, 0.005));
  const found = await explain(untrained(4, 2, 'mlp'), {
    inputs: rows.map((row) => Object.values({ ...row, x: row.x ?? 48 })),
    features: ['x', { column: 'x', missing: true }, { column: 'kind', level: 'b' }, 'w'],
    labels: rows.map((_, i) => targets.map((values) => values[i])),
    targets: ['p', 'q'],
    sparse: true,
  });
  for (const [k, name] of ['p', 'q'].entries())
    expectLaw(
      found.terms.filter(({ output }) => output === name),
      laws[k],
    );
});

test('finds the log-odds of a class', async () => {
  const law = [term(-2), term(0.04, { a: 1, b: 1 })];
  const rows = rowsOf(2500, { a: (_, z) => 100 * z, b: (u) => 2 * u - 0.5, c: (u) => u, chance: (u) => u });
  const labels = rows.map((row) => Number(row.chance < 1 / (1 + Math.exp(-sumAt(law, row)))));
  const table = standardized(rows, ['a', 'b', 'c']);
  const found = await explain(untrained(3, 2), { ...table, labels, classes: ['no', 'yes'], sparse: true });
  expect(found.equations).toMatchObject([{ output: 'yes', kind: 'log-odds' }]);
  expectLaw(found.terms, law, 0.15);
});

test('gives only the mean of noise, and of a target that never varies', async () => {
  const table = standardized(rowsOf(200, { a: (u) => u, b: (_, z) => z }));
  for (const labels of [
    rowsOf(200, { y: (_, z) => 5 + z }, 1).map(({ y }) => y),
    Array(200).fill(3),
    Array(200).fill(0),
  ]) {
    const found = await explain(untrained(2), { ...table, labels, targets: ['y'], sparse: true });
    expect(byMonomial(found.terms)).toEqual({ '': expect.closeTo(mean(labels), 9) });
    expect(equationText(found, found.equations[0])).toMatch(/^y = \d(\.\d{1,6})?$/);
  }
});

test('keeps to maxTerms, and lets test rows change nothing but the scores', async () => {
  const rows = rowsOf(300, { a: (u) => 6 * u, b: (u) => u });
  const { inputs, features } = standardized(rows);
  const labels = rows.map(({ a, b }) => Math.sin(a) + b);
  const options = {
    inputs: inputs.slice(0, 200),
    labels: labels.slice(0, 200),
    features,
    targets: ['y'],
    sparse: true,
    maxTerms: 3,
  };
  const model = untrained(2);
  const alone = await explain(model, options);
  const unseen = { inputs: inputs.slice(200), labels: labels.slice(200).map((value) => -value) };
  const found = await explain(model, { ...options, test: unseen });
  expect(alone.terms).toHaveLength(3);
  expect(found.terms).toEqual(alone.terms);
  const errors = rows.slice(200).map((row, i) => (sumAt(found.terms, row) - unseen.labels[i]) ** 2);
  expect(found.equations[0].testScore).toBeCloseTo(Math.sqrt(mean(errors)), 5);
});

test.each([
  ['x', -999],
  ['y', 99999],
])('leaves out, and names, two rows in which %s is %d', async (column, value) => {
  const law = [term(1, { x: 1, z: 1 })];
  const clean = rowsOf(240, { x: (u) => 1 + 4 * u, z: (u) => 1 + 4 * u });
  const rows = noisy(clean, law, 0.01).map((y, i) => ({
    ...clean[i],
    y,
    ...([5, 6].includes(i) && { [column]: value }),
  }));
  const labels = rows.map(({ y }) => y);
  const found = await explain(untrained(2), {
    ...standardized(rows, ['x', 'z']),
    labels,
    targets: ['y'],
    sparse: true,
  });
  expectLaw(found.terms, law);
  expect(found.equations[0].leftOut).toEqual(
    [5, 6].map((row) => ({ row, column, value: expect.closeTo(value, 2) })),
  );
});

test('keeps far rows that follow the law', async () => {
  const law = [term(1, { x: 1, z: 1 })];
  const rows = rowsOf(240, { x: (_, z) => Math.exp(2 * z), z: (u) => 1 + 4 * u });
  rows[5].x = 1e5;
  const labels = noisy(rows, law, 1e-5);
  const found = await explain(untrained(2), { ...standardized(rows), labels, targets: ['y'], sparse: true });
  expectLaw(found.terms, law);
  expect(found.equations[0].leftOut).toBeUndefined();
});

test('class weights move the log-odds by the log of their ratio, and weigh the scores', async () => {
  const rows = rowsOf(2500, { a: (_, z) => z, chance: (u) => u });
  const labels = rows.map(({ a, chance }) => Number(chance < 1 / (1 + Math.exp(4 - 2 * a))));
  const { inputs, features } = standardized(rows, ['a']);
  const classWeights = [1, 8];
  const options = { inputs, features, labels, classes: ['no', 'yes'], classWeights, sparse: true };
  const found = await explain(untrained(1, 2), { ...options, test: { inputs, labels } });
  expectLaw(found.terms, [term(Math.log(8) - 4), term(2, { a: 1 })], 0.15);
  const weights = labels.map((label) => classWeights[label]);
  const losses = rows.map(
    (row, i) => weights[i] * Math.log1p(Math.exp((1 - 2 * labels[i]) * sumAt(found.terms, row))),
  );
  expect(found.equations[0].testScore).toBeCloseTo(mean(losses) / mean(weights), 5);
});
