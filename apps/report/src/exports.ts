import type { StudyResults } from '@polynet/experiments/results';
import escapeLatex from 'escape-latex';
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
          `${attackName(attack)} at ${brief(epsilon)}${steps ? ` in ${steps} steps` : ''}`,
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

/** Signs that pdfLaTeX lacks, or would read as part of a command. */
const SYMBOLS: Record<string, string> = {
  '±': '$\\pm$',
  ε: '$\\varepsilon$',
  θ: '$\\theta$',
  λ: '$\\lambda$',
  '×': '$\\times$',
  '≥': '$\\geq$',
  '−': '$-$',
  '⁻¹': '$^{-1}$',
  '⁻³': '$^{-3}$',
  '–': '--',
  '…': '\\dots{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '[': '{[}',
  '*': '{*}',
};

function latexText(text: string): string {
  return Object.entries(SYMBOLS).reduce(
    (done, [sign, command]) => done.split(sign).join(command),
    escapeLatex(text.replace(/\s+/g, ' ')),
  );
}

/** A table as a LaTeX `table`, which needs the booktabs package. */
export function latexOf({ title, head, keys, rows }: Table): string {
  const line = (cells: readonly string[]): string => `    ${cells.map(latexText).join(' & ')} \\\\`;
  return [
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${latexText(title)}}`,
    `  \\begin{tabular}{${'l'.repeat(keys)}${'r'.repeat(head.length - keys)}}`,
    ...['    \\toprule', line(head), '    \\midrule', ...rows.map(line), '    \\bottomrule'],
    '  \\end{tabular}',
    '\\end{table}\n',
  ].join('\n');
}
