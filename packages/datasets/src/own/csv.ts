import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ensure, PolynetError } from '@polynet/core/errors';
import Papa from 'papaparse';
import { ensureFileSize } from '../files.ts';
import { LIMITS } from '../limits.ts';

/** A row of a table that is not blank. */
export interface Row {
  readonly cells: string[];
  /** From 1, blank rows included. */
  readonly number: number;
}

async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let afterReturn = false;
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 18 })) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    const decoded = decoder.decode(bytes, { stream: true });
    // A line end of two characters may straddle two pieces.
    const text = afterReturn ? decoded.replace(/^\n/, '') : decoded;
    afterReturn = decoded.endsWith('\r');
    ensure(!text.includes('\0'), `${path} is not a text file. Save it as CSV, in UTF-8.`);
    yield text.replace(/\r\n?/g, '\n');
  }
}

/** The character between the cells of a file. */
export async function separatorOf(path: string): Promise<string> {
  ensureFileSize(path, (await stat(path)).size);
  for await (const text of textOf(path)) {
    // The comma comes last, so that it loses a tie: it may be a decimal mark.
    const delimitersToGuess = ['\t', ';', '|', ','];
    return Papa.parse(text, { preview: 1, comments: '#', skipEmptyLines: 'greedy', delimitersToGuess }).meta
      .delimiter;
  }
  throw new PolynetError(`${path} is empty`);
}

/** Streams the rows of a file to `visit`, until they end or it returns false. */
export function eachRow(path: string, delimiter: string, visit: (row: Row) => unknown): Promise<void> {
  let [number, unfinished, done] = [0, 0, false];
  const source = Readable.from(textOf(path)).on('data', (text: string) => {
    unfinished += text.length;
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
    for (const cells of data) {
      number++;
      if (!done && cells.some((cell) => cell.trim())) done = visit({ cells, number }) === false;
    }
  };
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(source, {
      delimiter,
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
