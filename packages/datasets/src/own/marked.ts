// A split that is marked example by example: in a column, or by a folder on each image's path.
import { takeRows } from '@polynet/core/arrays';
import { allRows, type Raw, type RawSet, type Reading, type Role } from './raw.ts';

const HELD_OUT: readonly Role[] = ['test', 'validation', 'other'];

/** Whether marks are looked for. A stored run that did not use them keeps its own split. */
export function takesMarks({ needsLabels, recorded }: Reading): boolean {
  return needsLabels && (!recorded || Boolean(recorded.preparation?.markedSplit));
}

/** The role of the test examples, if `roles` mark both those and training examples. */
export function testRoleIn(roles: Iterable<Role | undefined>): Role | undefined {
  const found = new Set(roles);
  return found.has('train') ? HELD_OUT.find((role) => found.has(role)) : undefined;
}

function part(raw: Raw, name: string, rows: Int32Array): Raw {
  const pick = <Item>(items: readonly Item[]): Item[] => Array.from(rows, (i) => items[i]);
  const labels = raw.labels && pick(raw.labels);
  if ('paths' in raw) return { ...raw, name, labels, paths: pick(raw.paths) };
  const targets = raw.targets && takeRows(raw.targets, rows);
  return {
    ...raw,
    name,
    labels,
    targets,
    values: takeRows(raw.values, rows),
    rows: raw.rows && pick(raw.rows),
  };
}

/** `raw`, split by the `roles` of its examples if they mark a split. */
export function splitByMarks(
  raw: Raw,
  roles: readonly (Role | undefined)[] | undefined,
  { note }: Reading,
): RawSet {
  const heldOut = roles && testRoleIn(roles);
  if (!heldOut) return { main: raw };
  const [train, test] = ['train', heldOut].map((role) => allRows(raw).filter((i) => roles[i] === role));
  const unused = roles.length - train.length - test.length;
  if (unused > 0)
    note(`${raw.name}: not used: ${unused} examples that are in neither its training nor its test part.`);
  return {
    main: part(raw, raw.name, train),
    test: part(raw, `the ${heldOut === 'other' ? 'held-out' : heldOut} part of ${raw.name}`, test),
    found: { markedSplit: true },
  };
}
