import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { NamedBytes } from './formats/idx.ts';
import { plainName } from './names.ts';

/** The largest data file that is read, in bytes after unpacking. */
export const MOST_FILE_BYTES: number = 2 ** 31 - 1;

/** Enough for `MNIST/raw/` with each file in a folder of its own name. */
const DEEPEST = 4;

/** What is the same in every spelling of a file's name: `Train-Images.idx3-ubyte` and `train-images-idx3-ubyte.gz`. */
export function fileKey(name: string): string {
  return plainName(name.replace(/\.gz$/i, ''));
}

/**
 * The files and folders under `root` by {@link fileKey}, looking only into folders named in `enter`. Files win
 * over folders, and deeper files over shallower, since a folder that names the data set is the better evidence.
 */
export async function listFiles(
  root: string,
  enter: readonly string[],
): Promise<Map<string, { path: string; isFile: boolean }>> {
  const found = new Map<string, { path: string; isFile: boolean }>();
  const keys = new Set(enter.map(fileKey));
  const visit = async (folder: string, depth: number): Promise<void> => {
    const inner: string[] = [];
    for (const name of (await readdir(folder)).sort()) {
      const [path, key] = [join(folder, name), fileKey(name)];
      // Hidden files include the resource forks that macOS leaves beside real ones.
      if (!keys.has(key) || name.startsWith('.')) continue;
      const isFile = !(await stat(path)).isDirectory();
      if (isFile || !found.has(key)) found.set(key, { path, isFile });
      if (!isFile && depth < DEEPEST) inner.push(path);
    }
    for (const path of inner) await visit(path, depth + 1);
  };
  await visit(root, 1);
  return found;
}

/** A file's bytes, unzipped if they are zipped, whatever its name says. */
export async function readUnzipped(path: string): Promise<NamedBytes> {
  ensure((await stat(path)).size <= MOST_FILE_BYTES, `${path} is larger than the limit of 2 GiB`);
  const bytes = await readFile(path);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return { name: path, bytes };
  try {
    return {
      name: path,
      bytes: await promisify(gunzip)(bytes, { chunkSize: 2 ** 22, maxOutputLength: MOST_FILE_BYTES }),
    };
  } catch (error) {
    throw new PolynetError(`${path} is damaged or cut short: ${messageOf(error)}`);
  }
}

/** The entries of a tar archive that have the base names `files`, in that order. Nothing is written to disk. */
export async function readArchive(path: string, files: readonly string[]): Promise<NamedBytes[]> {
  const { list } = await import('tar');
  const entries = new Map<string, Promise<Buffer>>();
  await list({
    file: path,
    strict: true,
    filter: (name, entry) => files.includes(basename(name)) && entry.size <= MOST_FILE_BYTES,
    onReadEntry: (entry) => entries.set(basename(entry.path), entry.concat()),
  }).catch((error: unknown) => {
    throw new PolynetError(`${path} is damaged or cut short: ${messageOf(error)}`);
  });
  for (const file of files) ensure(entries.has(file), `${path} does not hold ${file}`);
  return Promise.all(
    files.map(async (file) => ({
      name: `${file} in ${path}`,
      bytes: await (entries.get(file) as Promise<Buffer>),
    })),
  );
}
