/**
 * A fault that the caller can put right: a bad argument, a damaged file, an engine that is not set up.
 * Its message names the cause and is fit to show without a stack trace.
 */
export class PolynetError extends Error {
  override readonly name: string = 'PolynetError';
}

/** Throws a {@link PolynetError} with `message` unless `condition` holds. */
export function ensure(condition: unknown, message: string | (() => string)): asserts condition {
  if (!condition) throw new PolynetError(typeof message === 'string' ? message : message());
}

/** Throws unless `value` is a whole number from `least` to `most`. `what` names it, as in `ccp: degree`. */
export function ensureInteger(what: string, value: number, least = 1, most = Infinity): void {
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  ensure(
    Number.isInteger(value) && value >= least && value <= most,
    () => `${what} must be a whole number ${range}, got ${value}`,
  );
}

/** Throws unless `value` is a finite number of at least 0. `what` names it, as in `attack: epsilon`. */
export function ensureNonNegative(what: string, value: number): void {
  ensure(
    Number.isFinite(value) && value >= 0,
    () => `${what} must be a finite number of at least 0, got ${value}`,
  );
}

/** Throws unless `value` is one of `choices`. `what` names it, as in `polynomial: variant`. */
export function ensureOneOf(what: string, value: string, choices: readonly string[]): void {
  ensure(choices.includes(value), () => `${what} must be one of ${choices.join(', ')}, got ${value}`);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
