// Inside CP-ALS a factor is [rank, length], one component in each row. The tensor is viewed as a matrix with the
// modes before `split` as its rows. One product with it then serves all the modes of one side (Phan et al., 2013).
import { type Array64, type Engine, sizeOf } from '@polynet/core';
import { dot } from '../input.ts';
import { addScaled, multiply, rowsOf, zeros } from '../linear/matrices.ts';

/** The number of modes on the left that makes the two sides most alike in size. */
export function bestSplit(shape: readonly number[]): number {
  const sizes = shape.slice(1).map((_, i) => sizeOf(shape.slice(0, i + 1)) + sizeOf(shape.slice(i + 1)));
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

/** The row-wise Kronecker product of `factors`, of shape [rank, the product of their lengths]. */
export function rowProducts(factors: readonly Array64[]): Array64 {
  return factors.reduce((a, b) => {
    const [[rank, outer], [, inner]] = [a.shape, b.shape];
    const out = zeros(rank, outer * inner);
    for (let i = 0; i < rank * outer; i++) {
      const [scale, from, to] = [a.data[i], Math.floor(i / outer) * inner, i * inner];
      for (let j = 0; j < inner; j++) out.data[to + j] = scale * b.data[from + j];
    }
    return out;
  });
}

/** `matrix` contracted with the factors of one side, leaving [rank, the size of the other side]. */
export function contractSide(
  engine: Engine,
  matrix: Array64,
  factors: readonly Array64[],
  side: 'left' | 'right',
): Promise<Array64> {
  return multiply(engine, rowProducts(factors), matrix, { transposeB: side === 'right' });
}

/** Finishes the MTTKRP of `mode` among one side's `factors`, from that side's partial result; shape [rank, length]. */
export function contractOthers(partial: Array64, factors: readonly Array64[], mode: number): Array64 {
  if (factors.length === 1) return partial;
  const [rank, length] = factors[mode].shape;
  const ones = { data: new Float64Array(rank).fill(1), shape: [rank, 1] };
  const [before, after] = [factors.slice(0, mode), factors.slice(mode + 1)].map((some) =>
    some.length > 0 ? rowProducts(some) : ones,
  );
  const [outer, inner] = [before.shape[1], after.shape[1]];
  const out = zeros(rank, length);
  for (const [r, row] of rowsOf(out).entries()) {
    for (let at = r * outer; at < (r + 1) * outer; at++) {
      if (inner === 1) addScaled(row, before.data[at] * after.data[r], partial.data, at * length);
      else
        for (let i = 0; i < length; i++)
          row[i] +=
            before.data[at] * dot(partial.data, (at * length + i) * inner, after.data, r * inner, inner);
    }
  }
  return out;
}

/** The values of the tensor that `factors` stand for, in row-major order. */
export async function reconstruct(
  engine: Engine,
  factors: readonly Array64[],
  split: number,
): Promise<Float64Array> {
  return (
    await multiply(engine, rowProducts(factors.slice(0, split)), rowProducts(factors.slice(split)), {
      transposeA: true,
    })
  ).data;
}
