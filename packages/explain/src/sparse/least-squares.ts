// Least squares by orthogonalisation. Normal equations would lose the small differences between the powers of a year.
import { addScaled, dot, orthogonalize, scaleBy } from '../vectors.ts';

/** A column depends on others if less than this fraction of its squared length lies outside their span. */
export const DEPENDENT = 1e-21;

/** Columns as an orthonormal basis times an upper triangle. */
export interface Factorization {
  readonly basis: Float64Array[];
  /** Each column's coordinates in the basis. */
  readonly triangle: Float64Array[];
}

/** The QR factorisation of `columns`, which it overwrites, or nothing if they depend on each other. */
export function factorize(columns: readonly Float64Array[]): Factorization | undefined {
  const basis: Float64Array[] = [];
  const triangle: Float64Array[] = [];
  for (const column of columns) {
    const before = dot(column, column);
    const along = orthogonalize(column, basis);
    const after = dot(column, column);
    if (!(after > DEPENDENT * before)) return undefined;
    basis.push(scaleBy(column, after ** -0.5));
    triangle.push(Float64Array.of(...along, after ** 0.5));
  }
  return { basis, triangle };
}

/** The coefficients of the columns whose sum has these `coordinates` in the basis. */
export function solve({ triangle }: Factorization, coordinates: Float64Array): Float64Array {
  const rest = coordinates.slice();
  const coefficients = new Float64Array(triangle.length);
  for (let j = triangle.length - 1; j >= 0; j--) {
    coefficients[j] = rest[j] / triangle[j][j];
    addScaled(rest, -coefficients[j], triangle[j]);
  }
  return coefficients;
}

/** One step of forward selection. */
export interface Step {
  readonly column: number;
  /** The sum of squared residuals afterwards. */
  readonly left: number;
}

/** Forward selection: takes, again and again, the column that best fits what is left of `target`. */
export function* forwardSteps(columns: readonly Float64Array[], target: Float64Array): Generator<Step> {
  const residual = target.slice();
  const open = new Map(
    columns.map((column, j) => [
      j,
      { rest: addScaled(new Float64Array(target.length), 1, column), least: DEPENDENT * dot(column, column) },
    ]),
  );
  for (;;) {
    let best = { column: -1, gain: -1 };
    for (const [column, { rest, least }] of open) {
      const length = dot(rest, rest);
      const gain = length > least ? dot(rest, residual) ** 2 / length : -1;
      if (gain > best.gain) best = { column, gain };
    }
    const direction = open.get(best.column)?.rest;
    if (!direction) return;
    open.delete(best.column);
    scaleBy(direction, dot(direction, direction) ** -0.5);
    addScaled(residual, -dot(direction, residual), direction);
    yield { column: best.column, left: dot(residual, residual) };
    for (const { rest } of open.values()) addScaled(rest, -dot(direction, rest), direction);
  }
}
