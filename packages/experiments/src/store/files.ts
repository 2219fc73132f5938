import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';

const PARTIAL = '.partial';

/** Throws if there is a file at `path`, unless the user has asked to `overwrite` it. */
export function ensureReplaceable(path: string, overwrite?: boolean): void {
  ensure(
    overwrite || !existsSync(path),
    `${path} already exists. Choose another file, or pass --overwrite to replace it.`,
  );
}

/** Writes a file whole or not at all. The content may be a list of pieces, which saves joining large arrays. */
export async function writeAtomically(path: string, content: string | Iterable<Uint8Array>): Promise<void> {
  const partial = `${path}.${randomUUID()}${PARTIAL}`;
  try {
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw new PolynetError(`${path} could not be written: ${messageOf(error).split(',')[0]}`);
  }
}

/** Removes what killed writers left in `folder`. Only the holder of the folder's lock may call it. */
export async function removePartialFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder))
    if (/\.[\da-f-]{36}\.partial$/.test(name)) await rm(join(folder, name));
}

/** Writes `value` as JSON, atomically. */
export function writeJson(path: string, value: unknown): Promise<void> {
  return writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** The version of the layout of run and study folders that this release writes. */
export const FORMAT = 1;

/** A JSON file that PolyNet stored with a format version, or nothing if there is no such file. */
export async function readStored<Value>(path: string): Promise<Value | undefined> {
  let value: { format?: unknown } | null;
  try {
    value = JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new PolynetError(`${path} cannot be read: ${messageOf(error)}`);
  }
  if (value?.format === FORMAT) return value as Value;
  throw new PolynetError(
    typeof value?.format === 'number' && value.format > FORMAT
      ? `${path} has format version ${value.format}, from a newer PolyNet. This one reads up to version ${FORMAT}.`
      : `${path} was not written by PolyNet: it has no format version.`,
  );
}
