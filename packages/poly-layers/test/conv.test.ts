import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { convolution } from '../src/conv/block.ts';
import {
  buildModel,
  costOf,
  DropBlock,
  heStart,
  instanceBatchNorm,
  iterNorm,
  startingValues,
  uniformStart,
  wideStart,
} from '../src/index.ts';

const cifar = { inputShape: [32, 32, 3], classes: 10 };
const imagenet = { inputShape: [224, 224, 3], classes: 1000, stem: 'imagenet' };

// Counted on the authors' models, or by arithmetic where none is public.
test.each([
  ['resnet18', cifar, 11_173_962, 555_422_720],
  ['resnet18-linear', cifar, 11_173_962, 555_422_720],
  ['r-polynet', cifar, 11_874_130, 588_977_152],
  ['pi-net', cifar, 11_874_130, 588_977_152],
  ['hybrid-pi-net', cifar, 11_874_130, 588_977_152],
  ['d-polynet', cifar, 7_143_310, 553_345_980],
  ['r-pdc', cifar, 7_344_465, 908_265_984],
  ['pdc', cifar, 7_344_465, 908_265_984],
  ['d-pdc', cifar, 5_978_072, 836_962_816],
  ['resnet18', imagenet, 11_689_512, 1_814_073_344],
  ['resnet18-linear', imagenet, 11_689_512, 1_814_073_344],
  ['pi-net', imagenet, 12_389_672, 1_916_833_792],
  ['hybrid-pi-net', imagenet, 12_389_672, 1_916_833_792],
  ['pi-net', { ...imagenet, without: ['q'] }, 11_693_352, 1_814_073_344],
  ['r-polynet', imagenet, 12_381_992, 28_860_141_568],
])('%s has its published size: %#', (model, data, parameters, multiplyAdds) => {
  expect(costOf({ model, ...data })).toMatchObject({ parameters, multiplyAdds });
});

test('the sizes on other data sets are the published ones', () => {
  const count = (model, more) => costOf({ model, ...cifar, ...more }).parameters;
  expect(count('r-polynet', { classes: 100, without: ['alpha'] })).toBe(11_920_292);
  expect(['d-polynet', 'r-pdc', 'd-pdc'].map((model) => count(model, { classes: 100 }))).toEqual([
    7_187_140, 7_367_595, 6_001_202,
  ]);
  expect([
    count('d-polynet', { classes: 1000 }),
    count('d-polynet', imagenet),
    count('d-pdc', { inputShape: [96, 96, 3] }),
  ]).toEqual([7_625_440, 11_362_536, 5_978_072]);
});

test.each([
  ['resnet18', [147_968, 525_568, 2_099_712, 8_393_728]],
  ['r-polynet', [156_418, 558_850, 2_231_810, 8_920_066]],
  ['d-polynet', [164_996, 600_836, 2_397_700, 3_973_052]],
  ['r-pdc', [369_410, 968_450, 3_870_210, 2_131_969]],
  ['d-pdc', [377_988, 981_252, 2_612_868, 2_001_538]],
])('the stages of %s have their published sizes', (model, expected) => {
  const built = buildModel({ model, ...cifar });
  const size = (pattern) =>
    built.trainableWeights
      .filter(({ originalName }) => pattern.test(originalName))
      .reduce((sum, weight) => sum + weight.read().size, 0);
  expect([/stem/i, /\/b[12]\./, /\/b[34]\./, /\/b[56]\./, /\/b[78]\./].map(size)).toEqual([
    1856,
    ...expected,
  ]);
  built.dispose();
});

test('a strided convolution pads all four sides', () => {
  const conv = convolution(
    (_, shape) => ({ read: () => tf.ones(shape) }),
    'A',
    [3, 3, 1, 1],
    2,
    uniformStart,
    1,
  );
  expect(conv(tf.reshape(tf.range(0, 16), [1, 4, 4, 1]))).toBeAllClose([10, 24, 51, 90]);
});

test('iterative normalisation has its check values', () => {
  const layer = iterNorm();
  const samples = tf.tensor([
    [1, 2],
    [2, 1],
    [3, 5],
    [6, 4],
  ]);
  expect(layer.apply(samples, { training: true })).toBeAllClose(
    [-1.0247, -0.3047, -0.177, -1.2802, -0.4472, 1.5038, 1.6488, 0.0811],
    { atol: 1e-4 },
  );
  expect([layer.weight('norm.mean').read(), layer.weight('norm.whitening').read()]).toBeAllClose(
    [0.3, 0.3, 0.9624, -0.0224, -0.0224, 0.9752],
    { atol: 1e-4 },
  );
  expect(layer.apply(tf.tensor([[1.3, 0.3]]))).toBeAllClose([0.9624, -0.0224], { atol: 1e-4 });
});

test('instance-batch normalisation centres four of five channels in each example, in evaluation too', () => {
  const layer = instanceBatchNorm();
  const images = tf.broadcastTo(tf.tensor([1, 3, 11, 13], [2, 1, 2, 1]), [2, 1, 2, 5]);
  const [instance, batch] = tf.split(layer.apply(images, { training: true }), [4, 1], 3);
  expect(instance).toBeAllClose([-1, 1, -1, 1].map((value) => Array(4).fill(value)));
  expect(batch).toBeAllClose([-6, -4, 4, 6].map((value) => value / Math.sqrt(26)));
  expect(tf.slice(layer.apply(images), [0, 0, 0, 3], [1, 1, 1, 2])).toBeAllClose([
    -1,
    0.3 / Math.sqrt(0.9 + 10.4 / 3),
  ]);
});

test('filters start with their stated spreads', () => {
  const spread = (start) =>
    Math.sqrt(
      tf.mean(tf.square(startingValues(start([3, 3, 50, 200]), [3, 3, 50, 200], new Random(0)))).arraySync(),
    );
  expect([uniformStart, wideStart, heStart].map(spread)).toBeAllClose(
    [1 / 450 / 3, 16 / 450, 2 / 1800].map(Math.sqrt),
    { rtol: 0.01 },
  );
});

test('DropBlock zeroes whole squares in all channels, keeps the mean, and is off in evaluation', () => {
  const [layer, ones] = [new DropBlock({ size: 3, rate: 0.2 }), tf.ones([300, 9, 8, 2])];
  const centres = tf.tensor(
    Float32Array.from(new Random(5).fillMask(new Uint8Array(300 * 72), 0.2 / 9), Boolean),
    [300, 9, 8, 1],
  );
  const kept = tf.sub(1, tf.maxPool(centres, 3, 1, 'same'));
  expect(layer.apply(ones, { training: true, random: new Random(5) })).toBeAllClose(
    tf.mul(ones, tf.div(kept, tf.mean(kept))),
  );
  expect(layer.apply(ones)).toBeAllClose(ones);
});

test('a convolutional model saves and loads with its running values', async () => {
  const model = buildModel({
    model: 'd-pdc',
    inputShape: [8, 8, 1],
    classes: 3,
    width: 2,
    without: ['max-pool'],
  });
  const images = tf.tensor(new Random(0).fillUniform(new Float32Array(256)), [4, 8, 8, 1]);
  model.compile({ optimizer: 'sgd', loss: 'meanSquaredError' });
  const before = model.predict(images);
  await model.fit(images, tf.ones([4, 3]), { verbose: 0 });
  const loaded = await tf.loadLayersModel(
    tf.io.fromMemory(await model.save(tf.io.withSaveHandler(async (artifacts) => artifacts))),
  );
  expect(loaded.predict(images)).toBeAllClose(model.predict(images));
  expect(loaded.predict(images)).not.toBeAllClose(before);
});
