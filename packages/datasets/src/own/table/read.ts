// Reads the features and labels of a table.
import type { RawValues, Reading } from '../raw.ts';
import { ensureNoLeak, ensureNoThousands } from './checks.ts';
import { type Layout, layoutOf, rolesOf, type Table } from './layout.ts';
import { NumberList } from './number-list.ts';
import { isMissing, MARKS, type Mark, NumberReader } from './numbers.ts';
import { columnOf, type TableSource } from './source.ts';
import { cellFault, eachExample, labelIn, survey } from './survey.ts';

/** Whether a table has labels beside the features that `reading` expects. Only its start is read. */
export async function hasLabels(path: string, reading: Reading): Promise<boolean> {
  // A record turns the questions off: columns that can be features without labels are taken so.
  const quiet = { ...reading, needsLabels: false, recorded: { shape: [] }, note() {} };
  const table = await survey(path, quiet);
  const { label } = layoutOf(table, quiet);
  return label !== undefined && !columnOf(table.body, label).every(isMissing);
}

function numberReaderFor(
  { body }: Table,
  { features }: Layout,
  source: TableSource,
  reading: Reading,
): NumberReader {
  const { decimalMark, expected, recorded } = reading;
  const { separator } = source;
  const earlier = expected ? undefined : recorded?.preparation?.decimalMark;
  const usual = (cell: string): Mark | undefined => {
    if (separator === ',') return cell.includes('.') ? '.' : undefined;
    // A table that is separated as in training was written by the same program.
    const isAlike = recorded || (expected?.separator ?? separator) === separator;
    const own = cell.includes('.') ? '.' : ',';
    return (isAlike ? expected?.decimalMark : undefined) ?? (recorded && own);
  };
  return new NumberReader(
    body.flatMap(({ cells }) => features.map((i) => cells[i] ?? '')),
    (decimalMark && MARKS[decimalMark]) ?? source.mark ?? earlier,
    usual,
  );
}

/** Reads a table as values [rows, features], with their labels. A bad cell is named by its row and column. */
export async function readTable(path: string, reading: Reading): Promise<RawValues> {
  const { source, ...table } = await survey(path, reading);
  const layout = layoutOf(table, reading);
  const { features, label } = layout;
  const numbers = numberReaderFor(table, layout, source, reading);

  const list = new NumberList(path);
  const labels: string[] = [];
  const rows: number[] = [];
  // A cell is a slice of its chunk of the file, and would keep all of that in memory.
  const names = new Map<string, string>();
  let doubt: Error | undefined;
  await eachExample(table, source, (row) => {
    const { cells, number } = row;
    for (const column of features) {
      const value = numbers.read(cells[column]);
      if (!doubt && numbers.doubt)
        doubt = cellFault(table, number, column, numbers.problemWith(cells[column]));
      if (Number.isNaN(value)) throw cellFault(table, number, column, numbers.problemWith(cells[column]));
      list.push(value);
    }
    rows.push(number);
    if (label === undefined || !reading.needsLabels) return;
    const name = labelIn(table, row, label);
    if (!names.has(name)) names.set(name, name);
    labels.push(names.get(name) as string);
  });
  if (numbers.doubt) throw doubt;
  if (numbers.mark && !(source.mark || reading.decimalMark || reading.recorded))
    ensureNoThousands(table, layout, numbers.mark);

  const values = { data: list.joined(), shape: [rows.length, features.length] };
  if (reading.needsLabels && !reading.expected && !reading.recorded)
    ensureNoLeak(table, layout, { values, labels }, reading);
  const { header, columns } = table;
  const featureNames = header && features.map((i) => columns.nameOf(i));
  return {
    name: path,
    values,
    labels: reading.needsLabels ? labels : undefined,
    rows,
    table: {
      [/\.arff$/i.test(path) ? 'featureNames' : 'columns']: featureNames,
      labelColumn: label === undefined ? undefined : header?.[label],
      roles: rolesOf(table, layout),
      decimalMark: numbers.mark,
      separator: source.separator,
      encoding: reading.encoding,
    },
  };
}
