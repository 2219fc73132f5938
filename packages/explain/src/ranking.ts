// Puts terms in order, and says how much of the output they account for.
import type { Columns } from './features.ts';
import { type Summand, sumOf, valuesOf } from './monomials.ts';
import { forwardSteps } from './sparse/least-squares.ts';
import { addScaled, centre, dot, rmsOf, scaleBy } from './vectors.ts';

/** A term, with the fraction of the output's variance that it and those before it account for. */
export interface Ranked extends Summand {
  readonly cumulative: number;
}

/** How many terms are put in order one by one, and from how many of the largest. */
const LEADING = 100;
const CONTENDERS = 600;

function constantFirst(summands: readonly Summand[]): { ranked: Ranked[]; others: Summand[] } {
  return {
    ranked: summands
      .filter(({ monomial }) => monomial.length === 0)
      .map((each) => ({ ...each, cumulative: 0 })),
    others: summands.filter(({ monomial }) => monomial.length > 0),
  };
}

/**
 * Orders terms whose coefficients are fixed, and which come largest first. Each next one brings their sum closest to
 * `output`, so that large terms that only cancel each other do not lead. Once none does, the rest keep their order.
 */
export function rankFixed(summands: readonly Summand[], columns: Columns, output: Float64Array): Ranked[] {
  const { ranked, others } = constantFirst(summands);
  const residual = centre(output.slice());
  const total = dot(residual, residual);
  const variationOf = ({ monomial, coefficient }: Summand, out?: Float64Array): Float64Array =>
    scaleBy(centre(valuesOf(monomial, columns, out)), coefficient);
  const left = new Set(others);
  const take = (summand: Summand, values: Float64Array): void => {
    left.delete(summand);
    addScaled(residual, -1, values);
    ranked.push({ ...summand, cumulative: total > 0 ? 1 - dot(residual, residual) / total : 1 });
  };
  const contenders = [
    ...others.slice(0, CONTENDERS),
    ...others.slice(CONTENDERS).filter(({ monomial }) => monomial.length === 1),
  ].map((summand) => {
    const values = variationOf(summand);
    return { summand, values, length: dot(values, values) };
  });
  while (ranked.length <= LEADING) {
    const gains = contenders.map(({ values, length }) => 2 * dot(values, residual) - length);
    const most = Math.max(...gains);
    if (!(most > 0)) break;
    const [{ summand, values }] = contenders.splice(gains.indexOf(most), 1);
    take(summand, values);
  }
  const buffer = new Float64Array(output.length);
  for (const summand of left) take(summand, variationOf(summand, buffer));
  return ranked;
}

/** Orders the terms of a fitted equation by forward selection, in which terms that cancel still add up to all of it. */
export function rankFitted(summands: readonly Summand[], columns: Columns): Ranked[] {
  const { ranked, others } = constantFirst(summands);
  const output = centre(sumOf(summands, columns));
  const total = dot(output, output);
  const left = new Set(others);
  const variations = others.map(({ monomial }) => centre(valuesOf(monomial, columns)));
  for (const step of forwardSteps(variations, output)) {
    left.delete(others[step.column]);
    ranked.push({ ...others[step.column], cumulative: total > 0 ? 1 - step.left / total : 1 });
  }
  return [...ranked, ...Array.from(left, (summand) => ({ ...summand, cumulative: 1 }))];
}

const LEAST_DIGITS = 4;
const MOST_DIGITS = 17;

/** For each term, the significant digits that keep the RMS error of the rounded sum within `tolerance`. */
export function digitsOf(summands: readonly Summand[], columns: Columns, tolerance: number): number[] {
  // The k-th term gets a part of the tolerance in proportion to 1/k.
  const harmonic = summands.reduce((sum, _, k) => sum + 1 / (k + 1), 0);
  const buffer = new Float64Array(columns[0].length);
  return summands.map(({ monomial, coefficient }, k) => {
    const allowed = tolerance / (harmonic * (k + 1) * rmsOf(valuesOf(monomial, columns, buffer)));
    let digits = LEAST_DIGITS;
    while (digits < MOST_DIGITS && Math.abs(Number(coefficient.toPrecision(digits)) - coefficient) > allowed)
      digits++;
    return digits;
  });
}
