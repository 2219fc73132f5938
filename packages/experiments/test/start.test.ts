// Runs that start from another run, or from a model that a program trained.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@polynet/core';
import { batched, loadDataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import { readRun } from '@polynet/store';
import { adamw, evaluate, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  certifyRun,
  compressRun,
  evaluateRun,
  loadRun,
  planStudy,
  runStudy,
  storeRun,
  trainRun,
} from '../src/index.ts';

const engine = await createEngine('cpu');
const trained = (settings, out = scratch()) => trainRun(settings, { out, engine });
/** Training that leaves the weights as they are. */
const STILL = { epochs: 1, learningRate: 1e-20 };

const random = new Random(0);
const table = (names, centre, header = 'x,y,label') =>
  [
    header,
    ...Array.from({ length: 90 }, (_, i) => [
      centre + 10 * (i % names.length) + 5 * random.uniform(),
      random.uniform(),
      names[i % names.length],
    ]),
  ].join('\n');
const home = scratch({
  'first.csv': table(['a', 'b'], 100),
  'moved.csv': table(['a', 'b'], 103),
  'three.csv': table(['p', 'q', 'r'], 100),
});
cpSync(join(home, 'first.csv'), join(home, 'copy.csv'));
const from = join(home, 'first');
const source = await trained(
  {
    dataset: join(home, 'first.csv'),
    recipe: 'tuned',
    model: 'ncp',
    omega: 2,
    degree: 2,
    width: 6,
    epochs: 20,
    learningRate: 0.02,
  },
  from,
);

test('one epoch wins back most of what compression lost', async () => {
  const { folder, record } = await trained({});
  const smaller = scratch();
  const { after } = await compressRun(folder, smaller, { rank: 8 }, { engine });
  const tuned = (await trained({ from: smaller, epochs: 1 })).record;
  const [whole, lost, regained] = [record, after, tuned].map(({ metrics }) => metrics.testAccuracy);
  expect([tuned.settings.rank, tuned.parameters]).toEqual([8, after.parameters]);
  expect(whole - lost).toBeGreaterThan(0.05);
  expect((regained - lost) / (whole - lost)).toBeGreaterThan(0.6);
});

test('a run takes the weights, the model and the data of its source', async () => {
  const { folder, record } = await trained({ from, ...STILL });
  expect(record.settings).toMatchObject({
    dataset: source.record.settings.dataset,
    model: 'ncp',
    omega: 2,
    width: 6,
    epochs: 1,
  });
  expect([record.metrics.testAccuracy, record.id === source.record.id]).toEqual([
    source.record.metrics.testAccuracy,
    false,
  ]);
  const [own, theirs] = [(await readRun(folder)).weights, (await readRun(from)).weights];
  expect(own['block1/U2']).toBeAllClose(theirs['block1/U2']);
});

test('on a table with another range, the model starts as the same function of the raw features', async () => {
  const { folder } = await trained({ from, dataset: join(home, 'moved.csv'), ...STILL });
  const rows = tf.tensor([
    [102, 0.3],
    [113, 0.9],
  ]);
  const lead = async (run) => (await loadRun(run)).model.predict(rows).argMax(1).arraySync();
  expect([await lead(folder), await lead(from)]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  const { model } = await loadRun(folder);
  expect(model.layers[0].apply(rows)).toBeAllClose((await loadRun(from)).model.layers[0].apply(rows), {
    atol: 1e-4,
  });
});

test('a run is never tested on examples that the run it starts from has learnt, in whatever file they come', async () => {
  const rows = Array.from({ length: 220 }, () => [
    ...Array.from({ length: 12 }, () => random.uniform()),
    'ab'[random.integer(2)],
  ]);
  const names = [...'abcdefghijkl', 'label'];
  const csv = (some, order = (row) => row) => [names, ...some].map((row) => order(row).join()).join('\n');
  const folder = scratch({
    'noise.csv': csv(rows.slice(0, 200)),
    'more.csv': csv(rows.toReversed(), (row) => row.toReversed()),
  });
  const settings = { recipe: 'tuned', degree: 3, width: 64, epochs: 60, learningRate: 0.02, weightDecay: 0 };
  const first = await trained({ ...settings, dataset: join(folder, 'noise.csv') });
  expect(first.record.metrics.trainAccuracy).toBeGreaterThan(0.97);
  const next = await trained({ from: first.folder, dataset: join(folder, 'more.csv'), ...STILL });
  const { metrics, data } = next.record;
  expect([data.train, data.test, data.preparation.learnt]).toEqual([176, 44, 160]);
  // The columns are in another order, and it still knows the rows that it learnt.
  expect([metrics.trainAccuracy > 0.85, metrics.testAccuracy < 0.7]).toEqual([true, true]);
  rmSync(join(folder, 'noise.csv'));
  expect((await evaluateRun(next.folder, {}, { engine })).confusion).toEqual(next.record.confusion);
});

test('a model goes on under another task, with a new head', async () => {
  const rows = Array.from({ length: 90 }, () => [100 + 15 * random.uniform(), random.uniform()]);
  const dataset = join(
    scratch({ 'sizes.csv': `y,size,x\n${rows.map(([x, y]) => [y, 3 * x, x]).join('\n')}` }),
    'sizes.csv',
  );
  const { folder, record } = await trained({
    from,
    dataset,
    labelColumn: 'size',
    epochs: 60,
    learningRate: 0.02,
  });
  expect(record.metrics.testR2).toBeGreaterThan(0.9);
  expect((await evaluateRun(folder, {}, { engine })).rmse).toBeAllClose(record.metrics.testRmse);
});

test('a test set that repeats training examples is named', async () => {
  const lines = readFileSync(join(home, 'first.csv'), 'utf8').split('\n');
  const { notes } = await loadDataset(
    scratch({ 'train.csv': lines.join('\n'), 'test.csv': lines.slice(0, 31).join('\n') }),
  );
  expect(notes.at(-1)).toMatch(/30 of the 30 test examples equal a training example/);
});

test('a frozen base stays frozen and keeps its weights, and a layer that loses its arguments is refused', async () => {
  const base = tf.sequential({
    layers: [tf.layers.dense({ inputShape: [2], units: 3, activation: 'tanh' })],
  });
  base.trainable = false;
  const model = tf.sequential({ layers: [base, tf.layers.dense({ units: 3 })] });
  const [out, dataset] = [scratch(), join(home, 'three.csv')];
  expect((await storeRun(model, out, { dataset }, { engine })).parameters).toBe(12);
  const { weights } = await readRun((await trained({ from: out, recipe: 'tuned', epochs: 2 })).folder);
  expect(Object.values(weights).filter(({ shape }) => `${shape}` === '2,3')).toBeAllClose(
    base.getWeights()[0],
  );
  class Times extends tf.layers.Layer {
    static className = 'Times';
    constructor({ factor = 1 }) {
      super({});
      this.call = ([x]) => x.mul(factor);
    }
  }
  tf.serialization.registerClass(Times);
  model.add(new Times({ factor: -1 }));
  await expect(storeRun(model, scratch(), { dataset }, { engine })).rejects.toThrow(
    /other outputs once it is saved and rebuilt/,
  );
});

test('other classes get a new head on the old body', async () => {
  const { folder } = await trained({ from, dataset: join(home, 'three.csv'), ...STILL });
  const [own, theirs] = [(await readRun(folder)).weights, (await readRun(from)).weights];
  expect(own['block1/C'].shape).toEqual([3, 6]);
  expect(own['block1/S2']).toBeAllClose(theirs['block1/S2']);
});

test.each([
  [{ width: 7 }, /width cannot be chosen, since the run that it starts from sets it/],
  [{ rank: 2 }, /rank cannot be chosen/],
  [{ model: 'ncp-skip' }, /model cannot be chosen/],
  [{ keep: 0.5 }, /keep needs factors.*Compress that run first/],
  [{ testShare: 0.5 }, /tested on examples that it has learnt/],
  [{ patience: 2 }, /patience would score the model on examples that the run that it starts from has learnt/],
  [{ dataset: join(home, 'copy.csv'), testShare: 0.5 }, /tested on examples that it has learnt/],
  [{ dataset: 'fashion-mnist-small' }, /takes 2 features, but this data has 28 × 28 × 1 pixels/],
  [{ from: join(home, 'nowhere') }, /from must be the folder of a run/],
])('%j is refused', async (settings, message) => {
  await expect(trained({ from, ...settings })).rejects.toThrow(message);
});

test('a study starts from a run beside its file, and trains again when that run changes', async () => {
  const study = join(home, 'study.yaml');
  const own = { dataset: join(home, 'first.csv'), recipe: 'tuned', degree: 2, width: 4, epochs: 2 };
  writeFileSync(study, 'base: { from: own, epochs: 1, learningRate: 1e-20 }\ngrid: { seed: [0, 1] }');
  const { record } = await trained(own, join(home, 'own'));
  const manifest = await planStudy(study);
  const states = await runStudy(manifest, scratch());
  expect(states.map((state) => state.record.confusion)).toEqual([record.confusion, record.confusion]);
  await trainRun({ ...own, seed: 5 }, { out: join(home, 'own'), overwrite: true, engine });
  expect((await planStudy(study)).jobs[0].id).not.toBe(manifest.jobs[0].id);
});

const data = await loadDataset(join(home, 'three.csv'));
const chebyshev = {
  name: 'chebyshev',
  next: ({ h, x, states }) => h.times(x.times(2)).minus(states.at(-2) ?? 1),
};

test.each([
  ['chebyshev', () => buildModel({ model: chebyshev, inputShape: [2], classes: 3, degree: 3, width: 8 })],
  [
    'layers',
    () =>
      tf.sequential({
        layers: [
          tf.layers.dense({ inputShape: [2], units: 8, activation: 'tanh' }),
          tf.layers.batchNormalization(),
          tf.layers.dense({ units: 3 }),
        ],
      }),
  ],
])('a %s model that a program trained becomes a run, which can be trained on', async (name, make) => {
  const model = make();
  const options = {
    data: batched(data.train, { batchSize: 8, seed: 0 }),
    epochs: 15,
    learningRate: 0.03,
    optimizer: adamw(),
    engine,
  };
  const result = await train(model, options);
  const out = scratch();
  const record = await storeRun(model, out, { dataset: join(home, 'three.csv') }, { result, engine });
  const { confusion, accuracy } = await evaluate(model, batched(data.test), { engine });
  expect([record.settings.model, record.history.length, accuracy > 0.8]).toEqual([name, 15, true]);
  expect((await evaluateRun(out, {}, { engine })).confusion).toEqual(confusion);
  expect(
    (await trained({ from: out, recipe: 'tuned', ...STILL })).record.metrics.testAccuracy,
  ).toBeGreaterThan(0.8);
  const proof = certifyRun(out, { epsilon: 0 }, { engine });
  if (name === 'layers') await expect(proof).rejects.toThrow(/not a fully connected polynomial/);
  else expect((await proof).points[0].certifiedAccuracy).toBe(accuracy);
  await expect(storeRun(model, scratch(), { dataset: join(home, 'first.csv') })).rejects.toThrow(
    /to \[3\], but the data needs \[2\] to \[2\]/,
  );
});

test('a checkpoint whose end is zeros is noticed, and so is a data file that has changed', async () => {
  const folder = scratch({ 'data.csv': readFileSync(join(home, 'first.csv')) });
  const [settings, out] = [
    { dataset: join(folder, 'data.csv'), recipe: 'tuned', width: 4 },
    join(folder, 'run'),
  ];
  const onEpoch = () => expect.unreachable('stopped');
  await expect(trainRun(settings, { out, engine, onEpoch })).rejects.toThrow('stopped');
  writeFileSync(settings.dataset, readFileSync(join(home, 'moved.csv')));
  await expect(trained(settings, out)).rejects.toThrow(/data.csv has changed since it started/);
  writeFileSync(settings.dataset, readFileSync(join(home, 'first.csv')));
  const bytes = readFileSync(join(out, 'checkpoint.safetensors'));
  writeFileSync(join(out, 'checkpoint.safetensors'), bytes.fill(0, bytes.length - 16));
  await expect(trained(settings, out)).rejects.toThrow(/checkpoint.safetensors is damaged: its checksum/);
});
