// The safetensors format: the header's length in 8 bytes, a JSON header, then the values, little-endian.
import { type FileHandle, open } from 'node:fs/promises';
import { type NdArray, sizeOf } from '@polynet/core/arrays';
import { ensure, messageOf } from '@polynet/core/errors';
import { z } from 'zod';
import { DamageError, writeAtomically } from './files.ts';

/** Arrays by name, with text beside them. */
export interface TensorFile {
  readonly arrays: Readonly<Record<string, NdArray>>;
  readonly metadata?: Readonly<Record<string, string>>;
}

const MOST_HEADER_BYTES = 100e6;
const count = z.int().min(0);
const entriesSchema = z.record(
  z.string(),
  z.object({ dtype: z.literal('F32'), shape: z.array(count), data_offsets: z.tuple([count, count]) }),
);

/** The pieces of a file of float32 arrays. Equal content gives equal bytes. */
export function encodeSafetensors({ arrays, metadata }: TensorFile): Uint8Array[] {
  const sorted = Object.entries(arrays).sort(([a], [b]) => (a < b ? -1 : 1));
  let end = 0;
  const entries = sorted.map(([name, { data, shape }]) => {
    ensure(data instanceof Float32Array, `${name} must be float32 to be stored`);
    end += data.byteLength;
    return [name, { dtype: 'F32', shape, data_offsets: [end - data.byteLength, end] }];
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  // Spaces align the values to 8 bytes.
  const header = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, ' ');
  header.writeBigUInt64LE(BigInt(header.length - 8));
  json.copy(header, 8);
  return [
    header,
    ...sorted.map(([, { data }]) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength)),
  ];
}

/** Writes float32 arrays, atomically. */
export function writeSafetensors(path: string, file: TensorFile): Promise<void> {
  return writeAtomically(path, encodeSafetensors(file));
}

async function readInto<View extends NodeJS.ArrayBufferView>(
  file: FileHandle,
  view: View,
  position: number,
): Promise<View> {
  for (let done = 0; done < view.byteLength; ) {
    const { bytesRead } = await file.read(
      view,
      done,
      Math.min(view.byteLength - done, 2 ** 30),
      position + done,
    );
    ensure(bytesRead > 0, 'it is cut short');
    done += bytesRead;
  }
  return view;
}

async function parse(file: FileHandle, withArrays: boolean): Promise<TensorFile> {
  const { size } = await file.stat();
  const length = Number((await readInto(file, Buffer.alloc(8), 0)).readBigUInt64LE());
  ensure(length <= Math.min(size - 8, MOST_HEADER_BYTES), 'its header is longer than the file');
  const { __metadata__: metadata, ...rest } = JSON.parse(
    (await readInto(file, Buffer.alloc(length), 8)).toString(),
  );
  const entries = entriesSchema.safeParse(rest).data;
  ensure(entries, 'its header does not list float32 tensors');
  const sorted = Object.entries(entries).sort(
    ([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0] || a.data_offsets[1] - b.data_offsets[1],
  );
  let end = 0;
  for (const [name, { shape, data_offsets: offsets }] of sorted) {
    ensure(
      offsets[0] === end && offsets[1] - end === 4 * sizeOf(shape),
      `the place of ${name} does not match its shape`,
    );
    end = offsets[1];
  }
  ensure(8 + length + end === size, `it has ${size} bytes where its header promises ${8 + length + end}`);
  const arrays: [string, NdArray][] = [];
  for (const [name, { shape, data_offsets: offsets }] of withArrays ? sorted : []) {
    arrays.push([
      name,
      { data: await readInto(file, new Float32Array(sizeOf(shape)), 8 + length + offsets[0]), shape },
    ]);
  }
  return { arrays: Object.fromEntries(arrays), metadata };
}

/** Reads a safetensors file of float32 arrays, or with `arrays: false` only its metadata. */
export async function readSafetensors(
  path: string,
  { arrays = true }: { arrays?: boolean } = {},
): Promise<TensorFile> {
  const file = await open(path);
  try {
    return await parse(file, arrays);
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    throw new DamageError(`${path} is damaged: ${messageOf(error)}`);
  } finally {
    await file.close();
  }
}
