// Matches the columns of a later table to those of training, where names cannot.
import { ensure, message, option } from '@polynet/core/errors';
import { classFinder } from '../classes.ts';
import type { Reading } from '../raw.ts';
import type { Sample } from './header.ts';
import { isMissing } from './numbers.ts';
import { columnOf } from './source.ts';

/**
 * The roles of `width` columns by their positions: those of training, perhaps less the label and the columns that
 * were left out. Nothing if none of these has that width.
 */
export function rolesByPosition(
  path: string,
  width: number,
  { body }: Sample,
  reading: Reading,
): string | undefined {
  const { expected, needsLabels, recorded } = reading;
  const fitting = [/^$/, /l/g, /-/g, /[l-]/g]
    .map((gone) => expected?.roles?.replace(gone, '') ?? '')
    .filter((roles) => roles.length === width);
  if (recorded) return fitting[0];
  const possible = fitting.filter((roles) => !needsLabels || roles.includes('l'));
  if (possible.length === 0) return fitting[0];
  const holdsLabels = (roles: string): boolean => {
    if (needsLabels || !expected?.classes?.length || !roles.includes('l')) return true;
    const find = classFinder(expected.classes);
    const cells = columnOf(body, roles.indexOf('l'));
    return cells.filter((cell) => isMissing(cell) || find(cell) !== undefined).length >= cells.length / 2;
  };
  const places = new Set(possible.map((roles) => roles.replaceAll('l', '-')));
  ensure(
    places.size === 1 && possible.some(holdsLabels),
    message`Which of the ${width} columns of ${path} are the model's ${expected?.size ?? 0} features? Give the positions of the others as ${option('labelColumn')} or ${option('ignoreColumns')}.`,
  );
  return possible[0];
}
