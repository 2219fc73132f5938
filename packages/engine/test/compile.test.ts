import { eager, fresh, Random, scalar, vector, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinSteps, stepsWorthJoining } from '../src/graph/deferred-updates.ts';
import { ancestors } from '../src/graph/graph.ts';
import { overwritable } from '../src/graph/overwriting.ts';
import { stackFamilies } from '../src/graph/stacking.ts';
import { rootsOf } from '../src/graph/step-graph.ts';
import { keepGradientsThin } from '../src/graph/thin-gradients.ts';
import { createEngine } from '../src/index.ts';
import { trace } from '../src/trace/trace.ts';

const engine = await createEngine('cpu');
const floats = (...values) => vector(Float32Array.from(values));
const normal = (random, ...shape) => ({
  data: random.fillNormal(new Float32Array(shape[0] * shape[1]), 0.1),
  shape,
});
const once = (step, inputs = { x: floats(1, 2) }) =>
  withProgram(engine, step, (program) => program.run(inputs));

test.each([
  [
    'reading a value',
    ({ x }) => ({ y: tf.scalar(tf.sum(x).dataSync()[0]) }),
    /read the values of a tensor \(ReduceSum/,
  ],
  ['an unknown kernel', ({ x }) => ({ y: tf.atan2(x, x) }), /no kernel Atan2/],
  [
    'a kernel for floats on integers',
    ({ x }) => ({ y: tf.reciprocal(tf.cast(x, 'int32')) }),
    /no Reciprocal for int32/,
  ],
  [
    'a type that the runtime lacks',
    ({ x }) => ({ y: tf.abs(tf.cast(x, 'bool')) }),
    /no Abs for tensors of this type/,
  ],
  ['making a variable', ({ x }) => ({ y: tf.variable(x, true, 'late') }), /made the variable "late"/],
  [
    'matrices that do not fit',
    ({ x }) => ({ y: tf.matMul(tf.reshape(x, [1, 2]), tf.ones([3, 1])) }),
    /\[1,2\] and \[3,1\] must match/,
  ],
])('%s is an error that names it, and changes nothing', async (_, step, message) => {
  const variable = tf.variable(tf.scalar(7));
  const before = tf.memory().numTensors;
  await expect(once(step)).rejects.toThrow(message);
  expect([tf.getBackend(), tf.memory().numTensors, variable.dataSync()[0]]).toEqual(['cpu', before, 7]);
});

test('an input whose data does not fill its shape is refused', async () => {
  await expect(once(({ x }) => ({ x }), { x: { data: new Float32Array(3), shape: [2, 2] } })).rejects.toThrow(
    /"x" has 3 values/,
  );
});

test('a step is traced once for each shape, and reads variables anew on each run', async () => {
  const [gain, offset] = [tf.variable(tf.scalar(2)), tf.tensor([100])];
  let traces = 0;
  const program = engine.compile(({ x }) => {
    traces++;
    return { y: tf.add(tf.mul(x, gain), offset) };
  });
  expect((await program.run({ x: floats(1, 2) })).y).toBeAllClose([102, 104]);
  gain.assign(tf.scalar(3));
  const results = await program.runAll([{ x: floats(1, 1) }, { x: floats(5) }, { x: floats(2, 0) }]);
  expect(results.map(({ y }) => [...y.data])).toEqual([[103, 103], [115], [106, 100]]);
  expect(traces).toBe(2);
});

test('inputs, variables and repeats may be returned as they are, and bytes are fractions', async () => {
  const variable = tf.variable(tf.scalar(4));
  const found = await once(({ x }) => ({ x, again: x, variable, constant: tf.scalar(9) }), {
    x: vector(Buffer.of(0, 51, 255)),
  });
  expect(Object.values(found)).toBeAllClose([0, 0.2, 1, 0, 0.2, 1, 4, 9]);
});

test('variables may swap, and count steps that have no inputs', async () => {
  const [a, b] = [tf.variable(tf.scalar(0)), tf.variable(tf.scalar(1))];
  const fibonacci = () => {
    const sum = tf.add(a, b);
    a.assign(b);
    b.assign(sum);
    return { sum };
  };
  await withProgram(engine, fibonacci, (program) => program.runAll(Array(4).fill({})));
  await withProgram(engine, fibonacci, (program) => program.runAll(Array(5).fill({ unused: scalar(0) })));
  expect([a, b]).toBeAllClose([34, 55]);
});

test('fresh tensors are drawn anew in each step, in the order of eager code', async () => {
  const run = (on) => {
    const [random, total] = [new Random(0), tf.variable(tf.zeros([3]))];
    const draw = () => fresh({ shape: [3], type: Float32Array, fill: (out) => random.fillUniform(out) });
    const step = ({ x }) => {
      const [, used] = [draw(), draw()];
      total.assign(tf.add(tf.mul(total, x), used));
      return { total };
    };
    return withProgram(on, step, (program) => program.runAll(Array(5).fill({ x: scalar(2) })));
  };
  expect((await run(engine)).map(({ total }) => total)).toBeAllClose(
    (await run(eager)).map(({ total }) => total),
  );
});

function clippedSgd(weight, transposed) {
  return ({ x, rate }) => {
    const { value, grads } = tf.variableGrads(
      () => tf.sum(tf.sin(tf.matMul(x, weight, false, transposed))),
      [weight],
    );
    const norm = tf.sqrt(tf.sum(tf.square(grads[weight.name])));
    weight.assign(tf.sub(weight, tf.mul(tf.mul(grads[weight.name], tf.minimum(1, tf.div(3, norm))), rate)));
    return { value, norm };
  };
}

test('clipped SGD makes one matrix of the size of the weight, however many steps are joined', () => {
  const weight = tf.variable(tf.zeros([700, 800]));
  const step = keepGradientsThin(
    trace(clippedSgd(weight, true), { x: normal(new Random(0), 32, 800), rate: scalar(1) }),
  );
  const large = (steps) =>
    ancestors(rootsOf(steps)).filter(({ op, shape }) => op !== 'Input' && `${shape}` === '700,800');
  expect(stepsWorthJoining(step)).toBe(8);
  expect([large(step), large(joinSteps(step, 8))].map((nodes) => nodes.map(({ op }) => op))).toEqual([
    ['Gemm'],
    ['Gemm'],
  ]);
});

test('the products of many like matrices run as one stack, and so do their updates', () => {
  const weights = Array.from({ length: 7 }, () => tf.variable(tf.ones([5, 6])));
  const step = ({ x }) => {
    const loss = () => tf.sum(weights.map((weight) => tf.matMul(x, weight)).reduce((a, b) => tf.mul(a, b)));
    const { value, grads } = tf.variableGrads(loss, weights);
    for (const weight of weights) weight.assign(tf.sub(weight, tf.mul(grads[weight.name], 0.1)));
    return { value };
  };
  const stacked = stackFamilies(keepGradientsThin(trace(step, { x: normal(new Random(0), 4, 5) })));
  const products = ancestors(rootsOf(stacked)).filter(({ op }) => /Gemm|MatMul/.test(op));
  expect(stacked.slots.map(({ variables }) => variables)).toEqual([weights]);
  expect(products.map(({ shape }) => shape)).toEqual([
    [7, 4, 6],
    [7, 5, 6],
  ]);
});

test('a variable is updated in place only where nothing can still need its old value', () => {
  const weight = tf.variable(tf.ones([200, 200]));
  const inPlace = (next, output = () => tf.scalar(0)) => {
    const step = (inputs) => {
      const y = output();
      weight.assign(next(inputs));
      return { y };
    };
    const example = { x: normal(new Random(0), 4, 200), rate: scalar(1) };
    return overwritable(keepGradientsThin(trace(step, example))).size === 1;
  };
  const doubled = () => tf.mul(weight, 2);
  const thinUpdate = ({ x }) => tf.sub(weight, tf.matMul(tf.matMul(x, weight), x, true));
  expect([doubled, thinUpdate, () => tf.div(doubled(), tf.sum(weight))].map((next) => inPlace(next))).toEqual(
    [true, true, true],
  );
  expect([() => tf.transpose(weight), () => tf.matMul(weight, weight)].map((next) => inPlace(next))).toEqual([
    false,
    false,
  ]);
  const outputs = [
    () => tf.clone(weight),
    () => tf.sum(weight),
    () => tf.reshape(weight, [-1]),
    () => tf.max(tf.reshape(weight, [-1])),
  ];
  expect(outputs.map((output) => inPlace(doubled, output))).toEqual([false, false, false, false]);
});

test('rewritten steps equal eager ones for any layout, batch and number of steps', async () => {
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 19 }),
    async (transposed, batch, count) => {
      const random = new Random(0);
      const start = transposed ? normal(random, 700, 800) : normal(random, 800, 700);
      const steps = Array.from({ length: count }, (_, i) => ({
        x: normal(random, batch, 800),
        rate: scalar(0.1 + i / 100),
      }));
      const run = async (on) => {
        const weight = tf.variable(tf.tensor(start.data, start.shape));
        const results = await withProgram(on, clippedSgd(weight, transposed), (program) =>
          program.runAll(steps),
        );
        return [weight.dataSync().subarray(0, 5000), results.map(({ value, norm }) => [value, norm])];
      };
      expect(await run(engine)).toBeAllClose(await run(eager), { atol: 1e-4 });
    },
  );
  await fc.assert(property, { seed: 0, numRuns: 5 });
});

test('a bool variable can be assigned', async () => {
  const flags = tf.variable(tf.zeros([2], 'bool'));
  const step = ({ x }) => {
    flags.assign(tf.greater(x, 0));
    return {};
  };
  await once(step, { x: floats(-1, 1) });
  expect([...flags.dataSync()]).toEqual([0, 1]);
});

test('a window that is larger than its image is refused', async () => {
  const step = ({ x }) => ({ y: tf.maxPool(tf.reshape(x, [1, 1, 2, 1]), 2, 2, 'valid') });
  await expect(once(step, { x: floats(1, 2) })).rejects.toThrow(
    'A window of 2 × 2 does not fit an image of 1 × 2',
  );
});

test('a tensor that a step keeps for its next call is refused', async () => {
  let kept;
  const step = ({ x }) => {
    kept ??= tf.keep(tf.sum(x));
    return { y: tf.add(x, kept) };
  };
  const run = withProgram(engine, step, (program) => program.runAll([{ x: floats(1, 2) }, { x: floats(3) }]));
  await expect(run).rejects.toThrow('Hold such state in a variable');
});
