import { Random } from '@polynet/core';

const size = (shape) => shape.reduce((a, b) => a * b, 1);
export const normal = (seed, ...shape) => ({
  data: new Random(seed, ...shape).fillNormal(new Float64Array(size(shape))),
  shape,
});

/** The full tensor, entry by entry from the definition. */
export function full({ weights, factors }) {
  const [shape, rank] = [factors.map((factor) => factor.shape[0]), factors[0].shape[1]];
  const data = Float64Array.from({ length: size(shape) }, (_, at) => {
    const index = shape.map((length, mode) => Math.floor(at / size(shape.slice(mode + 1))) % length);
    let sum = 0;
    for (let r = 0; r < rank; r++)
      sum += factors.reduce(
        (product, { data: values }, mode) => product * values[index[mode] * rank + r],
        weights?.data[r] ?? 1,
      );
    return sum;
  });
  return { data, shape };
}

export function planted(seed, shape, rank, transform = (value) => value) {
  const factors = shape
    .map((length, mode) => normal(100 * seed + mode, length, rank))
    .map((factor) => ({ ...factor, data: factor.data.map(transform) }));
  return { factors, tensor: full({ factors }) };
}

const norm = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
export const distance = (found, expected) =>
  norm(found.data.map((value, i) => value - expected.data[i])) / norm(expected.data);
export const neverRises = (errors) => errors.every((error, i) => i === 0 || error <= errors[i - 1]);
