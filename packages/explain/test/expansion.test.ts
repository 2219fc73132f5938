import { spawnSync } from 'node:child_process';
import { Random } from '@polynet/core';
import { equationText, explain, latexOf } from '@polynet/explain';
import { buildModel, VARIANTS } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import {
  byMonomial,
  mean,
  misfit,
  outputsOf,
  readText,
  rowsOf,
  standardized,
  sumAt,
  variance,
} from './helpers.ts';

const rows = rowsOf(150, { dose: (u) => 1e-3 * u, mass: (_, z) => 5e4 + 1e4 * z, angle: (u) => 2 * u - 1 });
const table = standardized(rows);
const termsOf = (found, output) => found.terms.filter((term) => term.output === output);

/** A CCP of degree 2 with the given weights. */
function ccp({ U1, U2, C, beta }) {
  const array = (values) => ({
    data: Float32Array.from(values.flat()),
    shape: values[0].length ? [values.length, values[0].length] : [values.length],
  });
  return buildModel(
    { inputShape: [U1[0].length], degree: 2, width: U1.length, classes: C.length },
    Object.fromEntries(
      Object.entries({ U1, U2, C, beta }).map(([name, values]) => [`block1/${name}`, array(values)]),
    ),
  );
}

/** A model whose biases, gains and running statistics are all off their starting values. */
function shaken(config) {
  const model = buildModel({ width: 3, classes: 1, ...config });
  const random = new Random(1);
  tf.tidy(() => {
    for (const weight of model.weights) {
      const noise = random.fillUniform(new Float32Array(weight.read().size), -0.2, 0.2);
      weight.write(weight.read().add(tf.tensor(noise, weight.shape)));
    }
  });
  return model;
}

test('gives the coefficients of a known polynomial in the units of the table and the target', async () => {
  // 2·(3v + 1)·u + 1, with u = (a − 10)/2, v = b/100, and y = 5 + 10·output.
  const model = ccp({ U1: [[1, 0]], U2: [[0, 3]], C: [[2]], beta: [1] });
  const found = await explain(model, {
    inputs: table.inputs.map((row) => row.slice(0, 2)),
    features: [
      { column: 'a', mean: 10, deviation: 2 },
      { column: 'b', deviation: 100 },
    ],
    targets: [{ name: 'y', mean: 5, deviation: 10 }],
  });
  const expected = { '': -85, 'a^1': 10, 'b^1': -3, 'a^1 b^1': 0.3 };
  expect(byMonomial(found.terms)).toEqual(
    Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, expect.closeTo(value, 10)])),
  );
  expect(equationText(found, found.equations[0])).toBe('y = 15 + 0.3·(a − 10)·b + 10·(a − 10)');
});

/** It multiplies two states, so that neither factor is linear. */
const squaring = { name: 'squaring', next: ({ h, x }) => x.times(x.minus(h)).plus(0.5) };

test.each([
  ...VARIANTS.map((model) => [model, { model, degree: 3 }]),
  ['a recursion of its own', { model: squaring, degree: 4 }],
  ['factors', { degree: 3, rank: 2 }],
  ['a product', { degree: [{ degree: 2 }, { degree: 3, variant: 'ncp' }] }],
  ['a standardising layer', { degree: 2, standardization: { mean: [0.5, 0, -1], deviation: [2, 3, 1] } }],
])('the terms sum to both targets of %s on new rows', async (_, config) => {
  const model = shaken({ inputShape: [3], classes: 2, ...config });
  const found = await explain(model, { ...table, inputs: table.inputs.slice(0, 100), targets: ['p', 'q'] });
  const outputs = outputsOf(model, table.inputs.slice(100));
  for (const [k, equation] of found.equations.entries()) {
    const sums = rows.slice(100).map((row) => sumAt(termsOf(found, equation.output), row));
    expect(
      misfit(
        sums,
        outputs.map((each) => each[k]),
      ),
    ).toBeLessThan(1e-5);
    expect(equation).toMatchObject({ complete: true, share: expect.closeTo(1, 8) });
  }
});

test('gives the log-odds of two classes, and logits about their mean for more', async () => {
  for (const classes of [
    ['no', 'yes'],
    ['a', 'b', 'c'],
  ]) {
    const model = shaken({ inputShape: [3], degree: 2, classes: classes.length });
    const found = await explain(model, { ...table, classes });
    const expected = outputsOf(model, table.inputs).map(
      (logits) => logits[1] - (classes.length === 2 ? logits[0] : mean(logits)),
    );
    expect(found.equations.map(({ output }) => output)).toEqual(classes.length === 2 ? ['yes'] : classes);
    expect(
      misfit(
        rows.map((row) => sumAt(termsOf(found, classes[1]), row)),
        expected,
      ),
    ).toBeLessThan(1e-5);
  }
});

test('folds levels and gaps, so that no term has two variables of one column', async () => {
  const people = rowsOf(200, {
    age: (u, z) => (u < 0.2 ? null : 40 + 10 * z),
    town: (u) => (u < 0.2 ? 'A' : u < 0.7 ? 'B' : 'C'),
    fare: (u) => 100 * u,
  });
  const named = people.map(({ age, town, fare }) => ({
    age,
    fare,
    'age is missing': Number(age === null),
    ...Object.fromEntries(['A', 'B', 'C'].map((level) => [`town=${level}`, Number(town === level)])),
  }));
  const features = [
    { column: 'age', mean: 40, deviation: 10 },
    { column: 'age', missing: true },
    ...['A', 'B', 'C'].map((level) => ({ column: 'town', level, mean: 0.25, deviation: 0.5 })),
    { column: 'fare', deviation: 100 },
  ];
  const inputs = people.map(({ age, town, fare }) => [
    ((age ?? 33) - 40) / 10,
    Number(age === null),
    ...['A', 'B', 'C'].map((level) => (Number(town === level) - 0.25) / 0.5),
    fare / 100,
  ]);
  const model = shaken({ inputShape: [6], model: 'ncp', degree: 4 });
  const found = await explain(model, { inputs, features, targets: ['y'] });
  expect(
    misfit(
      named.map((row) => sumAt(found.terms, row)),
      outputsOf(model, inputs).flat(),
    ),
  ).toBeLessThan(1e-5);
  expect(found.references).toEqual(['town=B']);
  expect(Object.keys(found.importance).sort()).toEqual(['age', 'fare', 'town']);
  for (const { powers } of found.terms) {
    const columns = Object.keys(powers).map((name) => name.match(/^\w+/)[0]);
    expect(new Set(columns).size).toBe(columns.length);
    for (const name of found.indicators) expect(powers[name] ?? 1).toBe(1);
  }
});

describe('with columns far from 0', () => {
  const dated = rowsOf(200, {
    year: (u) => 1990 + Math.floor(30 * u),
    pressure: (_, z) => 1000 + 5 * z,
    stamp: (u) => 1.7e9 + 1e3 * u,
  });

  test('the printed equation gives the model, and each cumulative share is what its terms explain', async () => {
    const { inputs, features } = standardized(dated, ['year', 'pressure']);
    const model = shaken({ inputShape: [2], degree: 3 });
    const found = await explain(model, { inputs, features, targets: ['y'] });
    const outputs = outputsOf(model, inputs).flat();
    const text = equationText(found, found.equations[0]);
    expect(
      misfit(
        dated.map((row) => readText(text, row)),
        outputs,
      ),
    ).toBeLessThan(1e-3);
    expect(found.origin).toEqual({});
    expect(
      misfit(
        dated.map((row) => sumAt(found.terms, row)),
        outputs,
      ),
    ).toBeLessThan(1e-4);
    const centred = found.terms.map((term) => ({ ...term, coefficient: term.centred }));
    for (const [k, { cumulative, withNext }] of found.terms.entries()) {
      if (withNext) continue;
      const rest = dated.map((row, i) => outputs[i] - sumAt(centred.slice(0, k + 1), row, found.centre));
      expect(cumulative).toBeCloseTo(1 - variance(rest) / variance(outputs), 5);
    }
    expect(found.terms[4].cumulative).toBeGreaterThan(0.8);
  });

  test('a column whose raw powers float64 cannot hold keeps its origin', async () => {
    const { inputs, features } = standardized(dated, ['year', 'stamp']);
    const model = shaken({ inputShape: [2], degree: 3 });
    const found = await explain(model, { inputs, features, targets: ['y'] });
    expect(Object.keys(found.origin)).toEqual(['stamp']);
    expect(
      misfit(
        dated.map((row) => sumAt(found.terms, row, found.origin)),
        outputsOf(model, inputs).flat(),
      ),
    ).toBeLessThan(1e-4);
  });
});

test('powers that cancel each other lead together, before a small term that stands alone', async () => {
  // a·(1 − a/2) + b/20, where a is mostly near 0 and now and then 2.2.
  const inputs = rowsOf(500, { a: (u, z) => (u < 0.07 ? 2.2 : 0.1 * z), b: (_, z) => z }).map(Object.values);
  const model = ccp({
    U1: [
      [1, 0],
      [0, 0.05],
    ],
    U2: [
      [-0.5, 0],
      [0, 0],
    ],
    C: [[1, 1]],
    beta: [0],
  });
  const { terms } = await explain(model, { inputs, features: ['a', 'b'], targets: ['y'] });
  expect(terms.slice(1)).toMatchObject([
    { powers: { a: 1 }, withNext: true },
    { powers: { a: 2 }, cumulative: expect.closeTo(0.85, 1) },
    { powers: { b: 1 }, cumulative: expect.closeTo(1, 6) },
  ]);
});

test('finds the largest terms of a wide table, with their exact coefficients', async () => {
  // x7·(1 + x42)·(1 + 2·x99)·(1 + x7), and a little of every column. In full it has 9 million terms.
  const width = 120;
  const inputs = rowsOf(
    300,
    Object.fromEntries(Array.from({ length: width }, (_, i) => [i, (u) => 2 * u - 1])),
  ).map(Object.values);
  const weight = (column, value) => ({
    data: new Float32Array(2 * width).fill(0.002, width).fill(value, column, column + 1),
    shape: [2, width],
  });
  const model = buildModel(
    { inputShape: [width], degree: 4, width: 2, classes: 1 },
    {
      'block1/U1': weight(7, 1),
      'block1/U2': weight(42, 1),
      'block1/U3': weight(99, 2),
      'block1/U4': weight(7, 1),
      'block1/C': { data: Float32Array.of(1, 1), shape: [1, 2] },
      'block1/beta': { data: Float32Array.of(0), shape: [1] },
    },
  );
  const features = Array.from({ length: width }, (_, i) => `x${i}`);
  const found = await explain(model, { inputs, features, targets: ['y'] });
  expect(found.equations[0].complete).toBe(false);
  expect(found.terms[8].cumulative).toBeGreaterThan(0.999);
  expect(found.terms.length).toBeLessThan(3000);
  expect(byMonomial(found.terms.slice(0, 9))['x42^1 x7^2 x99^1']).toBeCloseTo(2, 6);
  expect(Object.keys(found.importance).slice(0, 3)).toEqual(['x7', 'x99', 'x42']);
  const sums = inputs.map((row) =>
    sumAt(found.terms, Object.fromEntries(features.map((name, i) => [name, row[i]]))),
  );
  expect(1 - misfit(sums, outputsOf(model, inputs).flat()) ** 2).toBeCloseTo(found.equations[0].share, 6);
});

test('importance follows the size of each effect, and a row is the sum of its terms', async () => {
  const inputs = rowsOf(2000, { a: (u) => u - 0.5, b: (u) => u - 0.5, c: (u) => u - 0.5, d: () => 7 }).map(
    Object.values,
  );
  const model = ccp({ U1: [[3, -1, 0, 1]], U2: [[0, 0, 0, 0]], C: [[1]], beta: [2] });
  const found = await explain(model, {
    inputs,
    features: ['a', 'b', 'c', 'd'],
    targets: ['y'],
    row: [0.1, 0.4, 0.2, 7],
  });
  expect(found.importance).toEqual({
    a: expect.closeTo(0.75, 1.5),
    b: expect.closeTo(0.25, 1.5),
    c: 0,
    d: 0,
  });
  expect(found.row).toEqual([
    {
      output: 'y',
      value: expect.closeTo(8.9, 5),
      contributions: [
        { powers: {}, value: 9 },
        { powers: { b: 1 }, value: expect.closeTo(-0.4, 9) },
        { powers: { a: 1 }, value: expect.closeTo(0.3, 9) },
      ],
      remainder: expect.closeTo(0, 5),
    },
  ]);
});

test('names the cause of bad input, and leaves no tensor behind', async () => {
  const model = shaken({ inputShape: [3], degree: 2, rank: 2 });
  const mlp = buildModel({ model: 'mlp', inputShape: [3], degree: 1, classes: 1 });
  const options = { ...table, targets: ['y'] };
  const before = tf.memory().numTensors;
  await explain(model, options);
  await expect(explain(mlp, options)).rejects.toThrow(/cannot be written as an equation.*Perceptron/);
  for (const [change, text] of [
    [{ features: ['a', 'b'] }, /3 inputs, but 2 features/],
    [{ features: ['a', 'b', 'a'] }, /Two features have the name a/],
    [{ features: ['a', 'b', { column: 'c', level: 'x' }] }, /indicators of c must be 0 or 1/],
    [{ targets: undefined }, /either targets or classes/],
    [{ targets: ['y', 'z'] }, /1 outputs, but 2 are named/],
    [{ row: [1, 2] }, /row must have rows of 3 features/],
    [{ sparse: true }, /needs labels/],
    [{ sparse: true, labels: [1, 2] }, /150 rows need 150, got 2/],
    [
      { sparse: true, inputs: table.inputs.slice(0, 5), labels: [1, 2, 3, 4, 5] },
      /at least 12 training rows/,
    ],
  ])
    await expect(explain(model, { ...options, ...change })).rejects.toThrow(text);
  expect(tf.memory().numTensors).toBe(before);
});

describe('LaTeX', () => {
  const names = ['50% of a_b & {c}', '\\input{secret} $x^2$ #1', 'Größe [µm] 重量'];
  const written = async () => {
    const features = table.features.map((each, i) => ({ ...each, column: names[i] }));
    const model = shaken({ inputShape: [3], degree: 5, classes: 3 });
    return latexOf(await explain(model, { ...table, features, classes: ['~a', 'b^', '__proto__'] }));
  };

  test('keeps the names of columns as text', async () => {
    const latex = await written();
    expect(latex).toContain('\\text{50\\% of a\\_b \\& ');
    expect(latex).not.toContain('\\input');
    expect(latex).not.toMatch(/\de-?\d/);
  });

  test.runIf(needs('pdflatex', spawnSync('pdflatex', ['--version']).status === 0))('compiles', async () => {
    const cwd = scratch({
      'main.tex': `\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n${await written()}\\end{document}`,
    });
    const { status, stdout } = spawnSync(
      'pdflatex',
      ['-halt-on-error', '-interaction=nonstopmode', 'main.tex'],
      { cwd, encoding: 'utf8' },
    );
    expect(status, stdout).toBe(0);
  });
});
