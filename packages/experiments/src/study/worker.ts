// The child process that does one job. It receives a WorkOrder and sends WorkerMessages.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ensure, messageOf } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { openDataset, summarize } from '../run/dataset.ts';
import { executeRun } from '../run/execute.ts';
import { loadTrained } from '../run/load.ts';
import { ensureFits } from '../run/plan.ts';
import { FORMAT, writeJson } from '../store/files.ts';
import { BusyError, withLock } from '../store/lock.ts';
import { findRecord } from '../store/record.ts';
import type { WorkerMessage, WorkOrder } from './child.ts';
import { measureAttackWithSpecimens, measureSpectra } from './measurements.ts';
import { CRASH, missingMeasurements } from './state.ts';

function send(message: WorkerMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function work({ job, folder, engine: name, data, ...engineOptions }: WorkOrder): Promise<void> {
  await rm(join(folder, CRASH), { force: true });
  ensureFits(job);
  const [engine, dataset] = await Promise.all([
    createEngine(name, engineOptions),
    openDataset(job.settings, data),
  ]);
  ensure(
    summarize(dataset).hash === job.data.hash,
    `The ${job.settings.dataset} files have changed since the study was planned`,
  );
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
}

// A worker whose study was killed stops too; its last epoch is on disk.
process.once('disconnect', () => process.exit(1));
process.once('message', async (order: WorkOrder) => {
  await withLock(order.folder, () => work(order)).then(
    () => send({ outcome: 'done' }),
    (error: unknown) =>
      send(
        error instanceof BusyError ? { outcome: 'busy' } : { outcome: 'crashed', problem: messageOf(error) },
      ),
  );
  process.exit(0);
});
