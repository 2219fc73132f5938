// Kinds of value that read the same from a flag, YAML or JSON, and whose errors say what was expected.
import { PolynetError } from '@polynet/core/errors';
import type { RunSettings } from '@polynet/store';
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

/** Some of a run's settings, built in or from a plug-in. */
export type LooseSettings = Partial<RunSettings>;

/** `settings` without the keys whose value is undefined. */
export function definedIn<Some extends object>(settings: Some): Some {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as Some;
}

/** A bad setting, with the keys that lead to it. `problem` continues a sentence that starts with its name. */
export class SettingError extends PolynetError {
  readonly path: readonly PropertyKey[];
  readonly problem: string;

  constructor(path: readonly PropertyKey[], problem: string) {
    super(`${String(path.findLast((key) => typeof key === 'string') ?? 'The file')} ${problem}`);
    this.path = path;
    this.problem = problem;
  }
}

/** `value` as `schema` reads it, or a {@link SettingError} for its first fault, which lies under the keys `within`. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  within: readonly PropertyKey[] = [],
): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  // A misspelt key is the likely cause of any other fault.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
  throw new SettingError(
    [...within, ...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])],
    issue.message,
  );
}

/** A sentence that offers the nearest of `names`, or nothing if none is near. */
export function suggestion(given: unknown, names: readonly string[]): string {
  if (typeof given !== 'string' || names.length === 0) return '';
  const nearest = closest(given, names);
  return distance(given.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, given.length / 2)
    ? ` Did you mean ${nearest}?`
    : '';
}

type Complaint = { error: (issue: { input?: unknown }) => string };

/** Zod's option for the message "must be `expected`, got …". */
export function expecting(expected: string, names: readonly string[] = []): Complaint {
  const shown = (input: unknown): string =>
    input == null
      ? 'nothing'
      : typeof input === 'number'
        ? String(input)
        : JSON.stringify(input).slice(0, 60);
  return { error: ({ input }) => `must be ${expected}, got ${shown(input)}.${suggestion(input, names)}` };
}

// A leading zero is refused: "0,01" is more likely a decimal comma than a list.
const DECIMAL = String.raw`\s*[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?\s*`;
const NUMBER = new RegExp(`^(${DECIMAL})(?:/(${DECIMAL}))?$`, 'i');

/** The number that text such as `0.5`, `1e-3` or `8/255` spells; other text in lower case; anything else as it is. */
function spelled(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (/^0(x[\da-f]+|o[0-7]+)$/i.test(value)) return Number(value);
  const parts = NUMBER.exec(value);
  return parts ? Number(parts[1]) / Number(parts[2] ?? 1) : value.trim().toLowerCase();
}

/** A whole number in a range. */
export function whole(least: number, most = 2 ** 32 - 1): z.ZodType<number> {
  const complaint = expecting(`a whole number from ${least} to ${most}`);
  return z.preprocess(spelled, z.int(complaint).min(least, complaint).max(most, complaint));
}

/** The ends of a range of numbers: `from` and `to` are included, `above` and `below` are not. */
export type Range = ({ from: number } | { above: number }) & { to?: number; below?: number };

/** A finite number in a range, which may be written as a fraction. */
export function real(range: Range): z.ZodType<number> {
  const words = { from: 'at least', above: 'above', to: 'at most', below: 'below' };
  const checks = { from: z.gte, above: z.gt, to: z.lte, below: z.lt };
  const ends = Object.entries(range) as [keyof typeof words, number][];
  const complaint = expecting(
    `a number that is ${ends.map(([end, at]) => `${words[end]} ${at}`).join(' and ')}`,
  );
  return z.preprocess(
    spelled,
    z.number(complaint).check(...ends.map(([end, at]) => checks[end](at, complaint))),
  );
}

/** One of some names, in any letter case and with any punctuation. */
export function choice<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const plain = (name: unknown): string => String(name).toLowerCase().replace(/[-_ ]/g, '');
  const canonical = (value: unknown): unknown => names.find((name) => plain(name) === plain(value)) ?? value;
  return z.preprocess(canonical, z.enum(names, expecting(`one of ${names.join(', ')}`, names)));
}

/** Text that is not empty. A number counts as its digits. */
export const text: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z
    .string(expecting('text'))
    .trim()
    .min(1, expecting('text'))
    .regex(/^[^\uFFFD]*$/, expecting('text, in a file saved as UTF-8')),
);

/** True or false, also as yes, no, on or off. */
export const toggle: z.ZodType<boolean> = z.preprocess(
  (value) => (typeof value === 'string' ? (z.stringbool().safeParse(value).data ?? value) : value),
  z.boolean(expecting('true or false')),
);

/** Any of several kinds of value, described together as `expected`. */
export function either<const Kinds extends readonly z.ZodType[]>(
  expected: string,
  kinds: Kinds,
): z.ZodUnion<Kinds> {
  return z.union(kinds, expecting(expected));
}

/** A list of at least one `item`. A single item counts as a list. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const listed = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
  return z.preprocess(listed, z.array(item).min(1, expecting('a list of at least one value')));
}

/** An object with these keys and no others. */
export function keyed<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `is not a known key. The nearest is ${closest(issue.keys[0], names)}.`
        : expecting('a set of keys with values').error(issue),
  });
}
