import { type NdArray, sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { Examples } from '../dataset.ts';

/** A file's content with the name to use in messages. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Buffer;
}

const UNSIGNED_BYTE = 0x08;

/** What the start of an IDX file of unsigned bytes promises, or nothing if `bytes` start otherwise. */
export function idxHeader(bytes: Buffer): { shape: number[]; start: number; fileSize: number } | undefined {
  const [rank, start] = [bytes[3], 4 + 4 * bytes[3]];
  if (!(rank > 0 && bytes.length >= start) || bytes.readUIntBE(0, 3) !== UNSIGNED_BYTE) return undefined;
  const shape = Array.from({ length: rank }, (_, axis) => bytes.readUInt32BE(4 + 4 * axis));
  return { shape, start, fileSize: start + sizeOf(shape) };
}

/** Reads an IDX file of unsigned bytes, with `rank` axes if that is given, without copying it. */
export function parseIdx({ name, bytes }: NamedBytes, rank?: number): NdArray<Uint8Array> {
  const header = idxHeader(bytes);
  ensure(
    header && header.shape.length === (rank ?? header.shape.length),
    `${name} is not an IDX file of ${rank === 1 ? 'labels' : rank ? 'images' : 'bytes'}: its header is wrong`,
  );
  const { shape, start } = header;
  ensure(
    sizeOf(shape) === bytes.length - start,
    `${name} is damaged: its header promises ${shape.join(' × ')} values, but it holds ${bytes.length - start}`,
  );
  ensure(sizeOf(shape) > 0, `${name} is empty`);
  return { data: new Uint8Array(bytes.buffer, bytes.byteOffset + start, bytes.length - start), shape };
}

/** Throws unless every one of `labels`, read from the file `name`, is below `classes`. */
export function checkLabels(name: string, labels: Int32Array, classes: number): void {
  const at = labels.findIndex((label) => label < 0 || label >= classes);
  ensure(
    at < 0,
    `${name} is damaged: example ${at + 1} has the label ${labels[at]}, but there are ${classes} classes`,
  );
}

/** Pairs an IDX file of grey images with one of labels. */
export function readIdxExamples(images: NamedBytes, labelFile: NamedBytes, classes: number): Examples {
  const { data, shape } = parseIdx(images, 3);
  const labels = new Int32Array(parseIdx(labelFile, 1).data);
  ensure(
    shape[0] === labels.length,
    `${images.name} has ${shape[0]} images, but ${labelFile.name} has ${labels.length} labels`,
  );
  checkLabels(labelFile.name, labels, classes);
  return { inputs: { data, shape: [...shape, 1] }, labels };
}
