import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { ensure } from '@polynet/core/errors';
import pMap from 'p-map';
import { type DamageError, FORMAT, readStored } from './files.ts';
import { FILES, MANIFEST } from './layout.ts';
import type { Manifest } from './manifest.ts';
import type { RunRecord } from './record.ts';
import { applySelection } from './selection.ts';
import { examine, type RunResult, stateOfRecord, statesOf } from './state.ts';

/** A study with what its runs have stored so far. */
export interface StudyResults {
  readonly manifest: Manifest;
  /** By id, one for each job. */
  readonly runs: Readonly<Record<string, RunResult>>;
  /** For each section, the ids of the runs of its selected setting. None unless it selects and all runs have ended. */
  readonly selected?: readonly (readonly string[])[];
}

function byId(runs: readonly RunResult[]): StudyResults['runs'] {
  return Object.fromEntries(runs.map((run) => [run.job.id, run]));
}

function resultOf(record: RunRecord, id: string, damage?: DamageError): RunResult {
  const { settings, data, parameters } = record;
  const costs = { multiplyAdds: 0, memory: 0, operations: 0 };
  const job = { id, settings, data, parameters, ...costs, attacks: {}, spectra: false };
  return {
    ...stateOfRecord(record),
    ...(damage && { status: 'damaged', problem: damage.message }),
    attacks: {},
    job,
  };
}

/** The run in `folder`, or those in its subfolders, as a study with one case for each. */
async function looseRuns(folder: string): Promise<StudyResults> {
  const paths = [folder, ...(await readdir(folder)).sort().map((name) => join(folder, name))];
  const found = await pMap(paths, (path) => examine(path, false), { concurrency: 16 });
  const notes = found.flatMap(({ record, damage }, i) => {
    if (record) return [];
    return (
      damage?.message ??
      (existsSync(join(paths[i], FILES.checkpoint)) ? `The run in ${paths[i]} has not finished.` : [])
    );
  });
  const name = basename(resolve(folder));
  const runs = new Map<string, RunResult>();
  const entries = found.flatMap(({ record, damage }, i) => {
    if (!record) return [];
    const label = i === 0 ? name : basename(paths[i]);
    // Runs with one identity still differ, as when another engine trained them.
    const id = runs.has(record.id) ? `${record.id} (${label})` : record.id;
    runs.set(id, resultOf(record, id, damage));
    return { id, label, values: {} };
  });
  ensure(entries.length > 0, notes[0] ?? `${folder} holds neither a study nor runs`);
  const sections = [{ name, axes: [], changed: [], narrowed: [], attacks: [], entries }];
  const jobs = [...runs.values()].map(({ job }) => job);
  return {
    manifest: { format: FORMAT, name, engine: 'auto', notes, sections, jobs },
    runs: byId([...runs.values()]),
  };
}

/**
 * Reads the results in a study's folder, finished or not: those of `manifest`, or of the study that was last started
 * there. A run's folder, or a folder of runs, reads as a study too. Where a study selects, only the selected setting
 * has test scores.
 */
export async function readResults(folder: string, manifest?: Manifest): Promise<StudyResults> {
  const study =
    manifest ?? (await readStored<Manifest>(join(folder, MANIFEST), ['name', 'jobs', 'sections']));
  ensure(study || existsSync(folder), `The folder ${folder} does not exist`);
  if (!study) return looseRuns(folder);
  return { manifest: study, ...applySelection(study, byId(await statesOf(folder, study.jobs))) };
}
