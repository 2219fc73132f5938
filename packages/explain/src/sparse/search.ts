// Finds the equations of each length that fit a sample best, in rounds: propose terms, then choose among them.
import type { Engine } from '@polynet/core';
import type { Columns } from '../features.ts';
import { type Monomial, valuesOf } from '../monomials.ts';
import { dot, multiplyBy, orthogonalize } from '../vectors.ts';
import { Candidates } from './candidates.ts';
import { factorize, forwardSteps } from './least-squares.ts';
import { type Compressed, EXACT, Pool, type Sample } from './pool.ts';
import { bestSubsets, type Problem, type Subset } from './subsets.ts';

/** The bounds of a search. */
export interface SearchOptions {
  readonly engine: Engine;
  /** How much each variable matters to the model, from 0 to 1. Products of those that matter are tried first. */
  readonly weights: readonly number[];
  readonly degree: number;
  readonly mostTerms: number;
  readonly rounds: number;
  readonly onRound: () => void;
  /** An equation to start from. */
  readonly start?: readonly Monomial[];
}

/** A centred term must have a squared t statistic of this, which the best of some thousand idle ones reaches by chance. */
const SIGNIFICANT = 12;
/** The squared t statistic that a term needs even if there is no choice of it, as for the constant. */
const LEAST_PRICE = 5;
/** How many variables near to a constant are taken out of all terms at once. */
const FLAT_VARIABLES = 4;
/** How many monomials each kind of candidate may bring into a round. */
const ROOM = 150;
const MOST_CENTRED = 120;
const MOST_START = 60;

/** The centred monomials that forward selection takes, and the error that they leave. */
function centredFit(
  pool: Pool,
  { centred, variation }: Compressed,
  rows: number,
  costOf: Problem['costOf'],
): { terms: Monomial[]; error: number } {
  const terms: Monomial[] = [];
  let error = dot(variation, variation);
  for (const { column, left } of forwardSteps(centred, variation)) {
    const full = terms.length >= Math.min(MOST_CENTRED, rows / 2);
    if (full || (costOf(error) - costOf(left)) * (1 - terms.length / rows) <= SIGNIFICANT) break;
    terms.push(pool.monomials[column]);
    error = left;
  }
  return { terms, error };
}

/** Where to start the choice among raw monomials, given the `centred` ones that fit. */
function startsFrom(pool: Pool, { raw, target }: Compressed, centred: readonly Monomial[]): number[][] {
  const placesOf = (monomials: readonly Monomial[]): number[] => monomials.map((each) => pool.placeOf(each));
  const lower = new Set(centred.flatMap((monomial) => placesOf(pool.divisorsOf(monomial).slice(1))));
  // Centring changes no coefficient of a term that divides no other, so those are raw terms too.
  const highest = placesOf(centred).filter((place) => !lower.has(place));
  return [highest, [...new Set([0, ...lower, ...highest])]]
    .filter((places) => places.length <= MOST_START)
    .map((places) => {
      const independent = forwardSteps(
        places.map((place) => raw[place]),
        target,
      );
      return Array.from(independent, ({ column }) => places[column]);
    });
}

/** About the largest squared t statistic that chance gives a monomial of this degree in `count` variables. */
export function priceOf(degree: number, count: number): number {
  let price = LEAST_PRICE;
  for (let factor = 1; factor <= degree; factor++)
    price += 2 * Math.log(Math.max(3, (count + factor - 1) / factor));
  return price;
}

/** `terms` without a variable that hardly changes. Terms that cancel can only be rid of it all at once. */
function simplerForms(terms: readonly Monomial[], { variables }: Sample): Monomial[][] {
  const flatness = (i: number): number => Math.abs(variables[i].centre) / variables[i].spread;
  const flattest = [...new Set(terms.flat())]
    .filter((i) => flatness(i) > 3)
    .sort((a, b) => flatness(b) - flatness(a));
  return flattest
    .slice(0, FLAT_VARIABLES)
    .flatMap((variable) => [
      terms.map((term) => term.filter((each) => each !== variable)),
      terms.map((term) => term.filter((_, at) => at !== term.indexOf(variable))),
    ]);
}

/**
 * The best equation of each length for `sample`, shortest first, up to the length past which no term does better than
 * chance would. `raw` holds the sample's variables uncentred.
 */
export async function searchEquations(
  sample: Sample,
  raw: Columns,
  { engine, weights, degree, mostTerms, rounds, onRound, start = [[]] }: SearchOptions,
): Promise<(readonly Monomial[])[]> {
  const rows = sample.target.length;
  const longest = Math.max(1, Math.min(mostTerms, Math.floor(rows / 3)));
  const candidates = new Candidates(sample, weights, degree);
  const best: { terms: readonly Monomial[]; cost: number }[] = [];
  let current = { terms: start, cost: Infinity };
  let centred: readonly Monomial[] = [];
  for (let round = 0; round < rounds; round++) {
    const { terms, cost: before } = current;
    const residuals = multiplyBy(sample.target.slice(), sample.roots);
    const fitted = factorize(terms.map((term) => multiplyBy(valuesOf(term, raw), sample.roots)));
    orthogonalize(residuals, fitted?.basis ?? []);

    const pool = new Pool(sample.variables);
    pool.fill(terms);
    pool.fill(centred, pool.monomials.length + ROOM / 2);
    pool.fill(candidates.correlated(terms, residuals), pool.monomials.length + ROOM);
    pool.fill(candidates.similar(terms), pool.monomials.length + ROOM);
    const compressed = await pool.compress(sample, engine);
    const floor = EXACT * dot(compressed.variation, compressed.variation) + Number.MIN_VALUE;
    const costOf = (error: number): number => (sample.standardized ? error : rows * Math.log(error + floor));
    const reference = centredFit(pool, compressed, rows, costOf);
    centred = reference.terms;

    const prices = pool.monomials.map(({ length }) => priceOf(length, weights.length));
    const problem = { columns: compressed.raw, target: compressed.target, costOf, prices };
    // Raw terms may help only together, so an equation also grows while it is worse than the centred one.
    const mayGrow = (from: Subset, to: Subset): boolean =>
      to.chosen.length <= longest &&
      (to.cost < from.cost || costOf(from.error) > costOf(reference.error) + SIGNIFICANT);
    const searchFrom = (starts: readonly (readonly number[])[]): void => {
      for (const { chosen, cost } of bestSubsets(problem, starts, mayGrow)) {
        if (chosen.length === 0 || chosen.length > longest || cost >= best[chosen.length]?.cost) continue;
        best[chosen.length] = { terms: chosen.map((place) => pool.monomials[place]), cost };
        if (cost < current.cost) current = best[chosen.length];
      }
    };
    const placesOf = (monomials: readonly Monomial[]): number[] => [
      ...new Set(monomials.map((each) => pool.placeOf(each))),
    ];
    for (const places of [placesOf(terms), ...startsFrom(pool, compressed, centred)]) searchFrom([places]);
    searchFrom(simplerForms(current.terms, sample).map(placesOf));
    onRound();
    if (current.cost > before - 1) break;
  }
  return best
    .slice(0, current.terms.length + 1)
    .filter(Boolean)
    .map(({ terms }) => terms);
}
