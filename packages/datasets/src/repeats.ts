// Finds examples that occur in two sets.
import type { Examples } from './dataset.ts';

type Inputs = Examples['inputs'];

/** A 52-bit hash of each example's bytes. */
function hashesOf({ data, shape: [count] }: Inputs): Float64Array {
  const size = data.byteLength / count;
  const isAligned = size % 4 === 0 && data.byteOffset % 4 === 0;
  const words = isAligned ? new Int32Array(data.buffer, data.byteOffset, data.byteLength / 4) : data;
  const length = words.length / count;
  const hashes = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    let first = 1;
    let second = 2;
    for (let i = row * length; i < (row + 1) * length; i++) {
      first = Math.imul(first ^ words[i], 0x9e3779b1);
      first ^= first >>> 15;
      second = Math.imul(second + words[i], 0x85ebca6b);
      second ^= second >>> 13;
    }
    hashes[row] = (first >>> 0) * 2 ** 20 + (second >>> 12);
  }
  return hashes;
}

/** For each of `examples` [n, …], the number of examples in `others` that equal it. */
export function countRepeats(examples: Inputs, ...others: readonly Inputs[]): Int32Array {
  const hashes = hashesOf(examples);
  const counts = new Map<number, number>();
  for (const hash of hashes) counts.set(hash, 0);
  for (const other of others) {
    for (const hash of hashesOf(other)) {
      const count = counts.get(hash);
      if (count !== undefined) counts.set(hash, count + 1);
    }
  }
  return Int32Array.from(hashes, (hash) => counts.get(hash) ?? 0);
}
