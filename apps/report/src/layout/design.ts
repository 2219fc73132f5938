// What a section varied, and how to spread that over axes, series and separate charts.
import type { Entry, Metrics, RunResult, Section, StudyResults } from '@polynet/store';
import type { Estimate } from '../blocks.ts';
import { estimate, groupBy } from '../statistics.ts';

/** A run in its place in a section. */
export interface Row {
  readonly entry: Entry;
  readonly run: RunResult;
}

/** Something that a section varied, other than the seed. */
export interface Factor {
  /** A setting, or `case` or `group`. */
  readonly key: string;
  readonly label: string;
  /** Its values, in the study's order. */
  readonly levels: readonly string[];
  /** The level that stands for no regulariser, if it has one. */
  readonly baseline?: string;
  levelOf(row: Row): string;
}

/** Runs that differ only in their seed. */
export interface Condition {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** A section with its results. */
export interface Design {
  readonly section: Section;
  readonly rows: readonly Row[];
  /** The factors that tell its conditions apart. */
  readonly factors: readonly Factor[];
  /** The groups of its cases, if it has several. */
  readonly group?: Factor;
  readonly conditions: readonly Condition[];
}

const LABELS: Record<string, string> = {
  trainSnr: 'training SNR',
  testSnr: 'test SNR',
  keep: 'keep probability θ',
};
const BASELINES: Record<string, string> = { rank: 'full', keep: '1' };

function factorOf(key: string, rows: readonly Row[], levelOf: Factor['levelOf']): Factor {
  const levels = [...new Set(rows.map(levelOf))];
  const label = LABELS[key] ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return { key, label, levels, levelOf, baseline: levels.find((level) => level === BASELINES[key]) };
}

/** A level in words: `rank 78`, or a case's own name. */
export function nameOf({ key, label }: Factor, level: string): string {
  if (level === 'none' && key.endsWith('Snr')) return `no ${label.replace('SNR', 'noise')}`;
  return key === 'case' || key === 'group' ? level : `${key === 'keep' ? 'θ =' : label} ${level}`;
}

/** `rows` by their levels of `factors`, named by those levels. */
function split(rows: readonly Row[], factors: readonly Factor[]): Condition[] {
  const groups = groupBy(rows, (row) =>
    factors.map((factor) => nameOf(factor, factor.levelOf(row))).join(', '),
  );
  return [...groups].map(([name, own]) => ({ name, rows: own }));
}

/** Works out what `section` varied. */
export function designOf(section: Section, { runs }: StudyResults): Design {
  const rows = section.entries.map((entry) => ({ entry, run: runs[entry.id] }));
  const axes = section.axes
    .filter((axis) => axis !== 'seed')
    .map((axis) => factorOf(axis, rows, ({ entry }) => String(entry.values[axis])));
  const factors = [factorOf('case', rows, ({ entry }) => entry.label ?? ''), ...axes].filter(
    ({ levels }) => levels.length > 1,
  );
  const group = factorOf('group', rows, ({ entry }) => entry.group ?? 'other cases');
  const conditions = split(rows, factors).map(({ name, rows: own }) => ({
    name: name || section.name,
    rows: own,
  }));
  return { section, rows, factors, group: group.levels.length > 1 ? group : undefined, conditions };
}

/** A figure of a run, in percent or points; nothing if the run lacks it. */
export type Measure = (run: RunResult) => number | undefined;

/** A share from 0 to 1 as a percentage. */
export function percentOf(share: number | undefined): number | undefined {
  return share === undefined ? undefined : 100 * share;
}

/** One of a run's final scores, in percent. */
export function score(name: keyof Metrics): Measure {
  return ({ record }) => percentOf(record?.metrics?.[name]);
}

/** The test accuracy without noise, in percent. */
export const cleanScore: Measure = (run) => score('cleanTestAccuracy')(run) ?? score('testAccuracy')(run);

/** Training accuracy less test accuracy, in points. */
export const gap: Measure = ({ record }) =>
  percentOf(
    record?.metrics?.trainAccuracy && record.metrics.trainAccuracy - (record.metrics.testAccuracy as number),
  );

/** The mean of `measure` over the seeds of `rows`. */
export function over(rows: readonly Row[], measure: Measure): Estimate | null {
  return estimate(rows.map(({ run }) => ({ seed: run.job.settings.seed, value: measure(run) })));
}

/** At most `count` of `items`, evenly spaced and with both ends, and a sentence that says so if any were left out. */
export function thinned<Item>(
  items: readonly Item[],
  count: number,
  what: string,
): { kept: Item[]; note: string } {
  if (items.length <= count) return { kept: [...items], note: '' };
  const kept = Array.from(
    { length: count },
    (_, i) => items[Math.round((i * (items.length - 1)) / (count - 1))],
  );
  return { kept, note: `Shows ${count} of the ${items.length} ${what}. ` };
}

/** Lines in one chart that can still be told apart. */
export const MOST_SERIES = 10;
const MOST_FACETS = 8;

/** One chart's rows for each level of the factors that are not `used`, as far as they fit; the rest are averaged. */
export function facetsOf(
  design: Design,
  used: readonly (Factor | undefined)[],
): { facets: Condition[]; note: string } {
  const group = design.group && used.some((factor) => factor?.key === 'case') ? [design.group] : [];
  const apart: Factor[] = [];
  const averaged: Factor[] = [];
  for (const factor of [...group, ...design.factors.filter((each) => !used.includes(each))]) {
    (split(design.rows, [...apart, factor]).length <= MOST_FACETS ? apart : averaged).push(factor);
  }
  const names = averaged.filter(({ key }) => key !== 'group').map(({ label }) => label);
  return {
    facets: split(design.rows, apart),
    note: names.length > 0 ? `Averaged over ${names.join(' and ')}. ` : '',
  };
}
