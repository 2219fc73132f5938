import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { PolynetError } from '@polynet/core/errors';
import type { EngineName } from '@polynet/engine/names';
import type { Job, Manifest } from '@polynet/store';
import { FORMAT, isDone, makeFolder, statesOf, writeJson } from '@polynet/store';
import { join as shellJoin } from 'shlex';
import { digest } from '../run/identity.ts';
import { openStudy } from './run.ts';
import type { ScheduleOptions } from './scheduler.ts';

/** How to submit a study. Slurm's own options are passed on as they are. */
export interface SlurmOptions extends Pick<ScheduleOptions, 'engine' | 'requireGpu' | 'jobs' | 'data'> {
  readonly partition?: string;
  /** GPUs for each run, as `--gres=gpu:` takes them: `1` or `a100:1`. The runs then fail without a GPU. */
  readonly gpus?: string;
  /** The time limit of each task. */
  readonly time?: string;
  /** Cores for each run. */
  readonly cpus?: string;
  /** Memory for each run, such as `4G`. */
  readonly memory?: string;
  /** The program and arguments that write the report. They run once every task has ended. */
  readonly reportCommand: readonly string[];
}

/** What the tasks of a job array read. Task i does jobs i, i + tasks, and so on. */
export interface ArrayPlan extends Pick<ScheduleOptions, 'engine' | 'requireGpu' | 'data'> {
  readonly folder: string;
  readonly jobs: readonly Job[];
  readonly tasks: number;
  /** The paths of the plug-ins that the user named. */
  readonly plugins?: readonly string[];
}

/** The Slurm job ids of a submitted study. There is no array if all runs had ended. */
export interface Submission {
  readonly runs: number;
  readonly arrayJob?: string;
  readonly reportJob: string;
}

/** Slurm's default limit on the size of an array. */
const MOST_TASKS = 1000;

async function sbatch(
  options: Record<string, string | undefined>,
  command: readonly string[],
): Promise<string> {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name}=${value}`,
  );
  const { execa } = await import('execa');
  try {
    const { stdout } = await execa('sbatch', [
      '--parsable',
      ...flags,
      `--wrap=exec ${shellJoin([...command])}`,
    ]);
    return stdout.trim().split(';')[0];
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string };
    throw new PolynetError(
      code === 'ENOENT'
        ? 'sbatch was not found. Run this where Slurm takes jobs.'
        : `Slurm refused the job: ${stderr?.trim()}`,
    );
  }
}

/**
 * Submits the runs that a study still lacks as a Slurm job array, and its report as a job that waits for them. The
 * folder, the data and PolyNet itself must have the same paths on every node.
 */
export async function submitStudy(
  manifest: Manifest,
  out: string,
  options: SlurmOptions,
): Promise<Submission> {
  const {
    partition,
    gpus,
    time,
    cpus,
    memory,
    engine = manifest.engine as EngineName | 'auto',
    data,
  } = options;
  const folder = resolve(out);
  const states = await statesOf(folder, manifest.jobs, { checksum: true });
  await openStudy(manifest, folder, states, engine);
  await makeFolder(join(folder, 'slurm'));
  const jobs = manifest.jobs.filter((_, i) => !isDone(states[i].status));
  // Slurm reads % in the path of a log as a pattern.
  const log = (name: string): string => join(folder.replaceAll('%', '%%'), 'slurm', name);

  let arrayJob: string | undefined;
  if (jobs.length > 0) {
    const tasks = Math.min(jobs.length, MOST_TASKS);
    const plan: ArrayPlan = {
      folder,
      jobs,
      tasks,
      engine,
      requireGpu: options.requireGpu || gpus !== undefined,
      data,
      plugins: manifest.plugins?.map(({ path }) => path),
    };
    // A file of its own, since the study may be changed and submitted again while these tasks wait.
    const path = join(folder, 'slurm', `${digest(plan)}.json`);
    await writeJson(path, { format: FORMAT, ...plan });
    const array = `0-${tasks - 1}${options.jobs ? `%${options.jobs}` : ''}`;
    const resources = { partition, time, gres: gpus && `gpu:${gpus}`, 'cpus-per-task': cpus, mem: memory };
    const task = createRequire(import.meta.url).resolve('#slurm-task');
    arrayJob = await sbatch({ 'job-name': 'polynet', array, output: log('%A_%a.log'), ...resources }, [
      process.execPath,
      task,
      path,
    ]);
  }
  const after = { dependency: arrayJob && `afterany:${arrayJob}`, partition, time };
  const reportJob = await sbatch(
    { 'job-name': 'polynet-report', output: log('report-%j.log'), ...after },
    options.reportCommand,
  );
  return { runs: jobs.length, arrayJob, reportJob };
}
