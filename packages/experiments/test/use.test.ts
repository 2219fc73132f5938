import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Random, sizeOf } from '@polynet/core';
import { createEngine, exportOnnx } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import {
  attackRun,
  certifyRun,
  evaluateRun,
  exportRun,
  loadRun,
  planStudy,
  predictRun,
  readResults,
  runStudy,
  trainRun,
} from '../src/index.ts';

const ort = createRequire(import.meta.resolve('@polynet/engine'))('onnxruntime-node');
const engine = await createEngine('cpu');

// A ring about a disc, in units of very different sizes.
const random = new Random(0);
const points = Array.from({ length: 200 }, (_, i) => {
  const [radius, angle] = [(i < 100 ? 0 : 2) + random.uniform(), 7 * random.uniform()];
  return [500 + 100 * radius * Math.cos(angle), (radius * Math.sin(angle)) / 100, i < 100 ? 'disc' : 'ring'];
});
const home = scratch({
  'rings.csv': `x,y,label\n${points.join('\n')}`,
  'new.csv': 'y,x\n0,500\n0.025,500\n0,790\n',
});
const [dataset, run] = [join(home, 'rings.csv'), join(home, 'run')];
const { record } = await trainRun({ dataset, recipe: 'tuned' }, { out: run, engine });
const raw = tf.tensor2d([
  [500, 0],
  [500, 0.025],
  [790, 0],
]);
const logits = (await loadRun(run)).model.predict(raw);

test('the recipe tuned learns a small table', () => {
  expect(record.metrics.testAccuracy).toBeGreaterThan(0.95);
});

test('predict prepares rows as training did, and a loaded run takes them in their own units', async () => {
  const { predictions } = await predictRun(run, [join(home, 'new.csv')], { engine });
  expect(predictions.map((each) => [each.row, each.class])).toEqual([
    [2, 'disc'],
    [3, 'ring'],
    [4, 'ring'],
  ]);
  expect(predictions.map((each) => each.probabilities)).toBeAllClose(tf.softmax(logits));
});

test('evaluate scores all of other data, but only the test rows of the data that it was trained on', async () => {
  const other = scratch({
    'copy.csv': readFileSync(dataset),
    'wrong.csv': 'label,x,y\nring,500,0\nring,790,0\n',
  });
  const own = { examples: 40, accuracy: record.metrics.testAccuracy, confusion: record.confusion };
  expect(await evaluateRun(run, {}, { engine })).toMatchObject(own);
  expect(await evaluateRun(run, { dataset: join(other, 'copy.csv') }, { engine })).toMatchObject(own);
  expect(await evaluateRun(run, { dataset: join(other, 'wrong.csv') }, { engine })).toMatchObject({
    confusion: [
      [0, 0],
      [1, 1],
    ],
  });
  await expect(evaluateRun(run, { dataset, labelColumn: 'nonsense' }, { engine })).rejects.toThrow(
    /nonsense/,
  );
  const reversed = join(scratch({ 'a.csv': points.toReversed().join('\n') }), 'a.csv');
  expect((await evaluateRun(run, { dataset: reversed }, { engine })).notes).toEqual([
    expect.stringMatching(/^160 of these 200/),
    expect.stringMatching(/^3 of 200 rows lie outside the training range/),
  ]);
  await expect(evaluateRun(run, { dataset: 'fashion-mnist-small' }, { engine })).rejects.toThrow(
    /the run takes 2 features/,
  );
});

test('a table is attacked and certified beyond the range of its training rows', async () => {
  const { points: found } = await attackRun(run, { epsilon: [0.01, 0.4], certify: true }, { engine });
  expect(found[0].certifiedAccuracy).toBeGreaterThan(0.8);
  expect(found[1].robustAccuracy).toBeLessThan(0.3);
  expect((await certifyRun(run, { epsilon: 0.01 }, { engine })).points[0].certifiedAccuracy).toBe(
    found[0].certifiedAccuracy,
  );
});

test('a study finds its table beside its file, and reuses its runs when both have moved', async () => {
  const study =
    'base: { dataset: rings.csv, recipe: tuned, epochs: 1, width: 4, testSnr: 50 }\nattacks: [{ attack: fgsm }]';
  const root = scratch({ 'a/study.yaml': study });
  cpSync(dataset, join(root, 'a/rings.csv'));
  await runStudy(await planStudy(join(root, 'a/study.yaml')), join(root, 'out'));
  renameSync(join(root, 'a'), join(root, 'b'));
  const { runs } = await readResults(join(root, 'out'), await planStudy(join(root, 'b/study.yaml')));
  const [[id, { status }]] = Object.entries(runs);
  expect(status).toBe('finished');
  await expect(evaluateRun(join(root, 'out/runs', id), {}, { engine })).rejects.toThrow(/dataDir/);
  expect(
    (await evaluateRun(join(root, 'out/runs', id), {}, { engine, data: { dataDir: join(root, 'b') } }))
      .examples,
  ).toBe(40);
});

async function inPlainOnnx(file, inputs) {
  const session = await ort.InferenceSession.create(file);
  return (await session.run({ inputs: new ort.Tensor(inputs.dataSync(), inputs.shape) })).logits.data;
}

test('an exported ONNX file gives our logits from raw features, and is not replaced unasked', async () => {
  const out = join(scratch(), 'model.onnx');
  expect(await exportRun(run, out)).toMatchObject({
    format: 'onnx',
    columns: ['x', 'y'],
    classes: ['disc', 'ring'],
  });
  expect(await inPlainOnnx(out, raw)).toBeAllClose(logits);
  await expect(exportRun(run, out)).rejects.toThrow(/already exists/);
  await expect(exportRun(run, join(run, 'weights.safetensors'), { overwrite: true })).rejects.toThrow(
    /run's own file/,
  );
});

test.each([
  { model: 'ccp', degree: 3, rank: 2, dropout: { keep: 0.5 } },
  { model: 'ncp-skip', degree: [{ degree: 2 }, { variant: 'ccp-bias', degree: 2 }] },
  { model: 'r-poly', degree: 2, width: 192 },
  { model: 'mlp', degree: 2 },
  { model: 'r-polynet' },
  { model: 'd-pdc' },
  { model: 'resnet18', stem: 'imagenet' },
])('$model in ONNX takes any number of examples', async (config) => {
  const standardization = { mean: [0.1, 0.2, 0.3], deviation: [2, 3, 4] };
  const model = buildModel({ inputShape: [8, 8, 3], classes: 3, width: 4, standardization, ...config });
  const file = exportOnnx((inputs) => model.apply(inputs), [8, 8, 3]);
  for (const shape of [
    [1, 8, 8, 3],
    [5, 8, 8, 3],
  ]) {
    const inputs = tf.tensor(random.fillUniform(new Float32Array(sizeOf(shape))), shape);
    const expected = model.predict(inputs);
    expect(await inPlainOnnx(file, inputs)).toBeAllClose(expected, {
      atol: 1e-4 * tf.max(tf.abs(expected)).arraySync(),
    });
  }
});

test('a function that mixes its examples is not exported', () => {
  expect(() => exportOnnx((inputs) => tf.div(inputs, inputs.shape[0]), [2])).toThrow(
    /each example on its own/,
  );
});

test('an exported TensorFlow.js model loads with its standardisation and classes', async () => {
  const { files } = await exportRun(run, join(scratch(), 'web'), { format: 'tfjs' });
  const [json, weights] = files.map((file) => readFileSync(file));
  const artifacts = await tf.io.getModelArtifactsForJSON(JSON.parse(json), async ([group]) => [
    group.weights,
    new Uint8Array(weights).buffer,
  ]);
  const model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
  expect(model.predict(raw)).toBeAllClose(logits);
  expect(model.getUserDefinedMetadata().classes).toEqual(['disc', 'ring']);
});

const python = process.env.POLYNET_PYTHON ?? 'python3';
test.runIf(
  needs(
    "Python's safetensors",
    spawnSync(python, ['-c', 'import safetensors.numpy']).status === 0,
    'Set POLYNET_PYTHON to a Python that has it.',
  ),
)('NumPy computes our logits from an exported safetensors file', async () => {
  const { files } = await exportRun(run, join(scratch(), 'model.safetensors'));
  const script = `
import json, sys, numpy, safetensors.numpy
w = safetensors.numpy.load_file(sys.argv[1])
z = (numpy.array(json.loads(sys.argv[2])) - w["standardize/mean"]) / w["standardize/deviation"]
x = z @ w["block1/U1"].T
for n in (2, 3, 4): x = x * (z @ w[f"block1/U{n}"].T) + x
print((x @ w["block1/C"].T + w["block1/beta"]).tolist())`;
  const { stdout, stderr } = spawnSync(python, ['-c', script, files[0], JSON.stringify(raw.arraySync())], {
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toBeAllClose(logits);
});
