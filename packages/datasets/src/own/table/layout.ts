// Decides which columns of a table are its label and its features, from its first rows.
import { ensure, type Message, message, option } from '@polynet/core/errors';
import { namesOf, type Reading } from '../raw.ts';
import type { Columns } from './columns.ts';
import { isRowNumber } from './counters.ts';
import type { Sample } from './header.ts';
import { labelCandidates, namedLabels } from './label.ts';
import { rolesByPosition } from './match.ts';
import { isFlatImage } from './names.ts';
import { columnOf } from './source.ts';

/** What the columns of a table are. Positions count from 0. */
export interface Layout {
  /** In the order that the model takes them. */
  readonly features: readonly number[];
  readonly label?: number;
}

/** A table as far as its first rows show it. */
export interface Table extends Sample {
  readonly path: string;
  readonly columns: Columns;
}

/** A letter for each column, as a preparation stores them. */
export function rolesOf({ columns }: Table, { features, label }: Layout): string {
  const roles: string[] = columns.all.map((i) => (i === label ? 'l' : '-'));
  for (const column of features) roles[column] = 'f';
  return roles.join('');
}

function fromRoles(roles: string, { columns: { all } }: Table): Layout {
  return { features: all.filter((i) => roles[i] === 'f'), label: all.find((i) => roles[i] === 'l') };
}

/** The question to ask where `candidates` are not exactly one column. */
export function whichLabel({ path, columns }: Table, candidates: readonly number[]): Message {
  const choices =
    candidates.length > 1 ? `It could be ${columns.list(candidates)}` : `It has ${columns.list()}`;
  return message`Which column of ${path} holds the labels? Name it with ${option('labelColumn')}. ${choices}.`;
}

/** Takes the features by the `names` that they had in training. `given` is what the options leave. */
function byNames(table: Table, names: readonly string[], given: Layout, { expected }: Reading): Layout {
  const { columns, header } = table;
  const features = names.map((name) => {
    const found = columns.named(name);
    // A feature without a name is known by its position.
    const nameless = header?.[Number(name) - 1] === '' ? [Number(name) - 1] : [];
    // pandas calls a label that was joined on 0, like the first feature.
    return columns.only(
      name,
      found.length === 0 ? nameless : name === expected?.labelColumn ? found.slice(0, 1) : found,
    );
  });
  const taken = new Set(features);
  const spare = given.features.filter((i) => !taken.has(i));
  const trained = columns.named(expected?.labelColumn ?? '').find((i) => spare.includes(i));
  return { features, label: given.label ?? trained ?? namedLabels(spare, table).flat()[0] };
}

/** Leaves out row numbers and finds the label. `given` is what the options leave. */
function infer(
  table: Table,
  given: Layout,
  { expected, keepColumns = [], needsLabels, note }: Reading,
): Layout {
  const { path, columns, header } = table;
  if (!header && given.features.length === expected?.size) return given;
  const kept = new Set(keepColumns.flatMap((name) => columns.chosen(name)));
  const ids = given.features.filter((i) => !kept.has(i) && isRowNumber(i, table));
  if (ids.length > 0) note(`${path}: column ${columns.list(ids)} only numbers the rows, and is left out.`);
  let features = given.features.filter((i) => !ids.includes(i));
  let { label } = given;
  if (label === undefined && features.length !== expected?.size) {
    const candidates = labelCandidates(
      features.filter((i) => !kept.has(i)),
      table,
    );
    if (candidates.length === 1) [label] = candidates;
    else ensure(!needsLabels && features.length - 1 !== expected?.size, whichLabel(table, candidates));
    if (!expected && label !== undefined) note(`${path}: the labels are in column ${columns.nameOf(label)}.`);
    features = features.filter((i) => i !== label);
  }
  return { features, label };
}

function choose(table: Table, reading: Reading): Layout {
  const { path, columns, header, body } = table;
  const { expected, labelColumn, ignoreColumns = [], recorded } = reading;
  const earlier = expected ? undefined : recorded?.preparation;
  if (earlier?.roles?.length === columns.all.length) return fromRoles(earlier.roles, table);

  const label =
    labelColumn === undefined ? undefined : columns.only(labelColumn, columns.chosen(labelColumn));
  const ignored = new Set(ignoreColumns.flatMap((name) => columns.chosen(name)));
  const isBlank = (i: number): boolean => !header?.[i] && columnOf(body, i).every((cell) => !cell);
  const given = { label, features: columns.all.filter((i) => i !== label && !ignored.has(i) && !isBlank(i)) };

  const names = header && namesOf(expected);
  // Pixels may be numbered in another way than in training.
  const isRenamed =
    names && isFlatImage(names.length, names) && names.some((name) => columns.named(name).length === 0);
  if (names && !isRenamed) return byNames(table, names, given, reading);
  const isOpen = !header && label === undefined && ignored.size === 0;
  const roles = isOpen ? rolesByPosition(path, columns.all.length, table, reading) : undefined;
  if (roles) return fromRoles(roles, table);
  const layout = infer(table, given, reading);
  const found = layout.features.map((i) => columns.nameOf(i));
  if (names && !isFlatImage(found.length, found)) return byNames(table, names, given, reading);
  return layout;
}

/** The label and the features of `table`. Where its columns allow several readings, it asks. */
export function layoutOf(table: Table, reading: Reading): Layout {
  const { path, columns } = table;
  const layout = choose(table, reading);
  ensure(layout.label !== undefined || !reading.needsLabels, () => whichLabel(table, []));
  ensure(
    layout.features.length > 0,
    `${path} has no features. Cells are separated by commas, semicolons, tabs, bars or spaces.`,
  );
  const names = new Set<string>();
  const twice = layout.features.find((i) => names.size === names.add(columns.nameOf(i)).size);
  ensure(
    twice === undefined,
    () => `${path} has two columns named ${columns.nameOf(twice as number)}. Rename one.`,
  );
  return layout;
}
