// Chooses the settings that a recipe leaves open, by cross-validation within the training rows.
import type { HostArray, OnProgress } from '@polynet/core';
import { type AnySplit, foldRows, sample, select } from '@polynet/datasets';
import type { RunPlan, RunSettings, Selection } from '@polynet/store';
import type { TrainProgress } from '@polynet/training';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import type { Rating } from '../tasks/task.ts';
import { prepareData, type RunData } from './data.ts';
import type { RunDataset } from './dataset.ts';
import { type FitOptions, withFitted } from './fit.ts';
import type { Journal } from './journal.ts';
import { outputsOn } from './scores.ts';
import { FOLDS, mostTrials, searchSize } from './search-size.ts';

type Point = Readonly<Record<string, unknown>>;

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

/**
 * Finds a point of `axes` with a low score, by going along one axis after another from the middle. The first axis is
 * tried whole, since its score may be flat before it falls. After that, a walk goes on only while it gains.
 */
async function descend(
  axes: NonNullable<RunPlan['candidates']>,
  scoreOf: (point: Point) => Promise<number>,
): Promise<Point> {
  const keys = Object.keys(axes);
  let best: Point = Object.fromEntries(keys.map((key) => [key, axes[key][Math.floor(axes[key].length / 2)]]));
  let least = Infinity;
  const improves = async (point: Point): Promise<boolean> => {
    const score = await scoreOf(point);
    if (!(score < least)) return false;
    best = point;
    least = score;
    return true;
  };
  if (keys.length === 0) await improves(best);
  for (const value of axes[keys[0]] ?? []) await improves({ ...best, [keys[0]]: value });
  for (let before = Infinity; least < before; ) {
    before = least;
    for (const key of keys.toReversed())
      for (const direction of [1, -1]) {
        let at = axes[key].indexOf(best[key]) + direction;
        while (at in axes[key] && (await improves({ ...best, [key]: axes[key][at] }))) at += direction;
      }
  }
  return best;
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
    return rating?.score ?? Infinity;
  });
  return {
    selection: {
      metric: (await taskOf(plan.data).load()).selectBy,
      rows: folds.reduce((sum, [, heldOut]) => sum + heldOut.length, 0),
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
