import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { NdArray } from '@polynet/core/arrays';
import type { Checkpoint } from '@polynet/training';
import { BusyError, LOCK, withLock } from './lock.ts';
import { FILES } from './record.ts';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

const PARTS = ['state', 'best'] as const;

/** Stores the progress of run `id` in one file, so that it changes all at once. */
export function writeCheckpoint(folder: string, id: string, checkpoint: Checkpoint): Promise<void> {
  const arrays = PARTS.flatMap((part) =>
    Object.entries(checkpoint[part] ?? {}).map(([name, array]) => [`${part}/${name}`, array]),
  );
  const metadata = { id, history: JSON.stringify(checkpoint.history) };
  return writeSafetensors(join(folder, FILES.checkpoint), { arrays: Object.fromEntries(arrays), metadata });
}

/** Removes what a process left in `folder` if it was killed just after its run had ended. */
export async function tidyEndedRun(folder: string): Promise<void> {
  if (![FILES.checkpoint, LOCK].some((name) => existsSync(join(folder, name)))) return;
  await withLock(folder, () => rm(join(folder, FILES.checkpoint), { force: true })).catch(
    (error: unknown) => {
      // The process is still alive, and tidies up itself.
      if (!(error instanceof BusyError)) throw error;
    },
  );
}

/** The checkpoint in `folder` and its run's id, if there is one. With `arrays: false` it has only the history. */
export async function findCheckpoint(
  folder: string,
  options?: { arrays?: boolean },
): Promise<(Checkpoint & { id: string }) | undefined> {
  const path = join(folder, FILES.checkpoint);
  if (!existsSync(path)) return undefined;
  const { arrays, metadata = {} } = await readSafetensors(path, options);
  const [state, best] = PARTS.map((part): [string, NdArray][] =>
    Object.entries(arrays).flatMap(([name, array]) =>
      name.startsWith(`${part}/`) ? [[name.slice(part.length + 1), array]] : [],
    ),
  );
  return {
    id: metadata.id,
    history: JSON.parse(metadata.history ?? '[]'),
    state: Object.fromEntries(state),
    best: best.length > 0 ? Object.fromEntries(best) : undefined,
  };
}
