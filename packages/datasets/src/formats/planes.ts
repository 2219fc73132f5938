import { ensure } from '@polynet/core/errors';
import type { Examples } from '../dataset.ts';
import { checkLabels, type NamedBytes } from './idx.ts';

/** A file of square colour images, each after its labels and stored as a red, a green and a blue plane. */
interface Layout {
  readonly side: number;
  /** The bytes before each image. The last of them is its label. */
  readonly labelBytes: number;
  /** Whether a plane is stored column by column. */
  readonly byColumns?: boolean;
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
  const places = new Int32Array(plane).map((_, i) =>
    byColumns ? (i % side) * side + Math.floor(i / side) : i,
  );
  let example = 0;
  for (const { name, bytes } of files) {
    for (let start = labelBytes; start < bytes.length; start += record, example++) {
      if (labelBytes > 0) labels[example] = bytes[start - 1];
      for (let i = 0, out = 3 * plane * example; i < plane; i++, out += 3) {
        const at = start + places[i];
        data[out] = bytes[at];
        data[out + 1] = bytes[at + plane];
        data[out + 2] = bytes[at + 2 * plane];
      }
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
