// Turns labels as they were written into the names and numbers of classes.
import { ensure, message, option } from '@polynet/core/errors';
import { byName } from '../folders.ts';
import { LIMITS } from '../limits.ts';
import { few, placeOf, type Raw, type Reading } from './raw.ts';
import { isFlatImage } from './table/names.ts';
import { isNumber } from './table/numbers.ts';
import { whichTask } from './task.ts';

/** One spelling for each class: `1.0` is `1`. Names such as `007` stay as they are. */
export function canonical(label: string): string {
  const isDecimal = /^[-+]?\d+[.,]\d*(e[-+]?\d+)?$/i.test(label);
  const value = Number(label.replace(',', '.'));
  return isDecimal && Number.isInteger(value) ? String(value) : label.normalize().replace(/\s+/g, ' ');
}

/** A number without its plus sign, and with a plain minus sign. */
function plainSign(name: string): string {
  return name.replace(/^\+(?=[\d.]+$)/, '').replace(/^−(?=[\d.]+$)/, '-');
}

function labelsOf({ name, labels }: Raw): readonly string[] {
  ensure(labels, `${name} has no labels`);
  return labels;
}

/** The first two of `names` that have the same `key`. */
function twinsIn(names: readonly string[], key: (name: string) => string): [string, string] | undefined {
  const seen = new Map<string, string>();
  for (const name of names) {
    const other = seen.get(key(name));
    if (other !== undefined) return [name, other];
    seen.set(key(name), name);
  }
  return undefined;
}

/** Whether `name` is a code in capitals, such as EU. */
export function isCode(name: string): boolean {
  return /^(?!TRUE|FALSE|YES)[A-Z]{2,5}$/.test(name);
}

/** `name` without its letter case, the width of its letters and a last punctuation mark. */
export function looseKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[.,;:]$/, '');
}

/** The first two of `names` that differ only in letter case or in a last punctuation mark. */
function alikeIn(names: readonly string[]): [string, string] | undefined {
  return twinsIn(names, looseKey);
}

/** So many different numbers are classes, unless they plainly are measurements. */
const FEW_NUMBERS = 20;

/** Asks about a table whose labels are many numbers, unless those count classes of like sizes. */
function ensureNotMeasured(raw: Raw, names: readonly string[]): void {
  if ('values' in raw ? raw.values.shape.length > 2 || isFlatImage(raw.values.shape[1]) : !raw.list) return;
  if (names.length <= FEW_NUMBERS || names.filter((name) => isNumber(name)).length < names.length / 2) return;
  const counts = new Map<string, number>();
  for (const label of labelsOf(raw)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const sizes = [...counts.values()].sort((a, b) => a - b);
  const isCount = names.every((name) => /^\d+$/.test(name) && Number(name) <= names.length);
  const isNamed = 'list' in raw || /^(label|class)/i.test(('table' in raw && raw.table?.labelColumn) || '');
  ensure(
    isCount && (isNamed || sizes[0] >= sizes[sizes.length - 1] / 4),
    whichTask(raw.name, `${names.length} different numbers`),
  );
}

function checkSpellings(raw: Raw, names: readonly string[], { note }: Reading): void {
  const placeOfClass = (name: string): string =>
    placeOf(
      raw,
      labelsOf(raw).findIndex((label) => canonical(label) === name),
    );
  const padded = twinsIn(names, (name) => name.replace(/^0+(?=\d+$)/, ''));
  ensure(
    !padded,
    () =>
      `${placeOfClass(padded?.[0] ?? '')}: the class ${padded?.[0]} is also spelt ${padded?.[1]}. Spell it one way.`,
  );
  const alike = alikeIn(names);
  if (alike)
    note(
      `${placeOfClass(alike[0])}: ${alike.join(' and ')} are two classes. If that is a slip, spell them one way.`,
    );
}

/** The names of the classes of `raw`, sorted. */
export function classesIn(raw: Raw, reading: Reading): string[] {
  const labels = labelsOf(raw);
  const spellings = new Set([...new Set(labels)].map(canonical));
  const isRecorded = (name: string): boolean => reading.recorded?.classes?.includes(name) ?? false;
  const names = [...spellings].filter(
    (name) => plainSign(name) === name || !spellings.has(plainSign(name)) || isRecorded(name),
  );
  if (reading.task !== 'classification' && !reading.recorded) ensureNotMeasured(raw, names);
  const advice = 'table' in raw ? message` Name the column of classes with ${option('labelColumn')}.` : '';
  ensure(names.length > 1, message`${raw.name} has only the class ${names[0]}, but two are needed.${advice}`);
  ensure(
    names.length <= LIMITS.classes,
    message`${raw.name} has ${names.length} different labels, past the limit of ${LIMITS.classes} classes.${advice}`,
  );
  ensure(
    names.length <= labels.length / 2,
    message`${raw.name} has ${names.length} different labels on ${labels.length} examples, but each class needs several.${advice}`,
  );
  if (!reading.recorded) checkSpellings(raw, names, reading);
  const isNumeric = names.every((name) => Number.isFinite(Number(name)));
  return names.sort(isNumeric ? (a, b) => Number(a) - Number(b) : byName);
}

/** A function from a label to its position in `classes`. Letter case counts only where it tells classes apart. */
export function classFinder(classes: readonly string[]): (label: string) => number | undefined {
  const exact = new Map(classes.map((name, i) => [name, i]));
  const loosely = (name: string): string => plainSign(name).toLowerCase();
  const loose = new Map<string, number | undefined>();
  for (const [i, name] of classes.entries())
    loose.set(loosely(name), loose.has(loosely(name)) ? undefined : i);
  return (label) => exact.get(label) ?? exact.get(canonical(label)) ?? loose.get(loosely(canonical(label)));
}

/** The position in `classes` of each label of `raw`. With `byPosition`, a label may be the position of a word. */
export function numberLabels(raw: Raw, classes: readonly string[], byPosition = false): Int32Array {
  const find = classFinder(classes);
  const takesPositions = byPosition && !classes.some((name) => /^\d+$/.test(name));
  const findPosition = classFinder(takesPositions ? classes.map((_, i) => `${i}`) : []);
  return Int32Array.from(labelsOf(raw), (label, i) => {
    const found = find(label) ?? findPosition(label);
    ensure(
      found !== undefined,
      () =>
        `${placeOf(raw, i)} has the class "${label}", which is not among those of training: ${few(classes)}`,
    );
    return found;
  });
}
