import type { Columns, Variable } from './features.ts';
import { addScaled, multiplyBy } from './vectors.ts';

/** A product of variables: their positions in rising order, each as often as its power. */
export type Monomial = readonly number[];

/** A monomial with its coefficient. */
export interface Summand {
  readonly monomial: Monomial;
  readonly coefficient: number;
}

/** The same text for equal monomials. */
export function keyOf(monomial: Monomial): string {
  return monomial.join();
}

/** The variables of `monomial`, each with its power. */
export function factorsOf(monomial: Monomial): [variable: number, power: number][] {
  const factors: [number, number][] = [];
  for (const [at, variable] of monomial.entries()) {
    if (variable === monomial[at - 1]) factors[factors.length - 1][1]++;
    else factors.push([variable, 1]);
  }
  return factors;
}

/** Whether the product is a new monomial. An indicator is its own square, and the variables of a column exclude each other. */
function givesNew(variables: readonly Variable[], monomial: Monomial, variable: number): boolean {
  const { column, indicator } = variables[variable];
  return monomial.every((each) => (each === variable ? !indicator : variables[each].column !== column));
}

/** `monomial` times `variable`, unless that is 0 or `monomial` again. */
export function timesVariable(
  variables: readonly Variable[],
  monomial: Monomial,
  variable: number,
): Monomial | undefined {
  if (!givesNew(variables, monomial, variable)) return undefined;
  return [...monomial, variable].sort((a, b) => a - b);
}

/** Writes the values of `monomial` on the rows of `columns` into `out`, and returns that. */
export function valuesOf(
  monomial: Monomial,
  columns: Columns,
  out: Float64Array = new Float64Array(columns[0].length),
): Float64Array {
  if (monomial.length === 0) return out.fill(1);
  out.set(columns[monomial[0]]);
  for (let at = 1; at < monomial.length; at++) multiplyBy(out, columns[monomial[at]]);
  return out;
}

/** The sum of `summands` on the rows of `columns`. */
export function sumOf(summands: readonly Summand[], columns: Columns): Float64Array {
  const sum = new Float64Array(columns[0].length);
  const buffer = new Float64Array(sum.length);
  for (const { monomial, coefficient } of summands)
    addScaled(sum, coefficient, valuesOf(monomial, columns, buffer));
  return sum;
}

/** `monomial` multiplied out, with each number x replaced by x + `shifts`[x]. An empty cell stays 0. */
export function shifted(
  variables: readonly Variable[],
  monomial: Monomial,
  shifts: readonly number[],
): Summand[] {
  let summands: Summand[] = [{ monomial: [], coefficient: 1 }];
  for (const [variable, power] of factorsOf(monomial)) {
    const { gap } = variables[variable];
    const binomial: Summand[] = [];
    for (let kept = power, coefficient = 1; kept >= 0 && coefficient !== 0; kept--) {
      binomial.push({ monomial: Array(kept).fill(variable), coefficient });
      if (kept === 0 && gap) binomial.push({ monomial: [gap.variable], coefficient: -coefficient });
      coefficient *= (shifts[variable] * kept) / (power - kept + 1);
    }
    summands = summands.flatMap((left) =>
      binomial.map((right) => ({
        monomial: [...left.monomial, ...right.monomial].sort((a, b) => a - b),
        coefficient: left.coefficient * right.coefficient,
      })),
    );
  }
  return summands;
}

/**
 * About `most` monomials of at most `degree`, in rising degree: every variable with a weight, and the products of the
 * highest weight. Weights lie from 0 to 1, so each divisor of one of them is there too.
 */
export function heaviestMonomials(
  variables: readonly Variable[],
  weights: readonly number[],
  degree: number,
  most: number,
): { monomials: Monomial[]; complete: boolean } {
  const order = [...weights.keys()].filter((i) => weights[i] > 0).sort((a, b) => weights[b] - weights[a]);
  // Each factor halves a product's weight, and the last part breaks ties.
  const costs = order.map((variable, rank) => -Math.log(weights[variable] / 2) + 1e-6 * rank);
  const room = Math.max(most, 2 * order.length + 1);
  /** Visits the monomials that cost at most `limit`, and says whether they fit in the room. */
  const walk = (limit: number, visit?: (monomial: Monomial) => void): boolean => {
    const monomial: number[] = [];
    let count = 0;
    const grow = (from: number, cost: number): boolean => {
      if (++count > room) return false;
      visit?.(monomial);
      for (let rank = from; rank < order.length && monomial.length < degree; rank++) {
        if (monomial.length > 0 && cost + costs[rank] > limit) break;
        if (!givesNew(variables, monomial, order[rank])) continue;
        monomial.push(order[rank]);
        if (!grow(rank, cost + costs[rank])) return false;
        monomial.pop();
      }
      return true;
    };
    return grow(0, 0);
  };
  const complete = walk(Infinity);
  let low = complete ? Infinity : 0;
  let high = degree * (costs.at(-1) ?? 0);
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (walk(middle)) low = middle;
    else high = middle;
  }
  const monomials: Monomial[] = [];
  walk(low, (monomial) => monomials.push(monomial.toSorted((a, b) => a - b)));
  return { monomials: monomials.sort((a, b) => a.length - b.length), complete };
}
