// Reduction to tridiagonal form in two stages (Bischof, Lang and Sun, 2000). The first leaves a narrow band, and is
// nearly all matrix products, which an engine does many times faster than JavaScript. The second has little to do.
import type { Array64, Engine } from '@polynet/core';
import { dot } from '../input.ts';
import { addScaled, multiply, rowsOf, zeros } from './matrices.ts';
import { makeReflection, type Tridiagonal } from './tridiagonal.ts';

/** The lower triangle of a symmetric matrix. Entry (i, j) is `values[2·width·i + j]`, for i − j up to 2·width. */
interface Band {
  readonly size: number;
  /** The number of diagonals below the main one. As many more have space, for the entries that reflections fill in. */
  readonly width: number;
  readonly values: Float64Array;
}

/** Reflects the rows of `panel` until each ends at its diagonal, and returns V and Y with Q = I − YᵀV. */
function triangulate(panel: Array64): { v: Array64; y: Array64 } {
  const [v, y] = [zeros(...panel.shape), zeros(...panel.shape)];
  const [rows, vRows, yRows] = [panel, v, y].map(rowsOf);
  const length = panel.shape[1];
  for (const [i, row] of rows.slice(0, length).entries()) {
    vRows[i].set(row.subarray(i), i);
    row[i] = makeReflection(vRows[i].subarray(i), 0);
    const along = (other: Float64Array): number => dot(other, 0, vRows[i], 0, length);
    for (const later of rows.slice(i + 1)) addScaled(later, -along(later), vRows[i]);
    yRows[i].set(vRows[i]);
    for (let j = 0; j < i; j++) addScaled(yRows[i], -along(vRows[j]), yRows[j]);
  }
  return { v, y };
}

function stacked(top: Array64, bottom: Array64): Array64 {
  const both = zeros(2 * top.shape[0], top.shape[1]);
  both.data.set(top.data);
  both.data.set(bottom.data, top.data.length);
  return both;
}

/** A − QᵀAQ = VᵀW + WᵀV for Q = I − YᵀV, where W = X − ½·XYᵀV and X = YA. */
async function changeOf(
  engine: Engine,
  a: Array64,
  { v, y }: { v: Array64; y: Array64 },
  room: Float64Array,
): Promise<Float64Array> {
  const w = await multiply(engine, y, a);
  const overlaps = await multiply(engine, w, y, { transposeB: true });
  addScaled(w.data, -0.5, (await multiply(engine, overlaps, v)).data);
  return (await multiply(engine, stacked(v, w), stacked(w, v), { transposeA: true, room })).data;
}

/** Writes `length` values of a − b, from `from` on, into `out` at `to`. */
function subtractInto(
  out: Float64Array,
  to: number,
  a: Float64Array,
  b: Float64Array,
  from: number,
  length: number,
): void {
  for (let j = 0; j < length; j++) out[to + j] = a[from + j] - b[from + j];
}

/** The first stage. What is left of the matrix stays packed at the start of `data`, where the engine can read it. */
async function toBand(engine: Engine, { data, shape: [size] }: Array64, width: number): Promise<Band> {
  const stride = 2 * width;
  const values = new Float64Array((stride + 1) * size);
  const room = new Float64Array(data.length);
  let change: Float64Array = room;
  for (let start = 0; start < size; start += width) {
    const left = size - start;
    const count = Math.min(width, left);
    const rest = left - count;
    const panel = zeros(count, rest);
    for (let i = 0; i < count; i++) {
      subtractInto(values, stride * (start + i) + start, data, change, i * left, i + 1);
      subtractInto(panel.data, i * rest, data, change, i * left + count, rest);
    }
    if (rest === 0) break;
    for (let i = 0; i < rest; i++)
      subtractInto(data, i * rest, data, change, (count + i) * left + count, rest);
    const reflections = triangulate(panel);
    for (let i = 0; i < count; i++)
      for (let j = 0; j <= i && j < rest; j++)
        values[stride * (start + count + j) + start + i] = panel.data[i * rest + j];
    const remaining = { data: data.subarray(0, rest * rest), shape: [rest, rest] };
    change = await changeOf(engine, remaining, reflections, room);
  }
  return { size, width, values };
}

/**
 * Applies I − v·vᵀ from both sides, to the `count` rows and columns from `first`. Those rows have entries from the
 * column `left` on. `p` is a buffer.
 */
function reflect(
  band: Band,
  first: number,
  count: number,
  left: number,
  v: Float64Array,
  p: Float64Array,
): void {
  const { values: a, size, width } = band;
  const stride = 2 * width;
  const before = first - left;
  p.fill(0);
  // p becomes vᵀ times those rows, up to the end of their block on the diagonal.
  for (let i = 0; i < count; i++) {
    const row = stride * (first + i) + left;
    const vi = v[i];
    for (let j = 0; j < before; j++) p[j] += vi * a[row + j];
    let sum = vi * a[row + before + i];
    for (let j = 0; j < i; j++) {
      const entry = a[row + before + j];
      p[before + j] += vi * entry;
      sum += v[j] * entry;
    }
    p[before + i] += sum;
  }
  const half = dot(p, before, v, 0, count) / 2;
  for (let j = 0; j < count; j++) p[before + j] -= half * v[j];
  for (let i = 0; i < count; i++) {
    const row = stride * (first + i) + left;
    const vi = v[i];
    const pi = p[before + i];
    for (let j = 0; j < before; j++) a[row + j] -= vi * p[j];
    for (let j = 0; j <= i; j++) a[row + before + j] -= vi * p[before + j] + pi * v[j];
  }
  for (let i = first + count; i < Math.min(size, first + count + width); i++) {
    const row = stride * i + first;
    const along = dot(a, row, v, 0, count);
    for (let j = 0; j < count; j++) a[row + j] -= along * v[j];
  }
}

/** The second stage. Clearing a column makes a bulge below the band, whose first column is cleared in turn. */
function chaseBulges(band: Band): Tridiagonal {
  const { values, size, width } = band;
  const stride = 2 * width;
  const [v, p] = [new Float64Array(width), new Float64Array(stride)];
  for (let sweep = 0; sweep < size; sweep++) {
    for (let column = sweep, first = sweep + 1; first < size - 1; column = first, first += width) {
      const count = Math.min(width, size - first);
      v.fill(0);
      for (let i = 0; i < count; i++) {
        v[i] = values[stride * (first + i) + column];
        values[stride * (first + i) + column] = 0;
      }
      values[stride * first + column] = makeReflection(v, 0);
      reflect(band, first, count, column + 1, v, p);
    }
  }
  const diagonalOf = (below: number): Float64Array =>
    Float64Array.from({ length: size }, (_, i) => (i < below ? 0 : values[stride * i + i - below]));
  return { diagonal: diagonalOf(0), off: diagonalOf(1) };
}

/**
 * A tridiagonal matrix with the eigenvalues of the symmetric `matrix`, whose largest entry is about 1, and which it
 * overwrites. A band of greater `width` makes the first stage faster, and the second slower.
 */
export async function tridiagonalizeInStages(
  engine: Engine,
  matrix: Array64,
  width: number,
): Promise<Tridiagonal> {
  return chaseBulges(await toBand(engine, matrix, width));
}
