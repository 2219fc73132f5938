const CELLS = 4096;
/** Below this cell the series converges too slowly. */
const FIRST_CELL = 32;
const INVERSES = Float64Array.from({ length: CELLS }, (_, cell) => CELLS / (cell + 1));
const LOGS = INVERSES.map((inverse) => -Math.log(inverse));

/** The natural logarithm of `x` from 0 to below 1, within 1e-11 of its size. `Math.log` takes several times as long. */
export function quickLog(x: number): number {
  const cell = (x * CELLS) | 0;
  if (cell < FIRST_CELL) return Math.log(x);
  const z = 1 - x * INVERSES[cell];
  const square = z * z;
  return (
    LOGS[cell] - (z + square * (1 / 2 + z * (1 / 3) + square * (1 / 4 + z * (1 / 5) + square * (1 / 6))))
  );
}
