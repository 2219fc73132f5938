import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { NdArray } from '@polynet/core/arrays';
import type { Checkpoint } from '@polynet/training';
import { DamageError } from './files.ts';
import { FILES } from './layout.ts';
import { BusyError } from './lock.ts';
import type { RunSettings } from './record.ts';
import { withRunFolder } from './run.ts';
import { encodeSafetensors, readSafetensors, type TensorFile, writeSafetensors } from './safetensors.ts';

const PARTS = ['state', 'best'] as const;

/** The run that a checkpoint belongs to. The first release stored only its id. */
export interface CheckpointOwner {
  readonly id: string;
  readonly settings?: RunSettings;
  /** The hash of its data. */
  readonly data?: string;
  /** The results of the other trainings that the run has finished, such as those of its candidates, by name. */
  readonly done?: Readonly<Record<string, unknown>>;
}

/** The CRC-32 of everything else in a checkpoint. */
function checksumOf({ arrays, metadata: { checksum: _, ...metadata } = {} }: TensorFile): string {
  return String(encodeSafetensors({ arrays, metadata }).reduce((sum, piece) => crc32(piece, sum), 0));
}

/** Stores the progress of a run in one file, so that it changes all at once. */
export function writeCheckpoint(
  folder: string,
  { id, ...owner }: CheckpointOwner,
  checkpoint: Checkpoint<never>,
): Promise<void> {
  const named = PARTS.flatMap((part) =>
    Object.entries(checkpoint[part] ?? {}).map(([name, array]) => [`${part}/${name}`, array]),
  );
  const arrays = Object.fromEntries(named);
  const metadata = { id, owner: JSON.stringify(owner), history: JSON.stringify(checkpoint.history) };
  return writeSafetensors(join(folder, FILES.checkpoint), {
    arrays,
    metadata: { ...metadata, checksum: checksumOf({ arrays, metadata }) },
  });
}

/** Removes what a process left in `folder` if it was killed just after its run had ended. */
export async function tidyEndedRun(folder: string): Promise<void> {
  if (![FILES.checkpoint, FILES.lock].some((name) => existsSync(join(folder, name)))) return;
  await withRunFolder(folder, () => rm(join(folder, FILES.checkpoint), { force: true })).catch(
    (error: unknown) => {
      // The process is still alive, and tidies up itself.
      if (!(error instanceof BusyError)) throw error;
    },
  );
}

/** The checkpoint in `folder`, if there is one. With `arrays: false` it has only the history, and is not verified. */
export async function findCheckpoint(
  folder: string,
  { arrays: withArrays = true }: { arrays?: boolean } = {},
): Promise<(Checkpoint<never> & CheckpointOwner) | undefined> {
  const path = join(folder, FILES.checkpoint);
  if (!existsSync(path)) return undefined;
  const file = await readSafetensors(path, { arrays: withArrays });
  const { arrays, metadata = {} } = file;
  if (withArrays && metadata.owner && metadata.checksum !== checksumOf(file))
    throw new DamageError(`${path} is damaged: its checksum does not match its content`);
  const [state, best] = PARTS.map((part): [string, NdArray][] =>
    Object.entries(arrays).flatMap(([name, array]) =>
      name.startsWith(`${part}/`) ? [[name.slice(part.length + 1), array]] : [],
    ),
  );
  try {
    return {
      ...JSON.parse(metadata.owner ?? '{}'),
      id: metadata.id,
      history: JSON.parse(metadata.history),
      state: Object.fromEntries(state),
      best: best.length > 0 ? Object.fromEntries(best) : undefined,
    };
  } catch {
    throw new DamageError(`${path} is damaged: its history cannot be read`);
  }
}
