import type { Metrics } from '@polynet/store';
import { spelled, withUnit } from '../quantities.ts';
import { meanOf } from '../statistics.ts';
import { type Metric, SELECTING } from '../tasks.ts';
import { type Design, over, score } from './design.ts';

/** What a section that selects has found. */
export interface StudySelection {
  readonly section: string;
  /** The metric whose validation score decides. */
  readonly by: string;
  /** The outcome in words, or why there is none. */
  readonly text: string;
  /** The best setting, once all runs have ended. */
  readonly best?: {
    readonly name: string;
    /** The label of its case, and its value on each axis of the grid. */
    readonly label?: string;
    readonly values: Readonly<Record<string, string | number | boolean>>;
    /** The ids of its runs, one for each seed. */
    readonly runs: readonly string[];
    /** Their scores, averaged over the seeds. */
    readonly metrics: Metrics;
  };
}

/** What `design` selects, if it does. `ended` says whether all the study's runs have. */
export function selectionOf(design: Design, ended: boolean): StudySelection[] {
  const { section, selected, task, targets } = design;
  if (!section.select) return [];
  const deciding = SELECTING[section.select];
  const shared = { section: section.name, by: section.select };
  if (!selected) {
    const text = ended
      ? `No setting is selected, since none has a validation ${deciding.name}.`
      : `Test scores are withheld until all runs have ended. The best validation ${deciding.name} then selects a setting.`;
    return [{ ...shared, text }];
  }
  const { name, rows } = selected;
  const figure = (metric: Metric, key?: keyof Metrics): string =>
    `${spelled(metric, key ? over(rows, score(metric, key)) : null)}${metric.unit === 'percent' ? '%' : ''}`;
  const tests = [...new Set([task.metrics[0], deciding])].map((metric) => {
    const what = metric.unit === 'target' ? withUnit(metric.name, metric, targets) : metric.name;
    return `${what} is ${figure(metric, metric.test)}, against the baseline's ${figure(metric, metric.baseline)}`;
  });
  const text = `Selected: ${name}, with a validation ${deciding.name} of ${figure(deciding, deciding.validation)}. Its test ${tests.join('; its test ')}.`;
  const scores = rows.flatMap(({ run }) => run.record?.metrics ?? []);
  const keys = Object.keys(scores[0]) as (keyof Metrics)[];
  const means = keys.map((key) => [
    key,
    meanOf(scores.map((each) => (each[key] === null ? NaN : (each[key] ?? 0)))),
  ]);
  const {
    label,
    values: { seed: _, ...values },
  } = rows[0].entry;
  const runs = rows.map(({ entry }) => entry.id);
  return [{ ...shared, text, best: { name, label, values, runs, metrics: Object.fromEntries(means) } }];
}
