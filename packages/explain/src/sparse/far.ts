// A code such as −999, or a slip of the decimal point, can decide a least-squares fit alone.
import { columnsOf, type Variable } from '../features.ts';
import { sumOf } from '../monomials.ts';
import { meanOf, pick } from '../vectors.ts';
import { type Bounds, type Shortest, shortestEquation, type Training } from './shortest.ts';

/** A far value: its row, and its column unless it is the target's. */
export interface Far {
  readonly row: number;
  readonly column?: string;
  readonly value: number;
}

/** Fewer values do not show what is usual. */
const LEAST_VALUES = 20;
/** At most this fraction of a column's values, at each end, are far. */
const FEW = 0.05;
/** Far values lie beyond a gap of this many times the range of the others. A long tail seldom has one. */
const GAP = 3;
/** An equation suits the usual rows if its loss there is at most this multiple of the best. */
const ABOUT_AS_GOOD = 1.1;

/** The positions of the few `values` that a wide gap parts from the others. NaN is an empty cell. */
function farAmong(values: Float64Array): number[] {
  const rising = values.filter((value) => !Number.isNaN(value)).sort();
  if (rising.length < LEAST_VALUES) return [];
  const few = Math.floor(FEW * rising.length);
  const [high, low] = [rising, rising.toReversed()].map((sorted) => {
    for (let i = sorted.length - few; i < sorted.length; i++) {
      const range = Math.abs(sorted[i - 1] - sorted[few]);
      if (range > 0 && Math.abs(sorted[i] - sorted[i - 1]) > GAP * range) return sorted[i];
    }
    return Number.NaN;
  });
  return [...values.keys()].filter((row) => values[row] >= high || values[row] <= low);
}

/** The far values of the numeric columns of a table. */
export function farInputs({ variables, inputs }: Pick<Training, 'variables' | 'inputs'>): Far[] {
  const { data, shape } = inputs;
  const at = (row: number, i: number): number => variables[i].read(data[row * shape[1] + i]);
  return variables.flatMap(({ column, indicator, gap }, i) => {
    if (indicator) return [];
    const values = new Float64Array(shape[0]).map((_, row) =>
      gap && at(row, gap.variable) > 0.5 ? Number.NaN : at(row, i),
    );
    return farAmong(values).map((row) => ({ row, column, value: values[row] }));
  });
}

/** `rows` less those of `far`. */
export function rowsWithout(rows: Int32Array, far: readonly Pick<Far, 'row'>[]): Int32Array {
  const out = new Set(far.map(({ row }) => row));
  return rows.filter((row) => !out.has(row));
}

/**
 * The shortest equation, without the rows that both have a far value and break the law of the others.
 * `measure` gives the variables as they are on some rows.
 */
export async function robustEquation(
  training: Training,
  bounds: Bounds,
  ofInputs: readonly Far[],
  measure: (rows: Int32Array) => readonly Variable[],
): Promise<Shortest & { strays: Far[] }> {
  const { variables, inputs, order, truth, link } = training;
  const far = [...ofInputs, ...farAmong(truth).map((row) => ({ row, value: truth[row] }))];
  const usual = rowsWithout(order, far);
  const whole = async (): Promise<Shortest & { strays: Far[] }> => ({
    ...(await shortestEquation(training, bounds)),
    strays: [],
  });
  if (far.length === 0 || usual.length < order.length / 2) return whole();
  const on = (rows: Int32Array): Promise<Shortest> =>
    shortestEquation({ ...training, variables: measure(rows), order: rows }, bounds);
  const valuesOn = ({ summands }: Shortest, rows: ArrayLike<number>): Float64Array =>
    sumOf(summands, columnsOf(variables, inputs, rows));
  const judged = usual.subarray(0, 5000);
  const lossOf = (equation: Shortest): number =>
    meanOf(link.losses(valuesOn(equation, judged), pick(truth, judged)));

  const law = await on(usual);
  const loss = lossOf(law) + link.negligible(pick(truth, judged));
  const expected = valuesOn(
    law,
    far.map(({ row }) => row),
  );
  const strays = far.filter(({ row }, i) => link.contradicts(expected[i], truth[row], loss));
  const all = await whole();
  // Terms that only the far rows need are believed if several rows vouch for each.
  const added = all.summands.length - law.summands.length;
  const vouched = 3 * added <= new Set(strays.map(({ row }) => row)).size;
  if (strays.length === 0 || (vouched && lossOf(all) <= ABOUT_AS_GOOD * loss)) return all;
  return { ...(strays.length === far.length ? law : await on(rowsWithout(order, strays))), strays };
}
