// The data of a run that starts from another, which must not be tested on what that one has learnt.
import { type Examples, head, type LoadOptions } from '@polynet/datasets';
import { findRecord, type RunRecord } from '@polynet/store';
import type { LooseSettings } from '../settings/values.ts';
import { datasetOf, openDataset, type RunDataset, summarize } from './dataset.ts';

/** Whether `dataset` is a copy of the data of `source`, or that data in a new place. */
export async function isCopyOf(source: RunRecord, dataset: string): Promise<boolean> {
  const again = await openDataset({ ...source.settings, dataset }, { recorded: source.data }).catch(
    () => undefined,
  );
  return again !== undefined && summarize(again).hash === source.data.hash;
}

/** The examples that `run` and the runs before it trained on, and the data sets of theirs that are gone. */
async function learntBy(
  run: RunRecord,
  options?: LoadOptions,
): Promise<{ learnt: Examples['inputs'][]; gone: string[] }> {
  const { dataset, from, trainLimit = Infinity } = run.settings;
  const earlier = from === undefined ? undefined : await findRecord(from).catch(() => undefined);
  // A folder may by now hold a run that started from this one.
  const isOlder = earlier && earlier.weightsHash === run.start;
  const { learnt, gone } = isOlder ? await learntBy(earlier, options) : { learnt: [], gone: [] };
  // A standard set is no file of the user's, and may be a download away.
  if (!run.data.preparation || run.data.streamed) return { learnt, gone };
  const train = (await datasetOf(run, options).catch(() => undefined))?.train;
  if (!train || !('inputs' in train)) return { learnt, gone: [...gone, dataset] };
  return { learnt: [...learnt, head(train, trainLimit).inputs], gone };
}

/** The data set of `settings`, prepared as that of `source` was, with nothing that `source` has learnt in its test set. */
export async function openContinuing(
  settings: LooseSettings,
  source: RunRecord,
  options?: LoadOptions,
): Promise<RunDataset> {
  const { shape, preparation } = source.data;
  const side = settings.imageSize as number | undefined;
  const form = { shape: side && shape.length === 3 ? [side, side, shape[2]] : shape, preparation };
  const { learnt, gone } = await learntBy(source, options);
  const dataset = await openDataset(settings, { ...options, continuing: { form, learnt } });
  const unknown = gone.map(
    (path) =>
      `${path} has moved or changed, so it is not known whether the model has learnt some of these test examples from it.`,
  );
  return unknown.length > 0 ? { ...dataset, notes: [...(dataset.notes ?? []), ...unknown] } : dataset;
}
