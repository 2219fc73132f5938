import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { addNoise, withNoise } from '../src/index.ts';
import { source, uniform } from './models.ts';

const variances = (data) => tf.moments(tf.tensor(data, [2, 50_000]), 1).variance;

test('each image gets noise in proportion to its own variance', () => {
  const clean = uniform(0, 2, 50_000);
  clean.data.set(uniform(1, 1, 50_000, 0.4, 0.5).data, 50_000);
  const noise = addNoise(clean, { snr: 20, clip: false }).data.map((value, i) => value - clean.data[i]);
  expect(tf.div(variances(clean.data), variances(noise))).toBeAllClose([20, 20], { rtol: 0.02 });
});

test('noise is clipped by default, and spares a constant image', () => {
  const bytes = { data: Uint8Array.of(0, 255, 0, 255, 0, 255, 51, 51, 51, 51, 51, 51), shape: [2, 6] };
  const outside = (options) =>
    addNoise(bytes, { snr: 1, ...options }).data.some((value) => value < 0 || value > 1);
  expect([outside({}), outside({ clip: false })]).toEqual([false, true]);
  expect(new Set(addNoise(bytes, { snr: 1e-80 }).data.subarray(0, 6))).toEqual(new Set([0, 1]));
  expect([...addNoise(bytes, { snr: 1 }).data.subarray(6)]).toEqual(Array(6).fill(Math.fround(0.2)));
  expect(() => addNoise(bytes, { snr: 0 })).toThrow(/snr must be above 0/);
});

test('an example keeps its noise in any batch and epoch, unless it is redrawn', async () => {
  const read = async (batchSize, epoch, options) => {
    const values = [];
    for await (const { inputs } of withNoise(source(uniform(0, 6, 4), Array(6).fill(0), batchSize), {
      snr: 5,
      ...options,
    }).batches(epoch))
      values.push(...inputs.data);
    return values;
  };
  const first = await read(6, 0);
  expect(await read(4, 3)).toEqual(first);
  for (const options of [{ redraw: true }, { seed: 1 }, { stream: 'test' }])
    expect(await read(6, 3, options)).not.toEqual(first);
});
