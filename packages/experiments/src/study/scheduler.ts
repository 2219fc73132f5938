import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { OnProgress } from '@polynet/core';
import type { LoadOptions } from '@polynet/datasets';
import { chooseEngine, type EngineName } from '@polynet/engine/manage';
import {
  FILES,
  FORMAT,
  isDone,
  isLocked,
  type Job,
  type JobState,
  type RunResult,
  runFolder,
  stateOf,
  statesOf,
  tidyEndedRun,
  writeJson,
} from '@polynet/store';
import pMap from 'p-map';
import { memoryLimit } from '../run/cost.ts';

/** How to run the jobs of a study. */
export interface ScheduleOptions {
  /** The default is the engine that the study names. */
  readonly engine?: EngineName | 'auto';
  readonly requireGpu?: boolean;
  /** Runs at once. The default is as many as cores and memory allow, and one on a GPU. */
  readonly jobs?: number;
  /** CPU threads of each run. The default shares the cores out. */
  readonly threads?: number;
  /** Where to look for data sets. */
  readonly data?: LoadOptions;
  /** Leaves a run that another process holds to that process. The default is to wait for it, and take over if it stops. */
  readonly skipBusy?: boolean;
  /** Stops the runs. Each loses at most its current epoch. */
  readonly signal?: AbortSignal;
  /** Called with the fraction of the outstanding work that is done, and the runs that have ended. */
  readonly onProgress?: OnProgress<{ readonly share: number; readonly ended: number; readonly runs: number }>;
  /** Called for each run whose stored files are damaged, before it is trained again. */
  readonly onDamage?: (job: Job, problem: string) => void;
  /** Called when a job ends, unless it had ended before. */
  readonly onJob?: (job: Job, state: JobState) => void;
}

/** The share of the memory that runs may fill together. */
const MEMORY_SHARE = 0.8;
const POLL_MS = 250;

/** Floating-point operations of a job, attacks included, if no example breaks. */
export function operationsOf({ operations, attackOperations = 0 }: Job): number {
  return operations + attackOperations;
}

/**
 * How many of `jobs` run at once, and the threads of each. It looks at all jobs, finished or not: the number of
 * threads decides the rounding, which must not change when a study is started again.
 */
export function capacityFor(
  jobs: readonly Job[],
  engine: string,
  wanted?: number,
): { workers: number; threads: number } {
  const cores = availableParallelism();
  const fit = Math.floor((MEMORY_SHARE * memoryLimit()) / Math.max(...jobs.map(({ memory }) => memory)));
  const allowed = engine === 'webgpu' || engine === 'tensorflow' ? 1 : Math.min(cores, fit);
  const workers = Math.max(1, Math.min(jobs.length, wanted ?? allowed));
  return { workers, threads: Math.max(1, Math.floor(cores / workers)) };
}

/** Does whatever `jobs` still need in the study folder `folder`, in child processes, and returns their states. */
export async function runJobs(
  folder: string,
  jobs: readonly Job[],
  options: ScheduleOptions & { readonly plugins?: readonly string[] },
): Promise<RunResult[]> {
  const { signal, requireGpu, data, plugins } = options;
  const engine = await chooseEngine(options.engine ?? 'auto');
  const { workers, threads } = capacityFor(jobs, engine, options.jobs);
  const before = await statesOf(folder, jobs, { checksum: true });
  for (const { job, status, problem = '' } of before)
    if (status === 'damaged') options.onDamage?.(job, problem);
  // The longest go first, so that no core idles at the end.
  let queue = jobs
    .filter((_, i) => !isDone(before[i].status))
    .sort((a, b) => operationsOf(b) - operationsOf(a));

  const total = queue.reduce((sum, job) => sum + operationsOf(job), 0);
  const progress = new Map<Job, number>();
  let [done, ended] = [0, jobs.length - queue.length];
  const advance = (job: Job, operations: number): void => {
    done += operations - (progress.get(job) ?? 0);
    progress.set(job, operations);
    options.onProgress?.({ share: done / total, ended, runs: jobs.length });
  };

  const children = new (await import('./child.ts')).Workers();
  /** Returns false if another process holds the job. */
  const attempt = async (job: Job): Promise<boolean> => {
    const own = runFolder(folder, job.id);
    const { status } = await stateOf(folder, job, { checksum: true });
    if (signal?.aborted || status === 'running') return false;
    if (!isDone(status)) {
      const order = {
        job,
        folder: own,
        engine,
        threads: options.threads ?? threads,
        requireGpu,
        data,
        plugins,
      };
      const { outcome, problem } = await children.run(
        order,
        (share) => advance(job, share * job.operations),
        signal,
      );
      if (outcome === 'busy' || signal?.aborted) return false;
      if (outcome === 'crashed' && !(await isLocked(own)))
        await writeJson(join(own, FILES.crash), { format: FORMAT, problem });
    }
    ended++;
    advance(job, operationsOf(job));
    options.onJob?.(job, await stateOf(folder, job));
    return true;
  };
  try {
    while (queue.length > 0 && !signal?.aborted) {
      const settled = await pMap(queue, attempt, { concurrency: workers });
      queue = queue.filter((_, i) => !settled[i] && !options.skipBusy);
      if (queue.length > 0) await setTimeout(POLL_MS);
    }
  } finally {
    children.close();
  }
  const states = await statesOf(folder, jobs);
  for (const [i, { id }] of jobs.entries())
    if (isDone(states[i].status)) await tidyEndedRun(runFolder(folder, id));
  return states;
}
