// The cpu engine picks its layouts by the sizes of a convolution, so many sizes are tried.
import { eager, Random, sizeOf, withProgram } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const engine = await createEngine('cpu');

test('convolutions have the values and gradients of the JavaScript kernels at any size', async () => {
  const pair = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
  const channels = fc.constantFrom(1, 3, 8, 16, 19);
  const geometry = fc.record({
    count: fc.constantFrom(1, 5, 33, 64),
    extra: pair(0, 4),
    size: pair(1, 4),
    strides: pair(1, 3),
    pad: fc.constantFrom('same', 'valid'),
    inputs: channels,
    outputs: channels,
  });
  const property = fc.asyncProperty(
    geometry,
    async ({ count, extra, size, strides, pad, inputs, outputs }) => {
      const random = new Random(0);
      const [x, filter] = [
        [count, size[0] + extra[0], size[1] + extra[1], inputs],
        [...size, inputs, outputs],
      ].map((shape) => ({
        data: random.fillNormal(new Float32Array(sizeOf(shape)), 0.2),
        shape,
      }));
      const step = (given) => {
        const convolve = (image, weights) => tf.conv2d(image, weights, strides, pad);
        const [dx, dFilter] = tf.grads((...both) => tf.sum(tf.sin(convolve(...both))))([
          given.x,
          given.filter,
        ]);
        return { y: convolve(given.x, given.filter), dx, dFilter };
      };
      const run = async (on) =>
        Object.values(await withProgram(on, step, (program) => program.run({ x, filter })));
      expect(await run(engine)).toBeAllClose(await run(eager), { atol: 2e-4 });
    },
  );
  await fc.assert(property, { seed: 0, numRuns: 100, endOnFailure: true });
});
