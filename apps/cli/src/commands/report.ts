import { resolve } from 'node:path';
import { keyTables, overviewOf, resultOf, writeReport } from '@polynet/report';
import { isDone, type JobState, type Manifest, readResults, type StudyResults } from '@polynet/store';
import type { OutputFlags } from '../flags.ts';
import { table } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** Longer tables are left to the report. */
const MOST_ROWS = 40;

/** A name for each run of a study, by id, from the first place that it has. */
export function runNames({ sections }: Manifest): Map<string, string> {
  const names = sections.flatMap(({ name, entries }) =>
    entries.map(({ id, label, values }): [string, string] => {
      const parts = [
        sections.length > 1 && name,
        label,
        ...Object.entries(values).map(([key, value]) => `${key}=${value}`),
      ];
      return [id, parts.filter(Boolean).join(', ') || name];
    }),
  );
  return new Map(names.reverse());
}

/** Gives a run's result in a few words: its validation score if it is in a section that selects, and else its test score. */
export function resultsIn({ sections }: Manifest): (id: string, record: JobState['record']) => string {
  const metrics = new Map(
    sections.flatMap(({ select, entries }) => (select ? entries.map(({ id }) => [id, select] as const) : [])),
  );
  return (id, record) => resultOf(record, metrics.get(id));
}

/** What each section that selects has found, in words. */
function selectionLines(results: StudyResults): string[] {
  const { selections } = overviewOf(results);
  return selections.map(({ section, text }) =>
    results.manifest.sections.length > 1 ? `${section}: ${text}` : text,
  );
}

function statusOf(results: StudyResults): object {
  const runs = Object.values(results.runs);
  const { counts, reduced, claims, selections } = overviewOf(results);
  return {
    status: runs.every(({ status }) => isDone(status)) ? 'finished' : 'incomplete',
    name: results.manifest.name,
    total: runs.length,
    ...counts,
    notes: results.manifest.notes,
    ...(claims && { reduced, claims }),
    ...(selections.length > 0 && { selections }),
    runs: runs.map(({ job: { id, settings }, status, epochs, problem, record, withheld }) => ({
      id,
      status,
      epochs,
      problem,
      settings: record?.settings ?? settings,
      withheld,
      ...record?.metrics,
      crossValidation: record?.crossValidation,
    })),
  };
}

/** Prints a study's main tables, and last the path of its report. */
export async function printReport(
  flags: OutputFlags,
  results: StudyResults,
  path: string,
  extra: object = {},
): Promise<void> {
  await printResult(flags, { report: resolve(path), ...extra, ...statusOf(results) }, () => {
    const { progress, reduced } = overviewOf(results);
    const tables = keyTables(results).filter(({ rows }) => rows.length <= MOST_ROWS);
    const shown = tables.map(
      ({ title, head, rows }) =>
        `${title}\n${table(
          rows,
          head.map((name) => name.replace(' ε', '\nε')),
        )}`,
    );
    return [
      ...shown,
      ...selectionLines(results),
      `${progress}.${reduced ? ' This study is reduced.' : ''}`,
      `Report: ${resolve(path)}`,
    ].join('\n');
  });
}

/** `polynet report`. */
export async function reportCommand(folder: string, flags: OutputFlags): Promise<void> {
  const results = await readResults(folder);
  for (const note of results.manifest.notes ?? []) tell(note);
  await printReport(flags, results, await writeReport(folder, results));
}

/** `polynet status`. */
export async function statusCommand(folder: string, flags: OutputFlags): Promise<void> {
  const results = await readResults(folder);
  for (const note of results.manifest.notes ?? []) tell(note);
  const names = runNames(results.manifest);
  const resultText = resultsIn(results.manifest);
  await printResult(flags, statusOf(results), () => {
    const runs = Object.values(results.runs);
    const shown =
      runs.length <= MOST_ROWS
        ? runs
        : runs.filter(({ status }) => status !== 'finished' && status !== 'waiting');
    const rows = shown.map(({ job, status, epochs, problem, record }) => [
      ...[names.get(job.id) ?? '', job.id, status, `${epochs} of ${job.settings.epochs}`],
      problem?.split('\n')[0] ?? resultText(job.id, record),
    ]);
    return [
      ...(rows.length > 0 ? [table(rows, ['Run', 'Folder', 'Status', 'Epochs', 'Result'])] : []),
      ...selectionLines(results),
      overviewOf(results).progress,
    ].join('\n');
  });
}
