import { ensure } from '@polynet/core/errors';
import type { Examples } from '../dataset.ts';
import { checkLabels, type NamedBytes } from './idx.ts';

const SIDE = 32;
const PLANE = SIDE * SIDE;
/** One label, then a red, a green and a blue plane. */
const RECORD = 1 + 3 * PLANE;

/** Joins files of CIFAR-10's binary version into images [examples, 32, 32, 3]. */
export function readCifarExamples(files: readonly NamedBytes[], classes: number): Examples {
  for (const { name, bytes } of files) {
    ensure(
      bytes.length > 0 && bytes.length % RECORD === 0,
      `${name} is damaged: its ${bytes.length} bytes are not a whole number of records of ${RECORD} bytes`,
    );
  }
  const count = files.reduce((sum, { bytes }) => sum + bytes.length / RECORD, 0);
  const [data, labels] = [new Uint8Array(count * 3 * PLANE), new Int32Array(count)];
  let example = 0;
  let out = 0;
  for (const { name, bytes } of files) {
    for (let record = 0; record < bytes.length; record += RECORD) {
      labels[example++] = bytes[record];
      for (let at = record + 1; at <= record + PLANE; at++) {
        data[out++] = bytes[at];
        data[out++] = bytes[at + PLANE];
        data[out++] = bytes[at + 2 * PLANE];
      }
    }
    checkLabels(name, labels.subarray(example - bytes.length / RECORD, example), classes);
  }
  return { inputs: { data, shape: [count, SIDE, SIDE, 3] }, labels };
}
