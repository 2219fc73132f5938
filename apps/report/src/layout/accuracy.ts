import type { Plot, Series, Table } from '../blocks.ts';
import { spelled } from '../statistics.ts';
import {
  cleanScore,
  type Design,
  type Factor,
  facetsOf,
  gap,
  type Measure,
  MOST_SERIES,
  nameOf,
  over,
  percentOf,
  type Row,
  score,
  thinned,
} from './design.ts';

/** The first of `keys` that was varied, or else the factor with the most levels. */
function preferred(factors: readonly Factor[], keys: readonly string[]): Factor | undefined {
  const named = keys.flatMap((key) => factors.filter((factor) => factor.key === key));
  return named[0] ?? factors.toSorted((a, b) => b.levels.length - a.levels.length)[0];
}

function seriesBy(
  factor: Factor | undefined,
  rows: readonly Row[],
  valuesOf: (own: readonly Row[]) => Series['values'],
): { series: Series[]; note: string } {
  if (!factor) return { series: [{ name: 'all runs', values: valuesOf(rows) }], note: '' };
  const { kept, note } = thinned(
    [...new Set(rows.map(factor.levelOf))],
    MOST_SERIES,
    `values of ${factor.label}`,
  );
  const series = kept.map(
    (level): Series => ({
      name: nameOf(factor, level),
      role: level === factor.baseline ? 'baseline' : undefined,
      values: valuesOf(rows.filter((row) => factor.levelOf(row) === level)),
    }),
  );
  return { series, note };
}

function titled(title: string, facet: string): string {
  return facet ? `${title}: ${facet}` : title;
}

/** The final value of `measure` against `across`, with a series for the next factor. */
function finalPlots(design: Design, across: Factor, what: string, unit: string, measure: Measure): Plot[] {
  const by = preferred(
    design.factors.filter((factor) => factor !== across),
    ['case', 'rank', 'keep'],
  );
  // An unfactorised network has no place among the ranks, so it is a level line, in a chart of its own runs.
  const level = across.key === 'rank' ? across.baseline : undefined;
  const lines = level && by && by.levels.length <= 2 ? undefined : by;
  const { facets, note } = facetsOf(design, [across, lines]);
  return facets.map(({ name, rows }) => {
    const levels = [...new Set(rows.map(across.levelOf))].filter((each) => lines || each !== level);
    const at = (own: readonly Row[], wanted: string): Series['values'][number] =>
      over(
        own.filter((row) => across.levelOf(row) === wanted),
        measure,
      );
    const { series, note: omitted } = seriesBy(lines, rows, (own) => levels.map((each) => at(own, each)));
    const baseline: Series[] =
      level && !lines
        ? [{ name: 'unfactorised', role: 'baseline', values: levels.map(() => at(rows, level)) }]
        : [];
    return {
      type: levels.some((each) => Number.isFinite(Number(each))) ? 'lines' : 'dots',
      title: titled(`${what} by ${across.label}`, name),
      note: note + omitted,
      x: { label: across.label, values: levels },
      y: { label: `${what.toLowerCase()} (${unit})` },
      series: [
        ...series.map((each) => (baseline.length > 0 ? { ...each, name: 'explicit rank' } : each)),
        ...baseline,
      ],
    };
  });
}

function epochPlots(design: Design, set: string, what: string): Plot[] {
  const by = preferred(design.factors, ['case', 'rank', 'keep']);
  const { facets, note } = facetsOf(design, [by]);
  return facets.map(({ name, rows }) => {
    const epochs = Array.from({ length: Math.max(...rows.map(({ run }) => run.epochs)) }, (_, i) => i);
    const at =
      (i: number): Measure =>
      ({ record }) =>
        record?.metrics ? percentOf(record.history[i]?.accuracy?.[set]) : undefined;
    const { series, note: omitted } = seriesBy(by, rows, (own) => epochs.map((i) => over(own, at(i))));
    return {
      type: 'curves',
      title: titled(`${what} by epoch`, name),
      note: note + omitted,
      x: { label: 'epoch', values: epochs.map((i) => String(i + 1)) },
      y: { label: `${what.toLowerCase()} (%)` },
      series,
    };
  });
}

function hasTestNoise({ rows }: Design): boolean {
  return rows.some(({ run }) => run.job.settings.testSnr);
}

/** Final accuracy against what was varied, then accuracy by epoch. */
export function accuracyPlots(design: Design): Plot[] {
  const across = preferred(design.factors, ['trainSnr', 'testSnr', 'rank', 'keep']);
  const finals: [string, string, Measure][] = [['Test accuracy', '%', score('testAccuracy')]];
  if (hasTestNoise(design)) finals.push(['Clean test accuracy', '%', cleanScore]);
  // With noise in training or testing, the two accuracies are on unlike images, and their gap is not overfitting.
  const overfitting = design.rows.every(
    ({ run: { job } }) => !job.settings.trainSnr && !job.settings.testSnr,
  );
  if (overfitting) finals.push(['Gap from training to test', 'points', gap]);
  return [
    ...(across ? finals.flatMap((final) => finalPlots(design, across, ...final)) : []),
    ...epochPlots(design, 'test', 'Test accuracy'),
    ...(overfitting ? epochPlots(design, 'train', 'Training accuracy') : []),
  ];
}

/** One row for each condition, with its final scores. */
export function accuracyTable(design: Design): Table {
  const { factors, conditions, rows: all } = design;
  const columns: [string, Measure][] = [['test', score('testAccuracy')]];
  if (hasTestNoise(design)) columns.push(['clean test', cleanScore]);
  if (all.some(({ run }) => run.job.settings.validation))
    columns.push(['validation', score('validationAccuracy')]);
  columns.push(['training', score('trainAccuracy')]);
  const published = all.some(({ entry }) => entry.published?.clean !== undefined);
  const overflows = all.some(({ run }) => run.record?.metrics?.overflowed);
  const rows = conditions.map(({ rows: own }) => {
    const overflowed = own.reduce((sum, { run }) => sum + (run.record?.metrics?.overflowed ?? 0), 0);
    const scored = own.filter(({ run }) => run.record?.metrics).length;
    return [
      ...factors.map((factor) => factor.levelOf(own[0])),
      own[0].run.job.parameters.toLocaleString('en'),
      scored === own.length ? String(scored) : `${scored} of ${own.length}`,
      ...columns.map(([, measure]) => spelled(over(own, measure))),
      ...(overflows ? [String(overflowed)] : []),
      ...(published ? [own[0].entry.published?.clean?.toFixed(2) ?? '–'] : []),
    ];
  });
  return {
    type: 'table',
    title: 'Final accuracy (%)',
    head: [
      ...factors.map(({ label }) => label),
      'parameters',
      'seeds',
      ...columns.map(([name]) => name),
      ...(overflows ? ['test examples that overflowed'] : []),
      ...(published ? ['published test'] : []),
    ],
    keys: factors.length,
    rows,
  };
}
