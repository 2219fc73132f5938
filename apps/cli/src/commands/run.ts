import { join, resolve } from 'node:path';
import { ensure, PolynetError } from '@polynet/core/errors';
import {
  estimateSeconds,
  isDone,
  type Manifest,
  planStudy,
  readResults,
  runStudy,
  submitStudy,
} from '@polynet/experiments';
import { SettingError, whole } from '@polynet/experiments/settings';
import { writeReport } from '@polynet/report';
import prettyBytes from 'pretty-bytes';
import { dataOptions } from '../context.ts';
import { type EngineFlags, engineFlag, listed, readFlags } from '../flags.ts';
import { duration, table } from '../format.ts';
import { printResult, tell } from '../output.ts';
import { progress } from '../progress.ts';
import { printReport, resultsIn, runNames } from './report.ts';

const SLURM_FLAGS = ['partition', 'gpus', 'time', 'cpus', 'memory'] as const;

/** The flags of `polynet run`. */
export interface RunFlags extends EngineFlags, Partial<Record<(typeof SLURM_FLAGS)[number], string>> {
  readonly out?: string;
  readonly set?: string[];
  readonly dryRun?: boolean;
  readonly slurm?: boolean;
}

const scheduleFlags = engineFlag.extend({ jobs: whole(1, 10_000).optional() });

async function plan(study: string, flags: RunFlags): Promise<Manifest> {
  const pairs = (flags.set ?? []).map((pair) => {
    const [, key, value] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
    ensure(key, `--set needs key=value, got ${pair}`);
    return [
      key.trim().replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
      listed(value.replace(/^\[(.*)\]$/, '$1')),
    ];
  });
  return planStudy(study, {
    set: Object.fromEntries(pairs),
    data: dataOptions(flags),
    plugins: flags.plugin,
  }).catch((error: unknown) => {
    throw error instanceof SettingError ? new PolynetError(`--set: ${error.message}`) : error;
  });
}

async function dryRun(manifest: Manifest, folder: string, flags: RunFlags, jobs?: number): Promise<void> {
  const [{ runs: results }, { each, workers }] = [
    await readResults(folder, manifest),
    await estimateSeconds(manifest.jobs, jobs),
  ];
  const names = runNames(manifest);
  const runs = manifest.jobs.map(({ id, settings, parameters, memory }, i) => ({
    id,
    name: names.get(id),
    status: results[id].status,
    settings,
    parameters,
    seconds: each[i],
    memory,
  }));
  const open = runs.filter(({ status }) => !isDone(status));
  const seconds = open.reduce((sum, run) => sum + run.seconds, 0) / workers;
  const memory = workers * Math.max(...runs.map((run) => run.memory));
  await printResult(
    flags,
    { name: manifest.name, toRun: open.length, workers, seconds, memory, runs },
    () => {
      const rows = runs.map((run) => [
        run.name ?? '',
        run.status,
        run.parameters.toLocaleString('en'),
        duration(run.seconds),
        prettyBytes(run.memory),
      ]);
      const total = `${open.length} of ${runs.length} runs to do, ${workers} at once: about ${duration(seconds)} on this computer's CPU, in ${prettyBytes(memory)} of memory.`;
      return `${table(rows, ['Run', 'Status', 'Parameters', 'Time', 'Memory'])}\n${total}`;
    },
  );
}

/** `polynet run`. */
export async function runCommand(study: string, flags: RunFlags): Promise<void> {
  const stray = SLURM_FLAGS.find((name) => flags[name] !== undefined);
  ensure(flags.slurm || !stray, `--${stray} needs --slurm`);
  const { engine, jobs } = readFlags(scheduleFlags, flags);
  const manifest = await plan(study, flags);
  const folder =
    flags.out ??
    join(
      'runs',
      manifest.name
        .replace(/[^\p{L}\p{N}_-]+/gu, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 100) || 'study',
    );
  const options = { engine, jobs, requireGpu: flags.requireGpu, data: { dataDir: flags.dataDir } };
  for (const note of new Set([
    ...manifest.jobs.flatMap(({ data }) => data.notes ?? []),
    ...(manifest.notes ?? []),
  ]))
    tell(note);
  if (flags.dryRun) return dryRun(manifest, folder, flags, jobs);
  if (flags.slurm) {
    const reportCommand = [process.execPath, process.argv[1], 'report', resolve(folder)];
    const submission = await submitStudy(manifest, folder, { ...flags, ...options, reportCommand });
    const { runs, arrayJob, reportJob } = submission;
    return printResult(
      flags,
      { status: 'submitted', ...submission, folder },
      () =>
        `${arrayJob ? `Submitted ${runs} runs as job ${arrayJob}, and the` : 'All runs have ended. Submitted the'} report as job ${reportJob}. Follow it with polynet status.`,
    );
  }

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const names = runNames(manifest);
  const resultText = resultsIn(manifest);
  let ran = 0;
  tell(
    `${manifest.name}: ${manifest.jobs.length} ${manifest.jobs.length === 1 ? 'run' : 'runs'} in ${folder}`,
  );
  const states = await runStudy(manifest, folder, {
    ...options,
    signal: stop.signal,
    onProgress: ({ share, ended, runs }) => progress.update(share, `${ended} of ${runs} runs`),
    onDamage: ({ id }, problem) => tell(`${names.get(id)} is trained again: ${problem}`),
    onJob: ({ id }, { status, problem, record }) => {
      ran++;
      tell(
        `${names.get(id)}: ${status === 'finished' ? resultText(id, record) : `${status}${problem ? `: ${problem}` : ''}`}`,
      );
    },
  });
  if (stop.signal.aborted) {
    process.exitCode = 130;
    return printResult(
      flags,
      { status: 'interrupted', folder },
      () => 'Stopped. The same command goes on from the last epoch of each run.',
    );
  }
  const results = await readResults(folder, manifest);
  await printReport(flags, results, await writeReport(folder, results), { reused: states.length - ran });
  if (!states.every(({ status }) => isDone(status))) process.exitCode = 1;
}
