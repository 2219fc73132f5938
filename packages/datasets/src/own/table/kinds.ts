// Tells numbers, categories and free text apart.
import { isGap, isNumber } from './numbers.ts';

/** What a column holds. Only numbers and categories can be features. */
export type Kind = 'numbers' | 'categories' | 'text' | 'dates' | 'nothing';

/** A number with a unit, a currency or a bound, such as `12 kg`, `$4.50` or `<0.1`. */
const QUANTITY = /^[-+(]?([<>~≈≤≥]=?|\p{Sc}|[A-Z]{3} )?\s*[-+]?\d[\d.,\s]*[\p{L}\p{Sc}°/²³.)]{0,12}$/u;

const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])(\d\d?|\p{L}{3})\3\d{2,4}|\d\d?:\d\d)($|[ T:.])/u;

/** An identifier may repeat, as a patient's does with each visit. */
const ID_NAME = /([ _.-](id|Id|ID)|[a-z]I[dD])$/;

/** So many different cells can be categories, whatever they look like. */
const FEW = 10;

/**
 * The kind of the column `name` with these `cells`, none of which is empty. Numbers with a stray word or with units are still
 * numbers, so that the word is reported instead of making a category of each number.
 */
export function kindOf(cells: readonly string[], name = ''): Kind {
  if (cells.length === 0) return 'nothing';
  if (cells.every((cell) => isNumber(cell))) return 'numbers';
  const distinct = [...new Set(cells)].filter((cell) => !isGap(cell));
  const words = distinct.filter((cell) => !isNumber(cell));
  if (words.length === 0) return 'numbers';
  const dates = words.filter((word) => DATE.test(word));
  if (dates.length > distinct.length / 2) return 'dates';
  const quantities = words.filter((word) => QUANTITY.test(word)).length;
  const others = words.length - quantities;
  const numbers = distinct.length - words.length;
  const hardlyRepeats =
    cells.length >= FEW && distinct.length > (distinct.length > 2 * FEW ? 0.5 : 0.9) * cells.length;
  // Ticket numbers and the like mix numbers with many different words.
  if (hardlyRepeats && others > FEW && others > distinct.length / 10) return 'text';
  if (numbers >= words.length || numbers + quantities > Math.max(FEW, others)) return 'numbers';
  return hardlyRepeats || (ID_NAME.test(name) && distinct.length > 2 * FEW) ? 'text' : 'categories';
}
