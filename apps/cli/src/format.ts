import Table from 'cli-table3';
import prettyMs from 'pretty-ms';

/** A share from 0 to 1 as a percentage, or a dash. */
export function percent(share: number | undefined): string {
  return share === undefined ? '–' : `${(100 * share).toFixed(2)}%`;
}

/** A number to `digits` significant digits, without trailing zeros. */
export function brief(value: number, digits = 3): string {
  return String(Number(value.toPrecision(digits)));
}

/** Text without the control characters that would command a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** Rows as a table, with `head` above them if it is given. */
export function table(rows: readonly (readonly (string | number)[])[], head: readonly string[] = []): string {
  const drawn = new Table({ head: [...head], style: { head: [], border: [], compact: true } });
  for (const row of rows) drawn.push(row.map((cell) => printable(String(cell))));
  return drawn.toString();
}

/** A length of time in words, such as `3m 20s`. */
export function duration(seconds: number): string {
  return prettyMs(Math.max(1, Math.round(seconds * 1000)), {
    unitCount: 2,
    secondsDecimalDigits: seconds < 10 ? 1 : 0,
  });
}
