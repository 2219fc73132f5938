// Cases in which an engine, or TensorFlow.js itself, could plausibly be wrong, against values worked out by hand.
import { scalar, vector, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { Dice } from './differential/dice.ts';

const floats = (...values) => vector(Float32Array.from(values));
const counting = (...shape) => ({
  data: Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, i) => i),
  shape,
});

/** Each is linear, or picks among its inputs, so that ⟨gradient, x⟩ = ⟨dy, f(x)⟩. Native TensorFlow lacks the `odd` ones. */
const HOMOGENEOUS = [
  { name: 'avgPool', shape: [2, 5, 6, 2], f: (x) => tf.avgPool(x, [3, 2], [2, 1], 'same') },
  { name: 'avgPool3d', shape: [1, 4, 5, 3, 2], f: (x) => tf.avgPool3d(x, [2, 3, 2], [1, 2, 1], 'same') },
  { name: 'maxPool3d', shape: [1, 4, 5, 4, 2], f: (x) => tf.maxPool3d(x, [2, 3, 2], 1, 'same') },
  {
    name: 'resizeBilinear',
    odd: true,
    shape: [1, 3, 4, 2],
    f: (x) => tf.image.resizeBilinear(x, [7, 3], false, true),
  },
  {
    name: 'resizeNearestNeighbor',
    odd: true,
    shape: [1, 5, 4, 2],
    f: (x) => tf.image.resizeNearestNeighbor(x, [3, 7], false, true),
  },
  { name: 'avgPool, rounded up', odd: true, shape: [1, 6, 6, 2], f: (x) => tf.avgPool(x, 3, 2, 1, 'ceil') },
  { name: 'maxPool, rounded up', odd: true, shape: [1, 6, 6, 2], f: (x) => tf.maxPool(x, 3, 2, 0, 'ceil') },
  {
    name: 'conv2d, rounded up',
    odd: true,
    shape: [1, 6, 6, 2],
    f: (x) => tf.conv2d(x, tf.ones([3, 3, 2, 1]), 2, 0, 'NHWC', 1, 'ceil'),
  },
];

/** The tests, on the engine `name` that `engineOf` gives once they run. */
export function knownValues(name, engineOf) {
  const native = name === 'tensorflow';
  const run = async (f, x = scalar(0)) =>
    (
      await withProgram(
        engineOf(),
        (inputs) => ({ y: f(inputs.x) }),
        (program) => program.run({ x }),
      )
    ).y;

  test('a range counts down by default', async () => {
    expect(await run(() => tf.range(5, 0))).toBeAllClose([5, 4, 3, 2, 1]);
  });

  test('small values keep their digits', async () => {
    const exact = { rtol: name === 'webgpu' ? 1e-3 : 1e-5, atol: 0 };
    expect(await run((x) => tf.log(tf.sigmoid(x)), floats(-18, -60))).toBeAllClose([-18, -60], exact);
    expect(await run(tf.log1p, floats(1e-10, 0.2, 3))).toBeAllClose([1e-10, 0.2, 3].map(Math.log1p), exact);
    expect(await run(tf.logSigmoid, floats(-100, 20))).toBeAllClose([-100, -Math.exp(-20)], exact);
    expect(await run(tf.expm1, floats(1e-10, -0.2, 30))).toBeAllClose(
      [1e-10, -0.2, 30].map(Math.expm1),
      exact,
    );
  });

  test.skipIf(name === 'webgpu' || native)(
    'the largest and the least of values with a NaN are NaN',
    async () => {
      const { data } = await run((x) => tf.stack([tf.max(x), tf.min(x)]), floats(1, Number.NaN, 2));
      expect([...data]).toEqual([Number.NaN, Number.NaN]);
    },
  );

  test.skipIf(native)('whole numbers are finite', async () => {
    expect(await run(tf.isFinite, vector(Int32Array.of(0, 5)))).toBeAllClose([1, 1]);
  });

  test.each([-1, 3])('gather at %i is an error', async (index) => {
    const message = /gather.*index|indices.*is not in/i;
    await expect(run((x) => tf.gather([1, 2, 3], x), vector(Int32Array.of(0, index)))).rejects.toThrow(
      message,
    );
    await expect(run((x) => tf.gather(x, [0, index]), floats(1, 2, 3))).rejects.toThrow(message);
  });

  test('the gradient of gather adds up repeated indices', async () => {
    const gradient = tf.grad((x) => tf.sum(tf.mul(tf.gather(x, [2, 0, 2]), [1, 10, 100])));
    expect(await run(gradient, floats(0, 0, 0))).toBeAllClose([10, 0, 101]);
  });

  test('batch normalisation takes statistics along any axis', async () => {
    const along = (...values) => tf.tensor(values, [1, 2, 1]);
    const normalize = (x, mean = along(0, 2)) =>
      tf.batchNorm(x, mean, along(1, 4), along(0, 0), along(1, 1), 1e-12);
    const forMean = (x) => tf.grad((mean) => tf.sum(normalize(x, mean)))(along(0, 2));
    expect(await run(normalize, counting(1, 2, 2))).toBeAllClose([0, 1, 0, 0.5]);
    expect(await run(forMean, counting(1, 2, 2))).toBeAllClose([-2, -1]);
  });

  test('a product broadcasts along any axis of its batch', async () => {
    const product = (x) => tf.matMul(x, tf.tensor([1, 10], [1, 2, 1, 1]));
    expect(await run(product, counting(3, 1, 1, 1))).toBeAllClose([0, 0, 1, 10, 2, 20]);
  });

  test('the gradient of a mean leaves the padding out', async () => {
    const gradient = tf.grad((x) => tf.sum(tf.avgPool(x, 2, 1, 'same')));
    expect(await run(gradient, counting(1, 2, 2, 1))).toBeAllClose([0.25, 0.75, 0.75, 2.25]);
  });

  test.skipIf(native)(
    'pooling rounds up, and takes a number as the padding of an oblong window',
    async () => {
      expect(await run((x) => tf.maxPool(x, 3, 2, 0, 'ceil'), counting(1, 4, 4, 1))).toBeAllClose([
        10, 11, 14, 15,
      ]);
      expect(await run((x) => tf.maxPool(x, [2, 3], 1, 1), counting(1, 1, 2, 1))).toBeAllClose([
        1, 1, 1, 1, 1, 1,
      ]);
    },
  );

  test.each(HOMOGENEOUS.filter(({ odd }) => !(odd && native)))(
    'the gradient of $name is its derivative',
    async ({ shape, f }) => {
      const sides = (x) => {
        const { value, grad } = tf.valueAndGrad((at) => {
          const y = f(at);
          return tf.sum(tf.mul(y, new Dice(1).tensor(y.shape)));
        })(x);
        return tf.stack([tf.sum(tf.mul(grad, x)), value]);
      };
      const { data } = await run(sides, new Dice(0).array(shape));
      expect(data[0]).toBeAllClose(data[1], { atol: 1e-4 });
    },
  );

  test('a source may refill one array, even while steps wait for their updates', async () => {
    const train = async (refill) => {
      const dice = new Dice(0);
      const weight = tf.tidy(() => tf.variable(dice.tensor([800, 700], 0.1)));
      const step = ({ x }) => {
        const { value, grads } = tf.variableGrads(() => tf.sum(tf.sin(tf.matMul(x, weight))), [weight]);
        weight.assign(tf.sub(weight, tf.mul(grads[weight.name], 0.1)));
        return { value, x };
      };
      function* steps() {
        const shared = new Float32Array(800);
        for (let i = 0; i < 9; i++)
          yield { x: { data: dice.fillNormal(refill ? shared : shared.slice(), 0.1), shape: [1, 800] } };
      }
      return withProgram(engineOf(), step, (program) => program.runAll(steps())).finally(() =>
        weight.dispose(),
      );
    };
    expect(await train(true)).toEqual(await train(false));
  });
}
