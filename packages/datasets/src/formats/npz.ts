// NumPy's .npz format: a zip archive of .npy files.
import type { NdArray } from '@polynet/core/arrays';
import { encodeNpy, type TypedArray } from './npy.ts';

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
