// The symmetric eigenproblem by way of a tridiagonal matrix (Golub and Van Loan, chapter 8). The JavaScript
// libraries find all eigenvectors along with the values, which takes minutes at size 3,072.
import { ensure } from '@polynet/core';
import { dot } from '../input.ts';
import { addScaled } from './matrices.ts';

/** A symmetric tridiagonal matrix. `off[i]` joins rows i − 1 and i, and `off[0]` is 0. */
export interface Tridiagonal {
  readonly diagonal: Float64Array;
  readonly off: Float64Array;
}

/**
 * One pass over the lower triangle of the first `count` rows of `a` (which has `n` columns): subtracts
 * u·wᵀ + w·uᵀ, and adds the result times v to p. Four rows go together to share the loads of the vectors.
 */
function updateAndMultiply(
  a: Float64Array,
  n: number,
  count: number,
  u: Float64Array,
  w: Float64Array,
  v: Float64Array,
  p: Float64Array,
): void {
  const finishRow = (i: number, from: number): void => {
    for (let j = from; j <= i; j++) {
      a[i * n + j] -= u[i] * w[j] + w[i] * u[j];
      p[i] += a[i * n + j] * v[j];
      if (j < i) p[j] += a[i * n + j] * v[i];
    }
  };
  for (let i = 0; i < count % 4; i++) finishRow(i, 0);
  for (let i = count % 4; i < count; i += 4) {
    const [r0, r1, r2, r3] = [i * n, (i + 1) * n, (i + 2) * n, (i + 3) * n];
    const [u0, u1, u2, u3] = [u[i], u[i + 1], u[i + 2], u[i + 3]];
    const [w0, w1, w2, w3] = [w[i], w[i + 1], w[i + 2], w[i + 3]];
    const [v0, v1, v2, v3] = [v[i], v[i + 1], v[i + 2], v[i + 3]];
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let j = 0; j < i; j++) {
      const uj = u[j];
      const wj = w[j];
      const vj = v[j];
      const a0 = a[r0 + j] - (u0 * wj + w0 * uj);
      const a1 = a[r1 + j] - (u1 * wj + w1 * uj);
      const a2 = a[r2 + j] - (u2 * wj + w2 * uj);
      const a3 = a[r3 + j] - (u3 * wj + w3 * uj);
      a[r0 + j] = a0;
      a[r1 + j] = a1;
      a[r2 + j] = a2;
      a[r3 + j] = a3;
      s0 += a0 * vj;
      s1 += a1 * vj;
      s2 += a2 * vj;
      s3 += a3 * vj;
      p[j] += a0 * v0 + a1 * v1 + (a2 * v2 + a3 * v3);
    }
    for (const [row, sum] of [s0, s1, s2, s3].entries()) {
      p[i + row] += sum;
      finishRow(i + row, i);
    }
  }
}

/** Turns `x` into the v for which I − v·vᵀ takes x to the axis `pivot`, and returns the one entry that is left of x. */
export function makeReflection(x: Float64Array, pivot: number): number {
  const length = Math.sqrt(dot(x, 0, x, 0, x.length));
  if (length < 1e-100) {
    x.fill(0);
    return 0;
  }
  const entry = x[pivot] > 0 ? -length : length;
  x[pivot] -= entry;
  const scale = 1 / Math.sqrt(length * Math.abs(x[pivot]));
  for (let j = 0; j < x.length; j++) x[j] *= scale;
  return entry;
}

/**
 * Reduces the symmetric n × n matrix `a`, whose largest entry is about 1, by reflections I − v·vᵀ. Row i of `a` is
 * left holding the i values of its v. Each reflection is applied during the next one's pass over the matrix.
 */
export function tridiagonalize(a: Float64Array, n: number): Tridiagonal {
  const [diagonal, off] = [new Float64Array(n), new Float64Array(n)];
  let [u, w]: Float64Array[] = [new Float64Array(n), new Float64Array(n)];
  for (let i = n - 1; i >= 0; i--) {
    const v = a.subarray(i * n, i * n + i + 1);
    addScaled(v, -u[i], w);
    addScaled(v, -w[i], u);
    diagonal[i] = v[i];
    off[i] = makeReflection(v.subarray(0, i), i - 1);
    const p = new Float64Array(i);
    updateAndMultiply(a, n, i, u, w, v, p);
    addScaled(p, -dot(p, 0, v, 0, i) / 2, v);
    [u, w] = [v, p];
  }
  return { diagonal, off };
}

/** Turns an eigenvector of the tridiagonal matrix into one of the matrix that left its reflections in `a`. */
export function reflectBack(a: Float64Array, vector: Float64Array): void {
  const n = vector.length;
  for (let i = 1; i < n; i++) addScaled(vector, -dot(a, i * n, vector, 0, i), a, i * n, i);
}

/** All eigenvalues, falling, by QR steps with Wilkinson's shift. Entries up to `negligible` count as zero. */
export function eigenvaluesOf(matrix: Tridiagonal, negligible: number): Float64Array {
  const [d, e] = [matrix.diagonal.slice(), matrix.off.slice()];
  for (let last = d.length - 1, steps = 0; last > 0; steps++) {
    ensure(steps < 100 * d.length, 'The eigenvalues did not converge');
    let first = last;
    while (Math.abs(e[first]) > negligible) first--;
    if (first === last) {
      last--;
      continue;
    }
    const half = (d[last - 1] - d[last]) / 2;
    const shift = d[last] - e[last] ** 2 / (half + (half < 0 ? -1 : 1) * Math.hypot(half, e[last]));
    // Each rotation pushes the entry outside the band, `bulge`, one row down.
    let x = d[first] - shift;
    let bulge = e[first + 1];
    for (let k = first; k < last && bulge !== 0; k++) {
      const radius = Math.sqrt(x * x + bulge * bulge);
      const c = x / radius;
      const s = bulge / radius;
      if (k > first) e[k] = radius;
      const gap = d[k + 1] - d[k];
      const moved = s * (s * gap + 2 * c * e[k + 1]);
      d[k] += moved;
      d[k + 1] -= moved;
      e[k + 1] = c * s * gap + (c * c - s * s) * e[k + 1];
      x = e[k + 1];
      if (k + 1 < last) {
        bulge = s * e[k + 2];
        e[k + 2] *= c;
      }
    }
  }
  return d.sort().reverse();
}

/** Replaces `x` by (T − shift·I)⁻¹x, by elimination with row swaps. A pivot is never smaller than `least`. */
export function solveShifted(
  { diagonal, off }: Tridiagonal,
  shift: number,
  least: number,
  x: Float64Array,
): void {
  const n = x.length;
  const upper = new Float64Array(3 * n);
  let row = [diagonal[0] - shift, off[1] ?? 0, 0];
  for (let i = 0; i < n; i++) {
    let next = i + 1 < n ? [off[i + 1], diagonal[i + 1] - shift, off[i + 2] ?? 0] : undefined;
    if (next && Math.abs(next[0]) > Math.abs(row[0]))
      [row, next, x[i], x[i + 1]] = [next, row, x[i + 1], x[i]];
    if (Math.abs(row[0]) < least) row[0] = row[0] < 0 ? -least : least;
    upper.set(row, 3 * i);
    if (!next) break;
    const ratio = next[0] / row[0];
    x[i + 1] -= ratio * x[i];
    row = [next[1] - ratio * row[1], next[2] - ratio * row[2], 0];
  }
  for (let i = n - 1; i >= 0; i--)
    x[i] = (x[i] - upper[3 * i + 1] * (x[i + 1] ?? 0) - upper[3 * i + 2] * (x[i + 2] ?? 0)) / upper[3 * i];
}
