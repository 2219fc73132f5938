// Cross-validation of a run's settings. Each fold is prepared, chosen for and trained on its own training rows.
import { datasetNamed, foldRows, type LoadOptions, openDataset, select } from '@polynet/datasets';
import type { CrossValidation, Metrics, RunPlan } from '@polynet/store';
import { taskOf } from '../components/tasks.ts';
import { type RunDataset, readingOf } from './dataset.ts';

/** Gives the data set whose test split is one of the folds of `plan`, from 0. The files are read once, when first needed. */
export function foldsOf(
  { settings, data }: RunPlan,
  dataset: RunDataset,
  options?: LoadOptions,
): (index: number) => Promise<RunDataset> {
  const { folds = 1, splitSeed } = settings;
  let opened: ReturnType<typeof openDataset> | undefined;
  return async (index) => {
    if (datasetNamed(settings.dataset)) {
      const rows = foldRows(dataset.train.labels, index, folds, splitSeed);
      const [train, test] = rows.map((positions) => select(dataset.train, positions));
      return { ...dataset, train, test };
    }
    opened ??= openDataset(settings.dataset, readingOf({ ...settings, task: taskOf(data).name }, options));
    return (await opened).fold(index, folds);
  };
}

/** The scores of `folds` with their mean and spread. */
export function summarizeFolds(folds: readonly Metrics[]): CrossValidation {
  const keys = (Object.keys(folds[0]) as (keyof Metrics)[]).filter((key) =>
    folds.every((fold) => Number.isFinite(fold[key])),
  );
  const sumOf = (key: keyof Metrics, term: (value: number) => number): number =>
    folds.reduce((sum, fold) => sum + term(fold[key] as number), 0);
  const mean = Object.fromEntries(keys.map((key) => [key, sumOf(key, (value) => value) / folds.length]));
  const deviation = Object.fromEntries(
    keys.map((key) => [key, Math.sqrt(sumOf(key, (value) => (value - mean[key]) ** 2) / (folds.length - 1))]),
  );
  return { folds, mean, deviation };
}
