// What the readers of users' files hand on: examples as they were written, not yet scaled or numbered.
import type { NdArray } from '@polynet/core/arrays';
import { ensure, type Message, message } from '@polynet/core/errors';
import type { TableForm } from '../dataset.ts';
import type { Values } from '../formats/npy.ts';
import { LIMITS } from '../limits.ts';

/** The rows of a table, or an array of examples. */
export interface RawValues {
  /** Names the source in messages. */
  readonly name: string;
  /** Shape [examples, features] or [examples, height, width, channels]. All are finite. */
  readonly values: NdArray<Values>;
  readonly labels?: readonly string[];
  readonly table?: TableForm;
  /** Each example's row in its table, from 1, as a spreadsheet counts. */
  readonly rows?: readonly number[];
}

/** Image files. */
export interface RawImages {
  /** Names the source in messages. */
  readonly name: string;
  readonly paths: readonly string[];
  readonly labels?: readonly string[];
}

/** Examples from one source. */
export type Raw = RawValues | RawImages;

/** All the examples at a path, with those that it sets apart for testing. */
export interface RawSet {
  readonly main: Raw;
  readonly test?: Raw;
}

/** Which columns of a table are what. A column is given by its name, or by its position from 1. */
export interface TableOptions {
  /** The default is the one with a name such as `label` or `class`, or else the only one that can hold classes. */
  readonly labelColumn?: string;
  /** Columns that are not features. Row numbers and columns named `id` are left out anyway. */
  readonly ignoreColumns?: readonly string[];
}

/** What a reader is asked for. */
export interface Reading extends TableOptions {
  readonly needsLabels: boolean;
  /** The features that the examples must have, where a model or the training examples have settled them. */
  readonly expected?: { readonly size: number } & TableForm;
  /** Tells the user what was left out or inferred. */
  note(text: string): void;
}

/** The number of examples. */
export function countOf(raw: Raw): number {
  return 'paths' in raw ? raw.paths.length : raw.values.shape[0];
}

/** Names example number `index` in a message. */
export function placeOf(raw: Raw, index: number): string {
  if ('paths' in raw) return raw.paths[index];
  return raw.rows ? `${raw.name}, row ${raw.rows[index]}` : `${raw.name}, example ${index + 1}`;
}

/** The first few of `names`, for a message. */
export function few(names: readonly string[]): string {
  const shown = names.slice(0, 5).join(', ');
  return names.length > 5 ? `${shown} and ${names.length - 5} more` : shown;
}

/** Throws unless examples of `bytes` in all, those of `name`, may be held in memory. */
export function ensureHeld(name: string, bytes: number, advice: Message = ''): void {
  ensure(
    bytes <= LIMITS.heldBytes,
    message`The examples of ${name} take more than the limit of 4 GiB of memory.${advice}`,
  );
}

/** Whether a file or an array is for training or for testing, by its name. */
export function roleOf(name: string): 'train' | 'test' | 'validation' | undefined {
  const words = wordsOf(name);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (has(/^train(ing)?(set|data)?$/)) return 'train';
  if (has(/^(test(ing)?(set|data)?|t10k)$/)) return 'test';
  return has(/^val(id(ation)?)?(set|data)?$/) ? 'validation' : undefined;
}

/** The words of a name such as `x_train` or `trainImages`, in lower case. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/);
}
