// Rewrites data/fashion-mnist-small from a folder with the full set, such as that of Debian's dataset-fashion-mnist.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

for (const [split, count] of [
  ['train', 6000],
  ['t10k', 1000],
]) {
  for (const [kind, header, size] of [
    ['images-idx3', 16, 784],
    ['labels-idx1', 8, 1],
  ]) {
    const name = `${split}-${kind}-ubyte.gz`;
    const bytes = gunzipSync(readFileSync(`${process.argv[2]}/${name}`)).subarray(0, header + count * size);
    bytes.writeUInt32BE(count, 4);
    writeFileSync(
      new URL(`../data/fashion-mnist-small/${name}`, import.meta.url),
      gzipSync(bytes, { level: 9 }),
    );
  }
}
