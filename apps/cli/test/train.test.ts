import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnose } from '@polynet/engine/manage';
import { beforeAll, describe, expect, test } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import { json, polynet, start } from './polynet.ts';

const SMALL = '--degree 3 --width 24 --epochs 2 --train-limit 1500 --test-limit 200 --learning-rate 0.005';
const home = scratch();
const weights = (run) => readFileSync(join(home, run, 'weights.safetensors'));
let trained;
beforeAll(async () => {
  trained = await json(home, `train ${SMALL} --engine cpu --out first`);
});

test('train prints one JSON object and leaves a record and weights', () => {
  expect(trained).toMatchObject({ status: 'finished', engine: 'cpu', parameters: 3 * 24 * 784 + 250 });
  expect(Math.min(trained.testAccuracy, trained.trainAccuracy)).toBeGreaterThan(0.6);
  expect(readdirSync(join(home, 'first'))).toEqual(['run.json', 'weights.safetensors']);
});

test.each(['train', 'attack', 'export'])('the stored help of %s is that of its real flags', async (name) => {
  const [stored, real] = await Promise.all([
    polynet(home, `${name} --help`),
    polynet(home, `${name} --json --help`),
  ]);
  expect(stored).toEqual({ ...real, code: 0, stdout: expect.stringContaining('--plugin <file>') });
  expect(stored.stdout).toBe(real.stdout);
});

test('an equal run has equal bytes, and a run is replaced only when asked', async () => {
  const table = await polynet(home, `train ${SMALL} --engine cpu --seed 0 --out second`);
  expect(table.stdout).toContain(`${(100 * trained.testAccuracy).toFixed(2)}%`);
  expect(table.stderr).toMatch(/^Training ccp.*\nEpoch 1: .*\nEpoch 2: .*\n$/);
  expect(await polynet(home, `train ${SMALL} --seed 1 --out second`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/already holds a run.*--overwrite/),
  });
  expect(weights('second').equals(weights('first'))).toBe(true);
  await json(home, `train ${SMALL} --seed 1 --out second --overwrite`);
  expect(weights('second').equals(weights('first'))).toBe(false);
});

test('attack starts from the accuracy of the run, and reads fractions and lists', async () => {
  const { cleanAccuracy, robustAccuracy, points } = await json(
    home,
    'attack first --attack pgd --steps 5 --step-size 2/255 --epsilon 0,8/255',
  );
  expect([cleanAccuracy, points[0].robustAccuracy]).toEqual([trained.testAccuracy, trained.testAccuracy]);
  expect(points[1]).toMatchObject({ epsilon: 8 / 255, steps: 5, robustAccuracy });
  expect(robustAccuracy).toBeLessThan(cleanAccuracy - 0.05);
});

test('certify proves no more than an attack leaves', async () => {
  const [{ certifiedAccuracy }, { robustAccuracy }] = await Promise.all(
    ['certify first', 'attack first --attack apgd --steps 10'].map((line) =>
      json(home, `${line} --epsilon 0.002 --test-limit 100`),
    ),
  );
  expect(certifiedAccuracy).toBeGreaterThan(0.3);
  expect(certifiedAccuracy).toBeLessThanOrEqual(robustAccuracy);
});

test('inspect and compress agree on the energy of a rank', async () => {
  const { degree, spectra, signals, eigenvalues } = await json(home, 'inspect first --images eigen.png');
  expect([degree, spectra.length, signals.length, eigenvalues.length]).toEqual([3, 3, 3, 10]);
  expect(readFileSync(join(home, 'eigen.png'), 'latin1')).toMatch(/^.PNG/);
  const squares = (values) => values.reduce((sum, value) => sum + value ** 2, 0);
  const smaller = await json(home, 'compress first --rank 12 --out smaller');
  expect(smaller.energy).toBeAllClose(
    Math.min(...spectra.map(({ values }) => squares(values.slice(0, 12)) / squares(values))),
  );
  expect(smaller.parameters).toBe(3 * 12 * (784 + 24) + 250);
  expect(smaller.testAccuracy).toBeGreaterThan(trained.testAccuracy - 0.1);
  expect((await json(home, 'attack smaller --epsilon 0')).cleanAccuracy).toBe(smaller.testAccuracy);
});

test('decompose writes factors that it will not replace unasked', async () => {
  const file = join(import.meta.dirname, '../../../packages/datasets/fixtures/npy/f4.npy');
  const found = await json(home, 'decompose --rank 3 --out factors', file);
  expect(found).toMatchObject({ converged: true, shape: [2, 3, 4], missing: 0 });
  expect(found.relativeError).toBeLessThan(1e-6);
  expect(readdirSync(join(home, 'factors'))).toEqual([
    'factor0.npy',
    'factor1.npy',
    'factor2.npy',
    'weights.npy',
  ]);
  expect((await polynet(home, 'decompose --rank 2 --out factors', file)).stderr).toMatch(
    /factor0.npy already exists/,
  );
});

test('a run that diverges is recorded with its step and a remedy', async () => {
  const { code, stdout, stderr } = await polynet(
    home,
    'train --recipe thesis --width 16 --loss mse --clip-norm none --learning-rate 1000 --train-limit 640 --out bad --json',
  );
  expect([code, JSON.parse(stdout).status]).toEqual([3, 'diverged']);
  expect(stderr).toMatch(/diverged at step \d.*--learning-rate/);
  expect((await polynet(home, 'attack bad')).stderr).toMatch(/diverged at step \d, so it has no weights/);
});

describe('one clear message, and no work', () => {
  writeFileSync(join(home, 'train-images-idx3-ubyte'), 'x');
  writeFileSync(
    join(home, 'broken.npy'),
    Buffer.from(
      "\x93NUMPY\x01\x00\x40\x00{'descr': '<f8', 'fortran_order': False, 'shape': (9999, 9999)}\n",
      'latin1',
    ),
  );
  test.concurrent.each([
    ['train --degre 3', /unknown option '--degre'\s+\(Did you mean --degree\?\)/],
    ['train --degree two', /--degree must be a whole number from 1 to 256, got "two"/],
    ['train --learning-rate 0,01', /--learning-rate must be a number that is above 0/],
    ['train --model cpp', /--model must be one of .* Did you mean ccp\?/],
    ['train --rank 300', /--rank must be from 1 to 256/],
    ['train --width 900000 --degree 200', /141,129,000,010 parameters needs about .* GB of memory/],
    ['train --dataset mnist --data-dir .', /incomplete: it lacks train-labels-idx1-ubyte/],
    ['train --engine cpu --require-gpu', /A GPU was required/],
    ['train --out train-images-idx3-ubyte/run', /cannot be written to/],
    ['attack nowhere', /The run folder nowhere does not exist/],
    ['attack first --epsilon -1', /--epsilon must be a number that is at least 0, got -1/],
    ['compress first --rank 25 --out runs/x', /rank must be a whole number from 1 to 24, got 25/],
    ['decompose broken.npy --rank 2', /broken.npy is damaged: its header promises/],
    ['run demo --set epoch=1', /--set: epoch is not a known key. The nearest is epochs/],
  ])('%s', async (line, message) => {
    const { code, stdout, stderr } = await polynet(home, line);
    expect([code, stdout, existsSync(join(home, 'runs'))]).toEqual([1, '', false]);
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/^error: [^\n]*\n(\(Did you mean.*\n)?$/);
  });
});

test.runIf(process.platform === 'linux')(
  'an engine that cannot run is an error, and doctor gives the same reason',
  async () => {
    const env = { VK_ICD_FILENAMES: '/nonexistent.json', VK_DRIVER_FILES: '/nonexistent.json' };
    const { engines, auto } = JSON.parse((await start(['doctor', '--json'], { env }).ended).stdout);
    const webgpu = engines.find(({ name }) => name === 'webgpu');
    expect([webgpu.works, engines[0], auto === 'webgpu']).toMatchObject([
      false,
      { name: 'cpu', works: true },
      false,
    ]);
    expect(await start(['train', '--engine', 'webgpu'], { cwd: home, env }).ended).toMatchObject({
      code: 1,
      stderr: `error: ${webgpu.problem}\n`,
    });
  },
);

const native = await diagnose('tensorflow');
test.runIf(needs('the tensorflow engine', native.works, native.problem))(
  'the tensorflow engine needs no help to start, and agrees with cpu',
  async () => {
    const found = await json(home, `train ${SMALL} --engine tensorflow --out native`);
    expect(found.engine).toBe('tensorflow');
    expect(found.testAccuracy).toBeAllClose(trained.testAccuracy, { atol: 0.011 });
  },
);
