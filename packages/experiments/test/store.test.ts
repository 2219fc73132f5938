import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeNpy, readNpy } from '@polynet/datasets';
import * as tf from '@tensorflow/tfjs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { attackRun, compressRun, decomposeFile, loadRun, trainRun } from '../src/index.ts';

const STUDY = join(import.meta.dirname, '../fixtures/format-1');
const RUN = join(STUDY, 'runs', readdirSync(join(STUDY, 'runs'))[0]);
const TINY = { degree: 2, width: 8, epochs: 3, trainLimit: 400, testLimit: 50 };

function copyOfRun(change) {
  const folder = scratch();
  cpSync(RUN, folder, { recursive: true });
  change((name, edit) => writeFileSync(join(folder, name), edit(readFileSync(join(folder, name)))));
  return folder;
}

test.each([
  [
    (edit) => edit('weights.safetensors', (bytes) => bytes.fill(1, bytes.length - 1)),
    /its checksum is not the one in run.json/,
  ],
  [
    (edit) => edit('weights.safetensors', (bytes) => bytes.subarray(0, 2000)),
    /weights.safetensors is damaged: it has 2000 bytes/,
  ],
  [(edit) => edit('run.json', (bytes) => bytes.subarray(0, 50)), /run.json cannot be read/],
  [
    (edit) => edit('run.json', (bytes) => String(bytes).replace('"format": 1', '"format": 99')),
    /format version 99, from a newer PolyNet/,
  ],
])('a damaged run is refused by name: %#', async (change, message) => {
  await expect(loadRun(copyOfRun(change))).rejects.toThrow(message);
});

test('a run is not measured on other data, nor compressed onto itself', async () => {
  const folder = copyOfRun((edit) =>
    edit('run.json', (bytes) => String(bytes).replace('"hash": "', '"hash": "0')),
  );
  await expect(attackRun(folder)).rejects.toThrow(/differ from those that the run was trained on/);
  await expect(compressRun(RUN, `${RUN}/.`, { rank: 1 }, { overwrite: true })).rejects.toThrow(
    /would replace the input/,
  );
});

test('an interrupted run goes on with the same settings, is kept from others, and leaves no tensors', async () => {
  const [out, before] = [scratch(), tf.memory().numTensors];
  const stop = () => {
    throw new Error('stopped');
  };
  await expect(trainRun(TINY, { out, onEpoch: stop })).rejects.toThrow('stopped');
  await expect(trainRun({ ...TINY, seed: 1 }, { out })).rejects.toThrow(
    /unfinished run with other settings: its seed is 0/,
  );
  const epochs = [];
  const { record } = await trainRun(TINY, { out, onEpoch: ({ epoch }) => epochs.push(epoch) });
  expect(epochs).toEqual([2, 3]);
  expect(record.weightsHash).toBe((await trainRun(TINY, { out: scratch() })).record.weightsHash);
  expect(tf.memory().numTensors).toBe(before);
});

test('a damaged checkpoint is named, and can be replaced', async () => {
  const out = scratch({ 'checkpoint.safetensors': 'cut' });
  await expect(trainRun(TINY, { out })).rejects.toThrow(/checkpoint.safetensors is damaged.*overwrite/);
  expect((await trainRun(TINY, { out, overwrite: true })).record.status).toBe('finished');
});

test('a convolutional run on image files takes noise, a checkpoint and an attack', async () => {
  const image = (level) =>
    sharp(
      Buffer.alloc(48).map((_, i) => level + i),
      { raw: { width: 4, height: 4, channels: 3 } },
    )
      .png()
      .toBuffer();
  const names = await Promise.all(
    ['train', 'val'].flatMap((split) =>
      [...Array(8).keys()].map(async (i) => [`${split}/n${i % 2}/${i}.png`, await image(150 * (i % 2) + i)]),
    ),
  );
  const data = { dataDir: scratch({ ...Object.fromEntries(names), 'wnids.txt': '' }) };
  const settings = {
    dataset: 'tiny-imagenet',
    model: 'r-polynet',
    width: 2,
    epochs: 6,
    batchSize: 4,
    trainSnr: 50,
    testSnr: 50,
  };
  const out = scratch();
  const stop = ({ epoch }) => expect(epoch, 'stopped').toBeLessThan(3);
  await expect(trainRun(settings, { out, data, onEpoch: stop })).rejects.toThrow('stopped');
  const [{ record }, whole] = [
    await trainRun(settings, { out, data }),
    await trainRun(settings, { out: scratch(), data }),
  ];
  expect(record.weightsHash).toBe(whole.record.weightsHash);
  expect(record.history[5].loss).toBeLessThan(record.history[0].loss);
  const { cleanAccuracy, points } = await attackRun(out, { attack: 'bim', epsilon: 1 });
  expect([cleanAccuracy, points[0].robustAccuracy < cleanAccuracy]).toEqual([
    record.metrics.testAccuracy,
    true,
  ]);
});

test('NaN in a .npy file is a missing value, which the written factors fill in', async () => {
  const folder = scratch({
    'x.npy': encodeNpy({ data: Float64Array.of(1, 2, 2, 4, 3, 6, 6, Number.NaN), shape: [2, 2, 2] }),
  });
  const file = join(folder, 'x.npy');
  expect(await decomposeFile(file, { rank: 1 }, { out: folder })).toMatchObject({
    missing: 1,
    converged: true,
  });
  const arrays = await Promise.all(
    ['weights', 'factor0', 'factor1', 'factor2'].map((name) => readNpy(join(folder, `${name}.npy`))),
  );
  expect(arrays.reduce((product, { data }) => product * data.at(-1), 1)).toBeAllClose(12);
  const { arrays: tucker } = await decomposeFile(file, { rank: 1, method: 'tucker' });
  expect(Object.values(tucker).reduce((product, { data }) => product * data.at(-1), 1)).toBeAllClose(12, {
    rtol: 1e-3,
  });
  await expect(decomposeFile(file, { rank: 1, method: 'tucker', ridge: 1 })).rejects.toThrow(
    /ridge does not apply to tucker/,
  );
  await expect(
    decomposeFile(join(folder, 'factor0.npy'), { rank: 1 }, { out: folder, overwrite: true }),
  ).rejects.toThrow(/would replace the input/);
  await expect(decomposeFile(file, { rank: 2000 })).rejects.toThrow(/from 1 to 1024, got 2000/);
});
