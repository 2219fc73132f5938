import { ensure, type Message, message, PolynetError } from '@polynet/core/errors';
import type { Values } from '../formats/npy.ts';
import { eachRow, type Row, separatorOf } from './csv.ts';
import { widthOf } from './header.ts';
import { type Layout, layoutOf } from './layout.ts';
import { isMissing, NumberReader } from './numbers.ts';
import { ensureHeld, type RawValues, type Reading } from './raw.ts';

/** The layout is judged from so many cells, and at least from so many rows. */
const [SAMPLE_CELLS, SAMPLE_ROWS] = [50_000, 20];
const BLOCK = 2 ** 16;

/** A growing list of numbers that takes a byte for each while all are bytes, as pixels are. */
class NumberList {
  readonly #name: string;
  readonly #blocks: Values[] = [];
  readonly #open = new Float64Array(BLOCK);
  #length = 0;
  #bytesOnly = true;

  constructor(name: string) {
    this.#name = name;
  }

  push(value: number): void {
    if ((value & 255) !== value) this.#bytesOnly = false;
    this.#open[this.#length++ % BLOCK] = value;
    if (this.#length % BLOCK > 0) return;
    ensureHeld(this.#name, this.#length * (this.#bytesOnly ? 1 : 8));
    this.#blocks.push(this.#bytesOnly ? new Uint8Array(this.#open) : this.#open.slice());
  }

  joined(): Values {
    const all = new (this.#bytesOnly ? Uint8Array : Float64Array)(this.#length);
    for (const [i, block] of [...this.#blocks, this.#open.subarray(0, this.#length % BLOCK)].entries())
      all.set(block, i * BLOCK);
    return all;
  }
}

async function survey(
  path: string,
  reading: Reading,
): Promise<Layout & { separator: string; sample: Row[] }> {
  const separator = await separatorOf(path);
  const sample: Row[] = [];
  await eachRow(
    path,
    separator,
    (row) => sample.push(row) < Math.max(SAMPLE_ROWS, SAMPLE_CELLS / row.cells.length),
  );
  return { ...layoutOf(path, sample, reading), separator, sample };
}

/** Whether a CSV file has labels beside the features that are `expected`. Only its start is read. */
export async function hasLabels(path: string, expected: Reading['expected']): Promise<boolean> {
  const { label, sample, firstRow } = await survey(path, { needsLabels: false, expected, note() {} });
  return (
    label !== undefined &&
    sample.some(({ cells, number }) => number >= firstRow && !isMissing(cells[label] ?? ''))
  );
}

/** Reads a CSV file as values [rows, features], with their labels. A bad cell is named by its row and column. */
export async function readTable(path: string, reading: Reading): Promise<RawValues> {
  const { firstRow, header, width, features, label, separator, sample } = await survey(path, reading);
  const nameOf = (column: number): string => header?.[column] || `${column + 1}`;
  const numbers = new NumberReader(
    sample.flatMap(({ cells, number }) => (number < firstRow ? [] : features.map((i) => cells[i] ?? ''))),
    separator,
    reading.expected?.decimalMark,
  );

  const [values, labels, rows] = [new NumberList(path), [] as string[], [] as number[]];
  // A cell is a slice of its chunk of the file, and would keep all of that in memory.
  const names = new Map<string, string>();
  await eachRow(path, separator, ({ cells, number }) => {
    // Files that were joined repeat their header.
    if (number < firstRow || header?.every((name, i) => name === cells[i]?.trim())) return;
    const fault = (column: number, problem: Message): PolynetError =>
      new PolynetError(message`${path}, row ${number}, column ${nameOf(column)}: ${problem}`);
    ensure(
      cells.length >= width && widthOf(cells) <= width,
      () => `${path}, row ${number} has ${widthOf(cells)} cells, but the table has ${width} columns`,
    );
    for (const column of features) {
      const value = numbers.read(cells[column]);
      if (Number.isNaN(value)) throw fault(column, numbers.problemWith(cells[column]));
      values.push(value);
    }
    rows.push(number);
    if (label === undefined) return;
    const name = cells[label].trim();
    if (reading.needsLabels && isMissing(name))
      throw fault(label, 'the label is missing. Fill it in, or remove its row.');
    if (reading.needsLabels && name.includes('\uFFFD'))
      throw fault(label, 'the label is not UTF-8. Save the file as "CSV UTF-8".');
    if (!names.has(name)) names.set(name, name);
    labels.push(names.get(name) as string);
  });
  const roles = Array<string>(width).fill('-');
  for (const column of features) roles[column] = 'f';
  if (label !== undefined) roles[label] = 'l';
  const table = {
    columns: header && features.map(nameOf),
    labelColumn: label === undefined ? undefined : header?.[label],
    roles: roles.join(''),
    decimalMark: numbers.mark,
  };
  const shape = [rows.length, features.length];
  return {
    name: path,
    values: { data: values.joined(), shape },
    labels: label === undefined ? undefined : labels,
    table,
    rows,
  };
}
