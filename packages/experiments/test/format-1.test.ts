// The fixtures were written by the first release. They must never be regenerated: later releases open them as they are.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import identities from '../fixtures/format-1-runs/identities.json' with { type: 'json' };
import outputs from '../fixtures/format-1-runs/outputs.json' with { type: 'json' };
import {
  attackRun,
  evaluateRun,
  loadRun,
  planStudy,
  predictRun,
  readResults,
  trainRun,
} from '../src/index.ts';
import { planRun } from '../src/run/plan.ts';

const STUDY = join(import.meta.dirname, '../fixtures/format-1');
const RUNS = join(import.meta.dirname, '../fixtures/format-1-runs');
const engine = await createEngine('cpu');
const rows = tf.tensor([
  [1010, 0.01, 0],
  [1060, 0.05, 0.2],
]);
const images = tf.tensor(
  Array.from({ length: 2 * 784 }, (_, i) => ((i * 7) % 11) / 10),
  [2, 28, 28, 1],
);

test('a study opens whole, and its run still has its scores', async () => {
  const [{ status, record, attacks, spectra }] = Object.values((await readResults(STUDY)).runs);
  const run = join(STUDY, 'runs', readdirSync(join(STUDY, 'runs'))[0]);
  const { cleanAccuracy, points } = await attackRun(run, { attack: 'fgsm', epsilon: 0.02 });
  expect([status, Object.keys(spectra)]).toEqual(['finished', ['A', 'B', 'BA']]);
  expect([cleanAccuracy, points[0].robustAccuracy]).toEqual([
    record.metrics.testAccuracy,
    Object.values(attacks)[0].points[0].robustAccuracy,
  ]);
});

test.each([
  ['table', rows, { dataDir: RUNS }],
  ['convolutional', images, {}],
  ['compressed', images, {}],
])('the %s run has its outputs and its scores', async (name, inputs, data) => {
  const folder = join(RUNS, name);
  const { model, record } = await loadRun(folder);
  const { logits, robustAccuracy, certifiedAccuracy } = outputs[name];
  expect(model.predict(inputs)).toBeAllClose(logits);
  expect(await evaluateRun(folder, {}, { engine, data })).toMatchObject({
    accuracy: record.metrics.testAccuracy,
    confusion: record.confusion,
  });
  const { points } = await attackRun(
    folder,
    { attack: 'fgsm', epsilon: 0.01, certify: true },
    { engine, data },
  );
  expect([points[0].robustAccuracy, points[0].certifiedAccuracy]).toEqual([
    robustAccuracy,
    certifiedAccuracy,
  ]);
});

test('the table run prepares rows as it did', async () => {
  const { predictions } = await predictRun(join(RUNS, 'table'), [join(RUNS, 'trees.csv')], { engine });
  expect(predictions.slice(0, 3).map((each) => each.probabilities)).toBeAllClose(outputs.table.probabilities);
});

test('an interrupted run goes on from its checkpoint to the weights of its best epoch', async () => {
  const { settings, id, losses, epoch, logits } = outputs.interrupted;
  const out = scratch();
  cpSync(join(RUNS, 'interrupted'), out, { recursive: true });
  const epochs = [];
  const { record } = await trainRun(
    { ...settings, recipe: 'tuned', dataset: join(RUNS, 'trees.csv') },
    { out, engine, onEpoch: (each) => epochs.push(each.epoch) },
  );
  expect([record.id, record.epoch, epochs]).toEqual([id, epoch, [4, 5, 6]]);
  expect(record.history.map(({ loss }) => loss)).toBeAllClose(losses, { rtol: 1e-3 });
  expect((await loadRun(out)).model.predict(rows)).toBeAllClose(logits);
});

test.each(identities.runs)('%s is still the identity of %j', async (id, settings) => {
  expect((await planRun(settings, identities.data)).id).toBe(id);
});

test("a study's runs and measurements keep their names", async () => {
  const { jobs } = await planStudy('demo');
  expect({ runs: jobs.map(({ id }) => id), attacks: Object.keys(jobs[0].attacks) }).toEqual(identities.demo);
});
