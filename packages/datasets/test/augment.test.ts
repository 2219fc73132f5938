import { expect, test } from 'vitest';
import { batched } from '../src/index.ts';

/** Copies of one image with 3 rows, 4 columns and 2 channels, whose values count up from 1. */
const COUNT = 200;
const examples = {
  inputs: { data: Uint8Array.from({ length: COUNT * 24 }, (_, i) => 1 + (i % 24)), shape: [COUNT, 3, 4, 2] },
  labels: new Int32Array(COUNT),
};

/** The images of one epoch, in the order of the examples. */
function imagesOf(options, epoch = 0) {
  const images = [];
  for (const { inputs, indices } of batched(examples, { seed: 1, batchSize: 64, ...options }).batches(epoch))
    for (const [i, index] of indices.entries())
      images[index] = [...inputs.data.subarray(24 * i, 24 * i + 24)];
  return images;
}

const imageOf = (rows, columns) =>
  rows.flatMap((y) => columns.flatMap((x) => [1, 2].map((c) => 8 * y + 2 * x + c)));
const windows = (padded, length) => [0, 1, 2, 3, 4].map((start) => padded.slice(start, start + length));

test('a shift with reflection is a window of the image padded by its reflection', () => {
  const all = windows([2, 1, 0, 1, 2, 1, 0], 3).flatMap((rows) =>
    windows([2, 1, 0, 1, 2, 3, 2, 1], 4).map((columns) => imageOf(rows, columns)),
  );
  expect(new Set(imagesOf({ shift: 2, shiftFill: 'reflection' }).map(String))).toEqual(
    new Set(all.map(String)),
  );
});

test('alternating flips mirror half of the images, and the other half in the next epoch', () => {
  const mirror = String(imageOf([0, 1, 2], [3, 2, 1, 0]));
  const [first, second, third] = [0, 1, 2].map((epoch) =>
    imagesOf({ flip: true, flipOrder: 'alternating' }, epoch).map((image) => String(image) === mirror),
  );
  expect(first.filter(Boolean)).toHaveLength(COUNT / 2);
  expect(second).toEqual(first.map((mirrored) => !mirrored));
  expect(third).toEqual(first);
});

test('cutout makes one square grey, at any place, and leaves the rest', () => {
  const changes = imagesOf({ cutout: 2 }).map((image) => {
    expect(image.every((value, i) => value === 128 || value === i + 1)).toBe(true);
    return image.flatMap((value, i) => (value === 128 ? [i + 1] : []));
  });
  const squares = [0, 1].flatMap((y) => [0, 1, 2].map((x) => imageOf([y, y + 1], [x, x + 1])));
  expect(new Set(changes.map(String))).toEqual(new Set(squares.map(String)));
  expect(() => imagesOf({ cutout: 3 })).toThrow('cutout');
});
