// Finds a table's label and features from its first rows.
import { ensure, message, option } from '@polynet/core/errors';
import type { Row } from './csv.ts';
import { columnOf, findBody, keyOf, LABEL_NAMES, widthOf } from './header.ts';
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

/** The start of a table. */
interface Sample {
  readonly header?: readonly string[];
  readonly body: readonly Row[];
}

/** The columns of `columns` whose names say that they are the label, for each kind of name. */
function namedLabels(columns: readonly number[], { header }: Sample): number[][] {
  return LABEL_NAMES.map((name) => columns.filter((i) => header && name.test(keyOf(header[i]))));
}

/** The only one of `columns` that can be the label, or nothing. */
function guessLabel(columns: readonly number[], sample: Sample): number | undefined {
  const { body } = sample;
  const isText = (column: number): boolean =>
    columnOf(body, column).filter((cell) => cell && !isNumber(cell)).length > body.length / 2;
  const holdsClasses = (column: number): boolean =>
    isText(column) ||
    (columnOf(body, column).every((cell) => /^(-?\d+([.,]0*(e\+0+)?)?|true|false|)$/i.test(cell)) &&
      new Set(columnOf(body, column)).size <= Math.max(10, body.length / 4));
  const [labels, classes, likely] = namedLabels(columns, sample);
  // An image's first and last pixels are mostly black.
  const varies = (column: number): boolean =>
    columns.length <= 100 ||
    columnOf(body, column).filter((cell) => Number(cell) !== 0).length > body.length / 4;
  const ends = [columns[0], columns[columns.length - 1]].filter((i) => holdsClasses(i) && varies(i));
  const [named, text] = [likely.filter(holdsClasses), columns.filter(isText)];
  const found = [labels, classes, named.filter(isText), [...named, ...text], ends].find(
    ({ length }) => length > 0,
  );
  return found?.length === 1 ? found[0] : undefined;
}

/** Whether a column numbers the rows, which would give the class away in a table that is sorted by it. */
function isRowNumber(column: number, { header, body }: Sample): boolean {
  const [cells, name] = [columnOf(body, column), header && keyOf(header[column])];
  if (name !== undefined && /^(unnamed[\d.]+|)$/.test(name))
    return cells.every((cell) => !/^-?\d*[.,]\d+$/.test(cell));
  if (name && /^(id|index|rowid)$/.test(name)) return new Set(cells).size === cells.length;
  const counts = cells.length >= 10 && cells.every((cell, i) => Number(cell) === Number(cells[0]) + i);
  return counts && (name === undefined ? column === 0 : /(id|^x|^no\.?|^nr\.?|^row)$/.test(name));
}

/** The roles of a table without a header: those of training, perhaps less the label and the columns left out. */
function rolesLike(roles: string | undefined, width: number): string | undefined {
  return [/^$/, /l/, /-/g, /[l-]/g]
    .map((gone) => roles?.replace(gone, ''))
    .find((each) => each?.length === width);
}

/** The layout of the table `path`, whose first rows are `rows`. */
export function layoutOf(path: string, rows: readonly Row[], reading: Reading): Layout {
  const { expected, needsLabels, labelColumn, ignoreColumns, note } = reading;
  const sample = findBody(path, rows, reading);
  const { header, body } = sample;
  const width = widthOf(header ?? body[0].cells);
  const all = Array.from({ length: width }, (_, i) => i);
  const nameOf = (i: number): string => header?.[i] || `${i + 1}`;
  const positions = new Map([
    ...all.map((i) => [keyOf(nameOf(i)), i] as const),
    ...all.map((i) => [nameOf(i), i] as const),
  ]);
  const lookUp = (name: string): number | undefined => positions.get(name) ?? positions.get(keyOf(name));
  const find = (name: string, otherwise?: number): number => {
    const found = lookUp(name) ?? otherwise;
    ensure(found !== undefined, () => `${path} has no column ${name}. It has ${few(all.map(nameOf))}.`);
    return found;
  };
  const chosen = (name: string): number => find(name, all[Number(name) - 1]);

  let label = labelColumn === undefined ? undefined : chosen(labelColumn);
  const ignored = new Set(ignoreColumns?.map(chosen));
  const isBlank = (i: number): boolean => !header?.[i] && columnOf(body, i).every((cell) => !cell);
  let features = all.filter((i) => i !== label && !ignored.has(i) && !isBlank(i));
  const roles = header || labelColumn || ignoreColumns ? undefined : rolesLike(expected?.roles, width);
  if (roles) {
    features = all.filter((i) => roles[i] === 'f');
    label = all.find((i) => roles[i] === 'l');
  } else if (header && expected?.columns) {
    const taken = new Set(expected.columns.map((name) => find(name)));
    const spare = features.filter((i) => !taken.has(i));
    label ??=
      spare.find((i) => i === lookUp(expected.labelColumn ?? '')) ?? namedLabels(spare, sample).flat()[0];
    features = [...taken];
  } else if (features.length !== expected?.size) {
    const ids = features.filter((i) => isRowNumber(i, sample));
    if (ids.length > 0)
      note(`${path}: column ${few(ids.map(nameOf))} only numbers the rows, and is left out.`);
    features = features.filter((i) => !ids.includes(i));
    if (features.length !== expected?.size) label ??= guessLabel(features, sample);
    features = features.filter((i) => i !== label);
  }
  ensure(
    label !== undefined || !needsLabels,
    () =>
      message`Which column of ${path} holds the labels? Name it with ${option('labelColumn')}. It has ${few(all.map(nameOf))}.`,
  );
  ensure(
    features.length > 0,
    `${path} has no features. Cells are separated by commas, semicolons, tabs or bars.`,
  );
  const names = new Set<string>();
  const twice = features.find((i) => names.size === names.add(nameOf(i)).size);
  ensure(twice === undefined, () => `${path} has two columns named ${nameOf(twice as number)}. Rename one.`);
  if (!expected && labelColumn === undefined && label !== undefined)
    note(`${path}: the labels are in column ${nameOf(label)}.`);
  return { firstRow: body[0].number, header, width, features, label };
}
