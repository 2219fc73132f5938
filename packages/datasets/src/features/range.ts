import type { ModelInput } from './inputs.ts';
import { bend } from './tails.ts';

/** The columns in which the prepared `row` [inputs] lies outside the training range, where polynomials run away. */
export function outsideRange(inputs: readonly ModelInput[], row: ArrayLike<number>): string[] {
  return inputs
    .filter((input, i) => {
      if (input.kind !== 'number') return false;
      const { low, range, tails } = input;
      const limit = (value: number): number =>
        Math.fround(tails ? bend((value - low) / range) : (value - low) / range);
      return row[i] < limit(input.least) || row[i] > limit(input.greatest);
    })
    .map(({ column }) => column);
}
