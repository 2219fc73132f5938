import { latexText } from '@polynet/core/latex';
import type { Table } from './blocks.ts';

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
