// Rows that a program holds, as inputs of a model.
import type { NdArray } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { InputForm } from '../dataset.ts';
import { fromValues } from '../own/prepare.ts';
import type { RawValues } from '../own/raw.ts';
import { Levels } from '../own/table/levels.ts';
import { isGap, NumberReader } from '../own/table/numbers.ts';
import { ensureNoGaps } from './encode.ts';
import { featureName } from './inputs.ts';
import { levelFinder } from './levels.ts';

/** A cell of a table. Null, NaN and the empty string are an empty one. */
export type Cell = string | number | boolean | null | undefined;

/** A row of a table: its cells by the names of their columns, or its features in order. */
export type TableRow = Readonly<Record<string, Cell>> | readonly Cell[];

function readRows(form: InputForm, rows: readonly TableRow[]): RawValues {
  const { shape, preparation } = form;
  ensure(preparation?.scaling && shape.length === 1, 'The model was not trained on a table');
  const width = preparation.features?.length ?? shape[0];
  const names = Array.from({ length: width }, (_, i) => featureName(preparation, i));
  const levels = preparation.features?.map((feature) => ('levels' in feature ? new Levels() : undefined));
  const numbers = new NumberReader([], preparation.decimalMark ?? '.');
  const data = new Float64Array(rows.length * width);
  for (const [i, row] of rows.entries()) {
    const cells: readonly Cell[] = Array.isArray(row)
      ? row
      : names.map((name) => {
          ensure(name in row, () => `rows[${i}] has no ${name}. Give null for an empty cell.`);
          return (row as Record<string, Cell>)[name];
        });
    ensure(
      cells.length === width,
      () => `rows[${i}] has ${cells.length} cells, but the model takes ${names.join(', ')}`,
    );
    for (const [column, cell] of cells.entries()) {
      const text = String(cell ?? '');
      const value = levels?.[column]?.codeOf(text) ?? (typeof cell === 'number' ? cell : numbers.read(text));
      ensure(
        Number.isFinite(value) || isGap(text),
        () => `rows[${i}] has "${text}" for ${names[column]}, which is a column of numbers`,
      );
      data[i * width + column] = value;
    }
  }
  const values = { data, shape: [rows.length, width] };
  return { name: 'rows', values, levels: levels?.map((each) => each?.names) };
}

/**
 * `rows` as inputs [rows, inputs] of a model that was trained on a table, prepared as its training rows were. Keys that
 * are no features are passed over.
 */
export function prepareRows(form: InputForm, rows: readonly TableRow[]): NdArray<Float32Array> {
  const inputs = fromValues(readRows(form, rows), Int32Array.from(rows.keys()), form, () => {});
  return { data: inputs as Float32Array, shape: [rows.length, ...form.shape] };
}

/**
 * `rows` as numbers [rows, features] in the table's units, as an exported model takes them. A category is its position
 * among its feature's levels, or else −1. An empty cell is NaN, or the median if training had none in that column.
 */
export function numberRows(form: InputForm, rows: readonly TableRow[]): NdArray<Float64Array> {
  const raw = readRows(form, rows);
  const { features } = form.preparation ?? {};
  if (!features) ensureNoGaps(raw, form.preparation);
  const readers = features?.map((feature, column): ((value: number) => number) => {
    if (!('levels' in feature))
      return (value) => (Number.isNaN(value) && !feature.gaps ? feature.fill : value);
    const places = raw.levels?.[column]?.map(levelFinder(feature));
    return (code) => places?.[code] ?? -1;
  });
  const { data, shape } = raw.values;
  return { data: new Float64Array(data).map((value, i) => readers?.[i % shape[1]](value) ?? value), shape };
}
