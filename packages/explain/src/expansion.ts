// The model's own polynomial: all of it where that is small, and else its largest terms.
import { ensure } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { coefficientsOf, effortOf } from './coefficients.ts';
import { columnsOf, type Variable } from './features.ts';
import { rowsOf } from './importance.ts';
import type { Found, Measured } from './listing.ts';
import {
  heaviestMonomials,
  keyOf,
  type Monomial,
  type Summand,
  shifted,
  sumOf,
  valuesOf,
} from './monomials.ts';
import { combine, type Readout } from './outputs.ts';
import { type Ranked, rankFixed } from './ranking.ts';
import { RANKING_ROWS, type Subject } from './subject.ts';
import { addScaled, deviationOf, meanOf, rmsOf } from './vectors.ts';

/** Bounds the products that an expansion takes, and within that the number of its monomials. */
const MOST_PRODUCTS = 2 ** 31;
const LEAST_MONOMIALS = 3003;
const MOST_MONOMIALS = 60_000;
/** The most terms of all equations that are listed whole, and how many of each are kept otherwise. */
const WHOLE_TERMS = 60_000;
const KEPT_TERMS = 1000;
/** Raw coefficients must give the centred polynomial to this fraction of its standard deviation. */
const RAW_TOLERANCE = 1e-5;

/** The ranked terms of each readout, in the variables less their centres. Products of heavier variables are formed first. */
function expand(
  model: tf.LayersModel,
  readouts: readonly Readout[],
  { variables, inputs, rows, values }: Measured,
  weights: readonly number[],
): { equations: Ranked[][]; complete: boolean } {
  const { degree, products } = effortOf(model);
  const most = Math.max(LEAST_MONOMIALS, Math.min(MOST_MONOMIALS, MOST_PRODUCTS / products));
  const free = weights.map((weight, i) => (variables[i].reference ? 0 : weight));
  const { monomials, complete: formed } = heaviestMonomials(variables, free, degree, most);
  const complete = formed && monomials.length <= Math.max(KEPT_TERMS, WHOLE_TERMS / readouts.length);
  const outputs = coefficientsOf(model, variables, monomials);
  const centres = variables.map(({ centre }) => centre);
  const columns = columnsOf(variables, inputs, rows, centres);
  const buffer = new Float64Array(rows.length);
  const spreads = monomials.map((monomial) => deviationOf(valuesOf(monomial, columns, buffer)));
  const places = new Map(monomials.map((monomial, k) => [keyOf(monomial), k]));

  const equations = readouts.map((readout, at) => {
    const coefficients = combine(readout, outputs);
    coefficients[0] += readout.offset;
    const sizes = coefficients.map((coefficient, k) => Math.abs(coefficient) * spreads[k]);
    const bySize = (a: number, b: number): number => sizes[b] - sizes[a];
    let kept = [...sizes.keys()].sort(bySize);
    if (!complete) {
      const divisors = kept
        .slice(0, KEPT_TERMS)
        .flatMap((k) => shifted(variables, monomials[k], centres))
        .flatMap(({ monomial }) => places.get(keyOf(monomial)) ?? []);
      kept = [...new Set([0, ...divisors])].sort(bySize);
    }
    const summandsOf = (): Summand[] =>
      kept.map((k) => ({ monomial: monomials[k], coefficient: coefficients[k] }));
    // The constant stands in for the mean of the terms that are left out.
    if (!complete) coefficients[0] += meanOf(values[at]) - meanOf(sumOf(summandsOf(), columns));
    return rankFixed(summandsOf(), columns, values[at]);
  });
  return { equations, complete };
}

/** Centred `summands` in the variables less `origin`, in the same order, and then any terms that this brings in. */
function multiplyOut(
  variables: readonly Variable[],
  summands: readonly Summand[],
  origin: readonly number[],
): Summand[] {
  const shifts = variables.map(({ centre }, i) => origin[i] - centre);
  const sums = new Map<string, { monomial: Monomial; coefficient: number }>(
    summands.map(({ monomial }) => [keyOf(monomial), { monomial, coefficient: 0 }]),
  );
  for (const { monomial, coefficient } of summands) {
    for (const part of shifted(variables, monomial, shifts)) {
      const sum = sums.get(keyOf(part.monomial)) ?? { monomial: part.monomial, coefficient: 0 };
      sum.coefficient += coefficient * part.coefficient;
      sums.set(keyOf(part.monomial), sum);
    }
  }
  return [...sums.values()];
}

/** How many rows are enough to see rounding errors. */
const CHECKED_ROWS = 200;

/**
 * Centred `equations` in the raw variables. Where float64 cannot hold the terms that then cancel, as for the powers of a
 * time stamp, the variables farthest from 0 keep their centre as their `origin`.
 */
function rawFormOf(
  equations: readonly (readonly Summand[])[],
  { variables, inputs, rows, values }: Measured,
): { raw: Summand[][]; origin: number[] } {
  const checked = rows.subarray(0, CHECKED_ROWS);
  const centres = variables.map(({ centre }) => centre);
  const centred = columnsOf(variables, inputs, checked, centres);
  const expected = equations.map((summands) => sumOf(summands, centred));
  const distances = variables.map(({ centre, spread }) => (spread > 0 ? Math.abs(centre) / spread : 0));
  for (let limit = Infinity; ; ) {
    const origin = centres.map((centre, i) => (distances[i] > limit ? centre : 0));
    const columns = columnsOf(variables, inputs, checked, origin);
    const raw = equations.map((summands) => multiplyOut(variables, summands, origin));
    const holds = raw.every(
      (summands, at) =>
        rmsOf(addScaled(sumOf(summands, columns), -1, expected[at])) <=
        RAW_TOLERANCE * deviationOf(values[at]),
    );
    const farthest = Math.max(0, ...distances.filter((distance) => distance <= limit));
    if (holds || farthest === 0) return { raw, origin };
    limit = farthest / 2;
  }
}

/** The model's own polynomial for each readout. */
export async function modelEquations(subject: Subject): Promise<Found> {
  const { model, variables, inputs, order, readouts, weights, readoutsAt: predict } = subject;
  const rows = order.subarray(0, RANKING_ROWS);
  const values = await predict(rowsOf(inputs, rows));
  ensure(
    values.every((each) => each.every(Number.isFinite)),
    'The model overflows on some of its training rows, so its terms cannot be ranked',
  );
  const measured = { variables, inputs, rows, values };
  const { equations, complete } = expand(model, readouts, measured, weights);
  const { raw, origin } = rawFormOf(equations, measured);
  return {
    ...measured,
    predict,
    origin,
    centre: variables.map(({ centre }) => centre),
    equations: readouts.map(({ output, kind }, at) => ({
      output,
      kind,
      complete,
      ranked: equations[at],
      raw: raw[at],
    })),
  };
}
