// The child process that does jobs, one at a time. It receives WorkOrders and sends WorkerMessages.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Engine, ensure, messageOf, type OnProgress } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import {
  BusyError,
  FILES,
  FORMAT,
  missingMeasurements,
  readJob,
  withRunFolder,
  writeJson,
  writeRun,
} from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { loadPlugins } from '../plugins/load.ts';
import { ensureFits } from '../run/cost.ts';
import { dataKeyOf, openDataset, type RunDataset, summarize } from '../run/dataset.ts';
import { executeRun } from '../run/execute.ts';
import { loadTrained } from '../run/load.ts';
import type { Outcome, WorkerMessage, WorkOrder } from './child.ts';
import { measureAttackWithSpecimens, measureSpectra } from './measurements.ts';

function send(message: WorkerMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

let started: Promise<Engine> | undefined;
let loaded: Promise<Registry> | undefined;
/** The data set of the last job, which the next is likely to share. */
let last: { key: string; dataset: RunDataset } | undefined;

async function datasetFor({ job, data }: WorkOrder): Promise<RunDataset> {
  const key = dataKeyOf(job.settings) + job.data.hash;
  if (last?.key === key) return last.dataset;
  last = undefined;
  const dataset = await openDataset(job.settings, {
    ...data,
    dataDir: data?.dataDir ?? job.dataDir,
    recorded: job.data,
  });
  ensure(
    summarize(dataset).hash === job.data.hash,
    `The files of ${job.settings.dataset} have changed since the study was planned`,
  );
  last = { key, dataset };
  return dataset;
}

async function registryFor({ job, plugins = [] }: WorkOrder): Promise<Registry> {
  loaded ??= loadPlugins(plugins);
  const registry = await loaded;
  for (const { path, hash } of [job, ...Object.values(job.attacks)].flatMap((user) => user.plugins ?? []))
    ensure(
      registry.plugins.some((each) => each.hash === hash),
      `The plug-in ${path} has changed since the study was planned`,
    );
  return registry;
}

async function work(order: WorkOrder): Promise<void> {
  const { job, folder, engine: name, data, threads, requireGpu } = order;
  await rm(join(folder, FILES.crash), { force: true });
  ensureFits(job);
  started ??= createEngine(name, { threads, requireGpu });
  const [engine, dataset, registry] = await Promise.all([started, datasetFor(order), registryFor(order)]);
  let found = await readJob(folder, job, { checksum: true });
  if (!found.record || found.status === 'damaged') {
    const onProgress: OnProgress = ({ share }) => void send({ share });
    const { record, weights } = await executeRun(job, dataset, folder, {
      engine,
      registry,
      data,
      onProgress,
    });
    found = { ...found, record: await writeRun(folder, record, weights), attacks: {}, spectra: undefined };
  }
  const missing = missingMeasurements(found);
  if (missing.length === 0) return;
  const run = { ...(await loadTrained(folder)), dataset, engine };
  for (const key of missing) {
    const measured =
      key in job.attacks
        ? await measureAttackWithSpecimens(run, job.attacks[key], registry)
        : await measureSpectra(run);
    await writeJson(join(folder, `${key}.json`), { format: FORMAT, ...measured });
  }
  run.model.dispose();
}

// A worker whose study was killed stops too; its last epoch is on disk.
process.once('disconnect', () => process.exit(1));
process.on('message', async (order: WorkOrder) => {
  const outcome = await withRunFolder(order.folder, () => work(order)).then(
    (): Outcome => ({ outcome: 'done' }),
    (error: unknown): Outcome =>
      error instanceof BusyError ? { outcome: 'busy' } : { outcome: 'crashed', problem: messageOf(error) },
  );
  await send({ ...outcome, memory: process.memoryUsage.rss() });
});
