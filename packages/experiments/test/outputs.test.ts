// What a command writes never replaces or changes the data of its run.
import { join } from 'node:path';
import { encodeNpy, fingerprint, loadDataset, loadInputs } from '@polynet/datasets';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { ensureOutput, evaluateRun, inspectRun, trainRun } from '../src/index.ts';

test.each([
  ['pair/x.npy', 'pair/y.npy'],
  ['a-images-idx3-ubyte', 'a-labels-idx1-ubyte.gz'],
  ['listed', 'listed/labels.csv'],
  ['gone/t.csv', 'moved/t.csv'],
  ['mnist', 'moved/MNIST/raw/t10k-labels-idx1-ubyte'],
])('a run on %s protects %s', async (dataset, file) => {
  const home = scratch({
    [dataset.replace(/^(gone.*|listed|mnist)$/, 'other')]: '',
    [file]: '',
    'out.npy': '',
  });
  const record = { settings: { dataset: dataset === 'mnist' ? dataset : join(home, dataset) }, data: {} };
  const options = {
    overwrite: true,
    data: { dataDir: /^moved/.test(file) ? join(home, 'moved') : undefined },
  };
  await expect(ensureOutput(join(home, file), record, options)).rejects.toThrow(/would replace the input/);
  await expect(ensureOutput(join(home, 'out.npy'), record, options)).resolves.toBeUndefined();
});

test('a row of a folder names the file that it is from', async () => {
  const array = encodeNpy({ data: Float32Array.of(1.5, 2), shape: [1, 2] });
  const home = scratch({
    'a/train.csv': 'p,q,label\n1.5,2,x',
    'a/test.csv': 'p,q,label\n2.5,2,y',
    'b/x.npy': array,
  });
  const form = { shape: [2], preparation: { columns: ['p', 'q'], scaling: { low: [0, 0], range: [3, 3] } } };
  for (const [folder, file, row] of [
    ['a', 'test.csv', 2],
    ['b', 'x.npy', 1],
  ])
    expect((await loadInputs(join(home, folder), form)).sources).toEqual([
      { file: join(home, folder, file), row },
    ]);
});

test('a run inside its data folder is no data, and no picture is written among the examples', async () => {
  const files = {};
  for (let n = 0; n < 10; n++)
    files[`${'ab'[n % 2]}/${n}.png`] = await sharp({
      create: { width: 2, height: 2, channels: 3, background: { r: 20 * n, g: 0, b: 0 } },
    })
      .png()
      .toBuffer();
  const dataset = scratch(files);
  const before = fingerprint((await loadDataset(dataset)).train);
  const settings = { dataset, degree: 2, width: 2, epochs: 1, engine: 'eager' };
  const { folder, record } = await trainRun(settings, { out: join(dataset, 'runs/one') });
  for (const overwrite of [false, true])
    await inspectRun(folder, { images: join(folder, 'eigen.png'), overwrite });
  expect(fingerprint((await loadDataset(dataset)).train)).toBe(before);
  expect((await evaluateRun(folder)).accuracy).toBe(record.metrics.testAccuracy);
  for (const name of ['a/eigen.png', 'figures/eigen.png'])
    await expect(inspectRun(folder, { images: join(dataset, name) })).rejects.toThrow(
      /would become an example/,
    );
  await expect(trainRun(settings, { out: join(dataset, 'a') })).rejects.toThrow(/would replace the input/);
});
