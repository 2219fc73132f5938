// Puts terms in order, and says how much of the output they account for.
import type { Columns } from './features.ts';
import { keyOf, type Summand, sumOf, valuesOf } from './monomials.ts';
import { forwardSteps } from './sparse/least-squares.ts';
import { addScaled, centre, dot, rmsOf, scaleBy } from './vectors.ts';

/** A term, with the fraction of the output's variance that it and those before it account for. */
export interface Ranked extends Summand {
  readonly cumulative: number;
  readonly withNext?: true;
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

/** Each of `summands` alone, and those in the same variables together, up to each of their degrees. */
function bundlesOf(summands: readonly Summand[]): Summand[][] {
  const families = new Map<string, Summand[]>();
  for (const summand of summands.toSorted((a, b) => a.monomial.length - b.monomial.length)) {
    const key = keyOf([...new Set(summand.monomial)]);
    families.set(key, [...(families.get(key) ?? []), summand]);
  }
  const together = [...families.values()].flatMap((family) =>
    family.flatMap(({ monomial }, k) =>
      k > 0 && family[k + 1]?.monomial.length !== monomial.length ? [family.slice(0, k + 1)] : [],
    ),
  );
  return [...summands.map((summand) => [summand]), ...together];
}

/**
 * Orders terms whose coefficients are fixed, and which come largest first. Each next one brings their sum closest to
 * `output`, so that large terms that only cancel each other do not lead. Terms in the same variables, such as the
 * powers of one, come together if they do more for each that way. Once nothing helps, the rest keep their order.
 */
export function rankFixed(summands: readonly Summand[], columns: Columns, output: Float64Array): Ranked[] {
  const { ranked, others } = constantFirst(summands);
  const residual = centre(output.slice());
  const total = dot(residual, residual);
  const left = new Set(others);
  const take = (members: readonly Summand[], values: Float64Array): void => {
    addScaled(residual, -1, values);
    const before = ranked.at(-1)?.cumulative ?? 0;
    const after = total > 0 ? 1 - dot(residual, residual) / total : 1;
    for (const [k, summand] of members.entries()) {
      left.delete(summand);
      const cumulative = after - (after - before) * (1 - (k + 1) / members.length);
      ranked.push({ ...summand, cumulative, ...(k < members.length - 1 && { withNext: true }) });
    }
  };
  const bundleOf = (members: Summand[]): { members: Summand[]; values: Float64Array; length: number } => {
    const values = centre(sumOf(members, columns));
    return { members, values, length: dot(values, values) };
  };
  const contenders = others.filter(({ monomial }, k) => k < CONTENDERS || monomial.length === 1);
  let bundles = bundlesOf(contenders).map(bundleOf);
  while (ranked.length <= LEADING) {
    const gains = bundles.map(
      ({ members, values, length }) => (2 * dot(values, residual) - length) / members.length,
    );
    const most = gains.reduce((a, b) => Math.max(a, b), 0);
    if (!(most > 0)) break;
    const { members, values } = bundles[gains.indexOf(most)];
    take(members, values);
    bundles = bundles.flatMap((bundle) => {
      const rest = bundle.members.filter((member) => left.has(member));
      if (rest.length === bundle.members.length) return bundle;
      return rest.length > 1 ? bundleOf(rest) : [];
    });
  }
  const buffer = new Float64Array(output.length);
  for (const summand of left)
    take([summand], scaleBy(centre(valuesOf(summand.monomial, columns, buffer)), summand.coefficient));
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
