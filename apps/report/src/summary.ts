import {
  isDone,
  type JobState,
  type RunRecord,
  type SelectionMetric,
  type StudyResults,
} from '@polynet/store';
import type { Table } from './blocks.ts';
import { verdictTable } from './claims/tables.ts';
import { judgeThesis } from './claims/thesis.ts';
import type { Judgement } from './claims/verdict.ts';
import { designsOf } from './layout/design.ts';
import { tablesOf } from './layout/section.ts';
import { type StudySelection, selectionOf } from './layout/selection.ts';
import { shown, spelled } from './quantities.ts';
import { groupBy } from './statistics.ts';
import { figuresOf, SELECTING } from './tasks.ts';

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
  /** One for each section that selects its best setting. */
  readonly selections: StudySelection[];
}

/** Counts a study's runs and judges its claims. */
export function overviewOf(results: StudyResults): Overview {
  const { claims, sections } = results.manifest;
  const runs = Object.values(results.runs);
  const found = [...groupBy(runs, ({ status }) => status)].map(
    ([status, own]) => [status, own.length] as const,
  );
  const ended = runs.every(({ status }) => isDone(status));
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
    selections: sections.flatMap(({ select }, i) =>
      select ? selectionOf(designsOf(results, i)[0], ended) : [],
    ),
  };
}

/**
 * A run's leading test score in a few words, with its baseline. In a study that selects by `select`, it is that
 * validation score instead.
 */
export function resultOf(record: RunRecord | undefined, select?: SelectionMetric): string {
  if (!record?.metrics) return '–';
  const { metrics, data } = record;
  const task = figuresOf(data);
  const metric = select ? SELECTING[select] : task.metrics[0];
  const spell = (key?: keyof typeof metrics): string | undefined => {
    const mean = shown(metric, key && metrics[key]);
    return mean === undefined
      ? undefined
      : `${spelled(metric, { mean, seeds: 1 })}${metric.unit === 'percent' ? '%' : ''}`;
  };
  if (select) return `validation ${metric.name} ${spell(metric.validation) ?? '–'}`;
  const baseline = spell(metric.baseline);
  const name = metric.unit === 'percent' ? '' : `${metric.name} `;
  return `${name}${spell(metric.test) ?? '–'}${baseline ? ` (${task.baseline.name} baseline ${baseline})` : ''}`;
}

/** The tables that say most about a study: its own if it has one section, and the verdicts if it has claims. */
export function keyTables(results: StudyResults): Table[] {
  const { sections, claims } = results.manifest;
  return [
    ...(sections.length === 1 ? designsOf(results, 0).flatMap(tablesOf) : []),
    ...(claims ? [verdictTable(judgeThesis(results))] : []),
  ];
}
