// The child process that does jobs, one at a time. It receives WorkOrders and sends WorkerMessages.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Engine, ensure, messageOf } from '@polynet/core';
import type { Dataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { dataKeyOf, openDataset, summarize } from '../run/dataset.ts';
import { executeRun } from '../run/execute.ts';
import { loadTrained } from '../run/load.ts';
import { ensureFits } from '../run/plan.ts';
import { FORMAT, writeJson } from '../store/files.ts';
import { BusyError, withLock } from '../store/lock.ts';
import { findRecord } from '../store/record.ts';
import type { Outcome, WorkerMessage, WorkOrder } from './child.ts';
import { measureAttackWithSpecimens, measureSpectra } from './measurements.ts';
import { CRASH, missingMeasurements } from './state.ts';

function send(message: WorkerMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

let started: Promise<Engine> | undefined;
/** The data set of the last job, which the next is likely to share. */
let last: { key: string; dataset: Dataset } | undefined;

async function datasetFor({ job, data }: WorkOrder): Promise<Dataset> {
  const key = dataKeyOf(job.settings) + job.data.hash;
  if (last?.key === key) return last.dataset;
  last = undefined;
  const dataset = await openDataset(job.settings, data);
  ensure(
    summarize(dataset).hash === job.data.hash,
    `The ${job.settings.dataset} files have changed since the study was planned`,
  );
  last = { key, dataset };
  return dataset;
}

async function work(order: WorkOrder): Promise<void> {
  const { job, folder, engine: name, data, ...engineOptions } = order;
  await rm(join(folder, CRASH), { force: true });
  ensureFits(job);
  started ??= createEngine(name, engineOptions);
  const [engine, dataset] = await Promise.all([started, datasetFor(order)]);
  const onProgress = ({ step, steps }: { step: number; steps: number }): void =>
    void send({ share: step / steps });
  const record =
    (await findRecord(folder)) ?? (await executeRun(job, dataset, folder, { engine, data, onProgress }));
  const missing = missingMeasurements(job, folder, record);
  if (missing.length === 0) return;
  const run = { ...(await loadTrained(folder)), dataset, engine };
  for (const key of missing) {
    const found =
      key === 'spectra' ? await measureSpectra(run) : await measureAttackWithSpecimens(run, job.attacks[key]);
    await writeJson(join(folder, `${key}.json`), { format: FORMAT, ...found });
  }
  run.model.dispose();
}

// A worker whose study was killed stops too; its last epoch is on disk.
process.once('disconnect', () => process.exit(1));
process.on('message', async (order: WorkOrder) => {
  const outcome = await withLock(order.folder, () => work(order)).then(
    (): Outcome => ({ outcome: 'done' }),
    (error: unknown): Outcome =>
      error instanceof BusyError ? { outcome: 'busy' } : { outcome: 'crashed', problem: messageOf(error) },
  );
  await send({ ...outcome, memory: process.memoryUsage.rss() });
});
