// Rows at the foot of a table that are no examples: totals and remarks.
import type { Reading } from '../raw.ts';
import type { Table } from './layout.ts';
import { isNumber } from './numbers.ts';
import type { Row } from './source.ts';

const SUMMARY = /^((grand|sub)[ -]?)?(totals?|totale|sum|summe|gesamt|mean|median|average|avg)\s*:?$/i;

/** How many of `last`, the last rows of `table`, are its footer. A word that its column has elsewhere marks none. */
export function footerLength({ body, columns }: Table, last: readonly Row[], reading: Reading): number {
  const { expected, recorded } = reading;
  const { classes = [], features = [] } = expected ?? { ...recorded, ...recorded?.preparation };
  const known = new Set([...classes, ...features.flatMap((each) => ('levels' in each ? each.levels : []))]);
  const isFooter = ({ cells, number }: Row): boolean => {
    const isAlone = columns.all.length > 2 && cells.filter((cell) => cell.trim()).length === 1;
    return cells.some((cell, column) => {
      const text = cell.trim();
      return (
        (SUMMARY.test(text) || (isAlone && /\S\s+\S/.test(text) && !isNumber(text))) &&
        !known.has(text) &&
        ![...body, ...last].some((row) => row.number !== number && row.cells[column] === cell)
      );
    });
  };
  // The first row of a table is never its footer.
  return last.length - 1 - last.findLastIndex((row) => row.number === body[0].number || !isFooter(row));
}
