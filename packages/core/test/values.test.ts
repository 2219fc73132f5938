import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceOf, toArray, toClasses, toInputs } from '../src/index.ts';

test('every form of the same numbers gives the same array', () => {
  const shapes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 4 });
  const property = fc.property(shapes, (shape) => {
    const data = Float32Array.from({ length: tf.util.sizeFromShape(shape) }, (_, i) => i - 2);
    const tensor = tf.tensor(data, shape);
    const forms = [
      tensor,
      tf.cast(tensor, 'int32'),
      tensor.arraySync(),
      tf.unstack(tensor),
      { data, shape },
      { data: [...data], shape },
      tf.unstack(tensor).map((row) => Int16Array.from(row.dataSync())),
      Float64Array.from(data),
      BigInt64Array.from(data, BigInt),
    ];
    for (const form of forms) expect(toInputs('x', form, { shape: shape.slice(1) })).toEqual({ data, shape });
  });
  fc.assert(property, { seed: 0, numRuns: 40 });
});

test('plain numbers keep float64, and booleans are 0 and 1', () => {
  expect([...toArray('x', [[1e9 + 0.5]]).data]).toEqual([1e9 + 0.5]);
  for (const form of [[[true, false]], tf.tensor([[true, false]])])
    expect([...toInputs('x', form).data]).toEqual([1, 0]);
});

test('bytes are fractions in images, whole numbers in labels, and refused where they could be counts', () => {
  const bytes = Uint8Array.of(0, 3, 7, 255);
  expect(toInputs('x', { data: bytes, shape: [1, 4] }).data).toBe(bytes);
  for (const form of [bytes, [Buffer.from(bytes)], new Uint8ClampedArray(bytes)])
    expect(toInputs('x', form, { shape: [2, 2, 1] })).toEqual({ data: bytes, shape: [1, 2, 2, 1] });
  for (const form of [bytes, [bytes]])
    expect(() => toInputs('x', form, { shape: [4] })).toThrow(/could be pixels or counts/);
  for (const form of [bytes, { data: bytes, shape: [4, 1] }])
    expect(toClasses('y', form)).toEqual(Int32Array.of(0, 3, 7, 255));
});

test.each([
  [[[1, 2], [3]], {}, /ragged: row 1 has shape \[1\], but row 0 has shape \[2\]/],
  [
    [
      [1, 2],
      [3, '4'],
    ],
    {},
    /x\[1\]\[1\] must be a number, got the text "4"/,
  ],
  [
    [
      [1, 2],
      [null, 4],
    ],
    {},
    /x\[1\]\[0\] must be a number, got null/,
  ],
  [
    [
      [1, 2],
      [3, Number.NaN],
    ],
    {},
    /example 1 has NaN/,
  ],
  [[[1e40]], {}, /example 0 has Infinity/],
  [[{ age: 3 }], {}, /x\[0\] must be a number, got an object/],
  [[Uint8Array.of(1), [1]], {}, /mix rows of bytes/],
  [undefined, {}, /must be an array, a typed array, a tensor or/],
  [[], {}, /no examples/],
  [{ data: new Float32Array(5), shape: [2, 3] }, {}, /5 values, but shape \[2,3\]/],
  [[[1, 2, 3]], { shape: [2] }, /shape \[1,3\], but the model takes \[examples,2\]/],
  [tf.zeros([1, 3, 2, 2]), { shape: [2, 2, 3] }, /shape \[1,3,2,2\], but the model takes \[examples,2,2,3\]/],
  [[[1], [2]], { count: 3 }, /2 inputs, but 3 labels/],
])('bad inputs are named: %#', (values, layout, message) => {
  expect(() => toInputs('x', values, layout)).toThrow(message);
});

test('an axis of any length takes any length', () => {
  expect(toInputs('x', tf.zeros([2, 7, 3]), { shape: [null, 3] }).shape).toEqual([2, 7, 3]);
  expect(() => toInputs('x', tf.zeros([2, 7, 4]), { shape: [null, 3] })).toThrow(/takes \[examples,any,3\]/);
});

test('shuffled arrays give each example once, with its own label, in a new order each epoch', () => {
  const values = [0, 1, 2, 3, 4, 5, 6];
  const readLabels = (labels) => toClasses('y', labels);
  const source = sourceOf('test', { inputs: values, labels: values, batchSize: 3 }, { seed: 0, readLabels });
  const column = (epoch, of) => [...source.batches(epoch)].flatMap((batch) => [...of(batch)]);
  const order = column(0, ({ indices }) => indices);
  expect(order.toSorted()).toEqual(values);
  expect(column(0, ({ inputs }) => inputs.data)).toEqual(order);
  expect(column(0, ({ labels }) => labels)).toEqual(order);
  expect(column(1, ({ indices }) => indices)).not.toEqual(order);
});
