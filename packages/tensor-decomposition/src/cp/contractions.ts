// The tensor is viewed as a matrix with the modes before `split` as its rows. One product with it then serves all
// the modes of one side (Phan et al., 2013), and no Khatri-Rao product of all the other modes is formed.
import { type Array64, type Engine, sizeOf } from '@polynet/core';
import { multiply, zeros } from '../linear/matrices.ts';

/** The number of modes on the left that makes the two sides most alike in size. */
export function bestSplit(shape: readonly number[]): number {
  const sizes = shape.slice(1).map((_, i) => sizeOf(shape.slice(0, i + 1)) + sizeOf(shape.slice(i + 1)));
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

/** Writes the Khatri-Rao product of `a` and `b`, which have `rank` columns, into `out`. */
function fillPair(out: Float64Array, a: Float64Array, b: Float64Array, rank: number): void {
  for (let i = 0, to = 0; i < a.length; i += rank) {
    for (let j = 0; j < b.length; j += rank) for (let r = 0; r < rank; r++) out[to++] = a[i + r] * b[j + r];
  }
}

/** The Khatri-Rao product of `factors` [length, rank]. Where there are several, it is written into `room` if given. */
function khatriRao(factors: readonly Array64[], room?: Float64Array): Array64 {
  return factors.reduce((a, b, i) => {
    const shape = [a.shape[0] * b.shape[0], b.shape[1]];
    const out =
      room && i === factors.length - 1 ? { data: room.subarray(0, sizeOf(shape)), shape } : zeros(...shape);
    fillPair(out.data, a.data, b.data, shape[1]);
    return out;
  });
}

/**
 * `matrix` contracted with the factors of one side, leaving [the size of the other side, rank]. `rooms` are memory
 * for that side's Khatri-Rao product and for the result: new memory on each sweep would cost more than filling it.
 */
export function contractSide(
  engine: Engine,
  matrix: Array64,
  factors: readonly Array64[],
  side: 'left' | 'right',
  rooms: readonly Float64Array[],
): Promise<Array64> {
  return multiply(engine, matrix, khatriRao(factors, rooms[0]), {
    transposeA: side === 'left',
    room: rooms[1],
  });
}

/** `values` [outer, length, inner, rank] summed along its second axis with the Khatri-Rao product [length, rank] of `factors`. */
function contractAxis(values: Float64Array, factors: readonly Array64[], inner: number): Float64Array {
  if (factors.length === 0) return values;
  const {
    data: w,
    shape: [length, rank],
  } = khatriRao(factors);
  const slab = inner * rank;
  const out = new Float64Array(values.length / length);
  for (let start = 0; start < out.length; start += slab) {
    for (let k = 0; k < length; k += 4) {
      for (let to = start; to < start + slab; to += rank) {
        const v = start * length + k * slab + to - start;
        const at = k * rank;
        // Four slabs go together, which quarters the traffic to `out`.
        if (k + 3 < length) {
          for (let r = 0; r < rank; r++) {
            out[to + r] +=
              w[at + r] * values[v + r] +
              w[at + rank + r] * values[v + slab + r] +
              (w[at + 2 * rank + r] * values[v + 2 * slab + r] +
                w[at + 3 * rank + r] * values[v + 3 * slab + r]);
          }
        } else {
          for (let j = 0; j < length - k; j++)
            for (let r = 0; r < rank; r++) out[to + r] += w[at + j * rank + r] * values[v + j * slab + r];
        }
      }
    }
  }
  return out;
}

/** Finishes the MTTKRP of `mode` among one side's `factors`, from that side's partial result; shape [length, rank]. */
export function contractOthers(partial: Array64, factors: readonly Array64[], mode: number): Array64 {
  const { shape } = factors[mode];
  const withoutLater = contractAxis(partial.data, factors.slice(mode + 1), 1);
  return { data: contractAxis(withoutLater, factors.slice(0, mode), shape[0]), shape };
}

/** The values of the tensor that `factors` stand for, in row-major order. */
export async function reconstruct(
  engine: Engine,
  factors: readonly Array64[],
  split: number,
): Promise<Float64Array> {
  const [left, right] = [factors.slice(0, split), factors.slice(split)].map((side) => khatriRao(side));
  return (await multiply(engine, left, right, { transposeB: true })).data;
}
