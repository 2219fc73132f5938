import { createHash } from 'node:crypto';
import { type NdArray, takeRows } from '@polynet/core/arrays';
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';

/** Labelled examples in memory. */
export interface Examples {
  /** Images are bytes of shape [examples, height, width, channels], where byte b stands for b/255. */
  readonly inputs: NdArray<Uint8Array | Float32Array>;
  /** The class of each example, from 0. */
  readonly labels: Int32Array;
}

/** A data set with its official split. */
export interface Dataset {
  readonly name: string;
  /** The name of each class. */
  readonly classes: readonly string[];
  readonly train: Examples;
  readonly test: Examples;
}

/** A copy of the examples at `indices`. */
export function select({ inputs, labels }: Examples, indices: Int32Array): Examples {
  return { inputs: takeRows(inputs, indices), labels: indices.map((index) => labels[index]) };
}

/** The first `count` examples, or all if there are fewer. Nothing is copied. */
export function head(examples: Examples, count: number): Examples {
  const { inputs, labels } = examples;
  if (count >= labels.length) return examples;
  ensureInteger('head: count', count);
  const data = inputs.data.subarray(0, (inputs.data.length / labels.length) * count);
  return { inputs: { data, shape: inputs.shape.with(0, count) }, labels: labels.subarray(0, count) };
}

/** A seeded random choice of `count` examples, or all if there are fewer. */
export function sample(examples: Examples, count: number, seed: number): Examples {
  if (count >= examples.labels.length) return examples;
  return select(
    examples,
    new Random(seed, 'sample').permutation(examples.labels.length).slice(0, count).sort(),
  );
}

/** Holds out the share `fraction` of the examples, at random but with each class in proportion. */
export function splitValidation(
  examples: Examples,
  fraction: number,
  seed: number,
): { train: Examples; validation: Examples } {
  const { labels } = examples;
  const count = Math.round(fraction * labels.length);
  ensure(
    count >= 1 && count < labels.length,
    `A validation share of ${fraction} of ${labels.length} examples leaves one side of the split empty`,
  );
  // Evenly spaced picks from a list that is shuffled, then sorted by class, are stratified.
  const order = new Random(seed, 'validation')
    .permutation(labels.length)
    .sort((a, b) => labels[a] - labels[b]);
  const picks = (upTo: number): number => Math.round((upTo * count) / labels.length);
  const side = (heldOut: boolean): Examples =>
    select(examples, order.filter((_, i) => picks(i + 1) > picks(i) === heldOut).sort());
  return { train: side(false), validation: side(true) };
}

/** The mean and deviation of each entry of the last axis (each channel of an image), with pixels on [0, 1]. */
export function channelStatistics({ inputs: { data, shape } }: Examples): {
  mean: number[];
  deviation: number[];
} {
  const channels = shape[shape.length - 1];
  const [count, unit] = [data.length / channels, data instanceof Uint8Array ? 255 : 1];
  const moments = Array.from({ length: channels }, (_, channel) => {
    let sum = 0;
    let squares = 0;
    for (let i = channel; i < data.length; i += channels) {
      sum += data[i];
      squares += data[i] * data[i];
    }
    const variance = Math.max(0, squares / count - (sum / count) ** 2);
    // A constant channel is left unscaled.
    return { mean: sum / count / unit, deviation: Math.sqrt(variance) / unit || 1 };
  });
  return { mean: moments.map(({ mean }) => mean), deviation: moments.map(({ deviation }) => deviation) };
}

/** The SHA-256 of the shapes, values and labels of `parts`, in hexadecimal. It does not depend on file formats. */
export function fingerprint(...parts: Examples[]): string {
  const hash = createHash('sha256');
  for (const { inputs, labels } of parts) hash.update(`[${inputs.shape}]`).update(inputs.data).update(labels);
  return hash.digest('hex');
}
