// A run's scores as people read them. A run has only those of its task, so one list serves both.
import type { CrossValidation, Metrics } from '@polynet/experiments';
import { brief, percent, table } from './format.ts';

interface Score {
  readonly key: keyof Metrics;
  readonly name: string;
  readonly show: (value: number) => string;
  /** What always giving the same answer would score, as another key or as a number. */
  readonly baseline?: keyof Metrics | number;
}

function figure(value: number): string {
  // JSON stores the score of outputs that overflowed as null.
  return value === null ? 'Infinity' : brief(value, 4);
}

const SCORES: readonly Score[] = [
  { key: 'testAccuracy', name: 'Test accuracy', show: percent, baseline: 'majorityAccuracy' },
  {
    key: 'cleanTestAccuracy',
    name: 'Test accuracy without noise',
    show: percent,
    baseline: 'majorityAccuracy',
  },
  { key: 'balancedAccuracy', name: 'Balanced accuracy', show: percent },
  { key: 'logLoss', name: 'Log-loss', show: figure, baseline: 'baselineLogLoss' },
  { key: 'auc', name: 'AUC', show: figure, baseline: 0.5 },
  { key: 'validationAccuracy', name: 'Validation accuracy', show: percent },
  { key: 'trainAccuracy', name: 'Training accuracy, on a sample', show: percent },
  { key: 'testRmse', name: 'Test RMSE', show: figure, baseline: 'baselineRmse' },
  { key: 'cleanTestRmse', name: 'Test RMSE without noise', show: figure, baseline: 'baselineRmse' },
  { key: 'testMae', name: 'Test MAE', show: figure, baseline: 'baselineMae' },
  { key: 'testR2', name: 'Test R²', show: figure, baseline: 'baselineR2' },
  { key: 'validationRmse', name: 'Validation RMSE', show: figure },
  { key: 'trainRmse', name: 'Training RMSE, on a sample', show: figure },
];

/** The name and the value of the first score of a run's task. */
export function mainScore(metrics: Metrics = {}): { name: string; value: string } {
  const { key, name, show } = SCORES.find((each) => metrics[each.key] !== undefined) ?? SCORES[0];
  return { name, value: show(metrics[key] as number) };
}

/** What scores were measured beside `metrics`. */
export interface Beside {
  readonly confusion?: readonly (readonly number[])[];
  readonly crossValidation?: CrossValidation;
}

/** A table of `metrics`, each beside its baseline and any mean over folds. */
export function scoreTable(metrics: Metrics, { confusion = [], crossValidation }: Beside): string {
  const occurring = confusion.filter((row) => row.some(Boolean)).length;
  const rows = SCORES.flatMap(({ key, name, show, baseline }) => {
    if (metrics[key] === undefined) return [];
    const guess =
      key === 'balancedAccuracy'
        ? 1 / occurring
        : typeof baseline === 'string'
          ? metrics[baseline]
          : baseline;
    const row = [name, show(metrics[key]), guess === undefined ? '' : show(guess)];
    if (!crossValidation) return [row];
    const { mean, deviation } = crossValidation;
    return [
      [...row, mean[key] === undefined ? '–' : `${show(mean[key])} ± ${show(deviation[key] as number)}`],
    ];
  });
  const folds = crossValidation ? [`Mean ± SD of ${crossValidation.folds.length} folds`] : [];
  return table(rows, ['Score', 'Model', 'Baseline', ...folds]);
}
