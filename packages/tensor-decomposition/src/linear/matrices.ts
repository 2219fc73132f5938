// Float64 counterparts of a few tensor operations, which TensorFlow.js has only in float32.
import { type Array64, type Engine, type ProductOptions, type Random, sizeOf } from '@polynet/core';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { around } from '../algebra.ts';
import { dot, sumOfSquares } from '../input.ts';

/** Where matrix products run. */
export interface EngineOption {
  /** The default is the eager engine, which is far slower on large tensors than `cpu` of `@polynet/engine`. */
  readonly engine?: Engine;
}

/** An array of zeros. */
export function zeros(...shape: number[]): Array64 {
  return { data: new Float64Array(sizeOf(shape)), shape };
}

/** Views of the rows of a matrix. */
export function rowsOf({ data, shape: [count, length] }: Array64): Float64Array[] {
  return Array.from({ length: count }, (_, i) => data.subarray(i * length, (i + 1) * length));
}

/** The values of shape [a, b, c] rearranged as [b, a, c]. */
export function swapLeading(data: Float64Array, a: number, b: number, c: number): Float64Array {
  if (a === 1 || b === 1) return data;
  const out = new Float64Array(data.length);
  for (let i = 0; i < a; i++) {
    for (let j = 0; j < b; j++)
      for (let k = 0; k < c; k++) out[(j * a + i) * c + k] = data[(i * b + j) * c + k];
  }
  return out;
}

/** The transpose of a matrix. A single row or column shares its memory. */
export function transposed({ data, shape: [rows, columns] }: Array64): Array64 {
  return { data: swapLeading(data, rows, columns, 1), shape: [columns, rows] };
}

/** As `unfold`. */
export function unfolded({ data, shape }: Array64, mode: number): Array64 {
  const [before, length, after] = around(shape, mode);
  return { data: swapLeading(data, before, length, after), shape: [length, before * after] };
}

/** Below this many multiply-adds, a product takes less time than a call of the engine. */
const TINY_PRODUCT = 20_000;

/** The number of lines of a matrix that a product runs along, the step between them, and the step within one. */
function linesOf({ shape: [rows, columns] }: Array64, areColumns?: boolean): number[] {
  return areColumns ? [columns, 1, columns] : [rows, columns, 1];
}

function tinyProduct(a: Array64, b: Array64, { transposeA, transposeB }: ProductOptions): Array64 {
  const [[rows, down, alongA], [columns, across, alongB]] = [linesOf(a, transposeA), linesOf(b, !transposeB)];
  const [left, right, inner, out] = [a.data, b.data, a.data.length / rows, zeros(rows, columns)];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      let sum = 0;
      for (let k = 0; k < inner; k++) sum += left[i * down + k * alongA] * right[j * across + k * alongB];
      out.data[i * columns + j] = sum;
    }
  }
  return out;
}

/** The matrix product of `a` and `b`. */
export async function multiply(
  engine: Engine,
  a: Array64,
  b: Array64,
  options: ProductOptions = {},
): Promise<Array64> {
  const isTiny = a.data.length * b.shape[options.transposeB ? 0 : 1] <= TINY_PRODUCT;
  return isTiny ? tinyProduct(a, b, options) : engine.matMul64(a, b, options);
}

/** The inner products of the columns of `matrix` with each other. */
export function gramOf(engine: Engine, matrix: Array64): Promise<Array64> {
  return multiply(engine, matrix, matrix, { transposeA: true });
}

/** Makes a Gram matrix positive definite, however dependent its vectors are, at a relative cost of this size. */
const JITTER = 1e-12;

/** The Cholesky decomposition of a Gram matrix with a trace of jitter, so that it always exists. */
export function cholesky({ data, shape: [size] }: Array64): CholeskyDecomposition {
  const matrix = new Matrix(size, size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) matrix.set(i, j, data[i * size + j]).set(j, i, data[i * size + j]);
    matrix.set(i, i, data[i * size + i] * (1 + JITTER) + 1e-200);
  }
  return new CholeskyDecomposition(matrix);
}

/** A library matrix as an array. */
export function fromMatrix(matrix: Matrix): Array64 {
  return { data: new Float64Array(matrix.to1DArray()), shape: [matrix.rows, matrix.columns] };
}

/** y += scale·x. */
export function addScaled(
  y: Float64Array,
  scale: number,
  x: Float64Array,
  xStart = 0,
  length = y.length,
): void {
  for (let i = 0; i < length; i++) y[i] += scale * x[xStart + i];
}

/** Scales `vector` to length 1, unless it is zero, and returns the length that it had. */
export function normalize(vector: Float64Array): number {
  const length = Math.sqrt(sumOfSquares(vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return length;
}

/** Makes `vector` a unit vector orthogonal to the orthonormal `others`; a random one if it lies in their span. */
export function orthonormalize(vector: Float64Array, others: readonly Float64Array[], random: Random): void {
  normalize(vector);
  // A pass that cancels much leaves rounding errors, which another removes.
  for (let left = 0; left < 0.5; ) {
    for (const other of others) addScaled(vector, -dot(vector, 0, other, 0, vector.length), other);
    left = normalize(vector);
    if (left < 1e-14) normalize(random.fillNormal(vector));
  }
}
