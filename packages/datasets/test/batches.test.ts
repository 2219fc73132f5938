import { expect, test } from 'vitest';
import { batched, channelStatistics, fingerprint, head, sample, splitValidation } from '../src/index.ts';

/** Each example is one pixel that holds its own index. Four in five are of class 0. */
const examples = {
  inputs: { data: Uint8Array.from(Array(100).keys()), shape: [100, 1, 1, 1] },
  labels: Int32Array.from({ length: 100 }, (_, i) => Number(i >= 80)),
};
const pixels = (options, epoch) =>
  [...batched(examples, options).batches(epoch)].flatMap(({ inputs }) => [...inputs.data]);

test('an epoch has each example once, with its label and index, and a short last batch', () => {
  const batches = [...batched(examples, { batchSize: 32, seed: 0 }).batches(0)];
  expect(batches.map(({ inputs }) => inputs.shape[0])).toEqual([32, 32, 32, 4]);
  for (const { inputs, labels, indices } of batches) {
    expect([...inputs.data]).toEqual([...indices]);
    expect(labels).toEqual(indices.map((i) => examples.labels[i]));
  }
  expect(new Set(batches.flatMap(({ indices }) => [...indices])).size).toBe(100);
});

test('the order follows the seed and the epoch', () => {
  expect(pixels({}, 5)).toEqual([...examples.inputs.data]);
  expect(pixels({ seed: 0 }, 1)).toEqual(pixels({ seed: 0, batchSize: 7 }, 1));
  expect(
    new Set(
      [pixels({}, 0), pixels({ seed: 0 }, 0), pixels({ seed: 0 }, 1), pixels({ seed: 1 }, 0)].map(String),
    ).size,
  ).toBe(4);
});

test('shifts and flips give exactly the moved images, and leave the originals alone', () => {
  const image = [1, 5, 2, 6, 3, 7, 4, 8];
  const copies = {
    inputs: { data: Uint8Array.from(Array(400).fill(image).flat()), shape: [400, 2, 2, 2] },
    labels: new Int32Array(400),
  };
  const forms = (options) =>
    new Set(
      [...batched(copies, { batchSize: 1, seed: 0, ...options }).batches(0)].map(({ inputs }) =>
        inputs.data.join(''),
      ),
    );
  expect(forms({ flip: true })).toEqual(new Set(['15263748', '26154837']));
  expect(forms({ shift: 1 })).toEqual(
    new Set([
      '15263748',
      '00150037',
      '26004800',
      '00001526',
      '37480000',
      '00000015',
      '00002600',
      '00370000',
      '48000000',
    ]),
  );
  expect(forms({})).toEqual(new Set(['15263748']));
  expect(() => batched(copies, { shift: 2 })).toThrow(/shift must be a whole number from 0 to 1/);
});

test('a validation split is disjoint, stratified and seeded', () => {
  const { train, validation } = splitValidation(examples, 0.25, 0);
  expect([...train.inputs.data, ...validation.inputs.data].sort((a, b) => a - b)).toEqual([
    ...examples.inputs.data,
  ]);
  expect([validation.labels.length, validation.labels.filter(Boolean).length]).toEqual([25, 5]);
  expect(splitValidation(examples, 0.25, 0).validation).toEqual(validation);
  expect(splitValidation(examples, 0.25, 1).validation).not.toEqual(validation);
  expect(() => splitValidation(examples, 0.001, 0)).toThrow(/leaves one side of the split empty/);
});

test('limits and samples keep examples whole', () => {
  expect(head(examples, 2)).toEqual({
    inputs: { data: Uint8Array.of(0, 1), shape: [2, 1, 1, 1] },
    labels: Int32Array.of(0, 0),
  });
  expect(head(examples, 500)).toBe(examples);
  const { inputs, labels } = sample(examples, 30, 0);
  expect(new Set(inputs.data).size).toBe(30);
  expect([...labels]).toEqual([...inputs.data].map((index) => Number(index >= 80)));
});

test('statistics are by channel, in pixel units', () => {
  const { mean, deviation } = channelStatistics({
    inputs: { data: Uint8Array.of(0, 51, 255, 51), shape: [2, 1, 1, 2] },
    labels: new Int32Array(2),
  });
  expect([mean, deviation]).toBeAllClose([0.5, 0.2, 0.5, 1]);
});

test('a fingerprint changes with any pixel, label or shape', () => {
  const { inputs, labels } = examples;
  const forms = [
    examples,
    { labels, inputs: { ...inputs, data: inputs.data.with(9, 0) } },
    { inputs, labels: labels.with(0, 1) },
    { labels, inputs: { ...inputs, shape: [100, 1] } },
  ];
  expect(new Set(forms.map((form) => fingerprint(form))).size).toBe(4);
});
