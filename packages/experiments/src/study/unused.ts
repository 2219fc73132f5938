// A setting that the runs of a study share needs only one of them that takes it.
import type { SettingError } from '../settings/values.ts';
import type { Point } from './expand.ts';

/** A point with the settings that have no effect on its run. */
export interface Checked {
  readonly point: Point;
  readonly unused: ReadonlyMap<string, SettingError>;
  /** The same for the point as its file gives it. Overrides may leave a file's setting without effect. */
  unusedAsWritten(): Promise<ReadonlyMap<string, SettingError> | undefined>;
}

/** Throws for the first setting that none of the runs that it is given to takes. */
export async function ensureAllUsed(all: readonly Checked[]): Promise<void> {
  const sharers = new Map<string, { key: string; group: Checked[] }>();
  for (const each of all) {
    for (const key of Object.keys(each.point.settings)) {
      const place = `${each.point.originOf(key)} ${key}`;
      const found = sharers.get(place) ?? { key, group: [] };
      found.group.push(each);
      sharers.set(place, found);
    }
  }
  for (const { key, group } of sharers.values()) {
    if (group.some(({ unused }) => !unused.has(key))) continue;
    const [{ point, unused }] = group;
    let excused = false;
    for (const each of point.originOf(key) === 'overrides' ? [] : group)
      excused ||= !(await each.unusedAsWritten())?.has(key);
    if (!excused) throw point.locate(unused.get(key));
  }
}
