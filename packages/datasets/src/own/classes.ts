import { ensure, message, option } from '@polynet/core/errors';
import { byName } from '../folders.ts';
import { LIMITS } from '../limits.ts';
import { few, placeOf, type Raw } from './raw.ts';

/** One spelling for each class: `1.0` is `1`. Names such as `007` stay as they are. */
function canonical(label: string): string {
  const isDecimal = /^[-+]?\d+[.,]\d*(e[-+]?\d+)?$/i.test(label);
  const value = Number(label.replace(',', '.'));
  return isDecimal && Number.isInteger(value) ? String(value) : label.normalize().replace(/\s+/g, ' ');
}

function labelsOf({ name, labels }: Raw): readonly string[] {
  ensure(labels, `${name} has no labels`);
  return labels;
}

/** The names of the classes of `raw`, sorted. */
export function classesIn(raw: Raw): string[] {
  const labels = labelsOf(raw);
  const names = [...new Set([...new Set(labels)].map(canonical))];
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
  const seen = new Map<string, string>();
  // Letters, and genotypes such as Aa, differ by their case alone.
  for (const name of names.filter(({ length }) => length > 2)) {
    const key = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[.,;:]$/, '');
    const other = seen.get(key);
    ensure(
      !other,
      () =>
        `${placeOf(raw, labels.indexOf(name))}: the class ${name} is also spelt ${other}. Spell it one way.`,
    );
    seen.set(key, name);
  }
  const isNumeric = names.every((name) => Number.isFinite(Number(name)));
  return names.sort(isNumeric ? (a, b) => Number(a) - Number(b) : byName);
}

/** The position in `classes` of each label of `raw`. Where the classes are words, a label may also be a position. */
export function numberLabels(raw: Raw, classes: readonly string[]): Int32Array {
  const byPosition = classes.some((name) => /^\d+$/.test(name)) ? [] : classes.map((_, i) => `${i}`);
  const spellings = [byPosition, classes.map((name) => name.toLowerCase()), classes];
  const numbers = new Map(spellings.flatMap((names) => names.map((name, i) => [name, i] as const)));
  return Int32Array.from(labelsOf(raw), (label, i) => {
    const found =
      numbers.get(label) ?? numbers.get(canonical(label)) ?? numbers.get(canonical(label).toLowerCase());
    ensure(
      found !== undefined,
      () =>
        `${placeOf(raw, i)} has the class "${label}", which is not among those of training: ${few(classes)}`,
    );
    return found;
  });
}
