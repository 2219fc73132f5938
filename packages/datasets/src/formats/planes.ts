import { ensure } from '@polynet/core/errors';
import type { Examples } from '../dataset.ts';
import { checkLabels, type NamedBytes } from './idx.ts';

/** A file of square colour images, each after its labels and stored as a red, a green and a blue plane. */
interface Layout {
  /** An even number of pixels. */
  readonly side: number;
  /** The bytes before each image. The last of them is its label. */
  readonly labelBytes: number;
  /** Whether a plane is stored column by column. */
  readonly byColumns?: boolean;
}

/** Square planes that are stored column by column, stored row by row. */
function byRows(planes: Uint8Array, side: number): Uint8Array {
  const rows = new Uint8Array(planes.length);
  for (let start = 0; start < planes.length; start += side * side) {
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) rows[start + y * side + x] = planes[start + x * side + y];
  }
  return rows;
}

/** Writes three planes into `out` from `start`, pixel by pixel. Four pixels go at once, as three words. */
function interleave(planes: Uint8Array, out: DataView, start: number): void {
  const [view, plane] = [new DataView(planes.buffer, planes.byteOffset), planes.length / 3];
  for (let i = 0, to = start; i < plane; i += 4, to += 12) {
    const r = view.getInt32(i, true);
    const g = view.getInt32(i + plane, true);
    const b = view.getInt32(i + 2 * plane, true);
    out.setInt32(to, (r & 0xff) | ((g & 0xff) << 8) | ((b & 0xff) << 16) | ((r & 0xff00) << 16), true);
    out.setInt32(to + 4, ((g >> 8) & 0xff) | (b & 0xff00) | (r & 0xff0000) | ((g & 0xff0000) << 8), true);
    out.setInt32(
      to + 8,
      ((b >> 16) & 0xff) | ((r >>> 24) << 8) | ((g >>> 24) << 16) | (b & 0xff000000),
      true,
    );
  }
}

function readRecords(
  files: readonly NamedBytes[],
  classes: number,
  { side, labelBytes, byColumns }: Layout,
): Examples {
  const plane = side * side;
  const record = labelBytes + 3 * plane;
  for (const { name, bytes } of files) {
    ensure(
      bytes.length > 0 && bytes.length % record === 0,
      `${name} is damaged: its ${bytes.length} bytes are not a whole number of records of ${record} bytes`,
    );
  }
  const count = files.reduce((sum, { bytes }) => sum + bytes.length / record, 0);
  const [data, labels] = [new Uint8Array(count * 3 * plane), new Int32Array(count)];
  const out = new DataView(data.buffer);
  let example = 0;
  for (const { name, bytes } of files) {
    for (let start = labelBytes; start < bytes.length; start += record, example++) {
      if (labelBytes > 0) labels[example] = bytes[start - 1];
      const image = bytes.subarray(start, start + 3 * plane);
      interleave(byColumns ? byRows(image, side) : image, out, 3 * plane * example);
    }
    checkLabels(name, labels.subarray(example - bytes.length / record, example), classes);
  }
  return { inputs: { data, shape: [count, side, side, 3] }, labels };
}

/** Joins files of CIFAR's binary version into images [examples, 32, 32, 3]. CIFAR-100 gives its fine labels. */
export function readCifarExamples(files: readonly NamedBytes[], classes: 10 | 100): Examples {
  return readRecords(files, classes, { side: 32, labelBytes: classes === 100 ? 2 : 1 });
}

/** Pairs a file of STL-10's images, as [examples, 96, 96, 3], with one of labels, which count from 1. */
export function readStlExamples(images: NamedBytes, labelFile: NamedBytes): Examples {
  const { inputs } = readRecords([images], 1, { side: 96, labelBytes: 0, byColumns: true });
  const labels = Int32Array.from(labelFile.bytes, (label) => label - 1);
  ensure(
    labels.length === inputs.shape[0],
    `${images.name} has ${inputs.shape[0]} images, but ${labelFile.name} has ${labels.length} labels`,
  );
  checkLabels(labelFile.name, labels, 10);
  return { inputs, labels };
}
