// No command loses work, and no failure looks like success.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  linkSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { readRun } from '@polynet/store';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { BIN, json, polynet, start } from './polynet.ts';

const rows = Array.from(
  { length: 60 },
  (_, i) => `${Math.sin(i).toFixed(3)},${(i % 3) + Math.cos(i) / 4},${1 + (i % 3)}`,
);
const TABLE = `a,b,label\n${rows.join('\n')}\n`;
const TRAIN = 'train --dataset t.csv --recipe tuned --degree 2 --width 4 --engine cpu';
const home = scratch({
  't.csv': TABLE,
  'new.csv': TABLE,
  'tables/train.csv': TABLE,
  'tables/test.csv': TABLE,
});
const read = (...path) => readFileSync(join(home, ...path));
const copyOfRun = (name) => {
  cpSync(join(home, 'run'), join(home, name), { recursive: true });
  return name;
};
beforeAll(() => json(home, `${TRAIN} --learning-rate 0.03 --out run`));

test('train --overwrite, killed at each file operation in turn, leaves one whole run', async () => {
  const again = (out) => `${TRAIN} --epochs 2 --seed 1 --overwrite --out ${out}`;
  const preload = `--require ${JSON.stringify(join(import.meta.dirname, 'kill-at.cjs'))}`;
  const seen = [];
  for (let code = null; code === null; ) {
    const out = copyOfRun(`killed-${seen.length}`);
    const env = { NODE_OPTIONS: preload, KILL_IN: out, KILL_AT: seen.length + 1 };
    ({ code } = await start(again(out).split(' '), { cwd: home, env }).ended);
    seen.push(await readRun(join(home, out)));
  }
  const [before, after] = [await readRun(join(home, 'run')), seen.at(-1)];
  expect(after.weights).not.toEqual(before.weights);
  for (const { record, weights } of seen)
    expect(weights).toEqual([before, after][record.settings.seed].weights);
  expect(seen.map(({ record }) => record.settings.seed).join('')).toMatch(/^0{6,}1{3,}$/);
  // The next command puts right the state in which the record is new and the weights' file is still the old one.
  const half = `killed-${seen.findIndex(({ record }) => record.settings.seed === 1)}`;
  expect(readdirSync(join(home, half))).toContain('weights.next.safetensors');
  await polynet(home, `${TRAIN} --out ${half}`);
  expect(read(half, 'weights.safetensors')).toEqual(read(`killed-${seen.length - 1}`, 'weights.safetensors'));
});

test('a run that diverges never replaces a finished one', async () => {
  const out = copyOfRun('kept');
  const wild = '--optimizer sgd --clip-norm none --learning-rate 1e20';
  const { code, stderr } = await polynet(home, `${TRAIN} ${wild} --overwrite --out ${out}`);
  expect([code, stderr]).toEqual([3, expect.stringContaining('keeps the finished run')]);
  expect(readdirSync(join(home, out)).map((name) => read(out, name))).toEqual([
    read('run/run.json'),
    read('run/weights.safetensors'),
  ]);
});

test('no command writes over its input, the data or a file of a run', async () => {
  linkSync(join(home, 'new.csv'), join(home, 'hard.csv'));
  symlinkSync(join(home, 'run'), join(home, 'alias'), 'junction');
  const contents = () =>
    ['t.csv', 'new.csv', 'run/run.json', 'run/weights.safetensors'].map((name) => read(name));
  const before = contents();
  for (const [line, message] of [
    ['predict run new.csv --out new.csv', /would replace the input new.csv/],
    ['predict run new.csv --out hard.csv', /would replace the input new.csv/],
    ['predict run new.csv --out t.csv', /would replace the input .*t.csv/],
    ['predict run new.csv --out alias/run.json', /a run's own file/],
    ['predict run new.csv --out run', /is a folder/],
    ['predict run tables --out tables/test.csv', /would replace the input tables.test.csv/],
    ['predict run tables --out tables/train.csv', /would replace the input tables.train.csv/],
    ['export run --format onnx --out t.csv', /would replace the input/],
    ['export run --out run/checkpoint.safetensors', /a run's own file/],
    ['compress run --rank 1 --out alias', /would replace the input run/],
    ['train --from run --out alias', /would replace the input/],
  ]) {
    const { code, stderr } = await polynet(home, `${line} --overwrite`);
    expect([code, stderr], line).toEqual([1, expect.stringMatching(message)]);
  }
  expect(contents()).toEqual(before);
});

test('report keeps a page that it did not write, and replaces its own', async () => {
  const out = copyOfRun('reported');
  writeFileSync(join(home, out, 'report.html'), 'mine');
  const paths = [(await json(home, `report ${out}`)).report, (await json(home, `report ${out}`)).report];
  expect(paths).toEqual(Array(2).fill(expect.stringMatching(/report-2\.html$/)));
  expect(String(read(out, 'report.html'))).toBe('mine');
});

test('a folder of runs with one identity shows the figures of each, and names a damaged one', async () => {
  for (const name of ['a', 'b', 'c', 'd', 'e']) copyOfRun(`loose/${name}`);
  const record = JSON.parse(read('run/run.json'));
  const other = {
    ...record,
    engine: { name: 'eager', device: '' },
    metrics: { testAccuracy: 0.25, trainAccuracy: 0.5 },
  };
  writeFileSync(join(home, 'loose/b/run.json'), JSON.stringify(other));
  writeFileSync(join(home, 'loose/c/run.json'), '');
  rmSync(join(home, 'loose/d/weights.safetensors'));
  renameSync(join(home, 'loose/e/run.json'), join(home, 'loose/e/checkpoint.safetensors'));
  const { runs, notes } = await json(home, 'report loose');
  expect(runs.map(({ status }) => status)).toEqual(['finished', 'finished', 'damaged']);
  expect(runs.slice(0, 2).map(({ testAccuracy }) => testAccuracy)).toEqual([
    record.metrics.testAccuracy,
    0.25,
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/c.run.json cannot be read/),
    expect.stringMatching(/e has not finished/),
  ]);
});

test('a study names each damaged run, and trains it again', async () => {
  const study =
    'base: { dataset: t.csv, recipe: tuned, degree: 2, width: 4, epochs: 2 }\ngrid: { seed: [0, 1, 2, 3, 4] }\nattacks: [{ attack: fgsm }]';
  writeFileSync(join(home, 'study.yaml'), study);
  const first = await json(home, 'run study.yaml --out study');
  const file = (i, name) => join(home, 'study/runs', first.runs[i].id, name);
  const weights = () => first.runs.map((_, i) => readFileSync(file(i, 'weights.safetensors')));
  const before = weights();
  const attack = file(3, readdirSync(file(3, '.'))[0]);
  const measured = readFileSync(attack);
  writeFileSync(file(0, 'run.json'), '');
  rmSync(file(1, 'weights.safetensors'));
  writeFileSync(file(2, 'weights.safetensors'), Buffer.from(before[2]).fill(0, before[2].length - 16));
  writeFileSync(attack, '{ "format": 1 }');
  expect((await json(home, 'status study')).runs.slice(0, 2)).toMatchObject([
    { status: 'damaged', problem: expect.stringMatching(/run.json cannot be read/) },
    { status: 'damaged', problem: expect.stringMatching(/weights.safetensors is missing/) },
  ]);
  const { stdout, stderr } = await polynet(home, 'run study.yaml --out study --json');
  expect(stderr.match(/seed=\d(?= is trained again)/g)).toEqual(['seed=0', 'seed=1', 'seed=2']);
  expect(JSON.parse(stdout)).toMatchObject({ finished: 5, reused: 1 });
  expect([weights(), readFileSync(attack)]).toEqual([before, measured]);
});

test('a target is the class of that name', async () => {
  const rate = async (target) => (await json(home, `attack run --epsilon 0 --target ${target}`)).target;
  expect(await rate(1)).toBe('1');
  // Class 2 lies between the others, so only from there are both a short way off.
  const taken = async (target) =>
    (await json(home, `attack run --attack bim --epsilon 0.3 --target ${target}`)).targetRate;
  expect(await taken(2)).toBeGreaterThan(await taken(1));
  expect((await polynet(home, 'attack run --target 0')).stderr).toMatch(
    /--target must be one of the classes 1, 2, 3, got 0/,
  );
});

test.runIf(existsSync('/dev/full'))('a result that cannot be written is an error', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'status', 'run', '--json'], {
    cwd: home,
    stdio,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*standard output: ENOSPC[^\n]*\n$/)]);
});

test.runIf(process.platform !== 'win32')('a deleted working folder is named', () => {
  const script = 'rmdir "$PWD" && exec "$@" train --epochs 1';
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN], {
    cwd: scratch(),
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stderr]).toEqual([
    1,
    'error: The working folder has been deleted. Change to one that exists.\n',
  ]);
});

test('a result that is longer than a string can be is printed whole', () => {
  const script = `
    const { printResult } = await import('${new URL('../dist/output.js', import.meta.url)}');
    await printResult({ json: true }, { rows: Array(600).fill('x'.repeat(1e6)) }, () => '');`;
  const path = join(scratch(), 'long.json');
  const { status } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    stdio: ['ignore', openSync(path, 'w'), 'inherit'],
  });
  expect([status, Math.floor(statSync(path).size / 1e6)]).toEqual([0, 600]);
  rmSync(path);
});
