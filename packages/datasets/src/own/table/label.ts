// Finds the label column of a table, where only one column can be it.
import type { Reading } from '../raw.ts';
import type { Sample } from './header.ts';
import { isFlatImage, keyOf, LABEL_NAMES } from './names.ts';
import { isGap, isNumber } from './numbers.ts';
import { columnOf } from './source.ts';

/** The columns of `columns` whose names say that they are the label, for each kind of name. */
export function namedLabels(columns: readonly number[], { header }: Sample): number[][] {
  return LABEL_NAMES.map((name) => columns.filter((i) => header && name.test(keyOf(header[i]))));
}

/** Those of `columns` that can be the label: the ones that are named so, or else all that can hold classes. */
export function labelCandidates(columns: readonly number[], sample: Sample, task: Reading['task']): number[] {
  const { body, header } = sample;
  const isMostly = (share: number, column: number, test: (cell: string) => unknown): boolean =>
    columnOf(body, column).filter(test).length > share * body.length;
  const isText = (column: number): boolean =>
    isMostly(1 / 2, column, (cell) => !isGap(cell) && !isNumber(cell));
  const holdsClasses = (column: number): boolean =>
    isText(column) ||
    (columnOf(body, column).every(
      (cell) => /^([-+]?\d+([.,]0*(e\+0+)?)?|true|false)$/i.test(cell) || isGap(cell),
    ) &&
      new Set(columnOf(body, column)).size <= Math.max(10, body.length / 4));

  const [labels, classes, likely] = namedLabels(columns, sample);
  if (task === 'regression') {
    const numeric = (some: readonly number[]): number[] => some.filter((i) => !isText(i));
    return [labels, classes, numeric(likely)].find(({ length }) => length > 0) ?? numeric(columns);
  }
  const sure = [labels, classes, likely.filter(isText)].find(({ length }) => length > 0);
  if (sure) return sure;
  const named = likely.filter(holdsClasses);
  if (named.length > 0) return [...named, ...columns.filter(isText)];
  // A column of measurements named y is a target, unless it is a coordinate beside x.
  const isPoint = header?.some((name) => keyOf(name) === 'x');
  const others = columns.filter(holdsClasses);
  if (likely.length > 0 && task !== 'classification' && !(isPoint && others.length > 0))
    return [...likely, ...others];
  if (!isFlatImage(columns.length - 1)) return others;
  // The label of an image stands before or after its pixels, and the pixels in the corners are mostly black.
  return [columns[0], columns[columns.length - 1]].filter(
    (column) => holdsClasses(column) && isMostly(1 / 4, column, (cell) => Number(cell) !== 0),
  );
}
