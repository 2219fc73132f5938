import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@polynet/core/random';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { readMatVariable } from '../src/formats/mat.ts';
import { randomRegion } from '../src/images.ts';
import { batched, fingerprint, inMemory, loadDataset, shapeOf } from '../src/index.ts';

const mat = (name) => readFileSync(join(import.meta.dirname, '../fixtures/mat', name));
const load = (name, files, options) =>
  loadDataset(name, { dataDir: scratch(files), cacheDir: scratch(), mirrors: [], ...options });
/** Lets a few files stand for Flowers. */
const recorded = { shape: [128, 128, 3] };
const plain = (level, channels = 3) =>
  sharp({
    create: { width: 40, height: 30, channels, background: { r: level, g: level, b: level, alpha: 1 } },
  });
const [dark, light] = await Promise.all([
  plain(40).toColourspace('b-w').jpeg().toBuffer(),
  plain(200, 4).png().toBuffer(),
]);

/** Each example as its class's name and whether it is dark, in sorted order. */
async function contents({ classes }, split) {
  const { inputs, labels } = await inMemory(split);
  const size = inputs.data.length / labels.length;
  expect(inputs.shape).toEqual([labels.length, ...shapeOf(split)]);
  return Array.from(
    labels,
    (label, i) => `${classes[label]} ${inputs.data[(i + 1) * size - 1] < 100 ? 'dark' : 'light'}`,
  ).sort();
}

const train = {
  'train/n01/a.JPEG': dark,
  'train/n09/b.JPEG': light,
  'train/n09/.DS_Store': '',
  'train/n09/boxes.txt': '',
};
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
const flat = { 'val/ILSVRC2012_val_00000001.JPEG': light, 'val/ILSVRC2012_val_00000002.JPEG': dark };

test.each([
  [
    'tiny-imagenet',
    64,
    within('tiny-imagenet-200', {
      'wnids.txt': 'n09\nn01\n',
      'train/n01/images/a.JPEG': dark,
      'train/n09/images/b.JPEG': light,
      'val/images/val_0.JPEG': light,
      'val/images/val_1.JPEG': dark,
      'val/val_annotations.txt': 'val_0.JPEG\tn09\t0\t1\t2\t3\r\nval_1.JPEG\tn01\t0\t1\t2\t3\r\n',
    }),
  ],
  [
    'tiny-imagenet',
    64,
    { ...train, 'wnids.txt': '', 'val/images/n01/c.JPEG': dark, 'val/images/n09/d.JPEG': light },
  ],
  [
    'tiny-imagenet',
    64,
    { ...train, 'wnids.txt': '', 'val/images/.keep': '', 'val/n01/c.JPEG': dark, 'val/n09/d.JPEG': light },
  ],
  ['imagenet', 224, { ...train, 'val/n01/c.JPEG': dark, 'val/n09/d.JPEG': light }],
  [
    'imagenet',
    224,
    within('ImageNet', {
      ...train,
      ...flat,
      ...within('ILSVRC2012_devkit_t12/data', {
        'meta.mat': mat('meta.mat'),
        'ILSVRC2012_validation_ground_truth.txt': '1\n2\n',
      }),
    }),
  ],
  [
    'imagenet',
    224,
    {
      ...within('ILSVRC/Data/CLS-LOC', { ...train, ...flat }),
      'LOC_val_solution.csv':
        'ImageId,PredictionString\nILSVRC2012_val_00000002,n01 1 2 3 4\nILSVRC2012_val_00000001,n09 1 2 3 4\n',
    },
  ],
  ['flowers', 128, within('flower_data', { ...train, 'valid/n01/c.jpg': dark, 'valid/n09/d.png': light })],
])('%s loads from layout %#', async (name, side, files) => {
  const dataset = await load(name, files, name === 'flowers' && { recorded });
  expect([dataset.classes, shapeOf(dataset.train)]).toEqual([
    ['n01', 'n09'],
    [side, side, 3],
  ]);
  for (const split of [dataset.train, dataset.test])
    expect(await contents(dataset, split)).toEqual(['n01 dark', 'n09 light']);
});

test('the official Flowers take their labels and split from MATLAB files', async () => {
  const images = Object.fromEntries(
    [dark, light, light, dark, dark].map((image, i) => [`jpg/image_0000${i + 1}.jpg`, image]),
  );
  const dataset = await load(
    'flowers',
    within('flowers-102', {
      ...images,
      'setid.mat': mat('setid.mat'),
      'imagelabels.mat': mat('imagelabels.mat'),
    }),
    { recorded },
  );
  expect([
    dataset.classes,
    await contents(dataset, dataset.train),
    await contents(dataset, dataset.test),
  ]).toEqual([
    ['2', '10'],
    ['10 dark', '2 light'],
    ['10 light', '2 dark'],
  ]);
});

test('other data does not pass for a named set, and another split of one is marked', async () => {
  const folders = (names) =>
    Object.fromEntries(
      names.flatMap((name) => [`train/${name}/a.jpg`, `val/${name}/b.jpg`].map((path) => [path, dark])),
    );
  for (const name of ['flowers', 'imagenet'])
    await expect(load(name, folders(['cat', 'dog']))).rejects.toThrow(/but the files found have 2 classes/);
  const resplit = await load('flowers', folders([...Array(102).keys()]));
  expect([resplit.nonstandard, resplit.train.labels.length]).toEqual([true, 102]);
});

test('missing labels, stray classes and damaged files are named', async () => {
  await expect(load('imagenet', { ...train, ...flat })).rejects.toThrow(
    /have no labels. Unpack ILSVRC2012_devkit_t12/,
  );
  await expect(load('imagenet', { ...train, 'val/n05/c.JPEG': dark })).rejects.toThrow(
    /c.JPEG has the class n05, which has no training images/,
  );
  await expect(load('tiny-imagenet', train)).rejects.toThrow(/tiny-imagenet is not in/);
  await expect(
    inMemory((await load('imagenet', { ...train, 'val/n01/c.JPEG': 'text' })).test),
  ).rejects.toThrow(/c.JPEG is not a readable image/);
  expect(() =>
    readMatVariable({ name: 'meta.mat', bytes: mat('meta.mat').subarray(0, 200) }, 'synsets'),
  ).toThrow(/meta.mat is damaged: it is cut short/);
});

test('CIFAR-100 has its fine labels, and STL-10 is stored by columns with labels from 1', async () => {
  const record = Buffer.concat([Buffer.of(3, 99), Buffer.alloc(3072, 7)]);
  const names = Array.from({ length: 100 }, (_, i) => `class${i}`).join('\n');
  const cifar = await load(
    'cifar-100',
    within('cifar-100-binary', {
      'train.bin': record,
      'test.bin': record,
      'fine_label_names.txt': `${names}\n\n`,
    }),
  );
  expect([cifar.classes[cifar.test.labels[0]], new Set(cifar.test.inputs.data)]).toEqual([
    'class99',
    new Set([7]),
  ]);

  // The second value of the green plane is one row down.
  const image = Buffer.alloc(3 * 96 * 96).fill(255, 96 * 96 + 1, 96 * 96 + 2);
  const stl = await load(
    'stl-10',
    within('stl10_binary', {
      'train_X.bin': image,
      'train_y.bin': Buffer.of(10),
      'test_X.bin': image,
      'test_y.bin': Buffer.of(1),
    }),
  );
  expect([stl.train.inputs.data.indexOf(255), stl.classes[stl.train.labels[0]], stl.test.labels[0]]).toEqual([
    96 * 3 + 1,
    'truck',
    0,
  ]);
});

test('random regions lie in the image, within the stated areas and ratios', () => {
  const side = fc.integer({ min: 50, max: 900 });
  const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
    const region = randomRegion(width, height, new Random(seed));
    expect(
      Math.min(
        region.left,
        region.top,
        width - region.left - region.width,
        height - region.top - region.height,
      ),
    ).toBeGreaterThanOrEqual(0);
    expect(Math.abs(Math.log(region.width / region.height))).toBeLessThan(Math.log(4 / 3) + 0.06);
    expect(region.width * region.height).toBeGreaterThan(0.07 * width * height);
  });
  fc.assert(property, { seed: 0 });
});

const ramp = await sharp(
  Uint8Array.from({ length: 200 * 100 }, (_, i) => i % 200),
  { raw: { width: 200, height: 100, channels: 1 } },
)
  .png()
  .toBuffer();
const ramps = (count, side) => ({
  paths: Array(count).fill(join(scratch({ 'ramp.png': ramp }), 'ramp.png')),
  view: { side, shortSide: 1.25 * side },
  labels: new Int32Array(count),
});

test('scoring takes the middle, and crops follow the seed, the epoch and the example', async () => {
  const files = ramps(6, 8);
  expect((await inMemory(files)).inputs.data.subarray(0, 24).filter((_, i) => i % 3 === 0)).toBeAllClose(
    [65, 75, 85, 95, 105, 115, 125, 135],
    { atol: 2 },
  );
  const read = async (batchSize, epoch) => {
    const images = [];
    for await (const { inputs } of batched(files, { batchSize, seed: 0, crop: true }).batches(epoch))
      images.push(...inputs.data);
    return images;
  };
  expect(await read(4, 0)).toEqual(await read(1, 0));
  expect(await read(4, 1)).not.toEqual(await read(4, 0));
});

test('files are decoded ahead of their batch, but only a bounded way', async () => {
  const files = ramps(1000, 720);
  const touched = new Set();
  const paths = new Proxy(files.paths, {
    get(all, key) {
      if (/^\d/.test(String(key))) touched.add(key);
      return all[key];
    },
  });
  const batches = batched({ ...files, paths }, { batchSize: 11 }).batches(0);
  expect((await batches.next()).value.inputs.shape).toEqual([11, 720, 720, 3]);
  // Two batches of this size make up the values that are read ahead.
  expect(touched.size).toBe(3 * 11);
});

test('a fingerprint follows the names and sizes of files, not their folder', () => {
  const other = { ...ramps(2, 8), paths: Array(2).fill(join(scratch({ 'ramp.png': dark }), 'ramp.png')) };
  expect(fingerprint(ramps(2, 8))).toBe(fingerprint(ramps(2, 8)));
  expect(fingerprint(other)).not.toBe(fingerprint(ramps(2, 8)));
});
