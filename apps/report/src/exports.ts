import type { StudyResults } from '@polynet/store';
import Papa from 'papaparse';
import type { Chart, Table } from './blocks.ts';
import { attackName } from './layout/attacks.ts';
import { brief } from './statistics.ts';
import { figuresOf } from './tasks.ts';

type Cell = string | number | boolean | undefined;

/** CSV in which text that looks like a formula, as a negative number does not, stays text. The byte-order mark tells spreadsheets that it is UTF-8. */
function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${Papa.unparse(rows as Cell[][], { escapeFormulae: /^(?!-\d+(\.\d+)?$)[=+\-@\t\r]/ })}\r\n`;
}

/** The figures of a table or a chart, as CSV. */
export function csvOf(block: Table | Chart): string {
  if (block.type === 'table') return toCsv([block.head, ...block.rows]);
  if (block.type === 'matrix')
    return toCsv([
      ['true class', ...block.classes],
      ...block.shares.map((row, i) => [block.classes[i], ...row]),
    ]);
  if (block.type === 'scatter') return toCsv([[block.x.label, block.y.label], ...block.points]);
  const rows = block.series.flatMap(({ name, values }) =>
    values.flatMap((value, i) =>
      value ? [[name, block.x.values[i], value.mean, value.deviation, value.seeds]] : [],
    ),
  );
  return toCsv([['series', block.x.label, block.y.label, 'standard deviation', 'seeds'], ...rows]);
}

/** Every run of a study as one row of CSV, with its settings and its scores. Accuracies run from 0 to 1. */
export function runsCsv({ manifest, runs }: StudyResults): string {
  const records = manifest.sections.flatMap(({ name, entries, attacks }) =>
    entries.map(({ id, label }): Record<string, Cell | readonly number[]> => {
      const { job, status, record } = runs[id];
      const figures = figuresOf(job.data).attacks;
      const robust = attacks.flatMap((attack) =>
        attack.threats.flatMap(({ epsilon, steps }, i) =>
          figures.map((figure) => [
            `${figures.length > 1 ? `${figure.name} under ` : ''}${attackName(attack, [{ run: runs[id] }])} at ${brief(epsilon)}${steps ? ` in ${steps} steps` : ''}`,
            runs[id].attacks[attack.key]?.points[attack.offset + i][figure.attacked],
          ]),
        ),
      );
      const overFolds = Object.entries(record?.crossValidation?.mean ?? {}).map(([key, mean]) => [
        `${key} over folds`,
        mean,
      ]);
      return {
        study: name,
        case: label,
        run: id,
        status,
        ...job.settings,
        ...record?.settings,
        parameters: (record ?? job).parameters,
        ...record?.metrics,
        ...Object.fromEntries([...overFolds, ...robust]),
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
