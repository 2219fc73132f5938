// What a report shows for each task. The layout reads these lists, and knows no task by name.
import type { AttackPoint, DataSummary, Metrics, RunRobustness, SelectionMetric } from '@polynet/store';

/** A kind of figure. */
export interface Quantity {
  /** As it stands within a sentence. */
  readonly name: string;
  /** A fraction from 0 to 1 is shown in percent, and an error in the target's units. */
  readonly unit?: 'percent' | 'target';
  readonly better: 'higher' | 'lower';
}

/** A score, with the names that runs store it under. */
export interface Metric extends Quantity {
  /** Its name in a run's history and in the scores of each target. */
  readonly key: string;
  readonly test: keyof Metrics;
  /** Its value for the answer that ignores the inputs. */
  readonly baseline?: keyof Metrics;
  readonly cleanTest?: keyof Metrics;
  readonly validation?: keyof Metrics;
  readonly train?: keyof Metrics;
}

/** A figure that attacks measure. */
export interface AttackFigure extends Quantity {
  readonly attacked: keyof AttackPoint & ('robustAccuracy' | 'movement' | 'robustRmse');
  readonly certified: keyof AttackPoint & ('certifiedAccuracy' | 'certifiedMovement' | 'certifiedRmse');
  /** Its value without an attack, for one target or for all. A figure that lacks this starts at 0. */
  clean?(measured: RunRobustness, target?: number): number | undefined;
  /** What it is called under attack. */
  readonly label: string;
  readonly note: string;
}

/** The figures of one task. */
export interface TaskFigures {
  /** The first leads: it gets the charts. */
  readonly metrics: readonly Metric[];
  /** What the baseline is called, and what it is. */
  readonly baseline: { readonly name: string; readonly note: string };
  readonly attacks: readonly AttackFigure[];
}

const ACCURACY: Metric = {
  ...{ key: 'accuracy', name: 'accuracy', unit: 'percent', better: 'higher' },
  ...{ test: 'testAccuracy', baseline: 'majorityAccuracy', cleanTest: 'cleanTestAccuracy' },
  ...{ validation: 'validationAccuracy', train: 'trainAccuracy' },
};
const LOG_LOSS: Metric = {
  ...{ key: 'logLoss', name: 'log-loss', better: 'lower' },
  ...{ test: 'logLoss', baseline: 'baselineLogLoss', validation: 'validationLogLoss' },
};
const RMSE: Metric = {
  ...{ key: 'rmse', name: 'RMSE', unit: 'target', better: 'lower' },
  ...{ test: 'testRmse', baseline: 'baselineRmse', cleanTest: 'cleanTestRmse' },
  ...{ validation: 'validationRmse', train: 'trainRmse' },
};
const R2: Metric = {
  ...{ key: 'r2', name: 'R²', better: 'higher' },
  ...{ test: 'testR2', baseline: 'baselineR2', validation: 'validationR2' },
};

/** The metrics by which a study can select. */
export const SELECTING: Readonly<Record<SelectionMetric, Metric>> = {
  accuracy: ACCURACY,
  logLoss: LOG_LOSS,
  rmse: RMSE,
  r2: R2,
};

/** The figures of classification. */
export const CLASSIFICATION: TaskFigures = {
  metrics: [
    ACCURACY,
    LOG_LOSS,
    {
      key: 'balancedAccuracy',
      name: 'balanced accuracy',
      unit: 'percent',
      better: 'higher',
      test: 'balancedAccuracy',
    },
    { key: 'auc', name: 'AUC', better: 'higher', test: 'auc' },
  ],
  baseline: {
    name: 'majority',
    note: 'The baseline always answers the commonest class of the training set, with the frequencies of that set as its probabilities. Its balanced accuracy is one over the number of classes, and its AUC 0.5.',
  },
  attacks: [
    {
      ...{ name: 'accuracy', label: 'robust accuracy', unit: 'percent', better: 'higher' },
      ...{ attacked: 'robustAccuracy', certified: 'certifiedAccuracy' },
      clean: ({ cleanAccuracy }) => cleanAccuracy,
      note: 'An example that breaks at one ε counts as broken at every larger one.',
    },
  ],
};

const REGRESSION: TaskFigures = {
  metrics: [
    RMSE,
    { key: 'mae', name: 'MAE', unit: 'target', better: 'lower', test: 'testMae', baseline: 'baselineMae' },
    R2,
  ],
  baseline: { name: 'mean', note: 'The baseline always answers the mean of the training set.' },
  attacks: [
    {
      ...{ name: 'movement', label: 'mean movement', unit: 'target', better: 'lower' },
      ...{ attacked: 'movement', certified: 'certifiedMovement' },
      note: 'Movement is the farthest that a prediction goes either way, averaged over the test examples.',
    },
    {
      ...{ name: 'RMSE', label: 'RMSE under attack', unit: 'target', better: 'lower' },
      ...{ attacked: 'robustRmse', certified: 'certifiedRmse' },
      clean: ({ cleanRmse, cleanRmseByTarget }, target) =>
        target === undefined ? cleanRmse : cleanRmseByTarget?.[target],
      note: 'Each prediction is moved away from its true value.',
    },
  ],
};

/** The figures of the task that a data set poses. */
export function figuresOf({ preparation }: DataSummary): TaskFigures {
  return preparation?.targets ? REGRESSION : CLASSIFICATION;
}
