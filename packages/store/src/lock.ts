import { existsSync } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PolynetError } from '@polynet/core/errors';
import { causeOf, makeFolder, removePartialFiles } from './files.ts';
import { FILES } from './layout.ts';

/** Another process is working in a folder. */
export class BusyError extends PolynetError {}

/** Locks the whole file until it is closed, and says whether that was granted. */
type TryLock = (fd: number, options?: { shared?: boolean }) => boolean;

/** Loaded on first use, so that runs can be read on a platform where the package has no build. */
const tryLock: TryLock = (...args) => {
  let native: { tryLock: TryLock };
  try {
    // Held at 1.5.0: 1.6.0 crashes Node 20 as it loads.
    native = createRequire(import.meta.url)('fs-native-extensions');
  } catch {
    throw new PolynetError(
      `File locks do not load on ${process.platform}-${process.arch}, so runs cannot be stored. Use Linux with glibc ` +
        '(in a container: Debian, not Alpine), macOS or Windows, on x64 or arm64.',
    );
  }
  return native.tryLock(...args);
};

/**
 * Runs `work` while no other process can work in `folder`, which it creates. The lock is the operating system's,
 * so it ends with its process, however that ends.
 */
export async function withLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const path = join(folder, FILES.lock);
  const file = await makeFolder(folder)
    .then(() => open(path, 'a+'))
    .catch((error: unknown) => {
      throw new PolynetError(`The folder ${folder} cannot be written to: ${causeOf(error)}`);
    });
  try {
    // The last holder removes the file, perhaps after we opened it; a lock on that old file excludes nobody.
    const locked =
      tryLock(file.fd) && (await file.stat()).ino === (await stat(path).catch(() => undefined))?.ino;
    if (!locked) throw new BusyError(`Another process is working in ${folder}`);
    try {
      await removePartialFiles(folder);
      return await work();
    } finally {
      await rm(path, { force: true });
    }
  } finally {
    await file.close();
  }
}

/** Whether a process is working in `folder` now. */
export async function isLocked(folder: string): Promise<boolean> {
  const path = join(folder, FILES.lock);
  const file = existsSync(path) ? await open(path).catch(() => undefined) : undefined;
  try {
    return file !== undefined && !tryLock(file.fd, { shared: true });
  } finally {
    await file?.close();
  }
}
