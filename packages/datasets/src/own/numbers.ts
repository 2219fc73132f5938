// Numbers as people and spreadsheets write them.
import { type Message, message, option } from '@polynet/core/errors';

/** A decimal mark. */
export type Mark = '.' | ',';

function pattern(mark: Mark, group: Mark): RegExp {
  return new RegExp(
    `^([-+]?)([1-9]\\d{0,2}(?:[${group}\\s'’]\\d{3})+|\\d*)(?:[${mark}](\\d*))?(e[-+]?\\d+)?\\s*(%?)$`,
    'i',
  );
}

const PATTERNS: Record<Mark, RegExp> = { '.': pattern('.', ','), ',': pattern(',', '.') };

/** The number that `cell` spells when `mark` is the decimal mark, or NaN. */
function spelled(cell: string, mark: Mark): number {
  const text = cell.trim().replace('−', '-');
  if (/^(true|false)$/i.test(text)) return Number(text.length === 4);
  const [, sign, whole, fraction = '', exponent = '', percent] = PATTERNS[mark].exec(text) ?? [];
  const value =
    whole || fraction ? Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}${exponent}`) : Number.NaN;
  return Number.isFinite(value) ? value / (percent ? 100 : 1) : Number.NaN;
}

/** Whether `cell` spells a number with either decimal mark. */
export function isNumber(cell = ''): boolean {
  return !Number.isNaN(spelled(cell, '.')) || !Number.isNaN(spelled(cell, ','));
}

/** Whether `cell` is empty, or one of the usual signs of a missing value. */
export function isMissing(cell: string): boolean {
  return /^(|NA|#?N\/A|n\/a|NaN|nan|NULL|null|\?)$/.test(cell.trim());
}

/** Reads the numbers of one table, which must all have the same decimal mark. */
export class NumberReader {
  #mark?: Mark;
  readonly #commaIsDecimal: boolean;
  readonly #usual?: Mark;

  /** `sample` has some of the table's cells, and `separator` is the character between them. `usual` decides 1.234 where the table does not. */
  constructor(sample: readonly string[], separator: string, usual?: Mark) {
    this.#usual = separator === ',' ? undefined : usual;
    this.#commaIsDecimal = separator === ';';
    const votes = (mark: Mark, other: Mark): number =>
      sample.filter(
        (cell) =>
          /[.,]/.test(cell) && Number.isNaN(spelled(cell, other)) && !Number.isNaN(spelled(cell, mark)),
      ).length;
    const lead = votes('.', ',') - votes(',', '.');
    if (lead !== 0) this.#mark = lead > 0 ? '.' : ',';
  }

  /** The decimal mark, once a cell has shown it. */
  get mark(): Mark | undefined {
    return this.#mark;
  }

  /** The value of `cell`, or NaN. */
  read(cell: string): number {
    if (cell === '0') return 0;
    const plain = Number(cell);
    if (plain && Number.isFinite(plain) && (this.#mark === '.' || !cell.includes('.'))) return plain;
    if (this.#mark || !/[.,]/.test(cell)) return spelled(cell, this.#mark ?? '.');
    const [point, comma] = [spelled(cell, '.'), spelled(cell, ',')];
    if (Number.isNaN(point) || Number.isNaN(comma)) this.#mark = Number.isNaN(point) ? ',' : '.';
    // 1.234 is taken as a program would write it. 1,234 is a decimal only between semicolons.
    else this.#mark = this.#usual ?? (cell.includes('.') ? '.' : this.#commaIsDecimal ? ',' : undefined);
    if (!this.#mark) return Number.NaN;
    return spelled(cell, this.#mark);
  }

  /** Why `cell` could not be read. */
  problemWith(cell: string): Message {
    const shown = JSON.stringify(cell.trim().slice(0, 40));
    if (!cell.trim()) return 'the cell is empty. Fill it in, or remove its row.';
    if (!isNumber(cell))
      return message`${shown} is not a number. Correct it, or leave its column out with ${option('ignoreColumns')}.`;
    return this.#mark
      ? `${shown} does not fit the other numbers, whose decimal mark is "${this.#mark}".`
      : `${shown} could be a decimal or a number of thousands. Use a decimal point, and no mark between thousands.`;
  }
}
