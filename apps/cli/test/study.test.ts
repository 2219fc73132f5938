import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import { hasSlurm, json, polynet, start } from './polynet.ts';

// It uses every kind of state that a checkpoint must restore.
const home = scratch({
  'study.yaml': `
name: all state
base: { degree: 3, width: 24, epochs: 8, keep: 0.8, dropoutInEvaluation: true, trainSnr: 20, redrawNoise: true, shift: 1,
        patience: 8, trainLimit: 2500, testLimit: 100, engine: cpu }
grid: { seed: [0, 1] }
attacks: [{ attack: pgd, epsilon: [0.01, 0.03], steps: 3 }]
`,
  'tiny.json': JSON.stringify({
    base: { degree: 2, width: 8, epochs: 1, trainLimit: 300, testLimit: 50 },
    grid: { seed: [0, 1, 2] },
  }),
});
const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 5 });
const runsIn = (study) =>
  existsSync(join(home, study, 'runs'))
    ? readdirSync(join(home, study, 'runs')).map((id) => join(home, study, 'runs', id))
    : [];
const checkpointTimes = (study) =>
  runsIn(study)
    .map((run) => statSync(join(run, 'checkpoint.safetensors'), { throwIfNoEntry: false })?.mtimeMs)
    .filter(Boolean);

/** Every file of every run: JSON less the times, and the hash of anything else. */
function contents(study) {
  const read = (path) =>
    path.endsWith('.json')
      ? readFileSync(path, 'utf8').replace(/"seconds": [\d.e-]+/g, '')
      : createHash('sha256').update(readFileSync(path)).digest('hex');
  return runsIn(study).map((run) =>
    Object.fromEntries(readdirSync(run).map((name) => [name, read(join(run, name))])),
  );
}

let undisturbed;
beforeAll(async () => {
  const { stdout } = await polynet(home, 'run study.yaml --out alone');
  expect(stdout).toMatch(/Accuracy under attack[\s\S]*2 runs: 2 finished.\nReport: .*alone.report\.html\n$/);
  undisturbed = contents('alone');
  expect(undisturbed.map(Object.keys)).toEqual(
    Array(2).fill([expect.stringMatching(/^attack-/), 'run.json', 'weights.safetensors']),
  );
});

test('a study that is killed at several moments ends as one that is left alone', async () => {
  const anyFile = (pattern) =>
    runsIn('killed').some((run) => readdirSync(run).some((name) => pattern.test(name)));
  const newCheckpoint = (before) => checkpointTimes('killed').some((time) => !before.includes(time));
  const moments = [
    { signal: 'SIGKILL', group: true, reached: () => anyFile(/^\.lock$/) },
    { signal: 'SIGKILL', group: true, reached: newCheckpoint },
    { signal: 'SIGINT', group: true, reached: newCheckpoint },
    { signal: 'SIGKILL', group: false, reached: newCheckpoint },
    { signal: 'SIGKILL', group: true, reached: (before) => anyFile(/partial$/) || newCheckpoint(before) },
    { signal: 'SIGKILL', group: true, reached: () => anyFile(/^run\.json$/) },
  ];
  const epochs = [];
  for (const { signal, group, reached } of moments) {
    const before = checkpointTimes('killed');
    const { child, ended } = start(['run', 'study.yaml', '--out', 'killed'], { cwd: home });
    await until(() => reached(before));
    process.kill(group ? -child.pid : child.pid, signal);
    expect((await ended).code).toBe(signal === 'SIGINT' ? 130 : null);
    epochs.push((await json(home, 'status killed')).runs.reduce((sum, run) => sum + run.epochs, 0));
  }
  // Each start went on from where the last one stopped.
  expect(epochs.slice(1, 4).every((count, i) => count > epochs[i] && count < 16)).toBe(true);
  expect(await json(home, 'run study.yaml --out killed')).toMatchObject({ status: 'finished', finished: 2 });
  expect(contents('killed')).toEqual(undisturbed);
});

test('a run that was killed just after it stored its record keeps no checkpoint or lock', async () => {
  cpSync(join(home, 'alone'), join(home, 'late'), { recursive: true });
  for (const run of runsIn('late')) {
    cpSync(join(run, 'weights.safetensors'), join(run, 'checkpoint.safetensors'));
    writeFileSync(join(run, '.lock'), '');
  }
  // One run still needs a worker, and the other none.
  rmSync(join(runsIn('late')[0], Object.keys(undisturbed[0])[0]));
  expect(await json(home, 'run study.yaml --out late')).toMatchObject({ finished: 2 });
  expect(contents('late')).toEqual(undisturbed);
});

test('two processes on one folder share its runs, and train each once', async () => {
  const seen = new Map();
  const watch = setInterval(() => {
    for (const run of runsIn('shared')) {
      const found = statSync(join(run, 'weights.safetensors'), { throwIfNoEntry: false });
      if (found) seen.set(`${run} ${found.mtimeMs}`, run);
    }
  }, 5);
  const results = await Promise.all([0, 1].map(() => json(home, 'run study.yaml --out shared')));
  clearInterval(watch);
  expect(results).toMatchObject([{ finished: 2 }, { finished: 2 }]);
  expect([...seen.values()].sort()).toEqual(runsIn('shared'));
  expect(contents('shared')).toEqual(undisturbed);
});

test('a wider grid runs only what is new, and a dry run says so without writing', async () => {
  const planned = await json(home, 'run study.yaml --out alone --set seed=0,1,2 --dry-run');
  expect(planned.runs.map(({ status }) => status)).toEqual(['finished', 'finished', 'waiting']);
  expect([planned.toRun, planned.seconds > 0, runsIn('alone').length]).toEqual([1, true, 2]);
  const times = () =>
    Object.fromEntries(runsIn('alone').map((run) => [run, statSync(join(run, 'run.json')).mtimeMs]));
  const before = times();
  expect(await json(home, 'run study.yaml --out alone --set seed=0,1,2')).toMatchObject({
    finished: 3,
    reused: 2,
  });
  expect(times()).toMatchObject(before);
});

test('a run that crashes or diverges is recorded, the study goes on, and a crash is tried again', async () => {
  const args = [
    'run',
    'tiny.json',
    '--out',
    'faults',
    '--jobs',
    '1',
    '--json',
    ...['seed=0', 'optimizer=sgd', 'clipNorm=none', 'learningRate=0.01,0.02,1e20'].flatMap((pair) => [
      '--set',
      pair,
    ]),
  ];
  const { child, ended } = start(args, { cwd: home });
  const worker = await until(() => Number(spawnSync('pgrep', ['-P', child.pid, '-f', 'worker.js']).stdout));
  process.kill(worker, 'SIGKILL');
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { status: 'incomplete', finished: 1, crashed: 1, diverged: 1 },
  ]);
  expect(readFileSync(join(home, 'faults/report.html'), 'utf8')).toMatch(
    /ended with SIGKILL[\s\S]*overflowed at step/,
  );
  expect(JSON.parse((await start(args, { cwd: home }).ended).stdout)).toMatchObject({
    status: 'finished',
    finished: 2,
    diverged: 1,
    reused: 2,
  });
});

test.runIf(needs('Slurm', hasSlurm, 'No cluster has the partition polynet-test, which .ci/slurm starts.'))(
  'Slurm runs a job array with its options, and then the report',
  async () => {
    const folder = "it's 100% $(shared)";
    const { runs, arrayJob, reportJob } = await json(
      home,
      'run tiny.json --slurm --partition polynet-test --time 7 --out',
      folder,
    );
    const describe = (job) => execFileSync('scontrol', ['show', 'job', job], { encoding: 'utf8' });
    expect(runs).toBe(3);
    expect(describe(arrayJob)).toMatch(/TimeLimit=00:07:00[\s\S]*Partition=polynet-test/);
    expect(describe(reportJob)).toContain(`Dependency=afterany:${arrayJob}`);
    await until(() => existsSync(join(home, folder, 'report.html')));
    expect(readFileSync(join(home, folder, 'report.html'), 'utf8')).toContain('3 runs: 3 finished');
    expect(await json(home, 'status', folder)).toMatchObject({ status: 'finished', finished: 3 });
    // This cluster has no GPU, so its refusal shows that the option reached it.
    const refused = await polynet(
      home,
      'run tiny.json --slurm --partition polynet-test --gpus 1 --out no-gpu',
    );
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Slurm refused the job: .*(gres|configuration)/),
    });
  },
);

test('a program whose study fails while another run is under way still ends', () => {
  const script = `
    const { planStudy, runStudy } = await import('${new URL('../../../packages/experiments/dist/index.js', import.meta.url)}');
    const onJob = () => { throw new Error('no room'); };
    await runStudy(await planStudy('tiny.json'), 'failing', { jobs: 2, onJob }).catch((error) => console.log(error.message));`;
  const ended = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: home,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([ended.status, ended.stdout]).toEqual([0, 'no room\n']);
});
