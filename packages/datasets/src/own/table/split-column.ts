// Finds a column that says whether each row is for training or for testing.
import { takesMarks, testRoleIn } from '../marked.ts';
import { folderRoleOf, labelColumnsOf, namesOf, type Reading, type Role } from '../raw.ts';
import { namedLabels } from './label.ts';
import type { Table } from './layout.ts';
import type { TableSource } from './source.ts';

/** A column that splits a table. */
export interface SplitColumn {
  readonly column: number;
  /** The role of each row, by its number. */
  readonly roles: ReadonlyMap<number, Role>;
}

/** The whole cell must be the mark: `blood test` is a category. */
const MARK =
  /^((public|private)[-_ ]?)?(train(ing)?|test(ing)?|val(id(ation)?)?|dev|eval|h[eo]ld[-_ ]?out)([-_ ]?set)?$/i;
const SPLIT_NAME = /split|partition|^(sub|data)?set$|^usage$/i;
/** A column is looked at if it has a mark within so many rows. */
const FIRST_ROWS = 20;

/** The role that a cell gives its row, in the column `name`. */
function roleReader(name: string, hasFeatures: boolean): (cell: string) => Role | undefined {
  const flagged = /^is[-_ ]?[a-z]+$/i.test(name) ? folderRoleOf(name) : undefined;
  // Among features, `is_valid` may be a fact about the example.
  if (!flagged || (hasFeatures && flagged !== 'train'))
    return (cell) => (MARK.test(cell) ? folderRoleOf(cell) : undefined);
  const opposite = flagged === 'train' ? 'test' : 'train';
  return (cell) => (/^(1|true)$/i.test(cell) ? flagged : /^(0|false)$/i.test(cell) ? opposite : undefined);
}

/** The column that splits `table`, unless the options or training gave it another use. */
export async function findSplitColumn(
  table: Table,
  source: TableSource,
  hasFeatures: boolean,
  reading: Reading,
): Promise<SplitColumn | undefined> {
  if (!takesMarks(reading)) return undefined;
  const { body, columns } = table;
  const { expected, ignoreColumns = [], keepColumns = [], categoryColumns = [] } = reading;
  const given = [...labelColumnsOf(reading), ...ignoreColumns, ...keepColumns, ...categoryColumns];
  const isTaken = (column: number): boolean =>
    given.includes(`${column + 1}`) ||
    [...given, ...(namesOf(expected) ?? []), expected?.labelColumn ?? ''].some((name) =>
      columns.named(name).includes(column),
    ) ||
    namedLabels([column], table).flat().length > 0;
  const first = body.slice(0, FIRST_ROWS);
  for (const column of columns.all) {
    const roleOf = roleReader(columns.nameOf(column), hasFeatures);
    if (!first.some(({ cells }) => roleOf(cells[column]?.trim() ?? '')) || isTaken(column)) continue;
    const roles = new Map<number, Role>();
    let unmarked = 0;
    await source.eachRow(({ cells, number }) => {
      if (number < body[0].number) return;
      const role = roleOf(cells[column]?.trim() ?? '');
      if (role) roles.set(number, role);
      else unmarked++;
    });
    if (
      !testRoleIn(roles.values()) ||
      (unmarked > roles.size / 10 && !SPLIT_NAME.test(columns.nameOf(column)))
    )
      continue;
    reading.note(
      `${table.path}: column ${columns.nameOf(column)} says which rows are for training and which for testing.`,
    );
    return { column, roles };
  }
  return undefined;
}
