// Numbers as people and spreadsheets write them.
import { type Message, message, option } from '@polynet/core/errors';

/** A decimal mark. */
export type Mark = '.' | ',';

/** The marks by the names that options give them. */
export const MARKS = { point: '.', comma: ',' } as const;

function pattern(mark: Mark, group: Mark): RegExp {
  return new RegExp(
    `^([-+]?)([1-9]\\d{0,2}(?:[${group}\\s'’]\\d{3})+|\\d*)(?:[${mark}](\\d*))?(e[-+]?\\d+)?\\s*(%?)$`,
    'i',
  );
}

const PATTERNS: Record<Mark, RegExp> = { '.': pattern('.', ','), ',': pattern(',', '.') };

/** A whole number of so many digits is exact in float64, and so is its power of ten. */
const EXACT_DIGITS = 15;
const POWERS = Array.from({ length: EXACT_DIGITS + 1 }, (_, i) => Number(`1e${i}`));

/**
 * The value of a short cell of digits, perhaps with a minus sign and `mark`, or else NaN. Nearly every cell is one, and
 * a division of two exact numbers rounds as `Number` does, in a third of its time.
 */
function plainly(cell: string, mark?: Mark): number {
  const start = cell[0] === '-' ? 1 : 0;
  const { length } = cell;
  if (length === start || length - start > EXACT_DIGITS) return Number.NaN;
  let digits = 0;
  let point = -1;
  for (let i = start; i < length; i++) {
    const digit = cell.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
    else if (point < 0 && i > start && cell[i] === mark) point = i;
    else return Number.NaN;
  }
  const value = point < 0 ? digits : digits / POWERS[length - 1 - point];
  return start ? -value : value;
}

/** The number that `cell` spells when `mark` is the decimal mark, or NaN. */
function spelled(cell: string, mark: Mark): number {
  const plain = plainly(cell, mark);
  if (!Number.isNaN(plain)) return plain;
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

/** The usual signs of a missing value. */
export const MISSING: readonly string[] = ['', 'NA', 'N/A', '#N/A', 'n/a', 'NaN', 'nan', 'NULL', 'null', '?'];

/** Whether `cell` is empty, or one of the usual signs of a missing value. */
export function isMissing(cell: string): boolean {
  return MISSING.includes(cell.trim());
}

/** Whether `cell` stands for a missing value among numbers, where a dash or `None` can mean nothing else. */
export function isGap(cell: string): boolean {
  return /^(|#?n[./]?a\.?|<na>|nan|null|none|missing|\\n|\?|\.|-{1,3}|[–—])$/i.test(cell.trim());
}

/** The decimal mark that `cell` must have, if it spells a number with only one of them. */
function markIn(cell: string): Mark | undefined {
  const point = Number.isNaN(spelled(cell, '.'));
  if (point === Number.isNaN(spelled(cell, ','))) return undefined;
  return point ? ',' : '.';
}

/** So many more cells with one decimal mark than with the other settle it. */
const CLEAR_LEAD = 20;

/** Reads the numbers of one table, which must all have the same decimal mark. */
export class NumberReader {
  #mark?: Mark;
  #doubt?: string;
  readonly #usual?: (cell: string) => Mark | undefined;

  /**
   * `sample` has the table's first rows. `known` is the decimal mark, if it is known. `usual` decides a cell such
   * as 1.234 where the table does not.
   */
  constructor(
    sample: readonly (readonly string[])[],
    known?: Mark,
    usual?: (cell: string) => Mark | undefined,
  ) {
    let lead = 0;
    for (const cells of known ? [] : sample) {
      const marks = cells.filter((cell) => /[.,]/.test(cell)).map(markIn);
      lead += marks.reduce((sum, mark) => sum + Number(mark === '.') - Number(mark === ','), 0);
      if (Math.abs(lead) >= CLEAR_LEAD) break;
    }
    this.#mark = known ?? (lead === 0 ? undefined : lead > 0 ? '.' : ',');
    this.#usual = usual;
  }

  /** The decimal mark, once a cell has shown it. */
  get mark(): Mark | undefined {
    return this.#mark;
  }

  /** A cell that was read as a decimal, though nothing so far says that it is not a number of thousands. */
  get doubt(): string | undefined {
    return this.#doubt;
  }

  /** The value of `cell`, or NaN. */
  read(cell: string): number {
    const short = plainly(cell, this.#doubt ? undefined : this.#mark);
    if (!Number.isNaN(short) || cell === '') return short;
    const plain = Number(cell);
    if (plain && Number.isFinite(plain) && ((this.#mark === '.' && !this.#doubt) || !cell.includes('.')))
      return plain;
    if ((!this.#mark || this.#doubt) && /[.,]/.test(cell)) {
      const shown = markIn(cell) ?? this.#usual?.(cell);
      if (!this.#mark && !shown) this.#doubt = cell;
      this.#mark ??= shown ?? (cell.includes('.') ? '.' : ',');
      if (shown === this.#mark) this.#doubt = undefined;
    }
    return spelled(cell, this.#mark ?? '.');
  }

  /** Why `cell` could not be read, or is in doubt. */
  problemWith(cell: string, isTarget = false): Message {
    const shown = JSON.stringify(cell.trim().slice(0, 40));
    if (isTarget && !isNumber(cell)) return `${shown} is not a number, as a target of regression must be.`;
    if (!isNumber(cell))
      return message`${shown} is not a number. Correct it or empty the cell, or name its column in ${option('categoryColumns')} or ${option('ignoreColumns')}.`;
    return this.#doubt
      ? message`${JSON.stringify(this.#doubt.trim())} could be a decimal or a number of thousands. Set ${option('decimalMark')} to point or comma.`
      : message`${shown} does not fit the other numbers, whose decimal mark is "${this.#mark ?? '.'}". Correct it, or set ${option('decimalMark')}.`;
  }
}
