// Tables that are text: CSV and its kin, and ARFF.
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { ensure, message, option, PolynetError } from '@polynet/core/errors';
import Papa from 'papaparse';
import { damaged, ensureFileSize } from '../../files.ts';
import { LIMITS } from '../../limits.ts';
import { median, type Row, type TableSource } from './source.ts';

/** The comma comes late, so that it loses a tie: it may be a decimal mark. */
const SEPARATORS = ['\t', ';', '|', ','];

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: 2 ** 18 });
  if (!/\.gz$/i.test(path)) return yield* file;
  let size = 0;
  try {
    for await (const bytes of pipeline(file, createGunzip({ chunkSize: 2 ** 18 }), () => {})) {
      size += bytes.length;
      ensureFileSize(`${path}, once unpacked,`, size);
      yield bytes;
    }
  } catch (error) {
    damaged(path)(error);
  }
}

async function* textOf(path: string, encoding = 'utf-8'): AsyncGenerator<string> {
  const { getBOMEncoding, normalizeEncoding, TextDecoder } = await import('@exodus/bytes/encoding.js');
  ensure(
    (normalizeEncoding(encoding) ?? 'replacement') !== 'replacement',
    message`${option('encoding')} must name a text encoding, such as windows-1252 or shift_jis, got ${encoding}`,
  );
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let afterReturn = false;
  for await (const bytes of bytesOf(path)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding);
    const decoded = decoder.decode(bytes, { stream: true });
    // A line end of two characters may straddle two pieces.
    const text = afterReturn ? decoded.replace(/^\n/, '') : decoded;
    afterReturn = decoded.endsWith('\r');
    ensure(
      !text.includes('\0'),
      message`${path} is not a text file. Save it as CSV in UTF-8, or give its ${option('encoding')}.`,
    );
    yield text.replace(/\r\n?/g, '\n');
  }
}

/** Spaces align cells, so a run of them is one separator. NumPy writes `#` before the header. */
function withoutPadding(cells: readonly string[]): string[] {
  return cells.filter((cell, i) => cell && !(i === 0 && cell === '#'));
}

/** The character between the cells of the table that starts with `text`. */
function separatorOf(text: string): string {
  const config = { preview: 30, comments: '#', skipEmptyLines: 'greedy' } as const;
  const widthsBy = (delimiter: string): number[] =>
    Papa.parse<string[]>(text, { ...config, delimiter }).data.map(({ length }) => length);
  const { delimiter } = Papa.parse(text, { ...config, preview: 1, delimitersToGuess: SEPARATORS }).meta;
  const widths = widthsBy(delimiter);
  if (widths[0] > 1 && widths[0] === median(widths)) return delimiter;
  // The first row is a title, or it is the only one with a cell less.
  return [...SEPARATORS, ' '].find((each) => median(widthsBy(each)) > 1) ?? delimiter;
}

function eachRow(
  path: string,
  text: AsyncIterable<string>,
  config: Pick<Papa.ParseConfig, 'delimiter' | 'quoteChar'>,
  visit: (row: Row) => unknown,
): Promise<void> {
  let number = 0;
  let unfinished = 0;
  let done = false;
  const source = Readable.from(text).on('data', (piece: string) => {
    unfinished += piece.length;
  });
  const chunk = ({ data, errors }: Papa.ParseResult<string[]>): void => {
    // A quotation mark in the unfinished last row is judged with the next chunk.
    const quote = errors.find(({ row = 0 }) => row < data.length);
    ensure(!quote, `${path}, row ${number + (quote?.row ?? 0) + 1}: a quotation mark is not closed`);
    if (data.length > 0) unfinished = 0;
    ensure(
      unfinished <= LIMITS.rowLength,
      `${path}, row ${number + 1} is longer than the limit of 8 MiB, or a quotation mark in it is not closed`,
    );
    for (const all of data) {
      number++;
      const cells = config.delimiter === ' ' ? withoutPadding(all) : all;
      if (!done && cells.some((cell) => cell.trim())) done = visit({ cells, number }) === false;
    }
  };
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(source, {
      ...config,
      newline: '\n',
      chunk(results) {
        chunk(results);
        if (done) resolve();
      },
      complete: () => resolve(),
      error: reject,
    });
  }).finally(() => source.destroy());
}

/** Opens a table whose cells are separated by commas, semicolons, tabs, bars or spaces. It may be gzipped. */
export async function openText(path: string, encoding?: string): Promise<TableSource> {
  for await (const start of textOf(path, encoding)) {
    const separator = separatorOf(start);
    return {
      separator,
      eachRow: (visit) => eachRow(path, textOf(path, encoding), { delimiter: separator }, visit),
    };
  }
  throw new PolynetError(`${path} is empty`);
}

/** Opens one of Weka's tables: declarations after `@`, comments after `%`, and comma-separated rows. Cells lose their quotation marks, unless one of `classes` has them. */
export async function openArff(
  path: string,
  encoding?: string,
  classes: readonly string[] = [],
): Promise<TableSource> {
  const eachLine: TableSource['eachRow'] = (visit) =>
    eachRow(path, textOf(path, encoding), { delimiter: ',', quoteChar: '\0' }, visit);
  const names: string[] = [];
  await eachLine(({ cells }) => {
    const name = /^\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))/i.exec(cells.join());
    if (name) names.push(name[1] ?? name[2] ?? name[3]);
    return /^\s*[@%]/.test(cells[0]);
  });
  ensure(names.length > 0, `${path} declares no @attribute`);
  const unquoted = (cell: string): string =>
    classes.includes(cell.trim()) ? cell : cell.replace(/^\s*(['"])(.*)\1\s*$/, '$2');
  return {
    mark: '.',
    names,
    eachRow: (visit) =>
      eachLine(
        ({ cells, number }) => /^\s*[@%]/.test(cells[0]) || visit({ cells: cells.map(unquoted), number }),
      ),
  };
}
