// How much work goes into choosing settings. It stops growing with the rows.
import type { RunPlan, RunSettings } from '@polynet/store';

/** The training rows are divided into this many folds. */
export const FOLDS = 5;
/** Settings are chosen on a sample of at most this many rows. */
export const MOST_ROWS = 50_000;
/** Further folds are held out in turn until the scores are of this many rows. */
const ENOUGH_HELD_OUT = 2000;
const SAMPLE_PASSES = 15;

/** The rows that a search samples from `examples`, the folds that it scores, and the epochs of each training. */
export function searchSize(
  { epochs }: Pick<RunSettings, 'epochs'>,
  examples: number,
): { rows: number; folds: number; epochs: number } {
  const rows = Math.min(examples, MOST_ROWS);
  const folds = Math.min(FOLDS, rows, Math.ceil((ENOUGH_HELD_OUT * FOLDS) / rows));
  // A candidate takes as many steps as the run itself will, unless the rows are far more than the sample.
  const passes = Math.min((epochs * examples) / rows, Math.max(epochs, SAMPLE_PASSES));
  return { rows, folds, epochs: Math.ceil((passes * FOLDS) / (FOLDS - 1)) };
}

/** About how many candidates a search tries at most. */
export function mostTrials(candidates: NonNullable<RunPlan['candidates']>): number {
  return Object.values(candidates).reduce((sum, values) => sum + values.length, 0) || 1;
}

/** The work of the search of `plan`, as a multiple of that of its final training. */
export function searchWork({
  settings,
  data,
  candidates,
}: Pick<RunPlan, 'settings' | 'data' | 'candidates'>): number {
  if (!candidates) return 0;
  const examples = settings.trainLimit ?? data.train;
  const { rows, folds, epochs } = searchSize(settings, examples);
  return (mostTrials(candidates) * folds * epochs * rows * (1 - 1 / FOLDS)) / (examples * settings.epochs);
}
