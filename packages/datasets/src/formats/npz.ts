// NumPy's .npz format: a zip archive of .npy files.
import { openAsBlob } from 'node:fs';
import type { NdArray } from '@polynet/core/arrays';
import { damaged, ensureFileSize } from '../files.ts';
import type { NamedBytes } from './idx.ts';
import { encodeNpy, type TypedArray } from './npy.ts';

/** An array that has not been read yet. */
export interface Stored {
  /** Such as `x_train.npy` or `t10k-labels-idx1-ubyte`. */
  readonly key: string;
  read(): Promise<NamedBytes>;
}

/** The arrays of the .npz file `path`. Each is unpacked in memory when it is read. */
export async function npzEntries(path: string): Promise<Stored[]> {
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

/** The bytes of an uncompressed .npz file of `arrays`, as `numpy.savez` writes. The same arrays give the same bytes. */
export async function encodeNpz(arrays: Readonly<Record<string, NdArray<TypedArray>>>): Promise<Uint8Array> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await import('@zip.js/zip.js');
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    level: 0,
    lastModDate: new Date(1980, 0, 1),
    extendedTimestamp: false,
  });
  for (const [name, array] of Object.entries(arrays))
    await zip.add(`${name}.npy`, new Uint8ArrayReader(encodeNpy(array)));
  return zip.close();
}
