import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, gunzip, type ZlibOptions } from 'node:zlib';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { idxHeader, type NamedBytes } from './formats/idx.ts';
import { LIMITS } from './limits.ts';
import { plainName } from './names.ts';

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
      const stats = await stat(path).catch(() => undefined);
      const isFile = stats?.isFile() ?? false;
      if (!isFile && !stats?.isDirectory()) continue;
      if (isFile || !found.has(key)) found.set(key, { path, isFile });
      if (!isFile && depth < DEEPEST) inner.push(path);
    }
    for (const path of inner) await visit(path, depth + 1);
  };
  await visit(root, 1);
  return found;
}

/** Throws unless `size` bytes, those of `what`, are within the limit on a file. */
export function ensureFileSize(what: string, size: number): void {
  ensure(size <= LIMITS.fileBytes, `${what} is larger than the limit of 2 GiB`);
}

/** Turns a library's failure on the file `path` into an error that names the file. */
export function damaged(path: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof PolynetError
      ? error
      : new PolynetError(`${path} is damaged or cut short: ${messageOf(error)}`);
  };
}

/** Zipped files other than IDX do not say how large they are. This holds STL-10's largest. */
const MOST_UNDECLARED_BYTES = 2 ** 28;

/** A file's bytes, unzipped if they are zipped, whatever its name says. */
export async function readUnzipped(path: string): Promise<NamedBytes> {
  const stats = await stat(path);
  ensure(stats.isFile(), `${path} is not a file`);
  ensureFileSize(path, stats.size);
  const bytes = await readFile(path);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return { name: path, bytes };
  const unzip = (part: Buffer, options: ZlibOptions): Promise<Buffer> =>
    promisify(gunzip)(part, options).catch(damaged(path));
  const start = await unzip(bytes.subarray(0, 2048), { finishFlush: constants.Z_SYNC_FLUSH });
  const size = idxHeader(start)?.fileSize ?? MOST_UNDECLARED_BYTES;
  ensureFileSize(`${path}, once unpacked,`, size);
  return { name: path, bytes: await unzip(bytes, { chunkSize: 2 ** 22, maxOutputLength: size }) };
}

/** The entries of a tar archive that have the base names `files`, in that order. Nothing is written to disk. */
export async function readArchive(path: string, files: readonly string[]): Promise<NamedBytes[]> {
  const { Parser } = await import('tar');
  const entries = new Map<string, Promise<Buffer>>();
  let total = 0;
  const parser = new Parser({
    strict: true,
    filter(name, { size }) {
      if (!files.includes(basename(name))) return false;
      total += size;
      if (total <= LIMITS.fileBytes) return true;
      parser.abort(new PolynetError(`${path}, once unpacked, is larger than the limit of 2 GiB`));
      return false;
    },
    onReadEntry: (entry) => entries.set(basename(entry.path), entry.concat()),
  });
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 16 }), parser).catch(damaged(path));
  for (const file of files) ensure(entries.has(file), `${path} does not hold ${file}`);
  return Promise.all(
    files.map(async (file) => ({
      name: `${file} in ${path}`,
      bytes: await (entries.get(file) as Promise<Buffer>),
    })),
  );
}
