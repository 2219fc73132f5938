// NumPy's .npy format: a magic string, a version, a header that is a Python dict, then the values.
import { open, stat } from 'node:fs/promises';
import { getFloat16 } from '@petamoriken/float16';
import { type NdArray, sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { ensureFileSize } from '../files.ts';
import type { NamedBytes } from './idx.ts';

const MAGIC = '\x93NUMPY';
/** Enough for the header of any numeric array. */
const MOST_HEADER_BYTES = 2 ** 16;
/** NumPy's own limit. */
const MOST_AXES = 64;
/** Text of a fixed length: in UTF-32, or in bytes. */
const TEXT = /^[US][1-9]\d{0,3}$/;

/** Numbers in the narrowest of three types that holds them. A byte stands for itself here. */
export type Values = Uint8Array | Float32Array | Float64Array;

type Reader = (view: DataView, at: number, littleEndian: boolean) => number;

const READERS: Record<string, Reader> = {
  f2: getFloat16,
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
  b1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u1: (view, at) => view.getUint8(at),
  i2: (view, at, little) => view.getInt16(at, little),
  u2: (view, at, little) => view.getUint16(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  i8: (view, at, little) => Number(view.getBigInt64(at, little)),
  u8: (view, at, little) => Number(view.getBigUint64(at, little)),
};

interface Header {
  readonly shape: number[];
  readonly type: string;
  /** The bytes of one value. */
  readonly width: number;
  readonly littleEndian: boolean;
  readonly columnMajor: boolean;
  /** Where the values start. */
  readonly start: number;
}

function parseHeader(name: string, bytes: Buffer, fileSize: number, allowText = false): Header {
  ensure(
    bytes.toString('latin1', 0, 2) !== 'PK',
    `${name} is a zip archive, such as .npz. Save one array with numpy.save.`,
  );
  ensure(bytes.length >= 12 && bytes.toString('latin1', 0, 6) === MAGIC, `${name} is not a .npy file`);
  ensure(bytes[6] >= 1 && bytes[6] <= 3, `${name} has the unknown .npy version ${bytes[6]}`);
  const [from, length] = bytes[6] === 1 ? [10, bytes.readUInt16LE(8)] : [12, bytes.readUInt32LE(8)];
  ensure(
    from + length <= Math.min(bytes.length, MOST_HEADER_BYTES),
    `${name} is damaged: its header is cut short`,
  );
  const text = bytes.toString('latin1', from, from + length).replaceAll('"', "'");
  const [descr, order, lengths] = [
    /'descr':\s*(\[|'[^']*')/,
    /'fortran_order':\s*(True|False)/,
    /'shape':\s*\(((?:\s*\d+L?\s*,)*(?:\s*\d+L?)?)\s*\)/,
  ].map((pattern) => pattern.exec(text)?.[1]);
  ensure(descr && order && lengths !== undefined, `${name} is damaged: its header cannot be read`);
  const type = descr.replace(/['<>|=]/g, '');
  const kind =
    { c: 'complex numbers', O: 'Python objects', U: 'text', S: 'text', '[': 'records' }[type[0]] ??
    `the type ${descr}`;
  ensure(
    Object.hasOwn(READERS, type) || (allowText && TEXT.test(type)),
    `${name} holds ${kind}. It must hold floats of up to 64 bits, integers or booleans.`,
  );
  const shape = (lengths.match(/\d+/g) ?? []).map(Number);
  ensure(shape.length <= MOST_AXES, `${name} is damaged: its header lists ${shape.length} axes`);
  const width = Number(type.slice(1)) * (type[0] === 'U' ? 4 : 1);
  const [promised, held] = [sizeOf(shape) * width, fileSize - from - length];
  ensure(
    promised === held,
    `${name} is damaged: its header promises ${promised} bytes of values, but it holds ${held}`,
  );
  return {
    shape,
    type,
    width,
    littleEndian: !descr.includes('>'),
    columnMajor: order === 'True',
    start: from + length,
  };
}

function decode<Data extends Values>(
  bytes: Buffer,
  header: Header,
  Type: new (length: number) => Data,
): Data {
  const { shape, type, width, littleEndian, columnMajor, start } = header;
  const [view, read] = [new DataView(bytes.buffer, bytes.byteOffset + start), READERS[type]];
  const strides = shape.map(
    (_, axis) => width * sizeOf(columnMajor ? shape.slice(0, axis) : shape.slice(axis + 1)),
  );
  const [data, index] = [new Type(sizeOf(shape)), shape.map(() => 0)];
  for (let i = 0, at = 0; i < data.length; i++) {
    data[i] = read(view, at, littleEndian);
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      at += strides[axis];
      if (++index[axis] < shape[axis]) break;
      at -= strides[axis] * shape[axis];
      index[axis] = 0;
    }
  }
  return data;
}

function decodeText(bytes: Buffer, { shape, type, width, littleEndian, start }: Header): string[] {
  return Array.from({ length: sizeOf(shape) }, (_, i) => {
    const own = bytes.subarray(start + i * width, start + (i + 1) * width);
    const letter = (_: unknown, at: number): string =>
      String.fromCodePoint(
        Math.min(0x10ffff, littleEndian ? own.readUInt32LE(4 * at) : own.readUInt32BE(4 * at)),
      );
    const text = type[0] === 'S' ? own.toString() : Array.from({ length: width / 4 }, letter).join('');
    return text.split('\0')[0];
  });
}

/** The numbers or the text in the bytes of a .npy file. Numbers are in row-major order. */
export function parseNpy({ name, bytes }: NamedBytes): NdArray<Values | string[]> {
  const header = parseHeader(name, bytes, bytes.length, true);
  const { shape, type, width, start } = header;
  if (TEXT.test(type)) return { data: decodeText(bytes, header), shape };
  const isByte = type === 'u1' || type === 'b1';
  if (isByte && !header.columnMajor)
    return { data: new Uint8Array(bytes.buffer, bytes.byteOffset + start, sizeOf(shape)), shape };
  const Type = isByte ? Uint8Array : width < 4 || type === 'f4' ? Float32Array : Float64Array;
  return { data: decode<Values>(bytes, header, Type), shape };
}

/** The digits of each value of a vector of 64-bit integers, which float64 would round. Nothing for another type. */
export function exactIntegers({ name, bytes }: NamedBytes): string[] | undefined {
  const { shape, type, littleEndian, start } = parseHeader(name, bytes, bytes.length, true);
  if (type !== 'i8' && type !== 'u8') return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset + start);
  const read = type === 'i8' ? 'getBigInt64' : 'getBigUint64';
  return Array.from({ length: sizeOf(shape) }, (_, i) => String(view[read](8 * i, littleEndian)));
}

/**
 * Reads a .npy file of any real type and either memory order, as float64 in row-major order. `check` sees the shape
 * before any values are read, and may throw to refuse it.
 */
export async function readNpy(
  path: string,
  check?: (shape: readonly number[]) => void,
): Promise<NdArray<Float64Array>> {
  // Opening a pipe would wait for a writer.
  const stats = await stat(path);
  ensure(stats.isFile(), `${path} is not a file`);
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(MOST_HEADER_BYTES), { position: 0 });
    const header = parseHeader(path, buffer.subarray(0, bytesRead), stats.size);
    check?.(header.shape);
    ensureFileSize(path, stats.size);
    return { data: decode(await file.readFile(), header, Float64Array), shape: header.shape };
  } finally {
    await file.close();
  }
}

/** NumPy's code for each kind of typed array. */
const CODES = {
  Int8Array: '|i1',
  Uint8Array: '|u1',
  Uint8ClampedArray: '|u1',
  Int16Array: '<i2',
  Uint16Array: '<u2',
  Int32Array: '<i4',
  Uint32Array: '<u4',
  BigInt64Array: '<i8',
  BigUint64Array: '<u8',
  Float32Array: '<f4',
  Float64Array: '<f8',
} as const;

/** A typed array of any kind. */
export type TypedArray = (typeof globalThis)[keyof typeof CODES]['prototype'];

/** The bytes of a .npy file that holds an array in the type of its values. */
export function encodeNpy({ data, shape }: NdArray<TypedArray>): Buffer {
  const code = CODES[data[Symbol.toStringTag]];
  ensure(code, 'encodeNpy: the values must be a typed array, such as a Float32Array');
  ensure(data.length === sizeOf(shape), `encodeNpy: ${data.length} values do not fill the shape [${shape}]`);
  const dict = `{'descr': '${code}', 'fortran_order': False, 'shape': (${shape.map((length) => `${length},`).join(' ')}), }`;
  // The values start at a multiple of 64 bytes.
  const text = `${dict.padEnd(64 * Math.ceil((dict.length + 11) / 64) - 11)}\n`;
  const header = Buffer.from(`${MAGIC}\x01\x00..${text}`, 'latin1');
  header.writeUInt16LE(text.length, 8);
  return Buffer.concat([header, new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]);
}
