// Chooses the settings that a recipe leaves open, by cross-validation within the training rows.
import type { HostArray, OnProgress } from '@polynet/core';
import { type AnySplit, foldRows, sample, select } from '@polynet/datasets';
import type { RunPlan, RunSettings, Selection } from '@polynet/store';
import type { TrainProgress } from '@polynet/training';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import type { Rating } from '../tasks/task.ts';
import { prepareData, type RunData } from './data.ts';
import type { RunDataset } from './dataset.ts';
import { descend, type Point } from './descend.ts';
import { type FitOptions, withFitted } from './fit.ts';
import type { Journal } from './journal.ts';
import { outputsOn } from './scores.ts';
import { FOLDS, mostTrials, searchSize } from './search-size.ts';

/** Each doubling of the degree must gain this many nats over all held-out rows. On few rows, luck would else decide. */
const DOUBLING_COST = 2;

/** What a search found. */
export interface Choice {
  readonly selection: Selection;
  /** That of the chosen settings. It is missing if every candidate diverged. */
  readonly rating?: Rating;
}

/** What a search needs. */
export interface SearchOptions extends Pick<FitOptions, 'engine' | 'registry'>, Pick<Journal, 'once'> {
  readonly onProgress?: OnProgress<TrainProgress & { readonly choosing?: boolean }>;
}

/** Trains `plan` without each of `folds` in turn, and rates its outputs on them. It gives null if training diverges. */
async function rate(
  plan: RunPlan,
  dataset: RunDataset,
  rows: AnySplit,
  folds: readonly [Int32Array, Int32Array][],
  { engine, registry, onProgress }: SearchOptions,
  validation: RunData['validation'],
): Promise<Rating | null> {
  const task = await taskOf(plan.data).load();
  const count = outputNamesOf(plan.data).length;
  const { labels } = select(rows, Int32Array.from(folds.flatMap(([, heldOut]) => [...heldOut])));
  const outputs = { data: new Float64Array(labels.length * count), shape: [labels.length, count] };
  // The rows have already been limited, and held-out ones get the noise of training.
  const { trainLimit, testLimit, validation: _, ...settings } = plan.settings;
  let filled = 0;
  for (const [i, fold] of folds.entries()) {
    const [train, test] = fold.map((positions) => select(rows, positions));
    const data = prepareData({ ...settings, testSnr: settings.trainSnr } as RunSettings, {
      ...dataset,
      train,
      test,
    });
    const found = await withFitted(
      plan,
      { ...data, validation },
      {
        engine,
        registry,
        onProgress: (progress) => onProgress?.({ ...progress, share: (i + progress.share) / folds.length }),
      },
      async ({ model, result, task: training }): Promise<HostArray | undefined> =>
        result.status === 'finished'
          ? task.decode(training, await outputsOn(model, data.scored.test, engine))
          : undefined,
    );
    if (!found) return null;
    outputs.data.set(found.data, filled);
    filled += found.data.length;
  }
  const rating = task.rate({ outputs, labels }, { ...plan, baseline: task.baselineOf(rows.labels, count) });
  return Number.isFinite(rating.score) ? rating : null;
}

/** Chooses among the candidates of `plan` on `data.examples`. The test set plays no part. */
export async function chooseSettings(
  plan: RunPlan,
  dataset: RunDataset,
  data: RunData,
  options: SearchOptions,
): Promise<Choice> {
  const { settings, candidates: axes = {} } = plan;
  const { splitSeed = 0 } = settings;
  const size = searchSize(settings, data.examples.labels.length);
  const rows = sample(data.examples, size.rows, splitSeed);
  const folds = Array.from({ length: size.folds }, (_, i) =>
    foldRows(rows.labels, i, Math.min(FOLDS, size.rows), splitSeed),
  );
  const heldOut = folds.reduce((sum, [, positions]) => sum + positions.length, 0);
  const task = await taskOf(plan.data).load();
  const tried = new Map<string, { settings: Point; rating: Rating | null }>();
  const chosen = await descend(axes, async (point) => {
    const name = JSON.stringify(point);
    const candidate = { ...plan, settings: { ...settings, ...point, epochs: size.epochs } };
    const onProgress: SearchOptions['onProgress'] = (progress) =>
      options.onProgress?.({
        ...progress,
        share: Math.min(1, (tried.size + progress.share) / mostTrials(axes)),
        choosing: true,
      });
    const rating = await options.once(name, () =>
      rate(
        candidate,
        dataset,
        rows,
        folds,
        { ...options, onProgress },
        settings.patience ? data.validation : undefined,
      ),
    );
    tried.set(name, { settings: point, rating });
    const nats = (DOUBLING_COST * Math.log2(Number(point.degree ?? 1))) / heldOut;
    return rating ? task.handicap(rating.score, nats) : Infinity;
  });
  return {
    selection: {
      metric: task.selectBy(outputNamesOf(plan.data).length),
      rows: heldOut,
      folds: folds.length,
      chosen,
      candidates: [...tried.values()].map(({ settings, rating }) => ({
        settings,
        score: rating?.score ?? null,
      })),
    },
    rating: tried.get(JSON.stringify(chosen))?.rating ?? undefined,
  };
}
