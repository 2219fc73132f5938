import type { JobState, StudyResults } from '@polynet/store';
import type { Table } from './blocks.ts';
import { verdictTable } from './claims/tables.ts';
import { judgeThesis } from './claims/thesis.ts';
import type { Judgement } from './claims/verdict.ts';
import { designOf } from './layout/design.ts';
import { tablesOf } from './layout/section.ts';
import { groupBy } from './statistics.ts';

/** A study at a glance. */
export interface Overview {
  /** The number of runs with each status. */
  readonly counts: Record<JobState['status'], number>;
  /** Those counts in words. */
  readonly progress: string;
  /** Each engine and device that was used, in words. */
  readonly engines: string[];
  /** Whether a study of the thesis departs from the thesis's size or settings. */
  readonly reduced: boolean;
  /** For a study of the thesis, the verdict on each of its claims. */
  readonly claims?: Judgement[];
}

/** Counts a study's runs and judges its claims. */
export function overviewOf(results: StudyResults): Overview {
  const { claims, sections } = results.manifest;
  const runs = Object.values(results.runs);
  const found = [...groupBy(runs, ({ status }) => status)].map(
    ([status, own]) => [status, own.length] as const,
  );
  return {
    counts: {
      finished: 0,
      diverged: 0,
      crashed: 0,
      damaged: 0,
      running: 0,
      interrupted: 0,
      waiting: 0,
      ...Object.fromEntries(found),
    },
    progress: `${runs.length} ${runs.length === 1 ? 'run' : 'runs'}: ${found.map(([status, count]) => `${count} ${status}`).join(', ')}`,
    engines: [
      ...new Set(
        runs.flatMap(({ record }) =>
          record ? `engine ${record.engine.name} on ${record.engine.device}` : [],
        ),
      ),
    ],
    reduced: claims === 'thesis' && sections.some(({ changed }) => changed.length > 0),
    claims: claims && judgeThesis(results),
  };
}

/** The tables that say most about a study: its own if it has one section, and the verdicts if it has claims. */
export function keyTables(results: StudyResults): Table[] {
  const { sections, claims } = results.manifest;
  return [
    ...(sections.length === 1 ? tablesOf(designOf(sections[0], results)) : []),
    ...(claims ? [verdictTable(judgeThesis(results))] : []),
  ];
}
