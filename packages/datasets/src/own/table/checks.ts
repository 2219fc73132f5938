// Questions about a table that its values raise.
import { ensure, message, option } from '@polynet/core/errors';
import type { RawValues, Reading } from '../raw.ts';
import { leak, looksLikeCounter } from './counters.ts';
import type { Layout, Table } from './layout.ts';
import { isFlatImage, keyOf } from './names.ts';
import type { Mark } from './numbers.ts';
import { columnOf } from './source.ts';
import { cellFault } from './survey.ts';

/** Throws if a column has both 993 and 1.006, and no other kind of decimal, whatever the other columns have. */
export function ensureNoThousands(table: Table, numeric: readonly number[], mark: Mark): void {
  for (const column of numeric) {
    const cells = columnOf(table.body, column);
    const marked = cells.filter((cell) => cell.includes(mark));
    const whole = cells.find((cell) => /^-?\d{3}$/.test(cell));
    if (!whole || marked.length === 0 || !marked.every((cell) => /^-?[1-9]\d{0,2}.\d{3}$/.test(cell)))
      continue;
    const problem = message`beside ${whole}, "${marked[0]}" could be a decimal or a number of thousands. Set ${option('decimalMark')} to point or comma, or remove the marks between thousands.`;
    throw cellFault(table, table.body[cells.indexOf(marked[0])].number, column, problem);
  }
}

/** Whether feature number `feature` varies, but has one value in each class. */
function followsLabels(
  { data, shape: [, width] }: RawValues['values'],
  labels: readonly string[],
  feature: number,
): boolean {
  const byClass = new Map(labels.map((label, row) => [label, data[row * width + feature]]));
  return (
    new Set(byClass.values()).size > 1 &&
    labels.every((label, row) => byClass.get(label) === data[row * width + feature])
  );
}

/** Throws if a feature would give the labels away: a counter, or the label again under a name such as `label_id`. */
export function ensureNoLeak(
  table: Table,
  { features, categories, labels: [label] }: Layout,
  { values, labels = [] }: Pick<RawValues, 'values' | 'labels'>,
  { keepColumns, note }: Reading,
): void {
  const { path, columns, header } = table;
  if (isFlatImage(features.length) && values.data instanceof Uint8Array) return;
  const kept = new Set(keepColumns?.flatMap((name) => columns.chosen(name)));
  const refuse = (what: string, test: (column: number, feature: number) => boolean): void => {
    const found = features.filter((column, i) => !kept.has(column) && test(column, i));
    ensure(found.length === 0, () => leak(path, columns.list(found), what));
  };
  refuse('a row number', (column, i) => !categories.includes(column) && looksLikeCounter(values, i));
  if (!header) return;
  // One-hot columns share the first word of their names.
  const stem = keyOf(header[label].split(/[\s_.]/)[0]);
  refuse(
    'the label again',
    (column, i) => stem !== '' && keyOf(header[column]).startsWith(stem) && followsLabels(values, labels, i),
  );
  const twins = features.filter(
    (column, i) => categories.includes(column) && followsLabels(values, labels, i),
  );
  if (twins.length > 0)
    note(
      `${path}: column ${columns.list(twins)} has one level for each class, so it may be the label again.`,
    );
}
