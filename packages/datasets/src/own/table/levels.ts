import { canonical } from '../classes.ts';

/** Numbers the levels of a column of categories, in the order that they turn up. */
export class Levels {
  readonly names: string[] = [];
  readonly #codes = new Map<string, number>();

  /** The position in `names` of the level that `cell` spells. */
  codeOf(cell: string): number {
    const known = this.#codes.get(cell);
    if (known !== undefined) return known;
    const name = canonical(cell.trim());
    const code = this.#codes.get(name) ?? this.names.push(name) - 1;
    this.#codes.set(cell, code).set(name, code);
    return code;
  }
}
