import type { StudyResults } from '@polynet/store';
import Papa from 'papaparse';
import type { Chart, Table } from './blocks.ts';
import { attackName } from './layout/attacks.ts';
import { brief } from './statistics.ts';

type Cell = string | number | boolean | undefined;

/** CSV in which text that looks like a formula stays text. The byte-order mark tells spreadsheets that it is UTF-8. */
function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${Papa.unparse(rows as Cell[][], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

/** The figures of a table or a chart, as CSV. */
export function csvOf(block: Table | Chart): string {
  if (block.type === 'table') return toCsv([block.head, ...block.rows]);
  if (block.type === 'matrix')
    return toCsv([
      ['true class', ...block.classes],
      ...block.shares.map((row, i) => [block.classes[i], ...row]),
    ]);
  const rows = block.series.flatMap(({ name, values }) =>
    values.flatMap((value, i) =>
      value ? [[name, block.x.values[i], value.mean, value.deviation, value.seeds]] : [],
    ),
  );
  return toCsv([['series', block.x.label, block.y.label, 'standard deviation', 'seeds'], ...rows]);
}

/** Every run of a study as one row of CSV, with its settings and its accuracies from 0 to 1. */
export function runsCsv({ manifest, runs }: StudyResults): string {
  const records = manifest.sections.flatMap(({ name, entries, attacks }) =>
    entries.map(({ id, label }): Record<string, Cell | readonly number[]> => {
      const { job, status, record } = runs[id];
      const robust = attacks.flatMap((attack) =>
        attack.threats.map(({ epsilon, steps }, i) => [
          `${attackName(attack, [{ run: runs[id] }])} at ${brief(epsilon)}${steps ? ` in ${steps} steps` : ''}`,
          runs[id].attacks[attack.key]?.points[attack.offset + i].robustAccuracy,
        ]),
      );
      return {
        study: name,
        case: label,
        run: id,
        status,
        ...job.settings,
        parameters: job.parameters,
        ...record?.metrics,
        ...Object.fromEntries(robust),
      };
    }),
  );
  const head = [...new Set(records.flatMap(Object.keys))];
  return toCsv([
    head,
    ...records.map((record) =>
      head.map((key) => (Array.isArray(record[key]) ? record[key].join(' ') : (record[key] as Cell))),
    ),
  ]);
}
