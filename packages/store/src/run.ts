// A run's folder holds one whole run at every moment. Writing `run.json` is the step that replaces one by the next.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { NdArray } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { DamageError, damageOf, readStored, replaceFile, writeAtomically, writeJson } from './files.ts';
import { FILES, MEASUREMENT } from './layout.ts';
import { withLock } from './lock.ts';
import type { RunRecord } from './record.ts';
import { encodeSafetensors, readSafetensors } from './safetensors.ts';

const RECORD_KEYS = [
  'id',
  'status',
  'settings.dataset',
  'data.hash',
  'data.classes',
  'data.shape',
  'model',
  'history',
  'engine',
];

async function hashOf(content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(content, hash);
  return hash.digest('hex');
}

async function hasHash(path: string, hash?: string): Promise<boolean> {
  return existsSync(path) && (await hashOf(createReadStream(path, { highWaterMark: 2 ** 20 }))) === hash;
}

/** The record of the run in `folder`, or nothing if no run has ended there. */
export function findRecord(folder: string): Promise<RunRecord | undefined> {
  return readStored(join(folder, FILES.record), RECORD_KEYS);
}

/** The file that holds the weights of `record`. Its length is checked, and with `checksum` its content too. */
export async function weightsFileOf(folder: string, record: RunRecord, checksum: boolean): Promise<string> {
  const next = join(folder, FILES.nextWeights);
  // Its writer may rename it at any moment.
  if (await hasHash(next, record.weightsHash).catch(() => false)) return next;
  const path = join(folder, FILES.weights);
  if (!existsSync(path)) throw new DamageError(`${path} is missing`);
  await readSafetensors(path, { arrays: false });
  if (checksum && !(await hasHash(path, record.weightsHash)))
    throw new DamageError(
      `${path} is damaged, or from another run: its checksum is not the one in ${FILES.record}`,
    );
  return path;
}

/** The record of the finished run in `folder`. */
export async function readRecord(folder: string): Promise<RunRecord> {
  ensure(existsSync(folder), `The run folder ${folder} does not exist`);
  const record = await findRecord(folder);
  ensure(record, () =>
    existsSync(join(folder, FILES.checkpoint))
      ? `The run in ${folder} has not finished. Repeat its command to go on.`
      : `${folder} is not a run folder: it has no ${FILES.record}`,
  );
  ensure(
    record.status === 'finished',
    `The run in ${folder} diverged at step ${record.divergedAtStep}, so it has no weights`,
  );
  return record;
}

/** The record and weights of the finished run in `folder`. */
export async function readRun(
  folder: string,
): Promise<{ record: RunRecord; weights: Readonly<Record<string, NdArray>> }> {
  const record = await readRecord(folder);
  const { arrays } = await readSafetensors(await weightsFileOf(folder, record, true));
  return { record, weights: arrays };
}

/** Removes what was measured on the weights in `folder`. */
async function removeMeasurements(folder: string): Promise<void> {
  for (const name of await readdir(folder)) if (MEASUREMENT.test(name)) await rm(join(folder, name));
}

/**
 * Stores a run that has ended in place of whatever `folder` holds, and returns its record with the weights' hash.
 * Call it within {@link withRunFolder}.
 */
export async function writeRun(
  folder: string,
  record: RunRecord,
  weights?: Readonly<Record<string, NdArray>>,
): Promise<RunRecord> {
  const next = join(folder, FILES.nextWeights);
  const pieces = weights && encodeSafetensors({ arrays: weights });
  const stored = pieces ? { ...record, weightsHash: await hashOf(pieces) } : record;
  if (pieces) await writeAtomically(next, pieces);
  try {
    await removeMeasurements(folder);
    await writeJson(join(folder, FILES.record), stored);
  } catch (error) {
    await rm(next, { force: true });
    throw error;
  }
  if (pieces) await replaceFile(next, join(folder, FILES.weights));
  else await rm(join(folder, FILES.weights), { force: true });
  await rm(join(folder, FILES.checkpoint), { force: true });
  return stored;
}

/** Completes or undoes a {@link writeRun} that was killed. */
async function recover(folder: string): Promise<void> {
  const next = join(folder, FILES.nextWeights);
  if (!existsSync(next)) return;
  const record = await findRecord(folder).catch((error: unknown) => void damageOf(error));
  if (await hasHash(next, record?.weightsHash)) await replaceFile(next, join(folder, FILES.weights));
  else await rm(next);
}

/** Runs `work` as the only process in a run's folder, once what a killed one left there is put right. */
export function withRunFolder<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return withLock(folder, async () => {
    await recover(folder);
    return work();
  });
}
