import { openAsBlob } from 'node:fs';
import { damaged, ensureFileSize } from '../files.ts';
import type { NamedBytes } from './idx.ts';

/** A file that has not been read yet. */
export interface Stored {
  /** Such as `x_train.npy` or `t10k-labels-idx1-ubyte`. */
  readonly key: string;
  read(): Promise<NamedBytes>;
}

/** The files in the zip archive `path`, which must be within the limit on size. Each is unpacked in memory when it is read. */
export async function zipEntries(path: string): Promise<Stored[]> {
  const { BlobReader, Uint8ArrayWriter, ZipReader } = await import('@zip.js/zip.js');
  const zip = new ZipReader(new BlobReader(await openAsBlob(path)), {
    useWebWorkers: false,
    checkSignature: true,
  });
  const entries = (await zip.getEntries().catch(damaged(path))).filter((entry) => !entry.directory);
  ensureFileSize(
    `${path}, once unpacked,`,
    entries.reduce((total, entry) => total + entry.uncompressedSize, 0),
  );
  return entries.map((entry) => ({
    key: entry.filename,
    async read() {
      const name = `${entry.filename} in ${path}`;
      const bytes = await entry.getData(new Uint8ArrayWriter(entry.uncompressedSize)).catch(damaged(name));
      return { name, bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) };
    },
  }));
}
