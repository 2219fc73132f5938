// Finds the columns of a table by the names and positions that people give.
import { ensure } from '@polynet/core/errors';
import { few } from '../raw.ts';
import type { Sample } from './header.ts';
import { keyOf } from './names.ts';
import { widthOf } from './source.ts';

/** The columns of one table. Positions count from 0 here, and from 1 in options and messages. */
export class Columns {
  /** Every position. */
  readonly all: readonly number[];
  readonly #path: string;
  readonly #names: readonly string[];
  readonly #positions = new Map<string, number[]>();

  /** `isLastOptional` says that the last column may be empty in every row of a table without a header. */
  constructor(
    path: string,
    { header, body }: Sample,
    isLastOptional: (width: number) => boolean = () => false,
  ) {
    this.#path = path;
    const [{ cells: first }] = body;
    const widths = body.map(({ cells }) => (cells.length === first.length ? widthOf(cells) : 0));
    const usual = header ? widthOf(header) : widths.reduce((a, b) => Math.max(a, b));
    const length = !header && isLastOptional(first.length) ? first.length : usual;
    this.#names = Array.from({ length }, (_, i) => header?.[i] || `${i + 1}`);
    this.all = [...this.#names.keys()];
    for (const [i, name] of this.#names.entries()) {
      if (header && !header[i]) continue;
      const key = keyOf(name);
      this.#positions.set(key, [...(this.#positions.get(key) ?? []), i]);
    }
  }

  /** The name of a column, or else its position. */
  nameOf(column: number): string {
    return this.#names[column];
  }

  /** The first few of `columns`, for a message. */
  list(columns: readonly number[] = this.all): string {
    return few(columns.map((i) => this.#names[i]));
  }

  /** The columns that are called `name`: exactly, or else but for letter case and spaces. */
  named(name: string): number[] {
    const alike = this.#positions.get(keyOf(name)) ?? [];
    const exact = alike.filter((i) => this.#names[i] === name);
    return exact.length > 0 ? exact : alike;
  }

  /** The columns that an option means: those called `name`, or else the one at that position. */
  chosen(name: string): number[] {
    const found = this.named(name);
    const position = this.all[Number(name) - 1];
    ensure(
      found.length > 0 || position !== undefined,
      () => `${this.#path} has no column ${name}. It has ${this.list()}.`,
    );
    return found.length > 0 ? found : [position];
  }

  /** The only one of `found`, which are the columns called `name`. */
  only(name: string, found: readonly number[]): number {
    ensure(found.length > 0, () => `${this.#path} has no column ${name}. It has ${this.list()}.`);
    ensure(found.length === 1, `${this.#path} has two columns named ${name}. Rename one.`);
    return found[0];
  }
}
