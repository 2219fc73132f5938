// Float64 vectors on the host. TensorFlow.js has only float32, which cannot hold terms that cancel.

/** The inner product. `a` may be the shorter, and then counts as 0 past its end. */
export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Adds `factor` times `values` to the start of `out`, and returns `out`. */
export function addScaled(out: Float64Array, factor: number, values: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++) out[i] += factor * values[i];
  return out;
}

/** Multiplies `out` by `values`, entry by entry, and returns it. */
export function multiplyBy(out: Float64Array, values: Float64Array): Float64Array {
  for (let i = 0; i < out.length; i++) out[i] *= values[i];
  return out;
}

/** Multiplies `out` by `factor`, and returns it. */
export function scaleBy(out: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < out.length; i++) out[i] *= factor;
  return out;
}

/** The arithmetic mean. */
export function meanOf(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

/** The mean of `values` with these `weights`. */
export function weightedMean(values: Float64Array, weights: Float64Array): number {
  return dot(values, weights) / (weights.length * meanOf(weights));
}

/** Subtracts its mean from `out`, and returns it. */
export function centre(out: Float64Array): Float64Array {
  const mean = meanOf(out);
  for (let i = 0; i < out.length; i++) out[i] -= mean;
  return out;
}

/** The root of the mean square. */
export function rmsOf(values: Float64Array): number {
  return Math.sqrt(dot(values, values) / values.length);
}

/** The standard deviation. */
export function deviationOf(values: Float64Array): number {
  return rmsOf(centre(values.slice()));
}

/** The entries of `values` at `rows`. */
export function pick(values: ArrayLike<number>, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

/** Removes from `out` its parts along the orthonormal `basis`, and returns their lengths. */
export function orthogonalize(out: Float64Array, basis: readonly Float64Array[]): Float64Array {
  const along = new Float64Array(basis.length);
  // The second pass removes what rounding left after the first.
  for (let pass = 0; pass < 2; pass++) {
    for (let i = 0; i < basis.length; i++) {
      const part = dot(basis[i], out);
      along[i] += part;
      addScaled(out, -part, basis[i]);
    }
  }
  return along;
}
