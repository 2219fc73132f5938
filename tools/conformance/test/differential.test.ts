// Random programs and models must give the same numbers on the eager engine and on the compiled ones.
// POLYNET_SEEDS=50 runs fifty times as many.
import { readFileSync } from 'node:fs';
import { eager, withProgram } from '@polynet/core';
import { createEngine, diagnose } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { needs } from '../../optional.ts';
import { STOCK_LAYERS } from './differential/layers.ts';
import { randomClassifier } from './differential/models.ts';
import { OPERATIONS, randomProgram } from './differential/programs.ts';

const seeds = (count) => [...Array(Math.ceil(count * Number(process.env.POLYNET_SEEDS ?? 1))).keys()];

const page = readFileSync(new URL('../../../docs/engines.md', import.meta.url), 'utf8');
const refused = [
  ...page
    .split('\n## ')
    .find((part) => part.startsWith('What compiles'))
    .matchAll(/^\| `tf\.layers\.(\w+)`/gm),
].map((match) => match[1]);
const accepted = STOCK_LAYERS.filter((name) => !refused.includes(name));

const cpu = await createEngine('cpu');
const plain = await createEngine('cpu', { rewrites: false });
const { works, problem } = await diagnose('webgpu');

/** Arrays by name must agree to `tolerance`, as a fraction of the largest value in each. */
function expectSame(found, expected, tolerance, what) {
  expect(Object.keys(found), what).toEqual(Object.keys(expected));
  for (const [name, { data, shape }] of Object.entries(expected)) {
    const atol = tolerance * data.reduce((most, value) => Math.max(most, Math.abs(value)), 0.1);
    expect(found[name].shape, `${what}: ${name}`).toEqual(shape);
    expect(found[name].data, `${what}: ${name}`).toBeAllClose(data, { rtol: 0, atol });
  }
}

async function compareProgram(seed, engines, tolerance = 2e-4) {
  const observe = async (engine) => {
    const { names, step, inputs, variables } = randomProgram(seed);
    const results = await withProgram(engine, step, (program) => program.runAll(inputs));
    const trained = variables.map((variable) => ({ data: variable.dataSync(), shape: variable.shape }));
    tf.dispose(variables);
    return { names, steps: [...results, { ...trained }] };
  };
  const { names, steps } = await observe(eager);
  for (const engine of engines)
    for (const [i, found] of (await observe(engine)).steps.entries())
      expectSame(found, steps[i], tolerance, `${names}, step ${i}`);
}

async function compareModel({ names, observe, dispose }, engines, tolerance = 2e-4) {
  const expected = await observe(eager).catch((cause) => {
    throw new Error(`${names} fails eagerly: ${cause}`, { cause });
  });
  expect(expected.status).toBe('finished');
  for (const engine of engines)
    expectSame((await observe(engine)).arrays, expected.arrays, tolerance, `${names}`);
  dispose();
}

const operations = Object.keys(OPERATIONS).length;
const deepModel = (seed) => randomClassifier(seed, accepted[(7 * seed) % accepted.length], accepted, 3);

test.each(seeds(3 * operations))('program %i', (seed) => compareProgram(seed, [cpu, plain]));

test.each(accepted.flatMap((name) => seeds(1).map((seed) => [name, seed])))(
  'tf.layers.%s, seed %i',
  (name, seed) => compareModel(randomClassifier(seed, name), [cpu]),
);

test.each(seeds(25))('model %i', (seed) => compareModel(deepModel(seed), [cpu, plain]));

test('the docs list few refusals, and each is refused by name', async () => {
  expect(refused).toEqual(['categoryEncoding', 'randomWidth']);
  const layers = [
    tf.layers.categoryEncoding({ numTokens: 4 }),
    tf.layers.randomWidth({ factor: 0.5, seed: 1 }),
    tf.layers.lstm({ units: 2, stateful: true }),
  ];
  for (const layer of layers) {
    const run = withProgram(
      cpu,
      ({ x }) => ({ y: layer.call(x, {}) }),
      (program) => program.run({ x: { data: new Float32Array(8), shape: [2, 2, 2] } }),
    );
    await expect(run).rejects.toThrow(`cannot run the ${layer.getClassName()} layer "${layer.name}"`);
  }
});

// A software renderer takes long to compile its shaders, so it gets fewer. Its functions are less exact, too.
describe.runIf(needs('the webgpu engine', works, problem))('on webgpu', () => {
  test.each(seeds(operations))('program %i', async (seed) =>
    compareProgram(seed, [await createEngine('webgpu')], 1e-2),
  );
  test.each(seeds(3))('model %i', async (seed) =>
    compareModel(deepModel(seed), [await createEngine('webgpu')], 1e-2),
  );
});
