// What the readers of users' files hand on: examples as they were written, not yet scaled or numbered.
import { basename, relative } from 'node:path';
import type { NdArray } from '@polynet/core/arrays';
import { ensure, type Message, message } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import type { InputForm, Preparation, TableForm } from '../dataset.ts';
import type { Values } from '../formats/npy.ts';
import { LIMITS } from '../limits.ts';

/** The rows of a table, or an array of examples. */
export interface RawValues {
  /** Names the source in messages. */
  readonly name: string;
  /** The file that holds them, where `name` is an entry of an archive. */
  readonly file?: string;
  /** Shape [examples, features] or [examples, height, width, channels]. An empty cell is NaN. */
  readonly values: NdArray<Values>;
  /** For each column of categories, the levels whose positions are its values. */
  readonly levels?: readonly (readonly string[] | undefined)[];
  readonly labels?: readonly string[];
  /** In place of labels, in regression: shape [examples, targets]. */
  readonly targets?: NdArray<Float64Array>;
  /** As a table's, for an array of which some columns were left out. */
  readonly roles?: string;
  readonly table?: TableForm;
  /** Where the file of an array of images has its channels. */
  readonly channelAxis?: Preparation['channelAxis'];
  /** Each example's row in its table, from 1, as a spreadsheet counts. */
  readonly rows?: readonly number[];
}

/** Image files. */
export interface RawImages {
  /** Names the source in messages. */
  readonly name: string;
  readonly paths: readonly string[];
  /** The table that gave the labels, if the folders did not. */
  readonly list?: string;
  readonly labels?: readonly string[];
}

/** Examples from one source. */
export type Raw = RawValues | RawImages;

/** All the examples at a path, with those that it sets apart for testing. */
export interface RawSet {
  readonly main: Raw;
  readonly test?: Raw;
  /** What a run must record about how they were found. */
  readonly found?: Preparation;
}

/** Which columns of a table are what. A column is given by its name, or by its position from 1. */
export interface TableOptions {
  /**
   * The column of classes, or the columns of targets. The default is the one named like `label` or `target`, or else
   * the only one that can be.
   */
  readonly labelColumn?: string | readonly string[];
  /** Columns that are not features. Row numbers, identifiers and free text are left out anyway. */
  readonly ignoreColumns?: readonly string[];
}

/** How to read files that allow several readings. An option that is needed but not given is asked for. */
export interface ReadOptions extends TableOptions {
  /** Whether the first row of a table names its columns. The default is to infer it. */
  readonly header?: boolean;
  /** The decimal mark of a table's numbers. The default is to infer it. */
  readonly decimalMark?: 'point' | 'comma';
  /** The text encoding of a table without a byte-order mark. The default is that of training, or else UTF-8. */
  readonly encoding?: string;
  /** Where an array of images has its channels. The default is to infer it from the shape. */
  readonly channelAxis?: 'first' | 'last';
  /** What lies behind transparent pixels. The default is that of training, or else white. */
  readonly background?: 'white' | 'black';
  /** Whether test images or later ones are on the scale of the training images, though they look otherwise. The default is false. */
  readonly sameScale?: boolean;
  /** The level of subfolders that names the classes: 1 for `cat/a.png`, 2 for `2024/cat/a.png`. The default is to infer it. */
  readonly classDepth?: 1 | 2;
}

/** What the labels are. */
export interface TaskOptions {
  /**
   * Whether the labels are classes or numbers to predict. `auto` infers it, or asks. By default they are classes, and
   * labels that look like measurements are asked about.
   */
  readonly task?: 'classification' | 'regression' | 'auto';
}

/** How to read the files that a model is trained on. */
export interface TrainingOptions extends ReadOptions, TaskOptions {
  /** Columns that are categories, though they hold numbers or hardly repeat. The default is none. */
  readonly categoryColumns?: readonly string[];
  /** Columns that are features, though they look like row numbers or free text. The default is none. */
  readonly keepColumns?: readonly string[];
  /**
   * What an earlier load of the same files gave, as a stored run keeps it. It settles what would be inferred or
   * asked, so the caller must check that the examples are the same. The default is none.
   */
  readonly recorded?: InputForm;
  /** @internal Whether the labels may be of another kind than those of the model that the data is read for. */
  readonly newLabels?: boolean;
}

/** What a reader is asked for. */
export interface Reading extends TrainingOptions {
  readonly needsLabels: boolean;
  /** What the examples must be like, where a model or the training examples have settled it. */
  readonly expected?: Preparation &
    Omit<InputForm, 'preparation'> & {
      /** The number of features, or of pixels. */
      readonly size: number;
    };
  /** Tells the user what was left out or inferred. */
  note(text: string): void;
}

/** The names of a table's features, in the order that the model takes them. */
export function namesOf(table?: TableForm): readonly string[] | undefined {
  return table?.columns ?? table?.featureNames;
}

/** The number of examples. */
export function countOf(raw: Raw): number {
  return 'paths' in raw ? raw.paths.length : raw.values.shape[0];
}

/** The position of each example. */
export function allRows(raw: Raw): Int32Array {
  return new Int32Array(countOf(raw)).map((_, i) => i);
}

/** Files are often sorted by class, and a limit takes the first examples. */
export function shuffled(rows: Int32Array): Int32Array {
  return new Random(0, 'own').permutation(rows.length).map((i) => rows[i]);
}

/** The names or positions that the option `labelColumn` gives. */
export function labelColumnsOf({ labelColumn = [] }: TableOptions): string[] {
  return [labelColumn].flat();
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

/** `value` for a message, without the digits that rounding errors leave. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** Tells the user that `paths`, which are in `folder`, are not used. */
export function noteUnused(folder: string, paths: readonly string[], { note }: Reading): void {
  if (paths.length > 0) note(`${folder}: not used: ${few(paths.map((path) => relative(folder, path)))}.`);
}

/** Of `paths`, the one for training and those for testing, where their names say so. */
export function splitsOf(
  paths: readonly string[],
  role: typeof roleOf = roleOf,
): { train?: string; tests: string[] } {
  const named = (wanted: Role): string[] => paths.filter((path) => role(basename(path)) === wanted);
  const trains = named('train');
  return {
    train: trains.length === 1 ? trains[0] : undefined,
    tests: [...named('test'), ...named('validation'), ...named('other')],
  };
}

/** Throws unless examples of `bytes` in all, those of `name`, may be held in memory. */
export function ensureHeld(name: string, bytes: number, advice: Message = ''): void {
  ensure(
    bytes <= LIMITS.heldBytes,
    message`The examples of ${name} take more than the limit of 4 GiB of memory.${advice}`,
  );
}

/** What a part of a data set is for. */
export type Role = 'train' | 'test' | 'validation' | 'other';

/** Whether a file or an array is for training or for testing, by its name. */
export function roleOf(name: string): Role | undefined {
  const words = wordsOf(name);
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (has(/^train(ing)?(set|data)?$/)) return 'train';
  if (has(/^(test(ing)?(set|data)?|t10k)$/)) return 'test';
  return has(/^val(id(ation)?)?(set|data)?$/) ? 'validation' : undefined;
}

/** The same for a folder of images. It knows more names, since a split that it missed would pass for a class. */
export function folderRoleOf(name: string): Role | undefined {
  const isHeldOut = /^(dev|eval(uation)?|holdout|heldout)(set|data|images)?$/.test(
    wordsOf(name.replace(/\.[ct]sv$/i, '')).join(''),
  );
  return roleOf(name) ?? (isHeldOut ? 'other' : undefined);
}

/** The words of a name such as `x_train` or `trainImages`, in lower case. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/);
}
