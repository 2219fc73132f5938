import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { NdArray } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { ModelConfig } from '@polynet/poly-layers';
import type { EpochRecord } from '@polynet/training';
import type { DataSummary } from '../run/dataset.ts';
import type { Resolved } from '../run/resolve.ts';
import { readStored, writeJson } from './files.ts';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

/** The files of a run folder. */
export const FILES = {
  record: 'run.json',
  weights: 'weights.safetensors',
  checkpoint: 'checkpoint.safetensors',
} as const;

/** The final scores of a run, from 0 to 1, all in evaluation mode. */
export interface Metrics {
  /** On the test set, with its noise if it has any. */
  readonly testAccuracy: number;
  /** On a fixed sample of the training set, no larger than the test set. */
  readonly trainAccuracy: number;
  /** On the test set without its noise, if it has any. */
  readonly cleanTestAccuracy?: number;
  readonly validationAccuracy?: number;
}

/** The content of `run.json`. */
export interface RunRecord {
  readonly format: number;
  /** The same for runs with the same resolved settings and data. */
  readonly id: string;
  readonly status: 'finished' | 'diverged';
  readonly settings: Resolved;
  /** With `folder`, the data folder that was given, if any. */
  readonly data: DataSummary & { readonly folder?: string };
  readonly model: ModelConfig;
  /** The number of trainable values. */
  readonly parameters: number;
  readonly engine: { readonly name: string; readonly device: string };
  readonly versions: Readonly<Record<string, string>>;
  readonly history: readonly EpochRecord[];
  /** The epoch (from 1) that the weights are from, or in which the run diverged. */
  readonly epoch: number;
  readonly divergedAtStep?: number;
  /**
   * For a compressed run, the id of its source and the least share of energy that a matrix kept. Its history and
   * its settings, the rank aside, are those of the source.
   */
  readonly compressed?: { readonly from: string; readonly energy: number };
  /** Only a finished run has this and the next two. */
  readonly metrics?: Metrics;
  /** Test examples by true class, then predicted class. */
  readonly confusion?: number[][];
  /** The SHA-256 of the weights file. */
  readonly weightsHash?: string;
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
  return hash.digest('hex');
}

/** Stores a run. The record goes last, so a folder with a record is complete. */
export async function writeRun(
  folder: string,
  record: RunRecord,
  weights?: Record<string, NdArray>,
): Promise<RunRecord> {
  const path = join(folder, FILES.weights);
  if (weights) await writeSafetensors(path, { arrays: weights });
  const stored = weights ? { ...record, weightsHash: await hashOf(path) } : record;
  await writeJson(join(folder, FILES.record), stored);
  return stored;
}

/** The record of the run in `folder`, or nothing if no run has ended there. */
export async function findRecord(folder: string): Promise<RunRecord | undefined> {
  const path = join(folder, FILES.record);
  const record = await readStored<RunRecord>(path);
  for (const key of record ? (['id', 'status', 'settings', 'data', 'model', 'history'] as const) : []) {
    ensure(record?.[key], `${path} is damaged: it has no ${key}`);
  }
  return record;
}

/** The record and weights of the finished run in `folder`. */
export async function readRun(
  folder: string,
): Promise<{ record: RunRecord; weights: Readonly<Record<string, NdArray>> }> {
  ensure(existsSync(folder), `The run folder ${folder} does not exist`);
  const record = await findRecord(folder);
  ensure(record, () => {
    if (existsSync(join(folder, FILES.checkpoint)))
      return `The run in ${folder} has not finished. Repeat its command to go on.`;
    return `${folder} is not a run folder: it has no ${FILES.record}`;
  });
  ensure(
    record.status === 'finished',
    `The run in ${folder} diverged at step ${record.divergedAtStep}, so it has no weights`,
  );
  const path = join(folder, FILES.weights);
  ensure(existsSync(path), `${path} is missing`);
  const [{ arrays }, hash] = await Promise.all([readSafetensors(path), hashOf(path)]);
  ensure(
    hash === record.weightsHash,
    `${path} is damaged, or from another run: its checksum is not the one in ${FILES.record}`,
  );
  return { record, weights: arrays };
}
