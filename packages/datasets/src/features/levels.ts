// Finds the level that a cell of a later table spells.
import { classFinder } from '../own/classes.ts';
import { isMissing, MISSING } from '../own/table/numbers.ts';
import type { CategoryFeature } from './inputs.ts';

/** A function from a cell to its position among the levels of `feature`, if it is one of them. */
export function levelFinder({ levels }: CategoryFeature): (cell: string) => number | undefined {
  const find = classFinder(levels.map((level) => level ?? ''));
  return (cell) => find(isMissing(cell) && !levels.includes(cell) ? '' : cell);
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
    spellings.map((cell) => [cell, find(cell) ?? -1] as const).filter(([, place]) => place >= 0),
  );
}
