import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readResults, type StudyResults, writeAtomically } from '@polynet/store';
import { renderReport } from './page/page.tsx';

/** How every report starts, from the first release on. */
const OPENING = /^<!doctype html><html lang="en"><head>.{0,500}<title>[^<]* · PolyNet<\/title>/;

/** The first name for a report in `folder` that no file of the user's has. */
async function placeIn(folder: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `report${copy > 1 ? `-${copy}` : ''}.html`);
    if (!existsSync(path) || OPENING.test(await readFile(path, 'utf8').catch(() => ''))) return path;
  }
}

/**
 * Writes `report.html` into the folder of a study, or of some runs, and returns its path. `results` saves reading
 * the folder again. If a file of that name is not a report, it is kept, and the report is `report-2.html`.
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
  const page = renderReport(results ?? (await readResults(folder)));
  const path = await placeIn(folder);
  await writeAtomically(path, page);
  return path;
}
