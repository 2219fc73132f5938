// A component's options are Zod schemas, which carry their checks, defaults and descriptions.
import { z } from 'zod';
import { type LooseSettings, parseWith, SettingError } from '../settings/values.ts';

/** A component's own settings, by their keys in camel case. */
export type Options = Readonly<Record<string, z.ZodType>>;

/** The checked values of some options, with their defaults filled in. */
export type Values<Own extends Options> = { readonly [Key in keyof Own]: z.output<Own[Key]> };

/** What a schema cannot say about an option. */
export interface OptionRules {
  /** Leaves the option out of a run's record and identity while it has its default, so that adding it retrains nothing. */
  readonly implicit?: boolean;
  /** For an attack: the option may be a list with one value for each ε. */
  readonly perEpsilon?: boolean;
  /** What the option needs in order to apply. */
  readonly needs?: {
    /** That in words, which complete "It needs …". */
    readonly what: string;
    /** Whether a run with these settings has it. */
    holds(settings: LooseSettings): unknown;
  };
}

const RULES = new WeakMap<z.ZodType, OptionRules>();

/** `option` with `rules`. Call it last, after `default` and `describe`. */
export function withRules<Option extends z.ZodType>(rules: OptionRules, option: Option): Option {
  RULES.set(option, rules);
  return option;
}

/** The rules that {@link withRules} gave `option`. */
export function rulesOf(option: z.ZodType): OptionRules {
  return RULES.get(option) ?? {};
}

const ABSENT = new WeakMap<z.ZodType, z.ZodSafeParseResult<unknown>>();

/** What `option` makes of not being given. A large study asks many times, and Zod is slow to refuse. */
function whenAbsent(option: z.ZodType): z.ZodSafeParseResult<unknown> {
  const found = ABSENT.get(option) ?? option.safeParse(undefined);
  ABSENT.set(option, found);
  return found;
}

/** The value that `option` has when it is not given. */
export function defaultOf(option: z.ZodType): unknown {
  return whenAbsent(option).data;
}

/** `option` without its default, and without being optional. */
export function bare(option: z.ZodType): z.ZodType {
  return option instanceof z.ZodDefault || option instanceof z.ZodOptional
    ? bare(option.unwrap() as z.ZodType)
    : option;
}

/** What `option` is, and then its default. */
export function descriptionOf(option: z.ZodType): string {
  const what = option.description ?? bare(option).description ?? '';
  const { success, data } = whenAbsent(option);
  if (!success) return `${what} (default: the recipe's)`;
  if (data === undefined) return what;
  const inLevels = typeof data === 'number' && String(data).length > 8 && Number.isInteger(255 * data);
  const spelt = typeof data === 'boolean' ? (data ? 'on' : 'off') : inLevels ? `${255 * data}/255` : data;
  return `${what} (default: ${spelt})`;
}

/** The values that `settings` give to `options`. */
export function valuesOf<Own extends Options>(
  options: Own | undefined,
  settings: LooseSettings,
): Values<Own> {
  const entries = Object.entries(options ?? {}).map(([key, option]) => {
    if (settings[key] !== undefined) return [key, parseWith(option, settings[key], [key])];
    if (whenAbsent(option).success) return [key, defaultOf(option)];
    throw new SettingError([key], 'must be given, since the recipe does not decide it.');
  });
  return Object.fromEntries(entries);
}
