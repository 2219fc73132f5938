import { join } from 'node:path';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { createEngine } from '@polynet/engine';
import { chooseEngine, diagnose, type EngineName } from '@polynet/engine/manage';
import {
  applySelection,
  contendersOf,
  isDone,
  type JobState,
  MANIFEST,
  type Manifest,
  type RunResult,
  readStored,
  statesOf,
  withheld,
  writeJson,
} from '@polynet/store';
import { loadPlugins } from '../plugins/load.ts';
import { rehearse } from '../plugins/rehearse.ts';
import { ensureFits } from '../run/cost.ts';
import { runJobs, type ScheduleOptions } from './scheduler.ts';

async function ensureGpu(engine: EngineName): Promise<void> {
  const { gpu, device } = await diagnose(engine);
  ensure(
    gpu,
    `A GPU was required, but the ${engine} engine runs on: ${device}. \`polynet doctor\` says why.`,
  );
}

/** Tries each combination of plug-in components that the unfinished runs use, once. */
async function rehearseStudy(
  { plugins = [] }: Manifest,
  states: readonly RunResult[],
  engine: string,
): Promise<void> {
  if (plugins.length === 0) return;
  const registry = await loadPlugins(plugins.map(({ path }) => path));
  const ownKeys = registry.components.flatMap(({ plugin, options = {} }) =>
    plugin ? Object.keys(options) : [],
  );
  // What compiles for the CPU compiles for a GPU, and the other engines run anything.
  const stage = await createEngine(engine === 'eager' || engine === 'tensorflow' ? 'eager' : 'cpu');
  const tried = new Set<string>();
  for (const { job } of states.filter(({ status }) => !isDone(status))) {
    const attacks = Object.values(job.attacks).filter((plan) => plan.plugins);
    const key = JSON.stringify([
      job.plugins,
      attacks,
      job.data.hash,
      ['model', ...ownKeys].map((each) => job.settings[each]),
    ]);
    if ((job.plugins || attacks.length > 0) && !tried.has(key)) await rehearse(job, registry, stage, attacks);
    tried.add(key);
  }
}

/** Makes `folder` the home of a study, once its plug-ins work. Runs that other studies left there stay, and are reused. */
export async function openStudy(
  manifest: Manifest,
  folder: string,
  states: readonly RunResult[],
  engine: string,
): Promise<void> {
  const path = join(folder, MANIFEST);
  await readStored(path).catch((error: unknown) => {
    throw new PolynetError(
      `${messageOf(error).replace(/\.$/, '')}. A study keeps its plan under that name, so move that file or choose another folder.`,
    );
  });
  await rehearseStudy(manifest, states, engine);
  await writeJson(path, manifest);
}

/**
 * Trains and measures what a planned study still lacks in `folder`, and returns the state of each of its jobs. A
 * run that diverges or crashes is recorded, and the others go on. Several processes may share one folder. The
 * study's plug-ins are loaded, so pass only a manifest that you planned. Where the study selects, only the selected
 * setting's states have test scores, and `onJob` gets none.
 *
 * @example
 * ```ts
 * import { planStudy, runStudy } from '@polynet/experiments';
 *
 * const study = await planStudy('demo', { set: { epochs: 1, seed: 0, testLimit: 100 } });
 * const states = await runStudy(study, 'runs/demo');
 * ```
 */
export async function runStudy(
  manifest: Manifest,
  folder: string,
  options: ScheduleOptions = {},
): Promise<JobState[]> {
  const engine = await chooseEngine(options.engine ?? (manifest.engine as EngineName | 'auto'));
  if (options.requireGpu) await ensureGpu(engine);
  const states = await statesOf(folder, manifest.jobs);
  for (const { job, record } of states) if (!record) ensureFits(job);
  await openStudy(manifest, folder, states, engine);
  const contenders = contendersOf(manifest);
  const ended = await runJobs(folder, manifest.jobs, {
    ...options,
    engine,
    plugins: manifest.plugins?.map(({ path }) => path),
    onJob: (job, state) => options.onJob?.(job, contenders.has(job.id) ? withheld(state) : state),
  });
  const { runs } = applySelection(manifest, Object.fromEntries(ended.map((run) => [run.job.id, run])));
  return manifest.jobs.map(({ id }) => runs[id]);
}
