import { join } from 'node:path';
import { readResults, type StudyResults, writeAtomically } from '@polynet/experiments/results';
import { renderReport } from './page/page.tsx';

export type { Estimate, Table } from './blocks.ts';
export type { Comparison, Judgement, Verdict } from './claims/verdict.ts';
export { latexOf, runsCsv } from './exports.ts';
export * from './summary.ts';
export { renderReport };

/**
 * Writes `report.html` into the folder of a study, or of some runs, and returns its path. `results` saves reading
 * the folder again.
 *
 * @example
 * ```ts
 * import { trainRun } from '@polynet/experiments';
 * import { writeReport } from '@polynet/report';
 *
 * for (const degree of [1, 2]) await trainRun({ degree, epochs: 2 }, { out: `runs/degrees/${degree}` });
 * console.log(await writeReport('runs/degrees'));
 * ```
 */
export async function writeReport(folder: string, results?: StudyResults): Promise<string> {
  const path = join(folder, 'report.html');
  await writeAtomically(path, renderReport(results ?? (await readResults(folder))));
  return path;
}
