import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Engine, OnProgress } from '@polynet/core';
import type { LoadOptions } from '@polynet/datasets';
import {
  FORMAT,
  type Metrics,
  type RunEpoch,
  type RunPlan,
  type RunRecord,
  type Selection,
} from '@polynet/store';
import type { TrainProgress } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import type { Registry } from '../components/registry.ts';
import { prepareData } from './data.ts';
import { type RunDataset, summarize } from './dataset.ts';
import { finishModel } from './finish.ts';
import { withFitted } from './fit.ts';
import { foldsOf, summarizeFolds } from './folds.ts';
import { type Journal, openJournal } from './journal.ts';
import { costOfLayers } from './layers.ts';
import type { Weights } from './model.ts';
import { chooseSettings } from './search.ts';
import { searchWork } from './search-size.ts';
import { makersOf } from './stored-model.ts';

/** How far a run has come. `share` is of the whole run, and the other fields are of the model that is now in training. */
export interface RunProgress extends TrainProgress {
  /** Set while that model is a candidate for the settings that the recipe chooses. */
  readonly choosing?: boolean;
}

/** Where a run computes and whom it tells. */
export interface RunContext {
  /** The default is the engine that the settings name. */
  readonly engine?: Engine;
  /** Where to look for the data set. */
  readonly data?: LoadOptions;
  /** Called every few steps. */
  readonly onProgress?: OnProgress<RunProgress>;
  /** Called with the scores of each of `folds` (from 1), all of which come before the run's own training. */
  readonly onFold?: (fold: number, metrics: Metrics) => void;
  /** Called once a recipe has chosen settings on held-out training rows. */
  readonly onChoice?: (selection: Selection) => void;
  /** Called after each epoch is safely stored. */
  readonly onEpoch?: (epoch: RunEpoch) => void;
}

type Context = RunContext & { readonly engine: Engine; readonly registry: Registry };

/** A run that has ended. One that diverged has no weights. */
interface Executed {
  readonly record: RunRecord;
  readonly weights?: Weights;
}

/** The fields of a record that say what computed it. */
export function provenanceOf({ name, device }: Engine): Pick<RunRecord, 'format' | 'engine' | 'versions'> {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const versions = { polynet: version, tfjs: tf.version.tfjs, node: process.versions.node };
  return { format: FORMAT, engine: { name, device }, versions };
}

/** Reports the progress of a part of the work, which runs from the share `from` to the share `to` of the whole. */
function within({ onProgress }: RunContext, from: number, to: number): OnProgress<RunProgress> {
  return (progress) => onProgress?.({ ...progress, share: from + (to - from) * progress.share });
}

/** Chooses whatever `planned` leaves open, then trains, calibrates and scores its model. */
async function learn(
  planned: RunPlan,
  dataset: RunDataset,
  context: Context,
  { once, resume, save, uncalibrated }: Pick<Journal, 'once'> & Partial<Journal>,
): Promise<Executed> {
  const { engine, registry } = context;
  const data = prepareData(planned.settings, dataset);
  const searching = 1 - 1 / (1 + searchWork(planned));
  const choice =
    planned.candidates &&
    (await chooseSettings(planned, dataset, data, {
      engine,
      registry,
      once,
      onProgress: within(context, 0, searching),
    }));
  if (choice) context.onChoice?.(choice.selection);
  const settings = { ...planned.settings, ...choice?.selection.chosen };
  const plan = { ...planned, settings };
  return withFitted(
    plan,
    data,
    {
      ...{
        engine,
        registry,
        resume,
        monitor: save && data.scored,
        onProgress: within(context, searching, 1),
      },
      async onEpoch(checkpoint) {
        // The weights file follows the last epoch at once.
        if (checkpoint.history.length < settings.epochs) await save?.(checkpoint);
        context.onEpoch?.(checkpoint.history[checkpoint.history.length - 1]);
      },
    },
    async (fitted) => {
      const { scores, ...outcome } = fitted.result;
      const ending = uncalibrated ? { ...plan, settings: { ...settings, calibrate: false } } : plan;
      const finished = scores && (await finishModel(ending, data, fitted, engine, choice?.rating));
      const dataDir = context.data?.dataDir;
      const makers = fitted.source ? makersOf(fitted.source) : [];
      const plugins = [
        ...(plan.plugins ?? []),
        ...makers.filter(({ hash }) => !plan.plugins?.some((each) => each.hash === hash)),
      ];
      const record: RunRecord = {
        ...{ format: FORMAT, id: plan.id, settings },
        parameters: choice ? costOfLayers(fitted.model).parameters : plan.parameters,
        selection: choice?.selection,
        ...(finished?.fields ?? { model: fitted.spec }),
        ...outcome,
        data: { ...plan.data, folder: dataDir && resolve(dataDir) },
        start: plan.start,
        plugins: plugins.length > 0 ? plugins : undefined,
        ...provenanceOf(engine),
      };
      return { record, weights: finished?.weights };
    },
  );
}

/**
 * Trains `plan`, from its checkpoint in `folder` if it has one, and returns what is to be stored. The caller holds
 * the folder's lock.
 */
export async function executeRun(
  plan: RunPlan,
  dataset: RunDataset,
  folder: string,
  context: Context,
): Promise<Executed> {
  const { engine, registry } = context;
  const { folds: count = 0 } = plan.settings;
  const journal = await openJournal(folder, plan);
  const partOf = (i: number): OnProgress<RunProgress> =>
    within(context, i / (count + 1), (i + 1) / (count + 1));
  const foldOf = foldsOf(plan, dataset, context.data);
  const folds: Metrics[] = [];
  for (let i = 0; i < count; i++) {
    const once: Journal['once'] = (name, work) => journal.once(`fold ${i + 1} ${name}`, work);
    const metrics = await once('scores', async () => {
      const fold = await foldOf(i);
      const quiet = { engine, registry, onProgress: partOf(i) };
      return (await learn({ ...plan, data: summarize(fold) }, fold, quiet, { once })).record.metrics ?? {};
    });
    folds.push(metrics);
    context.onFold?.(i + 1, metrics);
  }
  const { record, weights } = await learn(plan, dataset, { ...context, onProgress: partOf(count) }, journal);
  return { record: count > 0 ? { ...record, crossValidation: summarizeFolds(folds) } : record, weights };
}
