import { createEngine } from '@polynet/engine';
import {
  damageOf,
  ensureNotInput,
  findRecord,
  type RunPlan,
  type RunRecord,
  tidyEndedRun,
  withRunFolder,
  writeRun,
} from '@polynet/store';
import { loadPlugins } from '../plugins/load.ts';
import { rehearse } from '../plugins/rehearse.ts';
import { trainingNotes } from '../settings/attacks.ts';
import { type Settings, settingsSchemaOf } from '../settings/schema.ts';
import { type LooseSettings, parseWith } from '../settings/values.ts';
import { ensureFits } from './cost.ts';
import { executeRun, type RunContext } from './execute.ts';
import { ensureVacant, freeFolder } from './folder.ts';
import { ensureHoldsNoData } from './outputs.ts';
import { DataSets, placeRun } from './place.ts';
import { planRun } from './plan.ts';
import { hasSameOutputs } from './start.ts';

/** The settings of {@link trainRun}. */
export interface TrainRunOptions extends RunContext {
  /** The run's folder. The default is a new one under `runs`. */
  readonly out?: string;
  /** Replace a run that is already in `out`. The old one stays until the new one has finished. */
  readonly overwrite?: boolean;
  /** The paths of plug-ins to load, whose components the settings may then name. */
  readonly plugins?: readonly string[];
  /** Called once everything has been checked, with notes on the data and the settings. */
  readonly onStart?: (plan: RunPlan, folder: string, notes: readonly string[]) => void;
}

/** What {@link trainRun} did. */
export interface TrainedRun {
  readonly folder: string;
  readonly record: RunRecord;
  /** False if training diverged and the folder keeps the finished run that it held. */
  readonly stored: boolean;
}

/**
 * Trains one run and stores it. Called again with the same settings and folder, an interrupted run goes on from
 * its last epoch.
 *
 * @example
 * ```ts
 * import { attackRun, trainRun } from '@polynet/experiments';
 *
 * const { folder, record } = await trainRun({ degree: 3, width: 64, epochs: 1 });
 * const { points } = await attackRun(folder, { attack: 'fgsm', epsilon: [0.01, 0.05] });
 * console.log(record.metrics?.testAccuracy, points[1].robustAccuracy);
 * ```
 */
export async function trainRun(given: Settings, options: TrainRunOptions = {}): Promise<TrainedRun> {
  const registry = await loadPlugins(options.plugins);
  const parsed: LooseSettings = parseWith(settingsSchemaOf(registry), given);
  const { settings, source, dataset, summary, dataDir } = await placeRun(
    parsed,
    () => ['.'],
    new DataSets(options.data),
  );
  const plan = await planRun(settings, summary, registry, source);
  ensureFits(plan);
  const engine = options.engine ?? (await createEngine(parsed.engine as Settings['engine']));
  if (plan.plugins) await rehearse(plan, registry, engine);
  const folder = options.out ?? freeFolder(plan);
  ensureNotInput(folder, settings.from ? [settings.from] : []);
  await ensureHoldsNoData(folder, plan.settings.dataset);
  const trained = await withRunFolder(folder, async () => {
    if (!options.overwrite) await ensureVacant(folder, plan);
    const earlier = await findRecord(folder).catch((error: unknown) => void damageOf(error));
    options.onStart?.(plan, folder, [
      ...(plan.data.notes ?? []),
      ...trainingNotes(plan),
      ...(source && !hasSameOutputs(source, summary)
        ? ['The classes or targets are other ones, so the model gets a new head.']
        : []),
    ]);
    const data = { ...options.data, dataDir };
    const { record, weights } = await executeRun(plan, dataset, folder, {
      ...options,
      data,
      engine,
      registry,
    });
    if (!weights && earlier?.status === 'finished') return { folder, record, stored: false };
    return { folder, record: await writeRun(folder, record, weights), stored: true };
  });
  if (!trained.stored) await tidyEndedRun(folder);
  return trained;
}
