import { ensure, type NdArray } from '@polynet/core';

/**
 * The nearest matrix whose rows all have an L1 norm of at most `radius`, in the shape [rows, columns] of `matrix`. Its
 * ∞-norm is then at most `radius`, which bounds a network's Lipschitz constant (Zhu et al., 2022).
 */
export function projectRows({ data, shape }: NdArray<Float32Array>, radius: number): NdArray<Float32Array> {
  ensure(
    radius > 0 && shape.length === 2,
    `projectRows needs a matrix and a radius above 0, got shape [${shape}] and ${radius}`,
  );
  const projected = data.slice();
  for (let start = 0; start < data.length; start += shape[1]) {
    const row = projected.subarray(start, start + shape[1]);
    // Michelot's method: raise the threshold until the entries above it exceed it by the radius in all.
    let threshold = 0;
    for (let before = -1; threshold > before; ) {
      let sum = 0;
      let count = 0;
      for (let i = 0; i < row.length; i++) {
        if (Math.abs(row[i]) > threshold) [sum, count] = [sum + Math.abs(row[i]), count + 1];
      }
      [before, threshold] = [threshold, Math.max(threshold, (sum - radius) / count)];
    }
    if (threshold > 0)
      for (let i = 0; i < row.length; i++)
        row[i] = Math.sign(row[i]) * Math.max(0, Math.abs(row[i]) - threshold);
  }
  return { data: projected, shape };
}
