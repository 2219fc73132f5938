// Reads the start of a table, from which its layout is judged, and then all its rows.
import { ensure, type Message, message, option, PolynetError } from '@polynet/core/errors';
import type { Reading } from '../raw.ts';
import { Columns } from './columns.ts';
import { findBody } from './header.ts';
import type { Surveyed, Table } from './layout.ts';
import { isMissing, isNumber } from './numbers.ts';
import { openTable } from './open.ts';
import { columnOf, type Row, type TableSource, widthOf } from './source.ts';

/** The layout is judged from so many cells, and at least from so many rows. */
const SAMPLE_CELLS = 50_000;
const SAMPLE_ROWS = 20;

function isFullSample(rows: readonly Row[]): boolean {
  return rows.length >= Math.max(SAMPLE_ROWS, SAMPLE_CELLS / rows[rows.length - 1].cells.length);
}

/** The first rows of `source`. */
export async function firstRows(source: TableSource): Promise<Row[]> {
  const rows: Row[] = [];
  await source.eachRow((row) => rows.push(row) > 0 && !isFullSample(rows));
  return rows;
}

/** The kind of a column that is not plainly numbers is judged from so many cells. */
const KIND_CELLS = 1000;

/** The cells that are not empty in each column. The file is read further for columns that the sample leaves open. */
async function filledCells(table: Table, source: TableSource, readsOn: boolean): Promise<Surveyed['filled']> {
  const { body, columns } = table;
  const cells = columns.all.map((i) => columnOf(body, i).filter((cell) => !isMissing(cell)));
  const isOpen = (i: number): boolean =>
    cells[i].length < KIND_CELLS &&
    (cells[i].length < SAMPLE_ROWS / 2 || !cells[i].every((cell) => isNumber(cell)));
  let open = readsOn ? columns.all.filter(isOpen) : [];
  if (open.length > 0)
    await source.eachRow((row) => {
      if (row.number <= body[body.length - 1].number || isHeaderAgain(table, row)) return true;
      for (const i of open) if (!isMissing(row.cells[i] ?? '')) cells[i].push(row.cells[i].trim());
      open = open.filter((i) => cells[i].length < KIND_CELLS);
      return open.length > 0;
    });
  return (column) => cells[column];
}

/** Whether the last of `width` columns of a later table can be a feature that had empty cells in training. */
function mayEndEmpty({ expected }: Reading, width: number): boolean {
  const last = expected?.features?.at(-1);
  if (!last || !('levels' in last ? last.levels.includes(null) : last.gaps)) return false;
  return width === expected?.size || (width === expected?.roles?.length && /[fc]$/.test(expected.roles));
}

/** Opens the table `path`, and finds its header. */
export async function survey(path: string, reading: Reading): Promise<Surveyed & { source: TableSource }> {
  const source = await openTable(path, reading);
  const rows = await firstRows(source);
  ensure(rows.length > 0 || !source.names, `${path} has a header, but no rows`);
  const sample = source.names ? { header: source.names, body: rows } : findBody(path, rows, reading);
  const table = {
    ...sample,
    path,
    columns: new Columns(path, sample, (width) => mayEndEmpty(reading, width)),
  };
  const readsOn = !reading.expected && !reading.recorded && isFullSample(rows);
  return { ...table, source, filled: await filledCells(table, source, readsOn) };
}

/** Files that were joined repeat their header. */
function isHeaderAgain({ header }: Table, { cells }: Row): boolean {
  return header?.every((name, i) => name === cells[i]?.trim()) ?? false;
}

/** A footer has at most so many rows. */
const LAST_ROWS = 8;

/**
 * Hands `visit` each example of `table`, once it is known to have a cell for each column. `footerOf` says how many of
 * the last rows are no examples.
 */
export async function eachExample(
  table: Table,
  source: TableSource,
  visit: (row: Row) => void,
  footerOf: (last: readonly Row[]) => number = () => 0,
): Promise<void> {
  const { path, body, columns } = table;
  const width = columns.all.length;
  const take = (row: Row): void => {
    const { cells, number } = row;
    if (cells.length !== width)
      ensure(
        cells.length > width && widthOf(cells) <= width,
        `${path}, row ${number} has ${widthOf(cells)} cells, but the table has ${width} columns`,
      );
    visit(row);
  };
  const last: Row[] = [];
  await source.eachRow((row) => {
    if (row.number < body[0].number || isHeaderAgain(table, row)) return;
    if (last.push(row) > LAST_ROWS) take(last.shift() as Row);
  });
  for (const row of last.slice(0, last.length - footerOf(last))) take(row);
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

/** The text in `column` of `row`, which must have come through the file's encoding whole. */
export function textIn(table: Table, { cells, number }: Row, column: number): string {
  if (!cells[column].includes('\uFFFD')) return cells[column];
  const problem = message`the text is not UTF-8. Give the file's ${option('encoding')}, such as windows-1252.`;
  throw cellFault(table, number, column, problem);
}
