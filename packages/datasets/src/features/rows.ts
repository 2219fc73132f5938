// Rows that a program holds, as inputs of a model.
import type { NdArray } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { InputForm } from '../dataset.ts';
import { fromValues } from '../own/prepare.ts';
import { Levels } from '../own/table/levels.ts';
import { isGap, NumberReader } from '../own/table/numbers.ts';
import { featureName } from './inputs.ts';

/** A cell of a table. Null, NaN and the empty string are an empty one. */
export type Cell = string | number | boolean | null | undefined;

/** A row of a table: its cells by the names of their columns, or its features in order. */
export type TableRow = Readonly<Record<string, Cell>> | readonly Cell[];

/**
 * `rows` as inputs [rows, inputs] of a model that was trained on a table, prepared as its training rows were. Keys that
 * are no features are passed over.
 */
export function prepareRows(form: InputForm, rows: readonly TableRow[]): NdArray<Float32Array> {
  const { shape, preparation } = form;
  ensure(preparation?.scaling && shape.length === 1, 'prepareRows: the model was not trained on a table');
  const width = preparation.features?.length ?? shape[0];
  const names = Array.from({ length: width }, (_, i) => featureName(preparation, i));
  const levels = preparation.features?.map((feature) => ('levels' in feature ? new Levels() : undefined));
  const numbers = new NumberReader([], preparation.decimalMark ?? '.');
  const data = new Float64Array(rows.length * width);
  for (const [i, row] of rows.entries()) {
    const cells: readonly Cell[] = Array.isArray(row)
      ? row
      : names.map((name) => {
          ensure(name in row, () => `prepareRows: row ${i} has no ${name}. Give null for an empty cell.`);
          return (row as Record<string, Cell>)[name];
        });
    ensure(
      cells.length === width,
      () => `prepareRows: row ${i} has ${cells.length} cells, but the model takes ${names.join(', ')}`,
    );
    for (const [column, cell] of cells.entries()) {
      const text = String(cell ?? '');
      const value = levels?.[column]?.codeOf(text) ?? (typeof cell === 'number' ? cell : numbers.read(text));
      ensure(
        Number.isFinite(value) || isGap(text),
        () => `prepareRows: row ${i} has "${text}" for ${names[column]}, which is a column of numbers`,
      );
      data[i * width + column] = value;
    }
  }
  const values = { data, shape: [rows.length, width] };
  const raw = { name: 'prepareRows', values, levels: levels?.map((each) => each?.names) };
  const inputs = fromValues(raw, Int32Array.from(rows.keys()), form, () => {});
  return { data: inputs as Float32Array, shape: [rows.length, ...shape] };
}
