import { eager, Random, scalar, vector, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ancestors, PORTABLE } from '../src/graph/graph.ts';
import { rootsOf } from '../src/graph/step-graph.ts';
import { keepGradientsThin } from '../src/graph/thin-gradients.ts';
import { updateLoopsOf, withoutLoops } from '../src/graph/update-loops.ts';
import { createEngine } from '../src/index.ts';
import { trace } from '../src/trace/trace.ts';

const engine = await createEngine('cpu', { threads: 1 });
const WITH_LOOPS = { ...PORTABLE, updateLoops: true };
const normal = (random, ...shape) => ({
  data: random.fillNormal(new Float32Array(tf.util.sizeFromShape(shape))),
  shape,
});

/** A velocity and a position, and a step that pushes them by `x`. */
function moving(size = 5) {
  const [velocity, position] = [0, 0].map(() => tf.variable(tf.zeros([size])));
  const step = ({ x }) => {
    velocity.assign(tf.add(tf.mul(velocity, 0.5), tf.sum(x)));
    position.assign(tf.sub(position, velocity));
    return { x };
  };
  return { velocity, position, step };
}

const push = (...values) => ({ x: vector(Float32Array.from(values)) });

const OPERATIONS = [
  tf.add,
  tf.sub,
  tf.mul,
  tf.maximum,
  tf.minimum,
  (a) => tf.neg(a),
  (a, b) => tf.div(a, tf.add(tf.sqrt(tf.abs(b)), 1)),
  (a, b) => tf.reshape(tf.sub(tf.reshape(a, [-1]), tf.reshape(b, [-1])), a.shape),
  (a, b) => tf.sub(tf.mean(b), a),
  // No loop can hold these two.
  (a, b) => tf.add(a, tf.mean(b, 0)),
  (a) => tf.tanh(a),
];

test('any chain of updates gives the eager values, whatever else reads it', async () => {
  const place = fc.nat(99);
  const programs = fc.record({
    shape: fc.constantFrom([2], [3, 5], [4, 4], [3, 2, 1], [130, 130]),
    chain: fc.array(fc.tuple(fc.constantFrom(...OPERATIONS), place, place), { minLength: 3, maxLength: 9 }),
    assigned: fc.tuple(place, place, place),
    shown: place,
  });
  let looped = 0;
  const property = fc.asyncProperty(programs, async ({ shape, chain, assigned, shown }) => {
    const random = new Random(0);
    const start = [0, 1, 2].map(() => normal(random, ...shape));
    const steps = [0, 1, 2].map(() => ({ x: normal(random, ...shape) }));
    const variables = start.map(() => tf.variable(tf.zeros(shape)));
    const step = ({ x }) => {
      const values = [x, ...variables.map((variable) => tf.clone(variable))];
      const at = (i) => values[i % values.length];
      for (const [operation, a, b] of chain) values.push(operation(at(a), at(b)));
      for (const [i, variable] of variables.entries()) variable.assign(at(assigned[i]));
      return { shown: at(shown) };
    };
    const outcome = async (on) => {
      for (const [i, variable] of variables.entries()) variable.assign(tf.tensor(start[i].data, shape));
      const results = await withProgram(on, step, (program) => program.runAll(steps));
      return [...results.map(({ shown }) => shown.data), ...variables.map((each) => each.dataSync())];
    };
    const [expected, found] = [await outcome(eager), await outcome(engine)];
    for (const [i, values] of expected.entries())
      expect(found[i]).toBeAllClose(values, { rtol: 1e-3, atol: 1e-3 });
    looped += Math.sign(updateLoopsOf(trace(step, steps[0], WITH_LOOPS)).length);
    tf.dispose(variables);
  });
  await fc.assert(property, { seed: 0, numRuns: 100, endOnFailure: true });
  expect(looped).toBeGreaterThan(15);
});

test('a clipped step with momentum forms its gradient once, and leaves the rest to one loop', () => {
  const [weight, velocity] = [0, 0].map(() => tf.variable(tf.zeros([40, 50])));
  const step = ({ g, z }) => {
    const gradient = tf.matMul(g, z, true);
    const clipped = tf.div(gradient, tf.sqrt(tf.sum(tf.square(gradient))));
    velocity.assign(tf.add(tf.mul(velocity, 0.9), clipped));
    weight.assign(tf.sub(weight, tf.mul(velocity, 0.1)));
    return {};
  };
  const example = { g: normal(new Random(0), 4, 40), z: normal(new Random(1), 4, 50) };
  const steps = keepGradientsThin(trace(step, example, WITH_LOOPS));
  const loops = updateLoopsOf(steps);
  const left = ancestors(rootsOf(withoutLoops(steps, loops))).filter(({ inputs }) => inputs.length > 0);
  expect(loops.map(({ slots }) => slots.length)).toEqual([2]);
  expect(left.map(({ op }) => op)).toEqual(['Gemm', 'ReduceSumSquare', 'Sqrt']);
  expect(updateLoopsOf(trace(step, example))).toEqual([]);
});

test.each([5, 3e6])(
  'a series on %i values goes on across input shapes, and later ones leave its results alone',
  async (size) => {
    const { velocity, position, step } = moving(size);
    await withProgram(engine, step, async (program) => {
      await program.runAll([push(4), push(1, 1), push(2)]);
      const kept = tf.clone(position);
      velocity.assign(tf.fill([size], 10));
      await program.run(push(1));
      expect(new Set(kept.dataSync())).toEqual(new Set([-12]));
      expect(new Set(position.dataSync())).toEqual(new Set([-18]));
    });
  },
);

test('a series that runs within another does not disturb it', async () => {
  const { position, step } = moving();
  await withProgram(engine, step, async (program) => {
    await program.run(push(0));
    async function* steps() {
      yield push(4);
      await program.run(push(100));
      yield push(2);
    }
    await program.runAll(steps());
  });
  expect(position.dataSync()[0]).toBe(-8);
});

test.runIf(process.arch === 'x64')('a loop flushes denormal numbers, and only while it runs', async () => {
  const { velocity, step } = moving();
  velocity.assign(tf.fill([5], 2e-38));
  await withProgram(engine, step, (program) => program.run({ x: scalar(0) }));
  expect([velocity.dataSync()[0], Math.fround(velocity.size * 1e-40) > 0]).toEqual([0, true]);
});
