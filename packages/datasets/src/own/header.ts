// Finds where a table starts, and whether its first row names the columns.
import { ensure } from '@polynet/core/errors';
import type { Row } from './csv.ts';
import { isMissing, isNumber } from './numbers.ts';
import type { Reading } from './raw.ts';

/** Names of a label column, the surest first. The last could be a feature's too, so they must hold classes. */
export const LABEL_NAMES: readonly RegExp[] = [
  /^labels?$/,
  /^(class|target)(name|label)?$/,
  /^(y|species|category|digit|outcome|diagnosis)$/,
];

/** A column's name without its letter case, spaces and quotation marks. */
export function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_:#"']/g, '');
}

/** The cells of a row up to its last that is not empty. */
export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

/** The cells of one column, trimmed. */
export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? '');
}

function isWord(cell: string): boolean {
  return !isNumber(cell) && !isMissing(cell);
}

function isHeader(
  names: readonly string[],
  body: readonly Row[],
  { labelColumn, expected }: Reading,
): boolean {
  if (expected?.columns?.every((name) => names.includes(name))) return true;
  const isName = (name: string, column: number): boolean => {
    if (!isWord(name)) return false;
    const below = columnOf(body, column);
    if (below.includes(name)) return false;
    // A word above numbers, or above classes that it is not one of.
    const isLabel = name === labelColumn || LABEL_NAMES.some((pattern) => pattern.test(keyOf(name)));
    return isLabel || isNumber(below[0]) || (below.length >= 10 && new Set(below).size <= below.length / 4);
  };
  // pandas numbers the columns that have no names, and a label that was joined on is 0 again.
  const numbered = names.filter(Boolean);
  const counts = numbered.every((name, i) => name === `${i}` || (name === '0' && i === numbered.length - 1));
  const hasFractions = body.some(({ cells }) => /\d[.,]\d/.test(`${cells[0]} ${cells[1]}`));
  return names.some(isName) || (counts && (numbered.length > 4 || (numbered.length > 2 && hasFractions)));
}

/** Splits the first rows into the header, if there is one, and the body. Titles above both are noted and left out. */
export function findBody(
  path: string,
  rows: readonly Row[],
  reading: Reading,
): { header?: string[]; body: Row[] } {
  const filled = rows.map(({ cells }) => cells.filter((cell) => cell.trim()).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(rows.length / 2)];
  const numeric = (row?: Row): boolean => row?.cells.some((cell) => isNumber(cell)) ?? false;
  const start = rows.findIndex(({ cells }, i) => {
    if (numeric(rows[i])) return !cells.some(isWord) || (cells.length >= usual && filled[i] > usual / 2);
    // A header may lack the name of a column of row numbers.
    return filled[i] >= Math.max(usual - 1, Math.min(usual, 2)) && numeric(rows[i + 1]);
  });
  ensure(
    start >= 0,
    `${path} has no rows of numbers. Cells are separated by commas, semicolons, tabs or bars.`,
  );
  if (start > 0) reading.note(`${path}: the text above row ${rows[start].number} is taken for a title.`);
  const [first, ...rest] = rows.slice(start);
  // Files that were joined repeat their header.
  const body = rest.filter(({ cells }) => `${cells}` !== `${first.cells}`);
  const names = first.cells.map((cell) => cell.trim());
  // R writes no cell above its row names.
  const isShort = !numeric(first) && names.length === widthOf(body[0]?.cells ?? []) - 1;
  const header = isShort ? ['', ...names] : names;
  if (!isHeader(header, body, reading)) return { body: [first, ...rest] };
  ensure(body.length > 0, `${path} has a header, but no rows`);
  if (numeric(first)) reading.note(`${path}: row ${first.number} is taken for the header.`);
  return { header, body };
}
