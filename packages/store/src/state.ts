import { join } from 'node:path';
import pMap from 'p-map';
import { findCheckpoint } from './checkpoint.ts';
import { DamageError, damageOf, readStored } from './files.ts';
import { FILES, runFolder } from './layout.ts';
import { isLocked } from './lock.ts';
import type { Job } from './manifest.ts';
import type { AttackMeasurement, SpectraMeasurement } from './measurements.ts';
import type { RunRecord } from './record.ts';
import { findRecord, weightsFileOf } from './run.ts';

/** Where a job stands. */
export interface JobState {
  /**
   * `interrupted` has a checkpoint, or measurements still to take. A crashed job is tried again on the next start, and
   * one whose files are `damaged` is trained again.
   */
  readonly status: 'waiting' | 'running' | 'interrupted' | 'finished' | 'diverged' | 'crashed' | 'damaged';
  /** The epochs that are safely stored. */
  readonly epochs: number;
  /** Why it crashed or diverged, or what is damaged. */
  readonly problem?: string;
  readonly record?: RunRecord;
  /** Whether its test scores are left out, since its study selects and has not selected it. */
  readonly withheld?: boolean;
}

/** All that is stored about one run of a study. */
export interface RunResult extends JobState {
  readonly job: Job;
  /** By their keys in the job. Those not measured yet are absent. */
  readonly attacks: Readonly<Record<string, AttackMeasurement | undefined>>;
  readonly spectra?: SpectraMeasurement['spectra'];
}

/** How closely to look at a run's files. */
export interface ReadOptions {
  /** Whether to read the weights through, and not only check their length. The default is false. */
  readonly checksum?: boolean;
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

/** The record in `folder`, if it is that of `job`, and the damage that makes the run unusable, if there is any. */
export async function examine(
  folder: string,
  checksum: boolean,
  job?: Job,
): Promise<{ record?: RunRecord; damage?: DamageError }> {
  const record = await findRecord(folder).catch(damageOf);
  if (record instanceof DamageError) return { damage: record };
  if (record && job && record.id !== job.id)
    return { damage: new DamageError(`${folder} holds another run`) };
  if (record?.status !== 'finished') return { record };
  const weights = await weightsFileOf(folder, record, checksum).catch(damageOf);
  return { record, damage: weights instanceof DamageError ? weights : undefined };
}

/** The names of the measurements that a run's job asks for and that it lacks. */
export function missingMeasurements({
  job,
  attacks,
  spectra,
  record,
}: Omit<RunResult, 'status' | 'epochs'>): string[] {
  if (record?.status === 'diverged') return [];
  return [
    ...Object.keys(job.attacks).filter((key) => !attacks[key]),
    ...(job.spectra && !spectra ? ['spectra'] : []),
  ];
}

/** Reads what the run's folder `folder` holds of `job`. A damaged measurement counts as one that was never taken. */
export async function readJob(
  folder: string,
  job: Job,
  { checksum = false }: ReadOptions = {},
): Promise<RunResult> {
  const { record, damage } = await examine(folder, checksum, job);
  const read = <Value>(name: string, ...keys: string[]): Promise<Value | undefined> =>
    readStored<Value>(join(folder, name), keys).catch((error: unknown) => void damageOf(error));
  const attacks: Record<string, AttackMeasurement | undefined> = {};
  for (const key of record ? Object.keys(job.attacks) : [])
    attacks[key] = await read(`${key}.json`, `points.${job.attacks[key].threats.length - 1}`, 'specimens');
  const spectra =
    record && job.spectra ? (await read<SpectraMeasurement>('spectra.json'))?.spectra : undefined;
  const found = { job, record, attacks, spectra };
  const crash = await read<{ problem: string }>(FILES.crash);
  if (damage) {
    const problem = [damage.message, crash?.problem].filter(Boolean).join('; and then ');
    return { ...found, status: 'damaged', epochs: 0, problem };
  }
  if (record && missingMeasurements(found).length === 0) return { ...found, ...stateOfRecord(record) };
  // The checkpoint of a running job may vanish as it is read.
  const stored = record ?? (await findCheckpoint(folder, { arrays: false }).catch(() => undefined));
  const status = crash ? 'crashed' : stored ? 'interrupted' : 'waiting';
  return { ...found, status, epochs: stored?.history.length ?? 0, problem: crash?.problem };
}

/** Reads where `job` stands in the study folder `study`, and whether a process is working on it. */
export async function stateOf(study: string, job: Job, options?: ReadOptions): Promise<RunResult> {
  const folder = runFolder(study, job.id);
  const found = await readJob(folder, job, options);
  return !isDone(found.status) && (await isLocked(folder))
    ? { ...found, status: 'running', problem: undefined }
    : found;
}

/** Reads where each of `jobs` stands. */
export function statesOf(study: string, jobs: readonly Job[], options?: ReadOptions): Promise<RunResult[]> {
  return pMap(jobs, (job) => stateOf(study, job, options), { concurrency: 16 });
}
