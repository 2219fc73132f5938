// An exported or loaded model gives `predict`'s answers on rows as the user has them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { readSafetensors } from '../../store/src/safetensors.ts';
import { exportRun, loadRun, predictRun, trainRun } from '../src/index.ts';

const ort = createRequire(import.meta.resolve('@polynet/engine'))('onnxruntime-node');
const engine = await createEngine('cpu');
const penguins = fileURLToPath(new URL('../../datasets/test/fixtures/penguins', import.meta.url));
const brief = { recipe: 'tuned', degree: 2, width: 8, epochs: 5 };

const file = (lines) => join(scratch({ 't.csv': lines.join('\n') }), 't.csv');
const recordsOf = ([names, ...lines]) =>
  lines.map((line) => Object.fromEntries(line.split(',').map((cell, i) => [names.split(',')[i], cell])));
const numberOf = (cell) => (cell === '' ? Number.NaN : Number(cell));
const probabilitiesOf = (logits) => tf.softmax(tf.tensor(logits.data, logits.dims));

/** A run on `dataset`, with the answers of `predict` on the table `lines`. */
async function trained(dataset, lines, settings = {}) {
  const run = join(scratch(), 'run');
  await trainRun({ dataset, ...brief, ...settings }, { out: run, engine });
  const { predictions } = await predictRun(run, [file(lines)], { engine });
  return { run, rows: recordsOf(lines), predictions, answers: predictions.map((each) => each.probabilities) };
}

async function onnxOf(run, options) {
  const out = join(scratch(), 'model.onnx');
  return { about: await exportRun(run, out, options), session: await ort.InferenceSession.create(out) };
}

/** Each column as the tensor that the file says it takes. */
function feedsOf({ inputMetadata }, rows) {
  const column = ({ name, type }) => {
    const cells = rows.map((row) => row[name]);
    return new ort.Tensor(type, type === 'string' ? cells : cells.map(numberOf));
  };
  return Object.fromEntries(inputMetadata.map((input) => [input.name, column(input)]));
}

describe('the penguins', async () => {
  const lines = [
    ...readFileSync(join(penguins, 'test.csv'), 'utf8').trim().split(/\r?\n/),
    'Adelie,Atlantis,40,18,190,3800,MALE,2008',
    'Adelie,,40,,190,3800,NA,',
  ];
  const { run, rows, answers } = await trained(penguins, lines);

  test('in ONNX take strings, and NaN for a gap', async () => {
    const { about, session } = await onnxOf(run);
    expect(session.inputNames).toEqual(lines[0].split(',').slice(1));
    expect(about.inputNames).toEqual(session.inputNames);
    expect(probabilitiesOf((await session.run(feedsOf(session, rows))).logits)).toBeAllClose(answers);
    expect(probabilitiesOf((await session.run(feedsOf(session, [rows[0]]))).logits)).toBeAllClose([
      answers[0],
    ]);
  });

  test('in a loaded run take records, and nothing is left behind', async () => {
    const before = tf.memory().numTensors;
    const { model, inputsOf } = await loadRun(run);
    expect(tf.tidy(() => tf.softmax(model.predict(inputsOf(rows))).arraySync())).toBeAllClose(answers);
    expect(() => inputsOf([{ island: 'Dream' }])).toThrow(/rows\[0\] has no bill_length_mm/);
    model.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  test('in TensorFlow.js take the position of each level, which the metadata gives', async () => {
    const { files } = await exportRun(run, join(scratch(), 'web'), { format: 'tfjs' });
    const [json, weights] = files.map((each) => readFileSync(each));
    const artifacts = await tf.io.getModelArtifactsForJSON(JSON.parse(json), async ([group]) => [
      group.weights,
      new Uint8Array(weights).buffer,
    ]);
    const model = await tf.loadLayersModel(tf.io.fromMemory(artifacts));
    const { columns, features } = model.getUserDefinedMetadata();
    const numbers = rows
      .slice(0, -2)
      .map((row) =>
        features.map(({ levels }, i) =>
          levels && row[columns[i]] ? levels.indexOf(row[columns[i]]) : numberOf(row[columns[i]]),
        ),
      );
    expect(tf.softmax(model.predict(tf.tensor(numbers)))).toBeAllClose(answers.slice(0, -2));
  });

  test('in safetensors describe each input of the weights', async () => {
    const { files, inputs } = await exportRun(run, join(scratch(), 'model.safetensors'));
    const { arrays } = await readSafetensors(files[0]);
    const w = (name) => tf.tensor(arrays[name].data, arrays[name].shape);
    const given = rows.slice(0, -2).map((row) =>
      inputs.map(({ kind, column, level, fill }) => {
        if (kind === 'number') return row[column] === '' ? fill : Number(row[column]);
        return Number(row[column] === (level ?? ''));
      }),
    );
    const z = tf.sub(given, w('standardize/mean')).div(w('standardize/deviation'));
    const [first, second] = [1, 2].map((n) => tf.matMul(z, w(`block1/U${n}`), false, true));
    const logits = tf.matMul(first.mul(second).add(first), w('block1/C'), false, true).add(w('block1/beta'));
    expect(tf.softmax(logits)).toBeAllClose(answers.slice(0, -2), { atol: 1e-3 });
  });
});

const random = new Random(0);

test('a table of numbers with a far outlier keeps one input, and is bent as in training', async () => {
  const rows = Array.from(
    { length: 200 },
    (_, i) => `${random.uniform() + (i % 2)},${random.uniform()},${i % 2}`,
  );
  const far = ['1e9,0.5,1', '2e9,0.5,1', '3e9,0.5,0'];
  const lines = ['a,b', '0.3,0.5', '2.2,0.1', '5,0.5', '1e9,0.5', '1e60,0.2', '-4,0.5'];
  const { run, rows: later, answers } = await trained(file(['a,b,label', ...rows, ...far]), lines);
  const { about, session } = await onnxOf(run);
  expect(about.features[0].tails).toBe(true);
  const inputs = new ort.Tensor(
    'float32',
    later.flatMap(({ a, b }) => [+a, +b]),
    [later.length, 2],
  );
  expect(probabilitiesOf((await session.run({ inputs })).logits)).toBeAllClose(answers);
});

test('columns may have any name, many levels, codes, and values that need an offset', async () => {
  const row = (i) =>
    `${1.7e9 + 50 * random.uniform() + 30 * (i % 2)},town${random.integer(130)},${[1, 2, 'a', 'b', 'c'][i % 5]},${i % 2}`;
  const names = 'logits,n1,/inputs';
  const dataset = file([`${names},label`, ...Array.from({ length: 800 }, (_, i) => row(i))]);
  const lines = [names, '1700000011,town3,1.0', '1700000070,nowhere,2', ',,7'];
  const { run, rows, answers } = await trained(dataset, lines);
  await expect(onnxOf(run)).rejects.toThrow(/float32 cannot tell apart the values of the feature logits/);
  const { about, session } = await onnxOf(run, { offsets: true });
  expect(about.features[1].other).toBe(true);
  const shifted = rows.map((each) => ({ ...each, logits: each.logits && each.logits - about.offsets[0] }));
  const [logits] = Object.values(await session.run(feedsOf(session, shifted)));
  expect(probabilitiesOf(logits)).toBeAllClose(answers);
  const { model, inputsOf } = await loadRun(run, { offsets: true });
  expect(tf.softmax(model.predict(inputsOf(rows)))).toBeAllClose(answers);
});

test.each([5000, 1e12])('a regression about %d gives its targets in their own units', async (level) => {
  const row = (i, x = random.uniform()) => `${x},${'uv'[i % 2]},${level + 40 * x + 9 * (i % 2)},${-x}`;
  const dataset = file(['x,kind,up,down', ...Array.from({ length: 100 }, (_, i) => row(i))]);
  const lines = ['x,kind', '0.1,u', '0.9,v', ',w'];
  const { run, rows, predictions } = await trained(dataset, lines, { labelColumn: 'up,down' });
  const needsOffsets = level > 1e9;
  if (needsOffsets)
    await expect(onnxOf(run)).rejects.toThrow(/cannot tell apart the values of this run's targets/);
  const { about, session } = await onnxOf(run, { offsets: needsOffsets });
  expect(about.targets).toEqual(['up', 'down']);
  const { data } = (await session.run(feedsOf(session, rows))).predictions;
  const found = Array.from(data, (value, i) => value + (about.targetOffsets?.[i % 2] ?? 0));
  expect(found).toBeAllClose(
    predictions.flatMap(({ values }) => values),
    { atol: 0.01, rtol: 0 },
  );
});

test('export names the output as the file does, beside a column of that name', async () => {
  const lines = [
    'x,predictions,y',
    ...Array.from({ length: 40 }, (_, i) => `${i / 7},${'ab'[i % 2]},${i / 3}`),
  ];
  const { run } = await trained(file(lines), lines, { task: 'regression', labelColumn: 'y' });
  const { about, session } = await onnxOf(run);
  expect([about.outputName, ...session.outputNames]).toEqual(['/predictions', '/predictions']);
});
