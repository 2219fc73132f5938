// Tells numbers, categories and free text apart.
import { isGap, isNumber } from './numbers.ts';

/** What a column holds. Only numbers and categories can be features. */
export type Kind = 'numbers' | 'categories' | 'text' | 'dates' | 'nothing';

/** A number with a unit, a currency or a bound, such as `12 kg`, `$4.50` or `<0.1`. */
const QUANTITY = /^[-+(]?([<>~≈≤≥]=?|\p{Sc}|[A-Z]{3} )?\s*[-+]?\d[\d.,\s]*[\p{L}\p{Sc}°/²³.)]{0,8}$/u;

const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])(\d\d?|\p{L}{3})\3\d{2,4}|\d\d?:\d\d)($|[ T:.])/u;

/** So many different cells can be categories, whatever they look like. */
const FEW = 10;

/**
 * The kind of a column with these `cells`, none of which is empty. Numbers with a stray word or with units are still
 * numbers, so that the word is reported instead of making a category of each number.
 */
export function kindOf(cells: readonly string[]): Kind {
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
  // Codes such as ticket numbers mix numbers with many different words.
  const hasManyWords = others > FEW && others > distinct.length / 10;
  if (!hasManyWords && (numbers >= words.length || numbers + quantities > Math.max(FEW, others)))
    return 'numbers';
  const hardlyRepeats = distinct.length > (distinct.length > 2 * FEW ? 0.5 : 0.9) * cells.length;
  return hardlyRepeats && cells.length >= FEW ? 'text' : 'categories';
}
