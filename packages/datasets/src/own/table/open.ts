// Opens a table of any format. The libraries for binary formats load when they are first needed.
import { stat } from 'node:fs/promises';
import { ensure } from '@polynet/core/errors';
import { damaged, ensureFileSize } from '../../files.ts';
import { zipEntries } from '../../formats/zip.ts';
import { few, type Reading } from '../raw.ts';
import { openArff, openText } from './csv.ts';
import { MARKS, type Mark } from './numbers.ts';
import type { Row, TableSource } from './source.ts';

function cellOf(value: unknown, mark: Mark): string {
  if (typeof value === 'number') return String(value).replace('.', mark);
  if (value instanceof Date) return value.toJSON() ?? '';
  // A list of one number must not pass for that number.
  return Array.isArray(value) ? `[${value}]` : String(value ?? '');
}

/** Visits rows of typed values, the first of which has the number `first`. False if `visit` stopped it. */
function visitAll(rows: unknown[][], first: number, mark: Mark, visit: (row: Row) => unknown): boolean {
  return rows.every((values, i) => {
    const cells = values.map((value) => cellOf(value, mark));
    return cells.every((cell) => !cell.trim()) || visit({ cells, number: first + i }) !== false;
  });
}

async function openWorkbook(path: string, mark: Mark, { note }: Reading): Promise<TableSource> {
  // The workbook is unpacked whole, so its size is checked first.
  await zipEntries(path);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(path).catch(damaged(path));
  const filled = sheets.filter(({ data }) => data.length > 0);
  // A cover sheet is shorter than the table.
  const [first, ...others] = filled.sort((a, b) => b.data.length - a.data.length);
  ensure(first, `${path} is empty`);
  if (others.length > 0)
    note(
      `${path}: the longest sheet, ${first.sheet}, is read. These sheets are not used: ${few(others.map(({ sheet }) => sheet))}.`,
    );
  return { mark, eachRow: async (visit) => void visitAll(first.data, 1, mark, visit) };
}

async function openParquet(path: string, mark: Mark): Promise<TableSource> {
  const { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } = await import(
    'hyparquet'
  );
  const { compressors } = await import('hyparquet-compressors');
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file).catch(damaged(path));
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  return {
    mark,
    names,
    async eachRow(visit) {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch(
          damaged(path),
        );
        const rows = records.map((record) => names.map((name) => record[name]));
        if (!visitAll(rows, rowStart + 1, mark, visit)) return;
        rowStart = rowEnd;
      }
    },
  };
}

/** Opens the table `path`, in the format that its name gives. */
export async function openTable(path: string, reading: Reading): Promise<TableSource> {
  ensureFileSize(path, (await stat(path)).size);
  // Typed numbers are spelt with the mark of any that are stored as text.
  const mark = MARKS[reading.decimalMark ?? 'point'];
  if (/\.xlsx$/i.test(path)) return openWorkbook(path, mark, reading);
  if (/\.parquet$/i.test(path)) return openParquet(path, mark);
  const { expected, recorded, encoding = expected?.encoding } = reading;
  if (/\.arff(\.gz)?$/i.test(path)) return openArff(path, encoding, (recorded ?? expected)?.classes);
  return openText(path, encoding);
}
