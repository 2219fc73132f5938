// Proposes terms for an equation: those that correlate with its residuals, and those that resemble its own.
import type { Variable } from '../features.ts';
import { factorsOf, heaviestMonomials, keyOf, type Monomial, timesVariable } from '../monomials.ts';
import { centre, dot, multiplyBy, orthogonalize, scaleBy } from '../vectors.ts';
import type { Sample } from './pool.ts';

/** Products up to this degree are tried whether or not the equation has anything like them. */
export const SCAN_DEGREE = 4;
const SCAN_MONOMIALS = 50_000;
const SCAN_ROWS = 3000;

/** The polynomials of `values` of degree 1 to `degree`, orthonormal over the rows. Few distinct values give fewer. */
function orthogonalPowers(values: Float64Array, degree: number): Float64Array[] {
  const basis: Float64Array[] = [new Float64Array(values.length).fill(values.length ** -0.5)];
  while (basis.length <= degree) {
    const next = multiplyBy(basis[basis.length - 1].slice(), values);
    const before = dot(next, next);
    orthogonalize(next, basis);
    if (!(dot(next, next) > 1e-10 * before)) break;
    basis.push(scaleBy(next, dot(next, next) ** -0.5));
  }
  return basis.slice(1);
}

function cosine(a: Float64Array, b: Float64Array): number {
  return Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
}

/** The monomials that lack one factor of `monomial`, each with that factor. */
function quotientsOf(monomial: Monomial): [Monomial, number][] {
  return factorsOf(monomial).map(([variable]) => [
    monomial.toSpliced(monomial.indexOf(variable), 1),
    variable,
  ]);
}

/** Proposes terms of at most `degree` for the equations of one sample. */
export class Candidates {
  readonly #variables: readonly Variable[];
  readonly #powers: readonly Float64Array[][];
  readonly #roots: Float64Array;
  readonly #weights: readonly number[];
  readonly #degree: number;

  /** `weights` says, from 0 to 1, how much each variable matters to the model. */
  constructor({ variables, centred, roots }: Sample, weights: readonly number[], degree: number) {
    this.#variables = variables;
    this.#powers = centred.map((values) => orthogonalPowers(values.subarray(0, SCAN_ROWS), degree));
    this.#roots = roots.subarray(0, SCAN_ROWS);
    this.#weights = weights;
    this.#degree = degree;
  }

  /** The monomials that correlate most with the weighted `residuals` of the equation `terms`, best first. */
  correlated(terms: readonly Monomial[], residuals: Float64Array): Monomial[] {
    const rest = residuals.subarray(0, SCAN_ROWS);
    // A variable of a product that is still missing shows in the residuals' size, even where it does not in their sign.
    const sizes = centre(rest.map(Math.abs));
    const evidence = this.#powers.map((powers) =>
      Math.max(0, ...powers.slice(0, 2).map((power) => Math.max(cosine(power, sizes), cosine(power, rest)))),
    );
    const strongest = evidence.reduce((most, each) => Math.max(most, each), Number.MIN_VALUE);
    const weights = evidence.map((each, i) => each && Math.max(each / strongest, this.#weights[i] ** 2));
    const { monomials } = heaviestMonomials(this.#variables, weights, SCAN_DEGREE, SCAN_MONOMIALS);
    const all = new Map(monomials.map((monomial) => [keyOf(monomial), monomial]));
    for (const stem of terms.flatMap((term) => [term, ...quotientsOf(term).map(([quotient]) => quotient)])) {
      for (
        let i = 0;
        i < weights.length && stem.length < this.#degree && all.size < 2 * SCAN_MONOMIALS;
        i++
      ) {
        const product = timesVariable(this.#variables, stem, i);
        if (product) all.set(keyOf(product), product);
      }
    }
    all.delete('');

    // In the order of their keys, neighbours share their first factors, whose product is kept.
    const stack: { factor?: Float64Array; product: Float64Array }[] = [{ product: this.#roots }];
    const scored: { monomial: Monomial; score: number }[] = [];
    for (const key of [...all.keys()].sort()) {
      const monomial = all.get(key) as Monomial;
      const factors = factorsOf(monomial).map(([variable, power]) => this.#powers[variable][power - 1]);
      if (!factors.every(Boolean)) continue;
      const last = factors.pop() as Float64Array;
      for (const [at, factor] of factors.entries()) {
        if (stack[at + 1]?.factor === factor) continue;
        stack.length = at + 1;
        stack.push({ factor, product: multiplyBy(stack[at].product.slice(), factor) });
      }
      const { product } = stack[factors.length];
      let agreement = 0;
      let length = 0;
      for (let row = 0; row < rest.length; row++) {
        const value = product[row] * last[row];
        agreement += value * rest[row];
        length += value * value;
      }
      if (length > 0) scored.push({ monomial, score: agreement ** 2 / length });
    }
    return scored.sort((a, b) => b.score - a.score).map(({ monomial }) => monomial);
  }

  /** The monomials that differ from one of `terms` by one factor, with those first that the rows can hardly tell apart. */
  similar(terms: readonly Monomial[]): Monomial[] {
    const used = new Set(terms.flat());
    /** How like a constant each variable is. */
    const flatness = this.#variables.map(
      ({ centre, spread }) => Math.abs(centre) / Math.hypot(centre, spread),
    );
    const varying = [...flatness.keys()].filter((i) => this.#powers[i].length > 0);
    const correlations = new Map(
      [...used].map((i) => [
        i,
        this.#powers.map(([other]) => (other && this.#powers[i][0] ? cosine(this.#powers[i][0], other) : 0)),
      ]),
    );
    const found: { monomial: Monomial; likeness: number }[] = [];
    const offer = (stem: Monomial, variable: number, likeness: number): void => {
      const monomial = timesVariable(this.#variables, stem, variable);
      if (monomial && monomial.length <= this.#degree) found.push({ monomial, likeness });
    };
    for (const term of terms) {
      for (const variable of used) offer(term, variable, flatness[variable]);
      for (const [stem, removed] of quotientsOf(term)) {
        for (const variable of varying) {
          const correlation = correlations.get(removed)?.[variable] ?? 0;
          if (used.has(variable))
            offer(stem, variable, Math.max(correlation, flatness[removed] * flatness[variable]));
          else if (correlation > 0.5) offer(stem, variable, correlation);
        }
      }
    }
    return found.sort((a, b) => b.likeness - a.likeness).map(({ monomial }) => monomial);
  }
}
