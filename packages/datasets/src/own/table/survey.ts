// Reads the start of a table, from which its layout is judged, and then all its rows.
import { ensure, type Message, message, option, PolynetError } from '@polynet/core/errors';
import type { Reading } from '../raw.ts';
import { Columns } from './columns.ts';
import { findBody } from './header.ts';
import type { Table } from './layout.ts';
import { isMissing } from './numbers.ts';
import { openTable } from './open.ts';
import { type Row, type TableSource, widthOf } from './source.ts';

/** The layout is judged from so many cells, and at least from so many rows. */
const SAMPLE_CELLS = 50_000;
const SAMPLE_ROWS = 20;

/** The first rows of `source`. */
export async function firstRows(source: TableSource): Promise<Row[]> {
  const rows: Row[] = [];
  await source.eachRow((row) => rows.push(row) < Math.max(SAMPLE_ROWS, SAMPLE_CELLS / row.cells.length));
  return rows;
}

/** Opens the table `path`, and finds its header. */
export async function survey(path: string, reading: Reading): Promise<Table & { source: TableSource }> {
  const source = await openTable(path, reading);
  const rows = await firstRows(source);
  ensure(rows.length > 0 || !source.names, `${path} has a header, but no rows`);
  const sample = source.names ? { header: source.names, body: rows } : findBody(path, rows, reading);
  return { ...sample, path, source, columns: new Columns(path, sample) };
}

/** Hands `visit` each example of `table`, once it is known to have a cell for each column. */
export function eachExample(table: Table, source: TableSource, visit: (row: Row) => void): Promise<void> {
  const { path, header, body, columns } = table;
  const width = columns.all.length;
  return source.eachRow((row) => {
    const { cells, number } = row;
    // Files that were joined repeat their header.
    if (number < body[0].number || header?.every((name, i) => name === cells[i]?.trim())) return;
    ensure(
      cells.length >= width && widthOf(cells) <= width,
      () => `${path}, row ${number} has ${widthOf(cells)} cells, but the table has ${width} columns`,
    );
    visit(row);
  });
}

/** The error for a `problem` with one cell. */
export function cellFault(
  { path, columns }: Table,
  row: number,
  column: number,
  problem: Message,
): PolynetError {
  return new PolynetError(message`${path}, row ${row}, column ${columns.nameOf(column)}: ${problem}`);
}

/** The label in `column` of `row`. */
export function labelIn(table: Table, { cells, number }: Row, column: number): string {
  const label = cells[column].trim();
  // NA may be a code among others, which only all the labels together can tell.
  if (label !== 'NA' && isMissing(label))
    throw cellFault(table, number, column, 'the label is missing. Fill it in, or remove its row.');
  if (!label.includes('\uFFFD')) return label;
  const problem = message`the label is not UTF-8. Give the file's ${option('encoding')}, such as windows-1252.`;
  throw cellFault(table, number, column, problem);
}
