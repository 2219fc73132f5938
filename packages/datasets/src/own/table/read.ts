// Reads the features and labels of a table.
import { ensure } from '@polynet/core/errors';
import { isCode } from '../classes.ts';
import type { RawValues, Reading, Role } from '../raw.ts';
import { isRegression } from '../task.ts';
import { withoutUnlabelled } from '../unlabelled.ts';
import { ensureNoLeak, ensureNoThousands } from './checks.ts';
import { footerLength } from './footer.ts';
import { type Layout, layoutOf, rolesOf, type Table } from './layout.ts';
import { Levels } from './levels.ts';
import { isFlatImage } from './names.ts';
import { NumberList } from './number-list.ts';
import { isGap, isMissing, MARKS, type Mark, NumberReader } from './numbers.ts';
import { columnOf, type Row, type TableSource } from './source.ts';
import { findSplitColumn } from './split-column.ts';
import { cellFault, eachExample, survey, textIn } from './survey.ts';

/** Whether a table has labels beside the features that `reading` expects. Only its start is read. */
export async function hasLabels(path: string, reading: Reading): Promise<boolean> {
  // A record turns the questions off: columns that can be features without labels are taken so.
  const quiet = { ...reading, needsLabels: false, recorded: { shape: [] }, note() {} };
  const table = await survey(path, quiet);
  return layoutOf(table, quiet).labels.some((label) => !columnOf(table.body, label).every(isMissing));
}

function numberReaderFor(
  { body }: Table,
  numeric: readonly number[],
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
    body.map(({ cells }) => numeric.map((i) => cells[i] ?? '')),
    (decimalMark && MARKS[decimalMark]) ?? source.mark ?? earlier,
    usual,
  );
}

/** Reads all rows. An empty cell of numbers is NaN. The labels are `targets` if there are such columns. */
async function readRows(
  table: Table & { source: TableSource },
  { features, categories, labels: [label] }: Layout,
  targets: readonly number[],
  reading: Reading,
): Promise<RawValues & { mark?: Mark }> {
  const { path, source } = table;
  const { recorded, needsLabels, note } = reading;
  const numeric = [...features.filter((i) => !categories.includes(i)), ...targets];
  const numbers = numberReaderFor(table, numeric, source, reading);
  let doubt: Error | undefined;
  const numberIn = ({ cells, number }: Row, column: number): number => {
    const value = numbers.read(cells[column]);
    if (!doubt && numbers.doubt) doubt = cellFault(table, number, column, numbers.problemWith(cells[column]));
    if (Number.isNaN(value) && !isGap(cells[column]))
      throw cellFault(table, number, column, numbers.problemWith(cells[column], targets.includes(column)));
    return value;
  };
  const levels = features.map((i) => (categories.includes(i) ? new Levels() : undefined));
  const values = new NumberList(path);
  const targetValues = new NumberList(path);
  const labels: string[] | undefined = needsLabels && targets.length === 0 ? [] : undefined;
  const rows: number[] = [];
  // A cell is a slice of its chunk of the file, and would keep all of that in memory.
  const names = new Map<string, string>();
  const visit = (row: Row): void => {
    for (let i = 0; i < features.length; i++) {
      const own = levels[i];
      values.push(own ? own.codeOf(textIn(table, row, features[i])) : numberIn(row, features[i]));
    }
    for (const column of targets) targetValues.push(numberIn(row, column));
    rows.push(row.number);
    if (!labels) return;
    const name = textIn(table, row, label).trim();
    if (!names.has(name)) names.set(name, name);
    labels.push(names.get(name) as string);
  };
  // A run whose record describes no features took every row for an example.
  const keepsAll = (recorded && !recorded.preparation?.features) || isFlatImage(features.length);
  await eachExample(table, source, visit, (last) => {
    const length = keepsAll ? 0 : footerLength(table, last, reading);
    for (const { number } of last.slice(last.length - length))
      note(`${path}, row ${number} is taken for a total or a remark, and is left out.`);
    return length;
  });
  if (numbers.doubt) throw doubt;
  if (numbers.mark && !(source.mark || reading.decimalMark || recorded))
    ensureNoThousands(table, numeric, numbers.mark);
  return {
    name: path,
    values: { data: values.joined(), shape: [rows.length, features.length] },
    levels: levels.map((each) => each?.names),
    labels,
    targets:
      targets.length > 0
        ? { data: new Float64Array(targetValues.joined()), shape: [rows.length, targets.length] }
        : undefined,
    rows,
    mark: numbers.mark,
  };
}

/** The `labels` that stand for none. R writes NA for a missing value, but among codes such as EU it is one of them. */
function missingLabels(path: string, labels: readonly string[], reading: Reading): Set<string> {
  const names = [...new Set(labels)];
  const known = (reading.expected ?? reading.recorded)?.classes;
  const isClass = (name: string): boolean =>
    known?.includes(name) ?? (name === 'NA' && names.every((each) => isCode(each) || isMissing(each)));
  if (!known && names.includes('NA') && isClass('NA'))
    reading.note(`${path}: NA is taken for a class, not for a missing label.`);
  return new Set(names.filter((name) => isMissing(name) && !isClass(name)));
}

/** Reads a table as values [rows, features], with their labels. A bad cell is named by its row and column. `marks` are the roles that a column gives the rows. */
export async function readTable(
  path: string,
  reading: Reading,
): Promise<RawValues & { marks?: (Role | undefined)[] }> {
  const { needsLabels, expected, recorded } = reading;
  const table = await survey(path, reading);
  const { header, columns, source } = table;
  const split = await findSplitColumn(table, source, true, reading);
  const ignoreColumns = [...(reading.ignoreColumns ?? []), ...(split ? [columns.nameOf(split.column)] : [])];
  // Without a header, a later table is matched to the positions of training, which leave the column out.
  const layout = layoutOf(table, split && (header || !expected) ? { ...reading, ignoreColumns } : reading);
  const { features, labels } = layout;
  const regresses = needsLabels && isRegression(path, () => labels.map(table.filled), reading);
  ensure(regresses || !needsLabels || labels.length === 1, `${path} has several columns of classes`);
  const { mark, ...all } = await readRows(table, layout, regresses ? labels : [], reading);
  const raw = withoutUnlabelled(all, missingLabels(path, all.labels ?? [], reading), reading);
  if (needsLabels && !expected && !recorded) ensureNoLeak(table, layout, raw, reading);
  const namesOf = (some: readonly number[]): string[] | undefined =>
    header && some.map((i) => columns.nameOf(i));
  return {
    ...raw,
    marks: split && raw.rows?.map((row) => split.roles.get(row)),
    table: {
      [/\.arff$/i.test(path) ? 'featureNames' : 'columns']: namesOf(features),
      labelColumn: header?.[labels[0]],
      ...(regresses && { targets: labels.map((i) => columns.nameOf(i)) }),
      roles: rolesOf(table, layout),
      decimalMark: mark,
      separator: source.separator,
      header: reading.header,
      encoding: reading.encoding,
    },
  };
}
