import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { findCheckpoint } from '../store/checkpoint.ts';
import { readStored } from '../store/files.ts';
import { isLocked } from '../store/lock.ts';
import { findRecord, type RunRecord } from '../store/record.ts';
import { type Job, runFolder } from './manifest.ts';

/** The file in a run's folder that says why its process failed. */
export const CRASH = 'crash.json';

/** Where a job stands. */
export interface JobState {
  /** `interrupted` has a checkpoint, or measurements still to take. A crashed job is tried again on the next start. */
  readonly status: 'waiting' | 'running' | 'interrupted' | 'finished' | 'diverged' | 'crashed';
  /** The epochs that are safely stored. */
  readonly epochs: number;
  /** Why it crashed or diverged. */
  readonly problem?: string;
  readonly record?: RunRecord;
}

/** The names of the measurements of `job` that are not in its run's folder yet. */
export function missingMeasurements(job: Job, folder: string, record: RunRecord): string[] {
  if (record.status === 'diverged') return [];
  return [...Object.keys(job.attacks), ...(job.spectra ? ['spectra'] : [])].filter(
    (key) => !existsSync(join(folder, `${key}.json`)),
  );
}

/** Whether a job with this status needs no more work. */
export function isDone(status: JobState['status']): boolean {
  return status === 'finished' || status === 'diverged';
}

/** The state of a run that has ended and needs no measurement. */
export function stateOfRecord(record: RunRecord): JobState {
  const { status, history, divergedAtStep } = record;
  return {
    status,
    epochs: history.length,
    record,
    problem: status === 'diverged' ? `its numbers overflowed at step ${divergedAtStep}` : undefined,
  };
}

/** Reads where `job` stands in the study folder `study`. */
export async function stateOf(study: string, job: Job): Promise<JobState> {
  const folder = runFolder(study, job.id);
  const record = await findRecord(folder);
  if (record && missingMeasurements(job, folder, record).length === 0) return stateOfRecord(record);
  // The checkpoint of a running job may vanish as it is read.
  const stored = record ?? (await findCheckpoint(folder, { arrays: false }).catch(() => undefined));
  const epochs = stored?.history.length ?? 0;
  if (await isLocked(folder)) return { status: 'running', epochs, record };
  const crash = await readStored<{ problem: string }>(join(folder, CRASH));
  return {
    status: crash ? 'crashed' : stored ? 'interrupted' : 'waiting',
    epochs,
    record,
    problem: crash?.problem,
  };
}

/** Reads where each of `jobs` stands. */
export function statesOf(study: string, jobs: readonly Job[]): Promise<JobState[]> {
  return pMap(jobs, (job) => stateOf(study, job), { concurrency: 16 });
}
