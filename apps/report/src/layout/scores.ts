import type { Plot, Series } from '../blocks.ts';
import { capitalized, shown, withUnit } from '../quantities.ts';
import { type Quantity, SELECTING } from '../tasks.ts';
import {
  cleanScore,
  type Design,
  type Factor,
  facetsOf,
  gap,
  hasTestNoise,
  type Measure,
  MOST_SERIES,
  nameOf,
  over,
  type Row,
  score,
  thinned,
} from './design.ts';

/** A final score to plot: what it is, and that with its unit. */
interface Figure {
  readonly what: string;
  readonly label: string;
  readonly measure: Measure;
}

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
  return capitalized(facet ? `${title}: ${facet}` : title);
}

/** The final value of `measure` against `across`, with a series for the next factor. */
function finalPlots(design: Design, across: Factor, { what, label, measure }: Figure): Plot[] {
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
      y: { label },
      series: [
        ...series.map((each) => (baseline.length > 0 ? { ...each, name: 'explicit rank' } : each)),
        ...baseline,
      ],
    };
  });
}

function epochPlots(design: Design, set: string, setName: string): Plot[] {
  const [metric] = design.task.metrics;
  const what = `${setName} ${metric.name}`;
  const by = preferred(design.factors, ['case', 'rank', 'keep']);
  const { facets, note } = facetsOf(design, [by]);
  return facets.map(({ name, rows }) => {
    const epochs = Array.from({ length: Math.max(...rows.map(({ run }) => run.epochs)) }, (_, i) => i);
    const at =
      (i: number): Measure =>
      ({ record }) =>
        record?.metrics ? shown(metric, Reflect.get(record.history[i] ?? {}, metric.key)?.[set]) : undefined;
    const { series, note: omitted } = seriesBy(by, rows, (own) => epochs.map((i) => over(own, at(i))));
    return {
      type: 'curves',
      title: titled(`${what} by epoch`, name),
      note: note + omitted,
      x: { label: 'epoch', values: epochs.map((i) => String(i + 1)) },
      y: { label: withUnit(what, metric, design.targets) },
      series,
    };
  });
}

/** The leading score against what was varied, and then by epoch. Where test scores are withheld, validation stands in. */
export function scorePlots(design: Design): Plot[] {
  const { section, task, targets, rows } = design;
  const [metric] = task.metrics;
  const set = section.select ? 'validation' : 'test';
  const deciding = section.select ? SELECTING[section.select] : metric;
  const figure = (what: string, quantity: Quantity, measure: Measure): Figure => ({
    what,
    label: withUnit(what, quantity, targets),
    measure,
  });
  const finals = [figure(`${set} ${deciding.name}`, deciding, score(deciding, deciding[set]))];
  if (set === 'test' && hasTestNoise(design))
    finals.push(figure(`clean test ${metric.name}`, metric, cleanScore(metric)));
  // With noise in training or testing, the two scores are on unlike examples, and their gap is not overfitting.
  const overfitting = rows.every(({ run: { job } }) => !job.settings.trainSnr && !job.settings.testSnr);
  if (overfitting) {
    const gapFigure = figure(`gap from training to ${set}`, metric, gap(metric, metric[set]));
    finals.push({ ...gapFigure, label: gapFigure.label.replace('(%)', '(points)') });
  }
  const across = preferred(design.factors, ['trainSnr', 'testSnr', 'rank', 'keep']);
  return [
    ...(across ? finals.flatMap((final) => finalPlots(design, across, final)) : []),
    ...epochPlots(design, set, set),
    ...(overfitting ? epochPlots(design, 'train', 'training') : []),
  ];
}
