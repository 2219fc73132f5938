// Finds the label column of a table, where only one column can be it.
import type { Sample } from './header.ts';
import { isFlatImage, keyOf, LABEL_NAMES } from './names.ts';
import { isNumber } from './numbers.ts';
import { columnOf } from './source.ts';

/** The columns of `columns` whose names say that they are the label, for each kind of name. */
export function namedLabels(columns: readonly number[], { header }: Sample): number[][] {
  return LABEL_NAMES.map((name) => columns.filter((i) => header && name.test(keyOf(header[i]))));
}

/** Those of `columns` that can be the label: the ones that are named so, or else all that can hold classes. */
export function labelCandidates(columns: readonly number[], sample: Sample): number[] {
  const { body } = sample;
  const isMostly = (share: number, column: number, test: (cell: string) => unknown): boolean =>
    columnOf(body, column).filter(test).length > share * body.length;
  const isText = (column: number): boolean => isMostly(1 / 2, column, (cell) => cell && !isNumber(cell));
  const holdsClasses = (column: number): boolean =>
    isText(column) ||
    (columnOf(body, column).every((cell) => /^([-+]?\d+([.,]0*(e\+0+)?)?|true|false|)$/i.test(cell)) &&
      new Set(columnOf(body, column)).size <= Math.max(10, body.length / 4));

  const [labels, classes, likely] = namedLabels(columns, sample);
  const sure = [labels, classes, likely.filter(isText)].find(({ length }) => length > 0);
  if (sure) return sure;
  const named = likely.filter(holdsClasses);
  if (named.length > 0) return [...named, ...columns.filter(isText)];
  if (!isFlatImage(columns.length - 1)) return columns.filter(holdsClasses);
  // The label of an image stands before or after its pixels, and the pixels in the corners are mostly black.
  return [columns[0], columns[columns.length - 1]].filter(
    (column) => holdsClasses(column) && isMostly(1 / 4, column, (cell) => Number(cell) !== 0),
  );
}
