import { expect } from 'vitest';

const flatten = (value) => {
  if (typeof value === 'number') return [value];
  if (value.dataSync) return Array.from(value.dataSync());
  return Array.from(value.shape ? value.data : value).flatMap(flatten);
};

expect.extend({
  /** Compares numbers, nested arrays, typed arrays or tensors: |actual − expected| ≤ atol + rtol·|expected|. */
  toBeAllClose(received, reference, { rtol = 1e-4, atol = 1e-5 } = {}) {
    const [actual, expected] = [flatten(received), flatten(reference)];
    if (actual.length !== expected.length || expected.length === 0) {
      return { pass: false, message: () => `expected ${expected.length} values, got ${actual.length}` };
    }
    const at = expected.findIndex(
      (value, i) => !(Math.abs(actual[i] - value) <= atol + rtol * Math.abs(value)),
    );
    return {
      pass: at < 0,
      message: () =>
        at < 0 ? 'all values are close' : `value ${at}: expected ${expected[at]}, got ${actual[at]}`,
    };
  },
});
