import { eager, fresh, Random, vector, withProgram, withRandom } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const cpu = await createEngine('cpu');
const x = { data: new Float32Array(48).fill(1), shape: [2, 3, 8] };

const threeSteps = (engine, step) =>
  withProgram(engine, step, async (program) =>
    (await program.runAll([{ x }, { x }, { x }])).map(({ y }) => Array.from(y.data)),
  );

function inTraining(layer) {
  layer.apply(tf.input({ shape: x.shape.slice(1) }));
  return (inputs) => layer.apply(inputs, { training: true });
}

const DRAWS = {
  randomNormal: () => tf.randomNormal([4], 3, 2),
  'one uniform number': () => tf.randomUniform([], -5, 7),
  randomUniformInt: () => tf.randomUniformInt([8], 3, 2 ** 30),
  randomStandardNormal: () => tf.randomStandardNormal([4]),
  truncatedNormal: () => tf.truncatedNormal([4], 1, 3),
  randomGamma: () => tf.randomGamma([4], 0.4, 2),
  rand: () => tf.rand([32], () => Number(Math.random() < 0.5), 'bool'),
  dropout: (inputs) => tf.dropout(inputs, 0.5),
  'a dropout layer with a seed': inTraining(tf.layers.dropout({ rate: 0.5, seed: 1 })),
  gaussianNoise: inTraining(tf.layers.gaussianNoise({ stddev: 2 })),
  'recurrent dropout': inTraining(tf.layers.lstm({ units: 6, recurrentDropout: 0.5 })),
  'the cells of an rnn': inTraining(tf.layers.rnn({ cell: [tf.layers.gruCell({ units: 4, dropout: 0.5 })] })),
};

test.each(Object.keys(DRAWS))('%s draws anew at each step, alike on every engine', async (name) => {
  const seeded = (engine, seed) => {
    const random = new Random(seed);
    const between = () => fresh({ shape: [], type: Float32Array, fill: (out) => random.fillUniform(out) });
    return threeSteps(engine, (inputs) => ({
      z: between(),
      y: withRandom(random, () => DRAWS[name](inputs.x)),
    }));
  };
  const compiled = await seeded(cpu, 0);
  expect(compiled).toBeAllClose(await seeded(eager, 0));
  expect(compiled).not.toEqual(await seeded(cpu, 1));
  expect(new Set(compiled.map(String)).size).toBe(3);
  for (const engine of [eager, cpu]) {
    const unseeded = await threeSteps(engine, (inputs) => ({ y: DRAWS[name](inputs.x) }));
    expect(new Set(unseeded.map(String)).size).toBe(3);
  }
});

test('an operation with a seed of its own gives the values of that seed', async () => {
  const draw = () => tf.randomNormal([3], 0, 1, 'float32', 7);
  const steps = await threeSteps(cpu, () => ({ y: withRandom(new Random(0), draw) }));
  expect(steps).toBeAllClose([draw(), draw(), draw()]);
});

test('a draw that cannot be repeated is refused by name, and the host is left as it was', async () => {
  const before = [Math.random, Function.prototype.apply];
  let seed = 1;
  const run = (make) =>
    withProgram(
      cpu,
      () => ({ y: withRandom(new Random(0), make) }),
      (program) => program.run({ x: vector(Float32Array.of(1)) }),
    );
  await expect(run(() => tf.scalar(Math.random()))).rejects.toThrow('cannot repeat Math.random()');
  await expect(run(() => tf.multinomial([0, 0], 3))).rejects.toThrow('cannot repeat tf.multinomial');
  await expect(run(() => tf.randomUniform([2], 0, 1, 'float32', seed++))).rejects.toThrow(
    'tf.randomUniform with the seed 1, and then with another',
  );
  expect([Math.random, Function.prototype.apply]).toEqual(before);
});
