// Checks the options for reading data of your own.
import { ensure, message, option } from '@polynet/core/errors';
import type { Raw, TrainingOptions } from './raw.ts';

const CHOICES = {
  header: [true, false],
  decimalMark: ['point', 'comma'],
  channelAxis: ['first', 'last'],
  background: ['white', 'black'],
  classDepth: [1, 2],
};

/** Throws if an option has a value that it cannot take. */
export function checkValues(options: TrainingOptions): void {
  for (const [key, choices] of Object.entries<unknown[]>(CHOICES)) {
    const value = options[key as keyof typeof CHOICES];
    ensure(
      value === undefined || choices.includes(value),
      message`${option(key)} must be ${choices.join(' or ')}, got ${JSON.stringify(value)}`,
    );
  }
}

/** Throws if an option was given that has no meaning for `raw`, the data at `path`. */
export function checkApplies(
  options: TrainingOptions & { readonly imageSize?: number },
  raw: Raw,
  path: string,
): void {
  const kinds: [string, boolean, (keyof typeof options)[]][] = [
    ['a table', 'table' in raw || 'list' in raw, ['labelColumn', 'header', 'encoding']],
    ['a table', 'table' in raw, ['ignoreColumns', 'keepColumns', 'decimalMark']],
    ['an array of four axes', 'channelAxis' in raw, ['channelAxis']],
    ['a folder of images', 'paths' in raw, ['imageSize', 'background', 'classDepth']],
  ];
  for (const [kind, applies, keys] of kinds) {
    const stray = applies ? undefined : keys.find((key) => options[key] !== undefined);
    ensure(!stray, message`${option(stray ?? '')} applies to ${kind}, which ${path} is not`);
  }
}
