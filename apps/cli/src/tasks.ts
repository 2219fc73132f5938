// How each task's answers are printed.
import {
  type DataSummary,
  type Predictions,
  type RegressionPredictions,
  type RunEpoch,
  type RunEvaluation,
  type RunRecord,
  type TaskName,
  taskOf,
} from '@polynet/experiments';
import { brief, percent, table } from './format.ts';

/** The printing of one task. */
export interface Printer<
  Found extends Predictions | RegressionPredictions = Predictions | RegressionPredictions,
> {
  /** The scores of a run that diverged. */
  readonly noScores: Readonly<Record<string, null>>;
  /** An epoch's score on each set. */
  epochScores(epoch: RunEpoch): Record<string, string>;
  /** The scores of each class or target, if there are several. */
  breakdown(scores: Partial<RunEvaluation> & Pick<RunRecord, 'byTarget'>): string | undefined;
  /** An answer in words. There are none if its outputs overflowed. */
  words(prediction: Found['predictions'][number], found: Found): string[];
  /** The names of the columns of a CSV file, and an answer's cells. */
  columns(found: Found): string[];
  cells(prediction: Found['predictions'][number], found: Found): unknown[];
}

const SHOWN_CLASSES = 3;
/** The significant digits of a float32. */
const DIGITS = 7;

function shown(scores: Record<string, number>, show: (score: number) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(scores).map(([set, score]) => [set, show(score)]));
}

const classification: Printer<Predictions> = {
  noScores: { testAccuracy: null, trainAccuracy: null },
  epochScores: ({ accuracy = {} }) => shown(accuracy, percent),
  breakdown({ classes, confusion = [], overflowedByClass = [], examples = 0, accuracy }) {
    if (!classes) return undefined;
    const rows = confusion.map((answers, i) => {
      const count = answers.reduce((sum, each) => sum + each, overflowedByClass[i]);
      return [classes[i], count, percent(count > 0 ? answers[i] / count : undefined)];
    });
    return table([...rows, ['All', examples, percent(accuracy)]], ['Class', 'Examples', 'Accuracy']);
  },
  words: ({ probabilities }, { classes }) =>
    [...probabilities.keys()]
      .sort((a, b) => probabilities[b] - probabilities[a])
      .slice(0, SHOWN_CLASSES)
      .map((i) => `${classes[i]} ${percent(probabilities[i])}`),
  columns: ({ classes }) => ['class', ...classes.map((name) => `p(${name})`)],
  cells: (prediction, { classes }) => [
    prediction.class,
    ...classes.map((_, i) => prediction.probabilities[i]),
  ],
};

const regression: Printer<RegressionPredictions> = {
  noScores: { testRmse: null, testMae: null, testR2: null, trainRmse: null },
  epochScores: ({ rmse = {} }) => shown(rmse, (score) => `RMSE ${brief(score, 4)}`),
  breakdown({ byTarget = [] }) {
    const rows = byTarget.map(({ target, rmse, baselineRmse, mae, baselineMae, r2 }) => [
      target,
      ...[rmse, baselineRmse, mae, baselineMae, r2].map((score) => brief(score, 4)),
    ]);
    return rows.length > 1 ? table(rows, ['Target', 'RMSE', 'Baseline', 'MAE', 'Baseline', 'R²']) : undefined;
  },
  // A large value keeps three decimals, since it may have an offset that float32 did not round.
  words: ({ values }, { targets }) =>
    values.map(
      (value, t) =>
        `${targets[t]} ${Math.abs(value) < 1e4 ? brief(value, DIGITS) : Number(value.toFixed(3))}`,
    ),
  columns: ({ targets }) => [...targets],
  cells: ({ values }, { targets }) => targets.map((_, t) => values[t]),
};

const PRINTERS: Record<TaskName, Printer> = { classification, regression };

/** The printing of a run on this data. */
export function printerOf(data: DataSummary): Printer {
  return PRINTERS[taskOf(data).name];
}
