import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import { hasSlurm, json, polynet } from './polynet.ts';

const TINY = '--epochs 3 --train-limit 500 --test-limit 50';
const SMALLER = '--set trainLimit=600 --set testLimit=100';

function copyOfExample() {
  const folder = scratch();
  cpSync(join(import.meta.dirname, '../../../docs/examples/extend'), folder, { recursive: true });
  return folder;
}

test('the example runs from a copy, and an edit trains again only the runs that use the plug-in', async () => {
  const first = copyOfExample();
  const { runs } = await json(first, `run study.yaml ${SMALLER}`);
  expect(runs.map(({ status, testAccuracy }) => status === 'finished' && testAccuracy > 0.4)).toEqual(
    Array(12).fill(true),
  );
  // Each component has an effect of its own, and only its runs record it.
  expect(
    new Set(
      runs
        .filter(({ settings }) => settings.seed === 0)
        .map(
          ({ id }) => JSON.parse(readFileSync(join(first, 'runs/extend/runs', id, 'run.json'))).weightsHash,
        ),
    ).size,
  ).toBe(4);
  expect(runs.filter(({ settings }) => settings.orthogonality)).toHaveLength(3);
  expect(readFileSync(join(first, 'runs/extend/report.html'), 'utf8')).toMatch(
    /MOMENTUM ε = 0.02.*Chebyshev.*… certified/s,
  );

  const moved = `${first}-moved`;
  renameSync(first, moved);
  expect(await json(moved, `run study.yaml ${SMALLER} --dry-run`)).toMatchObject({ toRun: 0 });
  appendFileSync(join(moved, 'plugin.ts'), '// edited\n');
  const planned = await json(moved, `run study.yaml ${SMALLER} --dry-run`);
  // Rank dropout keeps its weights, and lacks only the plug-in's attack.
  expect(planned.runs.map(({ id, status }, i) => [id === runs[i].id, status])).toEqual([
    ...Array(3).fill([true, 'interrupted']),
    ...Array(9).fill([false, 'waiting']),
  ]);
});

test.runIf(
  needs('plug-ins on Slurm', hasSlurm, 'No cluster has the partition polynet-test, which .ci/slurm starts.'),
)('the example runs on Slurm', async () => {
  const home = copyOfExample();
  await json(home, `run study.yaml ${SMALLER} --set seed=0 --slurm --partition polynet-test`);
  await vi.waitUntil(() => existsSync(join(home, 'runs/extend/report.html')), {
    timeout: 100_000,
    interval: 100,
  });
  expect(await json(home, 'status runs/extend')).toMatchObject({ status: 'finished', finished: 4 });
});

describe('a plug-in with every other kind', () => {
  const home = scratch({
    'factor.js': 'export const FACTOR = 2;',
    'all.js': `
      import { appendFileSync } from 'node:fs';
      import { real } from '@polynet/experiments';
      import { chain, momentum } from '@polynet/training';
      import * as tf from '@tensorflow/tfjs';
      import { FACTOR } from './factor.js';
      appendFileSync(new URL('loaded', import.meta.url), '.');
      class Times extends tf.layers.Layer {
        static className = 'Times';
        call([x]) { return x.mul(FACTOR); }
      }
      tf.serialization.registerClass(Times);
      const model = (name, ...middle) => ({ kind: 'model', name, create: (_, { inputShape, outputs }) =>
        tf.sequential({ layers: [tf.layers.flatten({ inputShape }), ...middle.map((make) => make()), tf.layers.dense({ units: outputs })] }) });
      export default [
        model('stock', () => tf.layers.dropout({ rate: 0.2 })),
        model('custom', () => new Times({})),
        { kind: 'recursion', name: 'square', create: () => ({ next: ({ h, x }) => x.plus(h.times(h)) }) },
        { kind: 'optimizer', name: 'heavy', options: { mass: real({ above: 0 }).default(0.5) }, create: ({ mass }) => chain(momentum(mass)) },
        { kind: 'schedule', name: 'frozen', create: () => () => 0 },
        { kind: 'defence', name: 'blind', create: () => ({ perturb: ({ inputs }) => inputs.mul(0) }) },
        { kind: 'recipe', name: 'mine', extends: 'tuned', create: () => ({ optimizer: 'heavy', batchSize: 10 }) },
      ];`,
  });
  const train = (line) => json(home, `train --plugin all.js ${TINY} ${line}`);
  const record = (run) => JSON.parse(readFileSync(join(home, run, 'run.json')));

  test('each has its effect, and a model of stock layers follows the seed', async () => {
    const [one, same] = [
      await train('--model stock --recipe mine --out stock'),
      await train('--model stock --recipe mine --out again'),
    ];
    expect([one.testAccuracy > 0.5, record(one.run).weightsHash]).toEqual([
      true,
      record(same.run).weightsHash,
    ]);
    expect(record('stock').settings).toMatchObject({
      optimizer: 'heavy',
      mass: 0.5,
      batchSize: 10,
      learningRate: 0.03,
    });
    expect(record('stock').settings).not.toHaveProperty('momentum');
    for (const line of ['--schedule frozen', '--defence blind --no-standardize'])
      expect((await train(`--model stock --recipe mine ${line}`)).testAccuracy).toBeLessThan(0.3);
    expect((await polynet(home, 'train --plugin all.js --mass 2')).stderr).toMatch(
      /--mass does not apply to adamw. It is a setting of the optimizer heavy/,
    );
  });

  test('opening a run or writing a report never loads it', async () => {
    await train('--blocks 2xsquare:2 --width 8 --out runs/square');
    const { testAccuracy } = await train('--model custom --out runs/custom');
    rmSync(join(home, 'loaded'));
    for (const line of [
      'certify runs/square',
      'inspect runs/square',
      'evaluate stock',
      'export stock --out a.onnx',
      'train --from runs/square --epochs 1',
      'report runs',
      'status runs/custom',
    ])
      await json(home, line);
    for (const line of ['evaluate runs/custom', 'train --from runs/custom', 'train --from stock'])
      expect((await polynet(home, line)).stderr, line).toMatch(/needs the plug-in .*all\.js/);
    expect(existsSync(join(home, 'loaded'))).toBe(false);
    expect(await json(home, 'evaluate runs/custom --plugin all.js')).toMatchObject({ testAccuracy });
    writeFileSync(join(home, 'factor.js'), 'export const FACTOR = 3;');
    expect((await polynet(home, 'evaluate runs/custom --plugin all.js')).stderr).toMatch(
      /no longer give the outputs that they gave/,
    );
    await train('--model custom --out changed');
    expect(record('changed').id).not.toBe(record('runs/custom').id);
  });
});

describe('a hook', () => {
  const home = scratch({
    'hooks.js': `
      import { whole } from '@polynet/experiments';
      const every = (name) => ({ kind: 'regularizer', name, options: { [name]: whole(1).optional() },
        create: (options) => ({ stepsPerCall: options[name], afterSteps: () => console.error(name) }) });
      export default [every('tick'), every('tock'),
        { kind: 'defence', name: 'forgetful', create: () => ({ perturb() {} }) },
        { kind: 'recipe', name: 'typo', extends: 'tuned', create: () => ({ learning_rate: 1 }) }];`,
  });
  const train = async (line) =>
    (
      await polynet(
        home,
        `train --plugin hooks.js --width 4 --epochs 1 --train-limit 130 --batch-size 10 ${line}`,
      )
    ).stderr;

  test('runs at its own period, and at the end of an epoch', async () => {
    const calls = (await train('--tick 4 --tock 6')).split('Training')[1].match(/^t[io]ck$/gm);
    expect(calls.join(' ')).toBe('tick tock tick tick tock tick tock');
  });

  test('is never ignored, nor is a setting of a recipe', async () => {
    expect(await train('--defence forgetful')).toMatch(
      /perturb must return a tensor like its inputs, got undefined/,
    );
    expect(await train('--recipe typo')).toMatch(
      /The recipe typo sets learning_rate.*Did you mean learningRate/,
    );
  });
});

const loss = (more) =>
  `export default [{ kind: 'loss', name: 'mine', create: () => (_, logits) => logits.sum(), ${more} }];`;
test.concurrent.each([
  ["throw new Error('no luck');", /plug-in .*bad.js cannot be loaded: no luck/],
  ['export default [', /cannot be loaded: bad.js, line 1: Unexpected end of file/],
  ['export const mine = 1;', /its default export must be a list of components/],
  [loss("name: 'mse'"), /its loss has the name mse, which is already in use by the built-in loss mse/],
  [loss("kind: 'recursion', name: 'mlp'"), /already in use by the built-in model mlp/],
  [loss("kind: 'regulariser'"), /Did you mean regularizer/],
  [
    `import { z } from 'zod';\n${loss('options: { keep: z.string() }')}`,
    /option keep .* already in use, by the built-in regularizer rank-dropout/,
  ],
  [loss("create() { throw new Error('no luck'); }"), /The loss mine of the plug-in .*bad.js failed: no luck/],
  [
    loss("create: () => () => { throw new Error('no luck'); }"),
    /The loss mine of the plug-in .*bad.js failed: no luck/,
  ],
  [
    `import * as tf from '@tensorflow/tfjs';\ntf.serialization.registerClass(class Dense extends tf.layers.Layer { static className = 'Dense'; });`,
    /its className Dense is already in use/,
  ],
  [loss('create: () => ({})'), /create must return a function/],
])('a faulty plug-in stops its study before any training: %#', async (code, message) => {
  const home = scratch({
    'bad.js': code,
    'study.yaml': 'plugins: bad.js\nbase: { width: 4 }\ngrid: { loss: [mse, mine] }',
  });
  const found = await polynet(home, 'run study.yaml');
  expect([found.code, existsSync(join(home, 'runs'))]).toEqual([1, false]);
  expect(found.stderr.split('\n').at(-2)).toMatch(message);
});
