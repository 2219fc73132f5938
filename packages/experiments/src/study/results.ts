import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { ensure } from '@polynet/core/errors';
import pMap from 'p-map';
import { FORMAT, readStored } from '../store/files.ts';
import { findRecord } from '../store/record.ts';
import { type Job, MANIFEST, type Manifest, runFolder } from './manifest.ts';
import type { AttackMeasurement, SpectraMeasurement } from './measurements.ts';
import { type JobState, stateOf, stateOfRecord } from './state.ts';

/** All that is stored about one run of a study. */
export interface RunResult extends JobState {
  readonly job: Job;
  /** By their keys in the job. Those not measured yet are absent. */
  readonly attacks: Readonly<Record<string, AttackMeasurement | undefined>>;
  readonly spectra?: SpectraMeasurement['spectra'];
}

/** A study with what its runs have stored so far. */
export interface StudyResults {
  readonly manifest: Manifest;
  /** By id, one for each job. */
  readonly runs: Readonly<Record<string, RunResult>>;
}

async function resultOf(study: string, job: Job): Promise<RunResult> {
  const state = await stateOf(study, job);
  const read = <Value>(key: string): Promise<Value | undefined> =>
    readStored<Value>(join(runFolder(study, job.id), `${key}.json`));
  const attacks = await Promise.all(
    Object.keys(job.attacks).map(async (key) => [key, await read<AttackMeasurement>(key)]),
  );
  const spectra = job.spectra ? (await read<SpectraMeasurement>('spectra'))?.spectra : undefined;
  return { ...state, job, attacks: Object.fromEntries(attacks), spectra };
}

/** The run in `folder`, or those in its subfolders, as a study with one case for each. */
async function looseRuns(folder: string): Promise<StudyResults> {
  const paths = [folder, ...(await readdir(folder)).sort().map((name) => join(folder, name))];
  const found = (
    await pMap(paths, async (path) => ({ path, record: await findRecord(path) }), { concurrency: 16 })
  ).flatMap(({ path, record }) => (record ? { label: basename(resolve(path)), record } : []));
  ensure(found.length > 0, `${folder} holds neither a study nor runs`);
  const runs = found.map(({ record }): RunResult => {
    const { id, settings, data, parameters } = record;
    return {
      ...stateOfRecord(record),
      attacks: {},
      job: {
        id,
        settings,
        data,
        parameters,
        multiplyAdds: 0,
        memory: 0,
        operations: 0,
        attacks: {},
        spectra: false,
      },
    };
  });
  const name = basename(resolve(folder));
  const entries = found.map(({ label, record }) => ({ id: record.id, label, values: {} }));
  const sections = [{ name, axes: [], changed: [], narrowed: [], attacks: [], entries }];
  return {
    manifest: { format: FORMAT, name, engine: 'auto', sections, jobs: runs.map(({ job }) => job) },
    runs: Object.fromEntries(runs.map((run) => [run.job.id, run])),
  };
}

/**
 * Reads the results in a study's folder, finished or not: those of `manifest`, or of the study that was last started
 * there. A run's folder, or a folder of runs, reads as a study too.
 */
export async function readResults(folder: string, manifest?: Manifest): Promise<StudyResults> {
  const study = manifest ?? (await readStored<Manifest>(join(folder, MANIFEST)));
  ensure(study || existsSync(folder), `The folder ${folder} does not exist`);
  if (!study) return looseRuns(folder);
  const runs = await pMap(study.jobs, (job) => resultOf(folder, job), { concurrency: 16 });
  return { manifest: study, runs: Object.fromEntries(runs.map((run) => [run.job.id, run])) };
}
