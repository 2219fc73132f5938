// Searches for the best subset of columns of each size. Far from 0, the powers of a column look alike and a greedy
// choice takes the wrong ones, so the search also exchanges one, two or three columns for another.
import { addScaled, dot, orthogonalize, scaleBy } from '../vectors.ts';
import { DEPENDENT, type Factorization, factorize, solve } from './least-squares.ts';

/** A least-squares problem. A column that is shorter than the target counts as 0 past its end. */
export interface Problem {
  readonly columns: readonly Float64Array[];
  readonly target: Float64Array;
  /** What a sum of squared residuals costs. It rises with the sum. */
  readonly costOf: (error: number) => number;
  /** What each column adds to the cost of a subset. */
  readonly prices: readonly number[];
}

/** Some columns, the sum of squared residuals of their fit, and the cost of both. */
export interface Subset {
  readonly chosen: readonly number[];
  readonly error: number;
  readonly cost: number;
}

interface Fit extends Subset, Factorization {
  readonly coordinates: Float64Array;
  readonly residual: Float64Array;
}

/** How many of the pairs, and of the triples, that cancel most are tried for an exchange. */
const GROUPS = 30;
/** Bounds the work of one search: the sum of the sizes of the subsets whose neighbours it looks at. */
const EFFORT = 3000;

function subsetOf({ costOf, prices }: Problem, chosen: readonly number[], error: number): Subset {
  return { chosen, error, cost: chosen.reduce((sum, j) => sum + prices[j], costOf(error)) };
}

function fitOf(problem: Problem, chosen: readonly number[]): Fit | undefined {
  const { columns, target } = problem;
  const factors = factorize(chosen.map((j) => addScaled(new Float64Array(target.length), 1, columns[j])));
  if (!factors) return undefined;
  const residual = target.slice();
  const coordinates = orthogonalize(residual, factors.basis);
  return { ...factors, ...subsetOf(problem, chosen, dot(residual, residual)), coordinates, residual };
}

/** For each chosen column, the unit vector in the basis that the fit loses without it. */
function dualsOf(fit: Fit): Float64Array[] {
  const size = fit.chosen.length;
  const inverse = fit.chosen.map((_, j) => solve(fit, new Float64Array(size).fill(1, j, j + 1)));
  return fit.chosen.map((_, i) => {
    const row = Float64Array.from(inverse, (column) => column[i]);
    return scaleBy(row, dot(row, row) ** -0.5);
  });
}

/** The sets of places to empty: none, each one, and the pairs and triples whose columns cancel most. */
function removalsOf(duals: readonly Float64Array[]): number[][] {
  const cosines = duals.map((a) => duals.map((b) => Math.abs(dot(a, b))));
  const widen = (groups: number[][]): number[][] => {
    const wider = new Map<string, { group: number[]; closeness: number }>();
    for (const smaller of groups) {
      for (const place of duals.keys()) {
        if (smaller.includes(place)) continue;
        const group = [...smaller, place].sort((a, b) => a - b);
        let closeness = 0;
        for (const a of group) for (const b of group) closeness += cosines[a][b];
        wider.set(`${group}`, { group, closeness });
      }
    }
    const ranked = [...wider.values()].sort((a, b) => b.closeness - a.closeness);
    return ranked.slice(0, GROUPS).map(({ group }) => group);
  };
  const singles = duals.map((_, place) => [place]);
  const pairs = widen(singles);
  return [[], ...singles, ...pairs, ...widen(pairs)];
}

/** The subsets one move from `fit`, each with an estimate of its error. */
function* movesFrom(problem: Problem, fit: Fit): Generator<Subset> {
  const { columns, target, costOf, prices } = problem;
  const others = [...columns.keys()]
    .filter((j) => !fit.chosen.includes(j))
    .map((j) => {
      const length = dot(columns[j], columns[j]);
      const along = Float64Array.from(fit.basis, (direction) => dot(columns[j], direction));
      let outside = length - dot(along, along);
      if (outside < 1e-7 * length) {
        // That difference has lost most of its digits.
        const rest = addScaled(new Float64Array(target.length), 1, columns[j]);
        for (const [i, direction] of fit.basis.entries()) addScaled(rest, -along[i], direction);
        outside = dot(rest, rest);
      }
      return { j, along, outside, least: DEPENDENT * length, agreement: dot(columns[j], fit.residual) };
    });
  const duals = dualsOf(fit);
  for (const places of removalsOf(duals)) {
    const freed = factorize(places.map((place) => duals[place].slice()))?.basis;
    if (!freed) continue;
    const lost = Float64Array.from(freed, (direction) => dot(direction, fit.coordinates));
    const kept = fit.chosen.filter((_, place) => !places.includes(place));
    const error = fit.error + dot(lost, lost);
    if (places.length > 0) yield subsetOf(problem, kept, error);
    let best = { j: -1, error, cost: Infinity };
    for (const other of others) {
      let { outside, agreement } = other;
      for (let i = 0; i < freed.length; i++) {
        const part = dot(freed[i], other.along);
        outside += part * part;
        agreement += part * lost[i];
      }
      if (!(outside > other.least)) continue;
      const left = Math.max(0, error - agreement ** 2 / outside);
      const cost = costOf(left) + prices[other.j];
      if (cost < best.cost) best = { j: other.j, error: left, cost };
    }
    if (best.j >= 0) yield subsetOf(problem, [...kept, best.j], best.error);
  }
}

/** The cheapest subsets that moves from `starts` lead to, by their size. `mayGrow` says whether to add a column. */
export function bestSubsets(
  problem: Problem,
  starts: readonly (readonly number[])[],
  mayGrow: (from: Subset, to: Subset) => boolean,
): Subset[] {
  const best: Fit[] = [];
  const waiting = new Set<number>();
  const offer = ({ chosen, cost }: Omit<Subset, 'error'>): void => {
    const toBeat = (best[chosen.length]?.cost ?? Infinity) - 0.01;
    const fit = cost < toBeat ? fitOf(problem, chosen) : undefined;
    if (!fit || fit.cost >= toBeat) return;
    best[chosen.length] = fit;
    waiting.add(chosen.length);
  };
  for (const chosen of starts) offer({ chosen, cost: -Infinity });
  const seen = new Set<number>();
  for (let effort = 0; waiting.size > 0; ) {
    // Once the effort is spent, only sizes that are new get a turn.
    const size = Math.min(...waiting);
    waiting.delete(size);
    if (effort > EFFORT && seen.has(size)) continue;
    seen.add(size);
    effort += size;
    const fit = best[size];
    const moves = [...movesFrom(problem, fit)].sort((a, b) => a.cost - b.cost);
    for (const move of moves) if (move.chosen.length <= size || mayGrow(fit, move)) offer(move);
  }
  return best.filter(Boolean).map(({ chosen, error, cost }) => ({ chosen, error, cost }));
}
