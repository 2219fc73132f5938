// A model's inputs as the variables of an equation.
import { ensure, type HostArray } from '@polynet/core';

/** How the far values of a column are drawn in. */
export interface Tails {
  /** The values, in the column's units, between which nothing changes. */
  readonly within: readonly [number, number];
  /** The column's true value at one of the model's inputs. */
  readonly restore: (input: number) => number;
}

/** What one input of a model stands for: value = mean + deviation · input. */
export interface Feature {
  /** The column that it comes from. Its value is that column's number, unless it is an indicator. */
  readonly column: string;
  /** Makes it an indicator: 1 where the column holds this category, and else 0. */
  readonly level?: string;
  /** Makes it an indicator: 1 where the column's cell is empty, and else 0. */
  readonly missing?: boolean;
  /** The default is 0. */
  readonly mean?: number;
  /** The default is 1. */
  readonly deviation?: number;
  /** For a number whose far values are drawn in before the model takes them. */
  readonly tails?: Tails;
}

/** A feature, with what the training rows say about it. The variables of one column are never nonzero together. */
export interface Variable extends Required<Pick<Feature, 'column' | 'mean' | 'deviation'>> {
  /** Such as `age`, `island=Dream` or `age is missing`. */
  readonly name: string;
  readonly indicator: boolean;
  /** A round number near its mean; 0 for an indicator. */
  readonly centre: number;
  /** Its standard deviation, which is 0 if it never varies. */
  readonly spread: number;
  /** For a number: the variable that marks its empty cells, and the value that the model is given there. */
  readonly gap?: { readonly variable: number; readonly fill: number };
  /** Whether it is the commonest of indicators that always sum to 1, so that the others imply it. */
  readonly reference: boolean;
  /** Its value at one of the model's inputs. */
  readonly read: (input: number) => number;
  /** The range beyond which that value is not the column's own. */
  readonly softened?: Tails['within'];
}

/** The values of each variable on some rows. */
export type Columns = readonly Float64Array[];

function nameOf({ column, level, missing }: Feature): string {
  if (missing) return `${column} is missing`;
  return level === undefined ? column : `${column}=${level}`;
}

/** The positions of the features of each column. */
export function groupsOf(features: readonly Pick<Feature, 'column'>[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [i, { column }] of features.entries()) {
    if (!groups.has(column)) groups.set(column, []);
    groups.get(column)?.push(i);
  }
  return groups;
}

/** `mean` with the digits that matter beside `spread`. */
function roundCentre(mean: number, spread: number): number {
  if (spread === 0) return mean;
  if (Math.abs(mean) < spread / 4) return 0;
  const digits = Math.floor(Math.log10(Math.abs(mean))) - Math.floor(Math.log10(spread / 2)) + 1;
  return Number(mean.toPrecision(Math.min(17, Math.max(1, digits))));
}

/** Measures `features` on the training rows `inputs` [rows, features]. With `restored`, far values count as they truly are. */
export function variablesOf(
  features: readonly Feature[],
  { data, shape }: HostArray,
  restored: boolean,
): Variable[] {
  const [rows, width] = shape;
  const names = new Set<string>();
  const variables = features.map((feature): { -readonly [Key in keyof Variable]: Variable[Key] } => {
    const { column, level, missing = false, mean = 0, deviation = 1, tails } = feature;
    const name = nameOf(feature);
    ensure(!names.has(name), `Two features have the name ${name}`);
    names.add(name);
    ensure(
      Number.isFinite(mean) && Number.isFinite(deviation) && deviation !== 0,
      `The feature ${name} needs a finite mean and a deviation other than 0, got ${mean} and ${deviation}`,
    );
    const indicator = missing || level !== undefined;
    const read = restored && tails ? tails.restore : (input: number): number => input * deviation + mean;
    const softened = restored ? undefined : tails?.within;
    return {
      name,
      column,
      mean,
      deviation,
      indicator,
      read,
      softened,
      centre: 0,
      spread: 0,
      reference: false,
    };
  });
  const valueAt = (row: number, i: number): number => variables[i].read(data[row * width + i]);

  for (const [column, group] of groupsOf(features)) {
    const number = group.find((i) => !variables[i].indicator);
    const indicators = group.filter((i) => i !== number);
    ensure(
      number === undefined || indicators.every((i) => features[i].missing),
      `The column ${column} is both a number and a category`,
    );
    const counts = indicators.map(() => 0);
    let present = 0;
    let mean = 0;
    let squares = 0;
    for (let row = 0; row < rows; row++) {
      let set = 0;
      for (let k = 0; k < indicators.length; k++) {
        const value = valueAt(row, indicators[k]);
        const on = Number(value > 0.5);
        set += on;
        counts[k] += on;
        ensure(
          Math.abs(value - on) < 1e-3 && set <= 1,
          () =>
            `The indicators of ${column} must be 0 or 1, with at most one 1 in a row. Row ${row} differs.`,
        );
      }
      if (set === 0) present++;
      if (number === undefined) continue;
      const value = valueAt(row, number);
      if (set > 0) {
        variables[number].gap ??= { variable: indicators[0], fill: value };
        continue;
      }
      const step = value - mean;
      mean += step / present;
      squares += step * (value - mean);
    }
    for (const [k, i] of indicators.entries())
      variables[i].spread = Math.sqrt((counts[k] / rows) * (1 - counts[k] / rows));
    if (number !== undefined) {
      variables[number].spread = Math.sqrt(squares / (present || 1));
      variables[number].centre = roundCentre(mean, variables[number].spread);
    } else if (present === 0) {
      const commonest = counts.reduce((best, count, k) => (count > counts[best] ? k : best), 0);
      variables[indicators[commonest]].reference = true;
    }
  }
  return variables;
}

/** Each variable on the `rows` of `inputs`, in the table's units and less its `origin`. An empty cell gives 0. */
export function columnsOf(
  variables: readonly Variable[],
  { data }: HostArray,
  rows: ArrayLike<number>,
  origin: readonly number[] = [],
): Columns {
  const width = variables.length;
  const columns = variables.map(({ read, indicator }, i) => {
    const column = new Float64Array(rows.length);
    const shift = origin[i] ?? 0;
    for (let at = 0; at < rows.length; at++) {
      const value = read(data[rows[at] * width + i]);
      column[at] = indicator ? Number(value > 0.5) : value - shift;
    }
    return column;
  });
  for (const [i, { gap }] of variables.entries())
    if (gap) for (let at = 0; at < rows.length; at++) columns[i][at] *= 1 - columns[gap.variable][at];
  return columns;
}
