// As much of MATLAB's Level 5 format as the label files of Oxford Flowers and ImageNet use. The one reader on npm
// is under the GPL.
import { inflateSync } from 'node:zlib';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { NamedBytes } from './idx.ts';

/** A numeric array flattened, text, or an array of structs. */
export type MatValue = number[] | string | { [field: string]: MatValue }[];

const [MATRIX, COMPRESSED] = [14, 15];
const [STRUCT_CLASS, CHAR_CLASS] = [2, 4];
const MOST_BYTES = 2 ** 26;
const TYPES: Record<number, new (buffer: ArrayBuffer) => Iterable<number | bigint>> = {
  1: Int8Array,
  2: Uint8Array,
  3: Int16Array,
  4: Uint16Array,
  5: Int32Array,
  6: Uint32Array,
  7: Float32Array,
  9: Float64Array,
  12: BigInt64Array,
  13: BigUint64Array,
  16: Uint8Array,
  17: Uint16Array,
};

interface Element {
  readonly type: number;
  readonly bytes: Buffer;
}

function elementsOf(bytes: Buffer): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; ) {
    // An element of up to four bytes shares eight with its tag.
    const [type, small] = [bytes.readUInt16LE(at), bytes.readUInt16LE(at + 2)];
    const [start, length] = small > 0 ? [at + 4, small] : [at + 8, bytes.readUInt32LE(at + 4)];
    ensure(start + length <= bytes.length, 'it is cut short');
    const own = bytes.subarray(start, start + length);
    elements.push(
      ...(type === COMPRESSED
        ? elementsOf(inflateSync(own, { maxOutputLength: MOST_BYTES }))
        : [{ type, bytes: own }]),
    );
    at = small > 0 ? at + 8 : start + (type === COMPRESSED ? length : 8 * Math.ceil(length / 8));
  }
  return elements;
}

function numbersOf({ type, bytes }: Element): number[] {
  ensure(type in TYPES, `it has values of the unknown type ${type}`);
  return Array.from(new TYPES[type](Uint8Array.from(bytes).buffer), Number);
}

function matrixOf({ bytes }: Element): [name: string, value: MatValue] {
  if (bytes.length === 0) return ['', []];
  const [flags, , label, first, ...rest] = elementsOf(bytes);
  const [name, kind] = [label.bytes.toString(), flags.bytes[0]];
  if (kind === CHAR_CLASS)
    return [
      name,
      numbersOf(first)
        .map((code) => String.fromCharCode(code))
        .join(''),
    ];
  if (kind !== STRUCT_CLASS) return [name, numbersOf(first)];
  const [names, ...values] = rest;
  const fields = names.bytes.toString().split(/\0+/).filter(Boolean);
  const struct = (_: unknown, i: number): Record<string, MatValue> =>
    Object.fromEntries(fields.map((field, f) => [field, matrixOf(values[i * fields.length + f])[1]]));
  return [name, Array.from({ length: values.length / Math.max(1, fields.length) }, struct)];
}

/** The variable `variable` of a little-endian .mat file. */
export function readMatVariable({ name, bytes }: NamedBytes, variable: string): MatValue {
  try {
    ensure(bytes.toString('latin1', 124, 128) === '\x00\x01IM', 'it is not a Level 5 MAT-file');
    const variables = elementsOf(bytes.subarray(128))
      .filter(({ type }) => type === MATRIX)
      .map(matrixOf);
    const found = variables.find(([each]) => each === variable);
    ensure(found, `it has no variable ${variable}`);
    return found[1];
  } catch (error) {
    throw new PolynetError(`${name} is damaged: ${messageOf(error)}`);
  }
}
