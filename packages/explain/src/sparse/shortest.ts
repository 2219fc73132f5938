// Chooses an equation's length on held-out rows, and refits it on all.
import type { HostArray } from '@polynet/core';
import { type Columns, columnsOf, type Variable } from '../features.ts';
import { type Monomial, type Summand, sumOf, valuesOf } from '../monomials.ts';
import { addScaled, deviationOf, meanOf, multiplyBy, pick, weightedMean } from '../vectors.ts';
import { factorize, solve } from './least-squares.ts';
import type { Link } from './links.ts';
import { noiseWeights } from './noise.ts';
import { priceOf, type SearchOptions, searchEquations } from './search.ts';

/** The training rows of one equation. */
export interface Training {
  readonly variables: readonly Variable[];
  readonly inputs: HostArray;
  /** Every row, in random order. */
  readonly order: Int32Array;
  /** Each row's target, or whether it has the class. */
  readonly truth: Float64Array;
  /** How much each row counts, by its class. Their sum is the number of equal rows that would say as much. */
  readonly counts: Float64Array;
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
const NOISE_ROWS = 5000;
const REWEIGHTINGS = 2;
/** Bounds the memory of a fit: its rows times its variables or terms. */
const MOST_VALUES = 2 ** 25;
const ROUNDS = 10;
const INEXACT_ROUNDS = 3;
/** A loss is about as low as the best if it is within one standard error, but always and only within these fractions. */
const ALWAYS_WITHIN = 0.02;
const ONLY_WITHIN = 0.2;

/** Some training rows. */
interface Part {
  readonly rows: Int32Array;
  readonly raw: Columns;
  readonly truth: Float64Array;
  readonly counts: Float64Array;
  /** The square root of each row's weight, which is 1 but for least squares with uneven noise. */
  readonly roots: Float64Array;
}

function refit(
  terms: readonly Monomial[],
  { raw, truth, counts, roots }: Part,
  link: Link,
): Summand[] | undefined {
  const factors = factorize(terms.map((term) => multiplyBy(valuesOf(term, raw), roots)));
  const coefficients =
    factors && solve(factors, link.fit(factors.basis, multiplyBy(truth.slice(), roots), counts));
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

/** The bounds of the search for one equation. */
export type Bounds = Omit<SearchOptions, 'rounds' | 'start'>;

/** One whole search, with the row weights that `rootsOf` gives for rows of the raw variables. */
async function weightedSearch(
  { variables, inputs, order, truth, counts, link, pilot }: Training,
  options: Bounds,
  rootsOf = (raw: Columns): Float64Array => new Float64Array(raw[0].length).fill(1),
): Promise<Shortest> {
  const centres = variables.map((variable) => variable.centre);
  const partOf = (rows: Int32Array): Part => {
    const raw = columnsOf(variables, inputs, rows);
    return { rows, raw, truth: pick(truth, rows), counts: pick(counts, rows), roots: rootsOf(raw) };
  };
  const search = (
    part: Part,
    near: Float64Array,
    more: Pick<SearchOptions, 'rounds'> & Partial<SearchOptions>,
  ): Promise<(readonly Monomial[])[]> => {
    const centred = columnsOf(variables, inputs, part.rows, centres);
    const sample = { variables, centred, ...link.approximate(near, part.truth) };
    multiplyBy(multiplyBy(sample.roots, part.roots), part.counts.map(Math.sqrt));
    return searchEquations(sample, part.raw, { ...options, ...more });
  };
  const used = order.subarray(0, Math.min(SEARCH_ROWS, Math.ceil(MOST_VALUES / variables.length)));
  const heldOut = partOf(used.subarray(0, Math.round(HELD_OUT * used.length)));
  const fitting = partOf(used.subarray(heldOut.rows.length));
  const lossesOn = (part: Part, summands: Summand[]): Float64Array =>
    link.losses(sumOf(summands, part.raw), part.truth);
  const weightedOn = (part: Part, summands: Summand[]): Float64Array =>
    lossesOn(part, summands).map((loss, i) => loss * part.counts[i] * part.roots[i] ** 2);
  const costOf = (summands: Summand[]): number =>
    summands.reduce(
      (sum, { monomial }) => sum + priceOf(monomial.length, variables.length),
      link.deviance(weightedOn(fitting, summands)),
    );

  const byLength: Summand[][] = [];
  const choose = (found: readonly (readonly Monomial[])[]): Summand[] => {
    for (const terms of found) {
      const fitted = refit(terms, fitting, link);
      const rival = byLength[terms.length];
      if (fitted && (!rival || costOf(fitted) < costOf(rival))) byLength[terms.length] = fitted;
    }
    const equations = byLength.filter(Boolean);
    const losses = equations.map((summands) => weightedOn(heldOut, summands));
    return equations[firstAboutAsGood(losses, link.negligible(fitting.truth) * meanOf(fitting.counts))];
  };
  const termsOf = (summands: Summand[]): readonly Monomial[] => summands.map(({ monomial }) => monomial);

  const near = link.exact ? fitting.truth : await pilot(fitting.rows);
  const first = choose([
    [[]],
    ...(await search(fitting, near, { rounds: link.exact ? ROUNDS : INEXACT_ROUNDS })),
  ]);
  let terms = termsOf(first);
  if (link.exact) {
    // With the held-out rows too, terms that look alike are told apart better.
    const both = partOf(used);
    terms =
      (await search(both, both.truth, { rounds: 2, start: terms, mostTerms: terms.length })).at(-1) ?? terms;
  } else {
    // The first search saw the loss only near the model's values.
    terms = termsOf(
      choose(await search(fitting, sumOf(first, fitting.raw), { rounds: INEXACT_ROUNDS, start: terms })),
    );
  }
  const all = partOf(order.subarray(0, Math.ceil(MOST_VALUES / Math.max(terms.length, variables.length))));
  return {
    // Terms that are barely independent on some rows may not be so on all.
    summands: refit(terms, all, link) ?? first,
    lengths: byLength.filter(Boolean).map((each) => ({
      terms: each.length,
      score: link.score(weightedMean(lossesOn(heldOut, each), heldOut.counts)),
    })),
  };
}

/** The shortest equation that fits held-out rows about as well as the best that was found. */
export async function shortestEquation(training: Training, options: Bounds): Promise<Shortest> {
  const { variables, inputs, order, truth, link } = training;
  const rows = order.subarray(0, NOISE_ROWS);
  const columns = columnsOf(variables, inputs, rows);
  let found = await weightedSearch(training, options);
  let roots: Float64Array = new Float64Array(rows.length).fill(1);
  for (let pass = 0; link.exact && pass < REWEIGHTINGS; pass++) {
    const { summands } = found;
    const values = sumOf(summands, columns);
    const rootsOf = noiseWeights(values, pick(truth, rows), roots);
    if (!rootsOf) break;
    roots = rootsOf(values);
    found = await weightedSearch(training, options, (raw) => rootsOf(sumOf(summands, raw)));
  }
  return found;
}
