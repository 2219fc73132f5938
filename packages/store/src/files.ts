import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { messageOf, PolynetError } from '@polynet/core/errors';
import stubborn from 'stubborn-fs';

/** How long to retry a rename, which Windows refuses while another program has the file open. */
const RETRY_MS = 10_000;

/** Text, or pieces of a file, which saves joining large arrays. */
export type Content = string | Iterable<Uint8Array | string>;

/** The cause of a failed file operation, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  return messageOf(error).split(',')[0];
}

/** Throws if the process's working folder has been deleted. */
export async function ensureWorkingFolder(): Promise<void> {
  await realpath('.').catch(() => {
    throw new PolynetError('The working folder has been deleted. Change to one that exists.');
  });
}

/** Creates `folder` and its parents. */
export async function makeFolder(folder: string): Promise<void> {
  // In a deleted folder, Node would try for ever.
  if (!isAbsolute(folder)) await ensureWorkingFolder();
  await mkdir(folder, { recursive: true });
}

/** Renames a file, replacing any at `to` in one step. */
export function replaceFile(from: string, to: string): Promise<void> {
  return stubborn.retry.rename({ timeout: RETRY_MS })(from, to);
}

/**
 * Writes files that belong together in place of `replaced`, and creates their folders. Nothing changes until all are
 * on the disk, and a kill may then leave some missing, but never old ones among new.
 */
export async function writeTogether(
  files: Readonly<Record<string, Content>>,
  replaced: readonly string[] = [],
): Promise<void> {
  // The libraries for this take one short write, as on a full disk, for the whole file, or take over SIGINT.
  const staged = Object.keys(files).map((path) => ({
    path,
    partial: join(dirname(path), `.${randomUUID()}.partial`),
  }));
  let current = '';
  try {
    for (const { path, partial } of staged) {
      current = path;
      await makeFolder(dirname(path));
      await writeFile(partial, files[path], { flush: true });
    }
    for (const path of replaced) await rm(path, { force: true });
    for (const { path, partial } of staged) await replaceFile(partial, path);
  } catch (error) {
    await Promise.allSettled(staged.map(({ partial }) => rm(partial, { force: true })));
    throw new PolynetError(`${current} could not be written: ${causeOf(error)}`);
  }
}

/** Writes a file whole or not at all, and creates its folder. */
export function writeAtomically(path: string, content: Content): Promise<void> {
  return writeTogether({ [path]: content });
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

/** A stored file is missing, or is not as it was written. What it held can only be made again. */
export class DamageError extends PolynetError {}

/** The {@link DamageError} that was thrown. Any other error is thrown on. */
export function damageOf(error: unknown): DamageError {
  if (error instanceof DamageError) return error;
  throw error;
}

/**
 * A JSON file that PolyNet stored with a format version, or nothing if there is no such file. It is damaged if it lacks
 * one of `keys`, each of which may be a path such as `data.hash`.
 */
export async function readStored<Value>(
  path: string,
  keys: readonly string[] = [],
): Promise<Value | undefined> {
  let value: { format?: unknown } | null;
  try {
    value = JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    const Kind = error instanceof SyntaxError ? DamageError : PolynetError;
    throw new Kind(`${path} cannot be read: ${messageOf(error)}`);
  }
  if (value?.format === FORMAT) {
    const lacking = keys.find(
      (key) => key.split('.').reduce<unknown>((part, name) => Object(part)[name], value) == null,
    );
    if (lacking) throw new DamageError(`${path} is damaged: it has no ${lacking}`);
    return value as Value;
  }
  if (typeof value?.format === 'number' && value.format > FORMAT)
    throw new PolynetError(
      `${path} has format version ${value.format}, from a newer PolyNet. This one reads up to version ${FORMAT}.`,
    );
  throw new DamageError(`${path} was not written by PolyNet: it has no format version`);
}
