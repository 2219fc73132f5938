// What every format of table has in common: rows of cells, as text.
import type { Mark } from './numbers.ts';

/** A row of a table that is not blank. */
export interface Row {
  readonly cells: string[];
  /** From 1, blank rows included. */
  readonly number: number;
}

/** A file of rows. */
export interface TableSource {
  /** The character between the cells of a text file. */
  readonly separator?: string;
  /** The decimal mark, where the format has one. */
  readonly mark?: Mark;
  /** The names of the columns, where the format keeps them apart from its rows. */
  readonly names?: readonly string[];
  /** Hands the rows to `visit`, until they end or it returns false. */
  eachRow(visit: (row: Row) => unknown): Promise<void>;
}

/** The cells of a row up to its last that is not empty. */
export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

/** The cells of one column, trimmed. */
export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? '');
}

/** The middle one of `values` in order of size. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
