// Finds a table's header, label and features from its first rows.
import { ensure } from '@polynet/core/errors';
import type { Row } from './csv.ts';
import { isNumber } from './numbers.ts';
import { few, type Reading } from './raw.ts';

/** What each column of a table is. Positions count from 0. */
export interface Layout {
  /** The number of the first row that is neither a title nor the header. */
  readonly firstRow: number;
  readonly header?: readonly string[];
  /** No row has a value past so many cells. */
  readonly width: number;
  readonly features: readonly number[];
  readonly label?: number;
}

/** Names of a label column, the surest first. The last could be a feature's too, so they must hold classes. */
const LABEL_NAMES = [
  /^labels?$/,
  /^(class|target)(name|label)?$/,
  /^(y|species|category|digit|outcome|diagnosis)$/,
];
/** Row numbers would give the class away in a table that is sorted by it. */
const ID_NAME = /^(id|index|rowid|unnamed0|)$/;

/** A column's name without its letter case, spaces and quotation marks. */
function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_:#"']/g, '');
}

/** The cells of a row up to its last that is not empty. */
export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

function isHeader({ cells }: Row, next: Row | undefined): boolean {
  const numeric = [...cells.keys()].filter((i) => isNumber(next?.cells[i]));
  const named = numeric.filter((i) => cells[i].trim() && !isNumber(cells[i]));
  // pandas numbers columns that have no names.
  const counts =
    cells.length > 3 && cells.filter((cell) => cell.trim()).every((cell, i) => cell.trim() === `${i}`);
  const namesLabel = cells.some((cell) => LABEL_NAMES.slice(0, 2).some((name) => name.test(keyOf(cell))));
  return counts || namesLabel || named.length > numeric.length / 2;
}

/** Splits the first rows into the header, if there is one, and the body. Titles above both are noted and left out. */
function findBody(path: string, rows: readonly Row[], { note }: Reading): { header?: string[]; body: Row[] } {
  const filled = rows.map(({ cells }) => cells.filter((cell) => cell.trim()).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(rows.length / 2)];
  const numeric = (row?: Row): boolean => row?.cells.some((cell) => isNumber(cell)) ?? false;
  // A header may lack the name of a column of row numbers.
  const start = rows.findIndex(
    (row, i) =>
      row.cells.every((cell) => !cell.trim() || isNumber(cell)) ||
      (filled[i] + Number(!row.cells[0].trim()) >= usual && (numeric(row) || numeric(rows[i + 1]))),
  );
  ensure(
    start >= 0,
    `${path} has no rows of numbers. Cells are separated by commas, semicolons, tabs or bars.`,
  );
  if (start > 0) note(`${path}: the text above row ${rows[start].number} is taken for a title.`);
  if (!isHeader(rows[start], rows[start + 1])) return { body: rows.slice(start) };
  ensure(start + 1 < rows.length, `${path} has a header, but no rows`);
  return { header: rows[start].cells.map((cell) => cell.trim()), body: rows.slice(start + 1) };
}

/** The only one of `columns` that can be the label, or nothing. */
function guessLabel(
  columns: number[],
  header: readonly string[] | undefined,
  body: readonly Row[],
): number | undefined {
  const cellsOf = (column: number): string[] => body.map(({ cells }) => cells[column]?.trim() ?? '');
  const isText = (column: number): boolean =>
    cellsOf(column).filter((cell) => cell && !isNumber(cell)).length > body.length / 2;
  const holdsClasses = (column: number): boolean =>
    isText(column) ||
    (cellsOf(column).every((cell) => /^(-?\d+([.,]0*(e\+0+)?)?|true|false|)$/i.test(cell)) &&
      new Set(cellsOf(column)).size <= Math.max(10, body.length / 4));
  const named = LABEL_NAMES.map((name) => columns.filter((i) => header && name.test(keyOf(header[i] ?? ''))));
  const ends = [columns[0], columns[columns.length - 1]].filter(holdsClasses);
  // An image's first and last pixels are mostly black.
  const varying =
    columns.length > 100
      ? ends.filter((i) => cellsOf(i).filter((cell) => Number(cell) !== 0).length > body.length / 4)
      : ends;
  const evidence = [named[0], named[1], columns.filter(isText), named[2].filter(holdsClasses), varying];
  const found = evidence.find((candidates) => candidates.length > 0);
  return found?.length === 1 ? found[0] : named[2].find((i) => found?.includes(i));
}

/** The layout of the table `path`, whose first rows are `rows`. */
export function layoutOf(path: string, rows: readonly Row[], reading: Reading): Layout {
  const { expected, needsLabels, note } = reading;
  const { header, body } = findBody(path, rows, reading);
  const width = widthOf(header ?? body[0].cells);
  const all = Array.from({ length: width }, (_, i) => i);
  const nameOf = (i: number): string => header?.[i] || `${i + 1}`;
  const positions = new Map(header?.map((name, i) => [keyOf(name), i]));
  const lookUp = (name = ''): number | undefined =>
    (name ? positions.get(keyOf(name)) : undefined) ??
    (/^\d+$/.test(name) ? all[Number(name) - 1] : undefined);
  const find = (name: string): number => {
    const found = lookUp(name);
    ensure(found !== undefined, () => `${path} has no column ${name}. It has ${few(all.map(nameOf))}.`);
    return found;
  };

  let label = reading.labelColumn === undefined ? undefined : find(reading.labelColumn);
  const ignored = new Set(reading.ignoreColumns?.map(find));
  const isBlank = (i: number): boolean => !header?.[i] && body.every(({ cells }) => !cells[i]?.trim());
  const isId = (i: number): boolean =>
    header !== undefined &&
    ID_NAME.test(keyOf(header[i])) &&
    new Set(body.map(({ cells }) => cells[i])).size === body.length;
  const ids = all.filter((i) => i !== label && !ignored.has(i) && isId(i) && !isBlank(i));
  if (ids.length > 0) note(`${path}: column ${few(ids.map(nameOf))} only numbers the rows, and is left out.`);
  const usable = all.filter((i) => !ignored.has(i) && !ids.includes(i) && !isBlank(i));

  const byName = header && expected?.columns?.map((name) => positions.get(keyOf(name)) ?? find(name));
  const taken = new Set(byName);
  const spare = usable.filter((i) => !taken.has(i));
  if (byName ? spare.length > 0 : usable.length !== expected?.size) {
    const earlier = lookUp(expected?.labelColumn);
    label ??= earlier !== undefined && spare.includes(earlier) ? earlier : guessLabel(spare, header, body);
  }
  ensure(
    label !== undefined || !needsLabels,
    () =>
      `Which column of ${path} holds the labels? Name it with --label-column. It has ${few(all.map(nameOf))}.`,
  );
  const features = byName ?? usable.filter((i) => i !== label);
  ensure(
    features.length > 0,
    `${path} has no features. Cells are separated by commas, semicolons, tabs or bars.`,
  );
  const keys = new Set<string>();
  const twice = features.find((i) => keys.size === keys.add(keyOf(nameOf(i))).size);
  ensure(twice === undefined, () => `${path} has two columns named ${nameOf(twice as number)}. Rename one.`);
  if (!expected && reading.labelColumn === undefined && label !== undefined)
    note(`${path}: the labels are in column ${nameOf(label)}.`);
  return { firstRow: body[0].number, header, width, features, label };
}
