import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** `count` rows, with each column drawn by its function of a uniform and a normal number and the row so far. */
export function rowsOf(count, columns, seed = 0) {
  const random = new Random(seed, 'rows');
  return Array.from({ length: count }, () => {
    const row = {};
    for (const [name, draw] of Object.entries(columns))
      row[name] = draw(random.uniform(), random.fillNormal(new Float64Array(1))[0], row);
    return row;
  });
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function variance(values) {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}

/** The columns `names` of `rows`, standardised and in float32, with the features that say so. */
export function standardized(rows, names = Object.keys(rows[0])) {
  const features = names.map((column) => {
    const values = rows.map((row) => row[column]);
    return { column, mean: mean(values), deviation: Math.sqrt(variance(values)) || 1 };
  });
  const inputs = rows.map((row) =>
    features.map((each) => Math.fround((row[each.column] - each.mean) / each.deviation)),
  );
  return { features, inputs };
}

/** The sum of `terms` on a row of named values, each less its `origin`. A term with a null in it is 0. */
export function sumAt(terms, row, origin = {}) {
  const factor = ([name, power]) => (row[name] === null ? 0 : (row[name] - (origin[name] ?? 0)) ** power);
  return terms.reduce(
    (sum, { powers, coefficient }) =>
      sum + Object.entries(powers).reduce((product, each) => product * factor(each), coefficient),
    0,
  );
}

export const outputsOf = (model, inputs) =>
  tf.tidy(() => model.predict(tf.tensor2d(inputs), { batchSize: inputs.length }).arraySync());

/** The RMS difference between `actual` and `expected`, in standard deviations of `expected`. */
export const misfit = (actual, expected) =>
  Math.sqrt(mean(actual.map((value, i) => (value - expected[i]) ** 2)) / variance(expected));

/** Evaluates the right side of an equation as it is printed. */
export function readText(text, row) {
  const code = text
    .slice(text.indexOf('= ') + 2)
    .replaceAll('−', '-')
    .replaceAll('·', '*')
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]/g, (digit) => `**${'⁰¹²³⁴⁵⁶⁷⁸⁹'.indexOf(digit)}`);
  return new Function(...Object.keys(row), `return ${code}`)(...Object.values(row));
}

/** Terms by their monomial, such as `a^2 b^1`. */
export const byMonomial = (terms) =>
  Object.fromEntries(
    terms.map(({ powers, coefficient }) => [
      Object.entries(powers)
        .map(([name, power]) => `${name}^${power}`)
        .sort()
        .join(' '),
      coefficient,
    ]),
  );
