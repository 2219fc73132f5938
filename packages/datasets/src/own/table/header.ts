// Finds where a table starts, and whether its first row names the columns.
import { ensure, type Message, message, option } from '@polynet/core/errors';
import { labelColumnsOf, namesOf, type Reading } from '../raw.ts';
import { isLabelName } from './names.ts';
import { isGap, isNumber } from './numbers.ts';
import { columnOf, median, type Row, widthOf } from './source.ts';

/** The start of a table. */
export interface Sample {
  readonly header?: readonly string[];
  readonly body: readonly Row[];
}

function isWord(cell: string): boolean {
  return !isNumber(cell) && !isGap(cell);
}

function hasNumber(row?: Row): boolean {
  return row?.cells.some((cell) => isNumber(cell)) ?? false;
}

/** `rows` without copies of `first`: files that were joined repeat their header. */
function withoutRepeats(first: Row, rows: readonly Row[]): Row[] {
  return rows.filter(
    ({ cells }) => cells.length !== first.cells.length || cells.some((cell, i) => cell !== first.cells[i]),
  );
}

/** Whether half the words of `cells` are found again in their columns of `below`, as categories are and names are not. */
function wordsRecur(cells: readonly string[], below: readonly Row[]): boolean {
  const words = [...cells.keys()].filter((column) => isWord(cells[column]));
  const recurring = words.filter((i) => below.some((row) => row.cells[i]?.trim() === cells[i].trim()));
  return recurring.length > 0 && recurring.length >= words.length / 2;
}

/** Whether `names` count from `first`, as pandas numbers columns. A label that was joined on starts again. */
function countsFrom(first: number, names: readonly string[]): boolean {
  const isLast = (i: number): boolean => i > 1 && i === names.length - 1;
  return names.every((name, i) => name === `${first + i}` || (isLast(i) && name === `${first}`));
}

/** Whether `names` are numbers in order, such as years or wavelengths. A few fractions may be so by chance. */
function areOrdered(names: readonly string[]): boolean {
  const values = names.map((name) => Number(name.replace(',', '.')));
  const isSorted = [1, -1].some((sign) =>
    values.every((value, i) => i === 0 || sign * (value - values[i - 1]) > 0),
  );
  return isSorted && (values.length > 5 || values.every(Number.isInteger));
}

function isHeader(path: string, names: readonly string[], body: readonly Row[], reading: Reading): boolean {
  const { expected, recorded } = reading;
  const labelColumn = labelColumnsOf(reading);
  if (reading.header !== undefined) return reading.header;
  if (recorded?.preparation?.roles && !expected) return recorded.preparation.labelColumn !== undefined;
  const known = namesOf(expected);
  if (known?.some(isWord) && known.every((name) => names.includes(name))) return true;
  const words = [...names.keys()].filter((column) => isWord(names[column]));
  const recurs = (column: number): boolean => columnOf(body, column).includes(names[column]);
  // Numbers beside a class are an example, even if one of them is mistyped.
  if (names.some((name) => isNumber(name)) && words.some(recurs)) return false;
  const namesLabel = names.some((name, i) => isLabelName(name, labelColumn) && !recurs(i));
  const overNumbers = (column: number): boolean =>
    isNumber(columnOf(body, column).find((cell) => !isGap(cell)));
  if (!namesLabel && !words.some(overNumbers) && wordsRecur(names, body)) return false;
  const isName = (column: number): boolean => {
    const below = columnOf(body, column);
    // A word above numbers, or above classes that it is not one of.
    const overClasses = below.length >= 10 && new Set(below).size <= below.length / 4;
    return !recurs(column) && (isLabelName(names[column], labelColumn) || overNumbers(column) || overClasses);
  };
  const ask = (why: string): Message =>
    message`The first row of ${path} ${why}. Is it a header or an example? Turn ${option('header')} on or off.`;
  if (words.some(isName)) {
    const numbers = names.filter((name) => isNumber(name));
    const isClear =
      words.length > numbers.length ||
      areOrdered(numbers) ||
      names.some((name) => isLabelName(name, labelColumn));
    ensure(isClear || recorded, ask(`has "${names[words.find(isName) ?? 0]}" among numbers`));
    return true;
  }

  const filled = names.filter(Boolean);
  if (body.length === 0 || filled.length < 3) return false;
  const hasFractions = body.some(({ cells }) => /\d[.,]\d/.test(`${cells[0]} ${cells[1]}`));
  // Training was told that such a row is an example.
  if (expected?.header === false) return false;
  if (countsFrom(0, filled) && (filled.length > 4 || hasFractions)) return true;
  if (
    known?.every((name) => filled.includes(name)) &&
    `${known}` === `${filled.filter((name) => known.includes(name))}`
  )
    return true;
  ensure(recorded || !(countsFrom(0, filled) || countsFrom(1, filled)), ask(`counts from ${filled[0]}`));
  return false;
}

/** A header is looked for among so many rows. */
const MOST_TITLES = 30;

/** The position of the first row that is no title. */
function startOf(path: string, rows: readonly Row[], reading: Reading): number {
  const { expected, recorded } = reading;
  const labelColumn = labelColumnsOf(reading);
  const known = namesOf(expected)?.slice(0, MOST_TITLES);
  const named = rows
    .slice(0, MOST_TITLES)
    .findIndex(({ cells }) => known?.some(isWord) && known.every((name) => cells.includes(name)));
  if (named >= 0) return named;
  const filled = rows.map(({ cells }) => cells.filter((cell) => cell.trim()).length);
  const usual = median(filled);
  const isExample = (i: number): boolean =>
    i < Math.min(rows.length, MOST_TITLES) &&
    wordsRecur(rows[i].cells, withoutRepeats(rows[i], rows.slice(i + 1)));
  // A header may lack the name of a column of row numbers.
  const isWide = (i: number): boolean => filled[i] >= Math.max(usual - 1, Math.min(usual, 2));
  let start = rows.findIndex(({ cells }, i) => {
    if (!hasNumber(rows[i])) return isWide(i) && (hasNumber(rows[i + 1]) || isExample(i + 1));
    return !cells.some(isWord) || (cells.length >= usual && (filled[i] > usual / 2 || isExample(i)));
  });
  // A few rows of categories alone need not repeat anything.
  if (start < 0 && expected?.roles?.includes('c')) start = rows.findIndex((_, i) => isWide(i));
  ensure(
    start >= 0,
    `${path} has no rows of numbers or categories. Cells are separated by commas, semicolons, tabs, bars or spaces.`,
  );
  // A full row of words further up is the header, unless the row that was found is clearly one too.
  const above = rows.findLastIndex((row, i) => i < start && filled[i] >= usual && !hasNumber(row));
  const namesLabel = (i: number): boolean =>
    rows[i].cells.some((cell) => isLabelName(cell.trim(), labelColumn));
  const isFull = new Set(rows[start].cells.filter((cell) => cell.trim())).size >= usual;
  ensure(
    above < 0 || recorded || namesLabel(start) || (isFull && !hasNumber(rows[start]) && !namesLabel(above)),
    () =>
      `${path}, row ${rows[above + 1].number} follows the header, but has no numbers. If it gives units or more names, remove it.`,
  );
  return start;
}

/** Splits the first rows into the header, if there is one, and the body. Titles above both are noted and left out. */
export function findBody(path: string, rows: readonly Row[], reading: Reading): Sample {
  const start = startOf(path, rows, reading);
  if (start > 0) reading.note(`${path}: the text above row ${rows[start].number} is taken for a title.`);
  const [first, ...rest] = rows.slice(start);
  const body = withoutRepeats(first, rest);
  const names = first.cells.map((cell) => cell.trim());
  // R writes no cell above its row names.
  const isShort = !hasNumber(first) && names.length === widthOf(body[0]?.cells ?? []) - 1;
  const header = isShort ? ['', ...names] : names;
  if (!isHeader(path, header, body, reading)) return { body: [first, ...rest] };
  ensure(body.length > 0, `${path} has a header, but no rows`);
  if (hasNumber(first)) reading.note(`${path}: row ${first.number} is taken for the header.`);
  return { header, body };
}
