// Decides which columns of a table are its labels and its features, from its first rows.
import { ensure, type Message, message, option } from '@polynet/core/errors';
import { labelColumnsOf, namesOf, type Reading } from '../raw.ts';
import type { Columns } from './columns.ts';
import { isRowNumber } from './counters.ts';
import type { Sample } from './header.ts';
import { type Kind, kindOf } from './kinds.ts';
import { labelCandidates, namedLabels } from './label.ts';
import { rolesByPosition } from './match.ts';
import { isFlatImage } from './names.ts';

/** The features and the labels of a table. Positions count from 0. */
interface Choice {
  /** In the order that the model takes them. */
  readonly features: readonly number[];
  /** One column of classes, or the targets. */
  readonly labels: readonly number[];
}

/** What the columns of a table are. */
export interface Layout extends Choice {
  /** The features that are not numbers. */
  readonly categories: readonly number[];
}

/** A table as far as its first rows show it. */
export interface Table extends Sample {
  readonly path: string;
  readonly columns: Columns;
}

/** The same, with enough cells of each column to tell its kind. */
export interface Surveyed extends Table {
  /** The first cells of `column` that are not empty, trimmed. */
  filled(column: number): string[];
}

/** A letter for each column, as a preparation stores them. */
export function rolesOf({ columns }: Table, { features, categories, labels }: Layout): string {
  const roles: string[] = columns.all.map((i) => (labels.includes(i) ? 'l' : '-'));
  for (const column of features) roles[column] = 'f';
  for (const column of categories) roles[column] = 'c';
  return roles.join('');
}

function fromRoles(roles: string, { columns: { all } }: Table): Choice {
  return {
    features: all.filter((i) => 'fc'.includes(roles[i])),
    labels: all.filter((i) => roles[i] === 'l'),
  };
}

/** The question to ask where `candidates` are not exactly one column. */
export function whichLabel({ path, columns }: Table, candidates: readonly number[]): Message {
  const choices =
    candidates.length > 1 ? `It could be ${columns.list(candidates)}` : `It has ${columns.list()}`;
  return message`Which column of ${path} holds the labels? Name it with ${option('labelColumn')}. ${choices}.`;
}

/** Takes the features by the `names` that they had in training. `given` is what the options leave. */
function byNames(table: Table, names: readonly string[], given: Choice, { expected }: Reading): Choice {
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
  if (given.labels.length > 0) return { features, labels: given.labels };
  const taken = new Set(features);
  const spare = given.features.filter((i) => !taken.has(i));
  const wanted = expected?.targets ?? [expected?.labelColumn ?? ''];
  const trained = wanted.flatMap((name) => columns.named(name).find((i) => spare.includes(i)) ?? []);
  if (trained.length === wanted.length) return { features, labels: trained };
  return { features, labels: wanted.length > 1 ? [] : namedLabels(spare, table).flat().slice(0, 1) };
}

const UNUSABLE: Partial<Record<Kind, string>> = {
  text: 'is free text or an identifier',
  dates: 'holds dates or times',
  nothing: 'is empty',
};

/** Those of `features` that a model can learn from. The others are named. */
function usable(table: Surveyed, features: readonly number[], kept: Set<number>, reading: Reading): number[] {
  const named = namedLabels(features, table).flat();
  const faults = features.map((i) => {
    if (kept.has(i)) return undefined;
    if (isRowNumber(i, table)) return 'only numbers the rows';
    return reading.expected || named.includes(i)
      ? undefined
      : UNUSABLE[kindOf(table.filled(i), table.header?.[i])];
  });
  for (const fault of new Set(faults)) {
    const found = features.filter((_, i) => faults[i] === fault);
    if (fault) reading.note(`${table.path}: column ${table.columns.list(found)} ${fault}, and is left out.`);
  }
  return features.filter((_, i) => !faults[i]);
}

/** Leaves out row numbers and free text, and finds the label. `given` is what the options leave. */
function infer(table: Surveyed, given: Choice, reading: Reading): Choice {
  const { path, columns, header } = table;
  const { expected, keepColumns = [], categoryColumns = [], needsLabels, note } = reading;
  if (!header && given.features.length === expected?.size) return given;
  const kept = new Set([...keepColumns, ...categoryColumns].flatMap((name) => columns.chosen(name)));
  const features = usable(table, given.features, kept, reading);
  if (given.labels.length > 0 || features.length === expected?.size)
    return { features, labels: given.labels };
  const open = features.filter((i) => !kept.has(i));
  const candidates = labelCandidates(open, table, expected?.targets ? 'regression' : reading.task);
  if (candidates.length !== 1) {
    ensure(!needsLabels && features.length - 1 !== expected?.size, whichLabel(table, candidates));
    return { features, labels: [] };
  }
  if (!expected) note(`${path}: the labels are in column ${columns.list(candidates)}.`);
  return { features: features.filter((i) => i !== candidates[0]), labels: candidates };
}

/** The columns that the option `labelColumn` names. Targets are trained in the order of the file. */
function givenLabels({ columns }: Table, reading: Reading): number[] {
  const names = labelColumnsOf(reading).flatMap((name) =>
    columns.named(name).length > 0 ? name : name.split(',').map((each) => each.trim()),
  );
  const labels = [...new Set(names.map((name) => columns.only(name, columns.chosen(name))))];
  const rank = (column: number): number =>
    reading.expected?.targets?.indexOf(columns.nameOf(column)) ?? column;
  return labels.sort((a, b) => rank(a) - rank(b));
}

function choose(table: Surveyed, reading: Reading): Choice {
  const { path, columns, header } = table;
  const { expected, ignoreColumns = [], recorded } = reading;
  const earlier = expected ? undefined : recorded?.preparation;
  if (earlier?.roles?.length === columns.all.length) return fromRoles(earlier.roles, table);

  const labels = givenLabels(table, reading);
  const ignored = new Set(ignoreColumns.flatMap((name) => columns.chosen(name)));
  // In a later file without a header, an empty column may be a feature.
  const mayBeEmpty = !header && columns.all.length - labels.length - ignored.size === expected?.size;
  const isBlank = (i: number): boolean => !mayBeEmpty && !header?.[i] && table.filled(i).length === 0;
  const features = columns.all.filter((i) => !labels.includes(i) && !ignored.has(i) && !isBlank(i));
  const given = { labels, features };

  const names = header && namesOf(expected);
  // Pixels may be numbered in another way than in training.
  const isRenamed =
    names && isFlatImage(names.length, names) && names.some((name) => columns.named(name).length === 0);
  if (names && !isRenamed) return byNames(table, names, given, reading);
  const isOpen = !header && labels.length === 0 && ignored.size === 0;
  const roles = isOpen ? rolesByPosition(path, columns.all.length, table, reading) : undefined;
  if (roles) return fromRoles(roles, table);
  const layout = infer(table, given, reading);
  const found = layout.features.map((i) => columns.nameOf(i));
  if (names && !isFlatImage(found.length, found)) return byNames(table, names, given, reading);
  return layout;
}

/** Those of `features` that are categories: as in training, or else by the options and their cells. */
function categoriesOf(table: Surveyed, { features }: Choice, reading: Reading): number[] {
  const { expected, recorded, categoryColumns = [] } = reading;
  const earlier = expected ?? recorded?.preparation;
  const roles = earlier?.roles?.replace(/[^fc]/g, '');
  if (earlier) return features.filter((_, i) => roles?.[i] === 'c');
  const named = categoryColumns.flatMap((name) => table.columns.chosen(name));
  const stray = named.filter((i) => !features.includes(i));
  ensure(
    stray.length === 0,
    message`${option('categoryColumns')} names ${table.columns.list(stray)}, which is no feature of ${table.path}`,
  );
  return features.filter(
    (i) => named.includes(i) || !['numbers', 'nothing'].includes(kindOf(table.filled(i))),
  );
}

/** The labels and the features of `table`. Where its columns allow several readings, it asks. */
export function layoutOf(table: Surveyed, reading: Reading): Layout {
  const { path, columns } = table;
  const choice = choose(table, reading);
  ensure(choice.labels.length > 0 || !reading.needsLabels, () => whichLabel(table, []));
  ensure(
    choice.features.length > 0,
    `${path} has no features. Cells are separated by commas, semicolons, tabs, bars or spaces.`,
  );
  const names = new Set<string>();
  const twice = choice.features.find((i) => names.size === names.add(columns.nameOf(i)).size);
  ensure(
    twice === undefined,
    () => `${path} has two columns named ${columns.nameOf(twice as number)}. Rename one.`,
  );
  return { ...choice, categories: categoriesOf(table, choice, reading) };
}
