// The recipe fast, and runs with a basis or of square-net through the operations.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Random } from '@polynet/core';
import { head, loadDataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { readRun } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  attackRun,
  certifyRun,
  compressRun,
  exportRun,
  inspectRun,
  loadRun,
  storeRun,
  trainRun,
} from '../src/index.ts';
import { planRun } from '../src/run/plan.ts';

const ort = createRequire(import.meta.resolve('@polynet/engine'))('onnxruntime-node');
const engine = await createEngine('cpu');
const trained = (settings) => trainRun({ recipe: 'fast', ...settings }, { out: scratch(), engine });
const { inputs } = head((await loadDataset()).test, 3);
const pixels = Float32Array.from(inputs.data, (byte) => byte / 255);

describe.each([
  ['a basis', {}, 'block1/P', 0.8],
  ['square-net', { model: 'square-net', width: 4, epochs: 1 }, 'block1/stem', 0.65],
])('a run with %s', async (_, settings, fixed, least) => {
  const { folder, record } = await trained({ ...settings, testLimit: 500 });

  test('learns, and can be inspected', async () => {
    expect(record.metrics.testAccuracy).toBeGreaterThan(least);
    const { signals } = await inspectRun(folder, { engine });
    expect(signals.every(({ activation, gradient }) => activation > 0 && gradient > 0)).toBe(true);
    expect(signals).toHaveLength(record.settings.degree ?? 6);
  });

  test('gives the same logits when it is exported', async () => {
    const logits = (await loadRun(folder)).model.predict(tf.tensor(pixels, inputs.shape));
    const out = join(scratch(), 'model.onnx');
    await exportRun(folder, out);
    const session = await ort.InferenceSession.create(readFileSync(out));
    const outputs = await session.run({ [session.inputNames[0]]: new ort.Tensor(pixels, inputs.shape) });
    for (const [i, logit] of logits.dataSync().entries())
      expect(outputs[session.outputNames[0]].data[i]).toBeCloseTo(logit, 3);
  });

  test('passes its principal components on, unchanged, to a run that starts from it', async () => {
    const next = await trained({ from: folder, epochs: 1, trainLimit: 64 });
    const [before, after] = await Promise.all([folder, next.folder].map((each) => readRun(each)));
    expect(after.weights[fixed]).toEqual(before.weights[fixed]);
    expect(after.weights['block1/C']).not.toEqual(before.weights['block1/C']);
    expect(after.record.settings.basis).toBe(record.settings.basis);
  });

  if (!record.settings.basis) return;
  test('is attacked and certified in pixels, compressed and stored', async () => {
    const threat = { epsilon: [0, 0.002, 0.2], testLimit: 50 };
    const [clean, near, far] = (await attackRun(folder, { ...threat }, { engine })).points;
    const [, proved] = (await certifyRun(folder, threat, { engine })).points;
    expect(far.robustAccuracy).toBeLessThan(clean.robustAccuracy / 2);
    expect(proved.certifiedAccuracy).toBeGreaterThan(clean.robustAccuracy / 2);
    expect(proved.certifiedAccuracy).toBeLessThanOrEqual(near.robustAccuracy);
    const { after } = await compressRun(folder, scratch(), { rank: record.settings.basis }, { engine });
    expect(after.metrics.logLoss).toBeCloseTo(record.metrics.logLoss, 4);
    expect(after.settings.basis).toBeUndefined();
    await expect(trained({ from: folder, lipschitz: 1 })).rejects.toThrow('without factors');
    const { model } = await loadRun(folder);
    const { settings: kept } = await storeRun(
      model,
      scratch(),
      { dataset: record.settings.dataset },
      { engine },
    );
    expect([kept.basis, kept.rank]).toEqual([record.settings.basis, undefined]);
  });
});

/** A folder of 60 noisy images whose class says which half is the brighter, so that a mirror would change it. */
function halves(shape) {
  const [height, width, channels] = shape;
  const random = new Random(0);
  const labels = Int32Array.from({ length: 60 }, (_, i) => i % 2);
  const data = Uint8Array.from({ length: 60 * height * width * channels }, (_, i) => {
    const isLeft = Math.floor(i / channels) % width < width / 2;
    return (
      random.integer(120) +
      120 * Number(Number(isLeft) === labels[Math.floor(i / (height * width * channels))])
    );
  });
  const idx = (values, lengths) =>
    Uint8Array.of(0, 0, 8, lengths.length, ...lengths.flatMap((length) => [0, 0, 0, length]), ...values);
  return scratch({ 'images-idx4-ubyte': idx(data, [60, ...shape]), 'labels-idx1-ubyte': idx(labels, [60]) });
}

test.each([
  [[5, 7, 1], { model: 'square-net', width: 4, epochs: 20 }],
  [[1, 18, 3], { model: 'square-net-gelu', width: 4, epochs: 20 }],
  [[17, 30, 3], {}],
  [[2, 2, 1], {}],
])('fast learns a few images of shape %j', async (shape, settings) => {
  const { record } = await trained({ dataset: halves(shape), channelAxis: 'last', ...settings });
  expect(record.metrics.testAccuracy).toBeGreaterThan(0.8);
});

describe('the settings of fast', () => {
  const settingsOf = async (given, shape = [32, 32, 3], train = 50_000) => {
    const data = { hash: '', classes: ['a', 'b'], shape, train, test: 100 };
    return (await planRun({ recipe: 'fast', dataset: './mine', ...given }, data)).settings;
  };

  test('mirror only photographs', async () => {
    const flips = ['cifar-10', 'mnist', './mine'].flatMap((dataset) =>
      [{ model: 'square-net' }, { epochs: 20 }].map(
        async (given) => (await settingsOf({ dataset, ...given })).flipOrder,
      ),
    );
    expect(await Promise.all(flips)).toEqual(['alternating', 'alternating', ...Array(4).fill(undefined)]);
  });

  test('follow the size and the number of the images', async () => {
    const model = 'square-net';
    expect(await settingsOf({ model })).toMatchObject({ optimizer: 'muon', batchSize: 256, shift: 2 });
    expect(await settingsOf({ model }, [64, 64, 3])).toMatchObject({ batchSize: 64, shift: 4 });
    expect(await settingsOf({ model }, [8, 64, 1])).not.toHaveProperty('shift');
    expect(await settingsOf({}, [8, 8, 1])).toMatchObject({ basis: 32 });
    expect(await settingsOf({}, [32, 32, 3], 100)).toMatchObject({ basis: 25, batchSize: 32, epochs: 100 });
  });

  test.each([{ rank: 4 }, { keep: 0.5 }, { lipschitz: 1 }, { model: 'mlp' }, { basis: 'none' }])(
    'are those of tuned under %j, which leaves no basis',
    async (given) => {
      expect(await settingsOf(given)).toEqual({
        ...(await settingsOf({ ...given, recipe: 'tuned' })),
        recipe: 'fast',
      });
    },
  );

  test.each([
    [{}, [5], 'fast is for images'],
    [{ basis: 8, rank: 4 }, undefined, 'cannot go with a basis'],
    [{ basis: 5 }, [2, 2, 1], 'at most 4'],
    [{ basis: 8, model: 'square-net' }, undefined, 'does not apply to square-net'],
    [{ optimizer: 'muon' }, undefined, 'muon is for filters'],
    [{ cutout: 32 }, undefined, "below the images' side"],
    [{ shiftFill: 'reflection' }, undefined, 'needs a shift'],
  ])('refuse %j on the shape %j', async (given, shape, problem) => {
    await expect(settingsOf(given, shape)).rejects.toThrow(problem);
  });
});
