// Stored figures as a reader sees them: in percent, or in the units that they have.
import type { Estimate } from './blocks.ts';
import type { Quantity } from './tasks.ts';

const SIGNIFICANT_DIGITS = 4;

/** A stored value of `quantity` in the unit that it is shown in. JSON stores the score of an overflow as null. */
export function shown({ unit, better }: Quantity, value: number | null | undefined): number | undefined {
  if (value === null) return better === 'lower' ? Infinity : -Infinity;
  return value !== undefined && unit === 'percent' ? 100 * value : value;
}

/** `value` down to the last significant digit of `size`. */
function rounded(value: number, size: number): string {
  const decimals = size === 0 ? 0 : SIGNIFICANT_DIGITS - 1 - Math.floor(Math.log10(size));
  if (size >= 1e9 || decimals > 9) return value.toExponential(SIGNIFICANT_DIGITS - 1);
  return value.toFixed(Math.max(0, decimals));
}

/** An estimate as `95.12 ± 0.08` in percent, and else to four significant digits; or a dash. */
export function spelled({ unit }: Quantity, found: Estimate | null): string {
  if (!found) return '–';
  const { mean, deviation } = found;
  if (!Number.isFinite(mean)) return 'overflow';
  // A score without a unit, such as R², needs no more decimals near 0 than near 1.
  const size = Math.max(Math.abs(mean), deviation ?? 0, unit ? 0 : 0.1);
  const text = (value: number): string => (unit === 'percent' ? value.toFixed(2) : rounded(value, size));
  // A baseline is the same for every seed, but for the rounding of its mean.
  return deviation === undefined || deviation <= 1e-12 * Math.abs(mean)
    ? text(mean)
    : `${text(mean)} ± ${text(deviation)}`;
}

/** `text` with the unit of `quantity` after it, if it has one. `targets` are the names of the targets. */
export function withUnit(text: string, { unit }: Quantity, targets: readonly string[]): string {
  if (!unit) return text;
  if (unit === 'percent') return `${text} (%)`;
  return `${text} (${targets.length === 1 ? `units of ${targets[0]}` : "the targets' units"})`;
}

/** `text` with a capital first letter. */
export function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}
