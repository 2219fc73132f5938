// Chooses an equation's length on held-out rows, and refits it on all.
import { ensure, type HostArray } from '@polynet/core';
import { type Columns, columnsOf, type Variable } from '../features.ts';
import { type Monomial, type Summand, sumOf, valuesOf } from '../monomials.ts';
import { addScaled, deviationOf, meanOf, pick } from '../vectors.ts';
import { factorize, solve } from './least-squares.ts';
import type { Link } from './links.ts';
import { priceOf, type SearchOptions, searchEquations } from './search.ts';

/** The training rows of one equation. */
export interface Training {
  readonly variables: readonly Variable[];
  readonly inputs: HostArray;
  /** Every row, in random order. */
  readonly order: Int32Array;
  /** Each row's target, or whether it has the class. */
  readonly truth: Float64Array;
  readonly link: Link;
  /** The model's values on some rows. */
  readonly pilot: (rows: Int32Array) => Promise<Float64Array>;
}

/** An equation, with the held-out score of the best one of each length. */
export interface Shortest {
  readonly summands: Summand[];
  readonly lengths: { terms: number; score: number }[];
}

/** The fewest training rows that can be split and still say anything. */
export const LEAST_ROWS = 12;
const HELD_OUT = 0.25;
const SEARCH_ROWS = 20_000;
/** Bounds the memory of a fit: its rows times its variables or terms. */
const MOST_VALUES = 2 ** 25;
const ROUNDS = 10;
const INEXACT_ROUNDS = 3;
/** A loss is about as low as the best if it is within one standard error, but always and only within these fractions. */
const ALWAYS_WITHIN = 0.02;
const ONLY_WITHIN = 0.2;

function refit(
  terms: readonly Monomial[],
  raw: Columns,
  truth: Float64Array,
  link: Link,
): Summand[] | undefined {
  const factors = factorize(terms.map((term) => valuesOf(term, raw)));
  const coefficients = factors && solve(factors, link.fit(factors.basis, truth));
  return coefficients && terms.map((monomial, j) => ({ monomial, coefficient: coefficients[j] }));
}

/** The first of `losses` whose mean is about as low as the lowest. Means below `floor` count as equal. */
function firstAboutAsGood(losses: readonly Float64Array[], floor: number): number {
  const means = losses.map((each) => (Number.isNaN(meanOf(each)) ? Infinity : meanOf(each)));
  const least = Math.min(...means);
  const best = means.indexOf(least);
  return losses.findIndex((each, i) => {
    const standardError = deviationOf(addScaled(each.slice(), -1, losses[best])) / Math.sqrt(each.length);
    const allowed = Math.min(Math.max(standardError, ALWAYS_WITHIN * least), ONLY_WITHIN * least);
    return i === best || means[i] <= least + allowed + floor;
  });
}

/** The shortest equation that fits held-out rows about as well as the best that was found. */
export async function shortestEquation(
  { variables, inputs, order, truth, link, pilot }: Training,
  options: Omit<SearchOptions, 'rounds' | 'start'>,
): Promise<Shortest> {
  const centres = variables.map((variable) => variable.centre);
  const partOf = (rows: Int32Array): { rows: Int32Array; raw: Columns; truth: Float64Array } => ({
    rows,
    raw: columnsOf(variables, inputs, rows),
    truth: pick(truth, rows),
  });
  const search = (
    part: ReturnType<typeof partOf>,
    near: Float64Array,
    more: Pick<SearchOptions, 'rounds'> & Partial<SearchOptions>,
  ): Promise<(readonly Monomial[])[]> => {
    const centred = columnsOf(variables, inputs, part.rows, centres);
    const sample = { variables, centred, ...link.approximate(near, part.truth) };
    return searchEquations(sample, part.raw, { ...options, ...more });
  };
  const used = order.subarray(0, Math.min(SEARCH_ROWS, Math.ceil(MOST_VALUES / variables.length)));
  const heldOut = partOf(used.subarray(0, Math.round(HELD_OUT * used.length)));
  const fitting = partOf(used.subarray(heldOut.rows.length));
  const lossOn = (part: typeof fitting, summands: Summand[]): Float64Array =>
    link.losses(sumOf(summands, part.raw), part.truth);

  const costOf = (summands: Summand[]): number =>
    summands.reduce(
      (sum, { monomial }) => sum + priceOf(monomial.length, variables.length),
      link.deviance(lossOn(fitting, summands)),
    );

  const byLength: Summand[][] = [];
  const choose = (found: readonly (readonly Monomial[])[]): Shortest => {
    for (const terms of found) {
      const fitted = refit(terms, fitting.raw, fitting.truth, link);
      const rival = byLength[terms.length];
      if (fitted && (!rival || costOf(fitted) < costOf(rival))) byLength[terms.length] = fitted;
    }
    const equations = byLength.filter(Boolean);
    const losses = equations.map((summands) => lossOn(heldOut, summands));
    const floor = link.exact ? 1e-11 * deviationOf(fitting.truth) ** 2 : 0.005 * deviationOf(fitting.truth);
    return {
      summands: equations[firstAboutAsGood(losses, floor)],
      lengths: equations.map(({ length }, i) => ({ terms: length, score: link.score(meanOf(losses[i])) })),
    };
  };
  const termsOf = ({ summands }: Shortest): Monomial[] => summands.map(({ monomial }) => monomial);

  const near = link.exact ? fitting.truth : await pilot(fitting.rows);
  let chosen = choose([
    [[]],
    ...(await search(fitting, near, { rounds: link.exact ? ROUNDS : INEXACT_ROUNDS })),
  ]);
  let terms: readonly Monomial[] = termsOf(chosen);
  if (link.exact) {
    // With the held-out rows too, terms that look alike are told apart better.
    const both = partOf(used);
    const found = await search(both, both.truth, { rounds: 2, start: terms, mostTerms: terms.length });
    terms = found.at(-1) ?? terms;
  } else {
    // The first search saw the loss only near the model's values.
    const own = sumOf(chosen.summands, fitting.raw);
    chosen = choose(await search(fitting, own, { rounds: INEXACT_ROUNDS, start: terms }));
    terms = termsOf(chosen);
  }
  const all = partOf(order.subarray(0, Math.ceil(MOST_VALUES / Math.max(terms.length, variables.length))));
  const summands = refit(terms, all.raw, all.truth, link);
  ensure(summands, 'The terms of the equation depend on each other, so that it cannot be refitted');
  return { summands, lengths: chosen.lengths };
}
