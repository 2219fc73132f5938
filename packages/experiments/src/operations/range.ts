import type { NdArray } from '@polynet/core/arrays';
import { describeInputs, type InputForm, type ModelInput, outsideRange } from '@polynet/datasets';

const MOST_NAMED = 5;

/** Finds the rows of a table that lie outside the range of a run's training rows. */
export class RangeCheck {
  readonly #inputs?: ModelInput[];
  readonly #columns = new Set<string>();
  #rows = 0;
  #outside = 0;

  constructor(form: InputForm) {
    this.#inputs = describeInputs(form);
  }

  /** Whether the run takes a table. */
  get applies(): boolean {
    return Boolean(this.#inputs);
  }

  /** For each of the prepared rows [examples, inputs], its columns that lie outside the range. */
  add({ data, shape: [count, width] }: NdArray): string[][] {
    const inputs = this.#inputs;
    if (!inputs) return [];
    return Array.from({ length: count }, (_, row) => {
      const columns = outsideRange(inputs, data.subarray(row * width, (row + 1) * width));
      for (const column of columns) this.#columns.add(column);
      this.#rows++;
      this.#outside += Math.min(1, columns.length);
      return columns;
    });
  }

  /** A note on the rows so far, if any lay outside. */
  notes(): string[] {
    if (this.#outside === 0) return [];
    const names = [...this.#columns];
    const some = `${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? ' …' : ''}`;
    return [
      `${this.#outside} of ${this.#rows} rows ${this.#outside > 1 ? 'lie' : 'lies'} outside the training range (in ${some}), where a polynomial may be far off.`,
    ];
  }
}
