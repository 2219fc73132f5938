// Turns the equations that were found into named, plain data.
import type { HostArray } from '@polynet/core';
import type { Equation, EquationTerm, Explanation, Powers, RowExplanation } from './explanation.ts';
import { columnsOf, type Variable } from './features.ts';
import type { Predict } from './importance.ts';
import { factorsOf, type Monomial, type Summand, valuesOf } from './monomials.ts';
import { digitsOf, type Ranked } from './ranking.ts';
import { deviationOf } from './vectors.ts';

/** Rows to measure terms on, and each equation's output there. */
export interface Measured {
  readonly variables: readonly Variable[];
  readonly inputs: HostArray;
  readonly rows: Int32Array;
  readonly values: readonly Float64Array[];
}

/** Equations in the variables' positions. */
export interface Found extends Measured {
  /** The function that they describe. */
  readonly predict: Predict;
  readonly centre: readonly number[];
  readonly origin: readonly number[];
  readonly equations: readonly (Omit<Equation, 'share'> & {
    /** In the variables less `centre`. */
    readonly ranked: readonly Ranked[];
    /** In the variables less `origin`: the same monomials in the same order, and perhaps more. */
    readonly raw: readonly Summand[];
  })[];
}

/** Rounding may move an equation by this fraction of its standard deviation. */
const ROUNDING = 1e-3;

/** The named form of `found`, and its terms on one `row`, where the outputs have the given `values`. */
export function listEquations(
  { variables, inputs, rows, values, centre, origin, equations }: Found,
  row?: { inputs: HostArray; values: readonly Float64Array[] },
): Omit<Explanation, 'sparse' | 'importance' | 'references'> {
  const powersOf = (monomial: Monomial): Powers =>
    Object.fromEntries(factorsOf(monomial).map(([variable, power]) => [variables[variable].name, power]));
  const byName = (shifts: readonly number[]): Record<string, number> =>
    Object.fromEntries(
      variables.flatMap(({ name, spread }, i) => (shifts[i] && spread ? [[name, shifts[i]]] : [])),
    );
  const shareOf = (ranked: readonly Ranked[]): number =>
    ranked.length > 1 || ranked[0].monomial.length > 0 ? ranked[ranked.length - 1].cumulative : 1;
  const columns = columnsOf(variables, inputs, rows, centre);

  const terms = equations.flatMap(({ output, ranked, raw }, at) => {
    // A constant's deviation is only rounding error.
    const varies = ranked.some(({ monomial }) => monomial.length > 0);
    const digits = digitsOf(
      ranked,
      columns,
      ROUNDING * ((varies && deviationOf(values[at])) || 1e-3 * Math.abs(values[at][0])),
    );
    const listed = raw.map(({ monomial, coefficient }, k): EquationTerm => {
      const cumulative = ranked[k]?.cumulative ?? shareOf(ranked);
      return {
        output,
        powers: powersOf(monomial),
        coefficient,
        centred: ranked[k]?.coefficient ?? 0,
        digits: digits[k] ?? 1,
        share: ranked[k] ? cumulative - (ranked[k - 1]?.cumulative ?? 0) : 0,
        cumulative,
        ...(ranked[k]?.withNext && { withNext: true }),
      };
    });
    return listed.filter(({ coefficient, centred }, k) => k === 0 || coefficient !== 0 || centred !== 0);
  });

  const cells = row && columnsOf(variables, row.inputs, [0], centre);
  const explained =
    cells &&
    equations.map(({ output, ranked }, at): RowExplanation => {
      const [value] = row.values[at];
      const parts = ranked
        .map(({ monomial, coefficient }) => ({ monomial, value: coefficient * valuesOf(monomial, cells)[0] }))
        .filter((part) => part.value !== 0)
        .sort(
          (a, b) =>
            Math.min(a.monomial.length, 1) - Math.min(b.monomial.length, 1) ||
            Math.abs(b.value) - Math.abs(a.value),
        );
      return {
        output,
        value,
        contributions: parts.map((part) => ({ powers: powersOf(part.monomial), value: part.value })),
        remainder: parts.reduce((rest, part) => rest - part.value, value),
      };
    });
  return {
    equations: equations.map(({ ranked, raw: _, ...equation }) => ({ ...equation, share: shareOf(ranked) })),
    terms,
    centre: byName(centre),
    origin: byName(origin),
    softened: Object.fromEntries(
      variables.flatMap(({ name, softened }) => (softened ? [[name, softened]] : [])),
    ),
    indicators: variables.filter(({ indicator }) => indicator).map(({ name }) => name),
    ...(explained && { row: explained }),
  };
}
