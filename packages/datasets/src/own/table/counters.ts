// Columns that number the rows. They would give the class away in a table that is, or once was, sorted by it.
import type { NdArray } from '@polynet/core/arrays';
import { type Message, message, option } from '@polynet/core/errors';
import type { Values } from '../../formats/npy.ts';
import type { Sample } from './header.ts';
import { keyOf } from './names.ts';
import { columnOf } from './source.ts';

/** Fewer rows may rise by chance. */
const LEAST_ROWS = 10;

/** Whether both the name and the cells of a column say that it numbers the rows. */
export function isRowNumber(column: number, { header, body }: Sample): boolean {
  const cells = columnOf(body, column);
  const name = header && keyOf(header[column]);
  if (cells.some((cell) => /^-?\d*[.,]\d*[1-9]\d*$/.test(cell))) return false;
  if (name !== undefined && /^(unnamed[\d.]+|indexlevel0|id|rowid|)$/.test(name)) return true;
  if (name === 'index') return new Set(cells).size === cells.length;
  const counts =
    cells.length >= LEAST_ROWS && cells.every((cell, i) => Number(cell) === Number(cells[0]) + i);
  return counts && (name === undefined ? column === 0 : /(id|^x|^no\.?|^nr\.?|^row)$/.test(name));
}

/** The question to ask about the `columns` of `path` that look like `what`. */
export function leak(path: string, columns: string, what: string): Message {
  return message`${path}: column ${columns} looks like ${what}, which can give the labels away. Leave it out with ${option('ignoreColumns')}, or make it a feature with ${option('keepColumns')}.`;
}

/** Most columns show within so many rows that they are no counter. */
const GLANCE = 500;

/**
 * Whether a column of `values` [rows, features] looks like a counter, whatever its name: whole numbers that are in
 * order, that mostly rise by 1, or that repeat far less than measurements in so narrow a range would.
 */
export function looksLikeCounter({ data, shape: [rows, width] }: NdArray<Values>, column: number): boolean {
  const first = (count: number): Float64Array =>
    Float64Array.from({ length: Math.min(count, rows) }, (_, row) => data[row * width + column]);
  const steps = (values: Float64Array, test: (step: number) => boolean): number =>
    values.reduce((count, value, i) => count + Number(i > 0 && test(value - values[i - 1])), 0);
  const counts = (values: Float64Array): boolean => steps(values, (step) => step === 1) > 0.9 * values.length;

  const start = first(GLANCE);
  if (rows < LEAST_ROWS || !start.every(Number.isInteger)) return false;
  if (!counts(start) && new Set(start).size < 0.9 * start.length) return false;
  const all = first(rows);
  if (!all.every(Number.isInteger)) return false;
  const inOrder = [1, -1].some((sign) => steps(all, (step) => sign * step > 0) === rows - 1);
  if (inOrder || counts(all)) return true;
  all.sort();
  // The middle half of the values gives their density, whatever the outliers.
  const range = 2 * (all[Math.floor(0.75 * rows)] - all[Math.floor(0.25 * rows)]) + 1;
  const repeatsByChance = rows - range * (1 - Math.exp(-rows / range));
  return repeatsByChance > 10 && steps(all, (step) => step === 0) < repeatsByChance / 10;
}
