// Finds the level that a cell of a later table spells.
import { canonical, looseKey } from '../own/classes.ts';
import { isMissing, MISSING } from '../own/table/numbers.ts';
import type { CategoryFeature } from './inputs.ts';

/** A function from a cell to its position among the levels of `feature`, if it is one of them. */
export function levelFinder({ levels }: CategoryFeature): (cell: string) => number | undefined {
  const exact = new Map(levels.map((level, i) => [level, i]));
  // The commonest level comes last, and so wins.
  const loose = new Map(levels.map((level, i) => [level && looseKey(level), i] as const).reverse());
  return (cell) => exact.get(cell) ?? (isMissing(cell) ? exact.get(null) : loose.get(looseKey(cell)));
}

/** The usual spellings of the levels of `feature`, each with its position among them, for a program that compares text exactly. */
export function levelSpellings(feature: CategoryFeature): Map<string, number> {
  const find = levelFinder(feature);
  const spellings = feature.levels.flatMap((level) => {
    if (level === null) return MISSING;
    const lower = level.toLowerCase();
    const capitalised = lower.replace(/^./u, (first) => first.toUpperCase());
    return [level, lower, capitalised, level.toUpperCase(), level.normalize('NFD'), `${level}.0`];
  });
  return new Map(
    spellings.map((cell) => [cell, find(canonical(cell)) ?? -1] as const).filter(([, place]) => place >= 0),
  );
}
