// Checks the options for reading data of your own.
import { sizeOf } from '@polynet/core/arrays';
import { ensure, message, option } from '@polynet/core/errors';
import type { InputForm } from '../dataset.ts';
import type { Raw, Reading, TrainingOptions } from './raw.ts';
import { isFlatImage } from './table/names.ts';

const CHOICES = {
  task: ['classification', 'regression', 'auto'],
  header: [true, false],
  sameScale: [true, false],
  decimalMark: ['point', 'comma'],
  channelAxis: ['first', 'last'],
  background: ['white', 'black'],
  classDepth: [1, 2],
};

/** Throws if an option has a value that it cannot take. */
function checkValues(options: TrainingOptions): void {
  for (const [key, choices] of Object.entries<unknown[]>(CHOICES)) {
    const value = options[key as keyof typeof CHOICES];
    ensure(
      value === undefined || choices.includes(value),
      message`${option(key)} must be ${choices.join(' or ')}, got ${JSON.stringify(value)}`,
    );
  }
}

/** What a reader is asked for, by `options` and by a model that takes `form`. What it says goes into `notes`. */
export function readingOf(
  options: TrainingOptions,
  needsLabels: boolean,
  notes: string[],
  form?: InputForm,
): Reading {
  checkValues(options);
  const expected = form && {
    ...form.preparation,
    shape: form.shape,
    classes: form.classes,
    size: form.preparation?.features?.length ?? sizeOf(form.shape),
  };
  return { ...options, needsLabels, expected, note: (text) => void notes.push(text) };
}

/** Throws if an option was given that has no meaning for `raw`, the data at `path`. */
export function checkApplies(
  options: TrainingOptions & { readonly imageSize?: number },
  raw: Raw,
  path: string,
): void {
  const kinds: [string, boolean, (keyof typeof options)[]][] = [
    ['a table', 'table' in raw || 'list' in raw, ['labelColumn', 'header', 'encoding']],
    ['a table', 'table' in raw, ['categoryColumns', 'decimalMark']],
    ['a table', 'values' in raw && raw.values.shape.length === 2, ['ignoreColumns', 'keepColumns']],
    ['an array of four axes', 'channelAxis' in raw, ['channelAxis']],
    [
      'images',
      'paths' in raw || raw.values.shape.length > 2 || isFlatImage(raw.values.shape[1]),
      ['sameScale'],
    ],
    ['a folder of images', 'paths' in raw, ['imageSize', 'background', 'classDepth']],
  ];
  for (const [kind, applies, keys] of kinds) {
    const stray = applies ? undefined : keys.find((key) => options[key] !== undefined);
    ensure(!stray, message`${option(stray ?? '')} applies to ${kind}, which ${path} is not`);
  }
}
