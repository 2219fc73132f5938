/** An option that a message mentions, by its name in the library. */
export interface OptionName {
  readonly option: string;
}

/** Text that may mention options, so that a front end can spell them its own way. */
export type Message = string | OptionName | readonly Message[];

/** The mention of the option `name`, for {@link message}. */
export function option(name: string): OptionName {
  return { option: name };
}

/** A template tag that keeps the mentions of options apart from the text: message`Set ${option('seed')}.` */
export function message(text: TemplateStringsArray, ...values: readonly (Message | number)[]): Message {
  return text.map((piece, i) => [piece, typeof values[i] === 'number' ? `${values[i]}` : (values[i] ?? '')]);
}

function render(text: Message, spell: (option: string) => string = (name) => name): string {
  if (typeof text === 'string') return text;
  return 'option' in text ? spell(text.option) : text.map((part) => render(part, spell)).join('');
}

/**
 * A fault that the caller can put right: a bad argument, a damaged file, an engine that is not set up.
 * Its message names the cause and is fit to show without a stack trace.
 */
export class PolynetError extends Error {
  override readonly name: string = 'PolynetError';
  /** The message with its mentions of options. It is plain data, so it survives JSON. */
  readonly parts: Message;

  constructor(text: Message, options?: ErrorOptions) {
    super(render(text), options);
    this.parts = text;
  }
}

/** Throws a {@link PolynetError} with `text` unless `condition` holds. */
export function ensure(condition: unknown, text: Message | (() => Message)): asserts condition {
  if (!condition) throw new PolynetError(typeof text === 'function' ? text() : text);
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

/** The names of all of `Options`, for {@link ensureKeys}. The compiler checks that none is left out. */
export function keysOf<Options>(all: Record<keyof Options, true>): string[] {
  return Object.keys(all);
}

/** Throws unless `options` is an object, and each key that it sets is one of `own`. A misspelt option would be ignored. */
export function ensureKeys(what: string, options: unknown, own: readonly string[]): void {
  const known = `Its own options are: ${own.join(', ')}.`;
  ensure(
    typeof options === 'object' && options,
    () => `${what} takes an object of options, got ${options}. ${known}`,
  );
  for (const [key, value] of Object.entries(options))
    ensure(value === undefined || own.includes(key), () => `${what} has no option ${key}. ${known}`);
}

/** The message of anything that was thrown. `spell` rewrites the options that it mentions, as flags for instance. */
export function messageOf(error: unknown, spell?: (option: string) => string): string {
  if (spell && error instanceof PolynetError) return render(error.parts, spell);
  return error instanceof Error ? error.message : String(error);
}
