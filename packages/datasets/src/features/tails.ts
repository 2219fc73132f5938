// Far outliers and long tails: the bulk of a column is scaled onto [0, 1], and the rest is bent to stay near it.

/** A bent input stays within this distance of [0, 1]. */
export const TAIL_MARGIN = 0.25;

/** `x` itself on [0, 1]. Beyond, it starts with slope 1 and levels off, so it keeps the order of the values. */
export function bend(x: number): number {
  const inside = Math.min(1, Math.max(0, x));
  return inside + (x - inside) / (1 + Math.abs(x - inside) / TAIL_MARGIN);
}

/** The inverse of {@link bend}. */
export function unbend(x: number): number {
  const inside = Math.min(1, Math.max(0, x));
  return inside + (x - inside) / Math.max(2 ** -24, 1 - Math.abs(x - inside) / TAIL_MARGIN);
}

/** Fewer values do not show what is usual. */
const LEAST_VALUES = 20;

/** A value is far out if it lies so many widths of the central 90% beyond them: 18 standard deviations, if normal. */
const FAR = 5;

/** Beside a far value, the bulk ends so many interquartile ranges beyond the quartile, or else at the last tenth. */
const BULK = 5;

/**
 * The limits of the bulk of a column, from a `sorted` sample of it and its extremes. A side that has no far value has
 * no limit.
 */
export function bulkLimits(sorted: Float64Array, least: number, greatest: number): [number, number] {
  const { far, bulk } = limitsOf(sorted);
  return [least < far[0] ? bulk[0] : -Infinity, greatest > far[1] ? bulk[1] : Infinity];
}

/** From a `sorted` sample of a column: the limits beyond which a value is far, and those of the bulk beside such values. */
export function limitsOf(sorted: Float64Array): Record<'far' | 'bulk', [number, number]> {
  const middle = sorted[sorted.length >> 1];
  const isSparse = sorted[sorted.length >> 2] === sorted[sorted.length - 1 - (sorted.length >> 2)];
  // Where one value fills the column, as zero may, the others show its spread.
  const values = isSparse
    ? sorted.filter((value, i) => value !== middle || i === sorted.length >> 1)
    : sorted;
  if (values.length < LEAST_VALUES) return { far: [-Infinity, Infinity], bulk: [-Infinity, Infinity] };
  const [from, to] = [0, values.length - 1].map(
    (end) => (fraction: number) => values[Math.abs(end - Math.floor(fraction * values.length))],
  );
  const reach = FAR * (Math.max(to(0.05), middle) - Math.min(from(0.05), middle));
  const spread = BULK * (to(0.25) - from(0.25));
  return {
    far: [Math.min(from(0.05), middle) - reach, Math.max(to(0.05), middle) + reach],
    bulk: [Math.min(from(0.25) - spread, from(0.1), middle), Math.max(to(0.25) + spread, to(0.1), middle)],
  };
}
