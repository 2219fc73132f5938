// What a section varied, and how to spread that over axes, series and separate charts.
import type { Entry, Metrics, RunResult, Section, StudyResults } from '@polynet/store';
import type { Estimate } from '../blocks.ts';
import { shown } from '../quantities.ts';
import { estimate, groupBy } from '../statistics.ts';
import { figuresOf, type Metric, type Quantity, type TaskFigures } from '../tasks.ts';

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

/** The runs of a section that have one task, with their results. */
export interface Design {
  readonly section: Section;
  readonly rows: readonly Row[];
  /** The factors that tell its conditions apart. */
  readonly factors: readonly Factor[];
  /** The groups of its cases, if it has several. */
  readonly group?: Factor;
  readonly conditions: readonly Condition[];
  readonly task: TaskFigures;
  /** The names of the targets of its runs. Classification has none. */
  readonly targets: readonly string[];
  /** The condition that the section has selected, if it has. */
  readonly selected?: Condition;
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

function designOf(section: Section, task: TaskFigures, rows: readonly Row[], best?: string): Design {
  const axes = section.axes
    .filter((axis) => axis !== 'seed')
    .map((axis) => factorOf(axis, rows, ({ entry }) => String(entry.values[axis])));
  const factors = [factorOf('case', rows, ({ entry }) => entry.label ?? ''), ...axes].filter(
    // One case of a task still needs its name, if the section has others.
    ({ key, levels }) => levels.length > 1 || (key === 'case' && rows.length < section.entries.length),
  );
  const group = factorOf('group', rows, ({ entry }) => entry.group ?? 'other cases');
  const conditions = split(rows, factors).map(({ name, rows: own }) => ({
    name: name || section.name,
    rows: own,
  }));
  return {
    ...{ section, rows, factors, group: group.levels.length > 1 ? group : undefined, conditions, task },
    targets: [...new Set(rows.flatMap(({ run }) => run.job.data.preparation?.targets ?? []))],
    selected: conditions.find((condition) => condition.rows.some(({ entry }) => entry.id === best)),
  };
}

/** Works out what section number `index` varied. Its runs have one task as a rule, and else a design for each. */
export function designsOf({ manifest, runs, selected }: StudyResults, index: number): Design[] {
  const section = manifest.sections[index];
  const rows = section.entries.map((entry) => ({ entry, run: runs[entry.id] }));
  return [...groupBy(rows, ({ run }) => figuresOf(run.job.data))].map(([task, own]) =>
    designOf(section, task, own, selected?.[index][0]),
  );
}

/** The part of `design` whose test scores may be shown, if there is any. */
export function disclosedOf(design: Design): Design[] {
  const conditions = design.conditions.filter(({ rows }) => rows.some(({ run }) => !run.withheld));
  return conditions.length > 0
    ? [{ ...design, conditions, rows: conditions.flatMap(({ rows }) => rows) }]
    : [];
}

/** Whether any of its runs is tested on noisy examples. */
export function hasTestNoise({ rows }: Design): boolean {
  return rows.some(({ run }) => run.job.settings.testSnr);
}

/** A figure of a run, in the unit that it is shown in; nothing if the run lacks it. */
export type Measure = (run: RunResult) => number | undefined;

/** The final score that runs store as `key`. */
export function score(quantity: Quantity, key?: keyof Metrics): Measure {
  return ({ record }) => shown(quantity, key && record?.metrics?.[key]);
}

/** The test score without noise. */
export function cleanScore(metric: Metric): Measure {
  return (run) => score(metric, metric.cleanTest)(run) ?? score(metric, metric.test)(run);
}

/** How much better the training score is than the one that runs store as `heldOut`. */
export function gap(metric: Metric, heldOut: keyof Metrics = metric.test): Measure {
  return (run) => {
    const [train, other] = [metric.train, heldOut].map((key) => score(metric, key)(run));
    if (train === undefined || other === undefined) return undefined;
    return metric.better === 'higher' ? train - other : other - train;
  };
}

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
