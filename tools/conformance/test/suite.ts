import { eager, scalar, vector, withProgram } from '@polynet/core';
import { createEngine, diagnose } from '@polynet/engine';
import { crossEntropy } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { needs } from '../../optional.ts';
import { convolutional } from './conv.ts';
import { decomposition } from './decomposition.ts';
import { knownValues } from './known-values.ts';
import { differentiable, operands, stepOf, stepwise } from './operations.ts';
import { array, fixture, named, referenceModel } from './reference.ts';
import { robustness } from './robustness.ts';
import { training } from './training.ts';

/** Runs `work` on TensorFlow.js's own JavaScript kernels, whichever backend is active. */
async function onPlainKernels(work) {
  const active = tf.getBackend();
  await tf.setBackend('cpu');
  return work().finally(() => tf.setBackend(active));
}

export async function conformance(name) {
  const { works, problem } = name === 'eager' ? { works: true } : await diagnose(name);
  describe.runIf(needs(`the ${name} engine`, works, problem))(`the ${name} engine`, () => {
    let engine = eager;
    beforeAll(async () => {
      if (name !== 'eager') engine = await createEngine(name);
      expect(engine.name).toBe(name);
    });

    test.each(fixture('models'))('$variant has the logits and gradients of PyTorch', async (reference) => {
      const model = referenceModel(reference);
      const step = ({ x, labels }) => {
        const loss = (at) => crossEntropy(tf.oneHot(labels, 4, 1, 0, 'float32'), model.apply(at));
        const { value, grads } = tf.variableGrads(() => loss(x), model.getWeights());
        const byName = model.weights.map((weight) => [weight.originalName, grads[weight.read().name]]);
        return {
          logits: model.apply(x),
          loss: value,
          input: tf.grad(loss)(x),
          ...Object.fromEntries(byName),
        };
      };
      const found = await withProgram(engine, step, (program) =>
        program.run({ x: array(reference.inputs), labels: vector(Int32Array.from(reference.labels)) }),
      );
      expect(found.logits).toBeAllClose(reference.logits);
      expect(found.loss).toBeAllClose(reference.loss);
      expect(found.input).toBeAllClose(reference.inputGradient);
      for (const [key, expected] of Object.entries(named(reference.variant, reference.weightGradients))) {
        expect(found[key], key).toBeAllClose(expected);
      }
    });

    test('steps leave earlier values of a variable alone, see later ones, and keep their work after an error', async () => {
      const [total, gain] = [tf.variable(tf.ones([200, 100])), tf.variable(tf.scalar(1))];
      const step = ({ x }) => {
        const before = tf.mean(tf.square(total));
        total.assign(tf.add(total, tf.mul(x, gain)));
        return { before };
      };
      const ones = (count) => Array(count).fill({ x: scalar(1) });
      function* failing() {
        yield* ones(3);
        throw new Error('no more');
      }
      await withProgram(engine, step, async (program) => {
        const [first, told] = [await total.data(), []];
        await program.runAll(ones(10), ({ before }) => told.push(before));
        const second = await total.data();
        gain.assign(tf.scalar(2));
        await program.runAll(ones(2));
        expect(told).toBeAllClose([1, 4, 9, 16, 25, 36, 49, 64, 81, 100]);
        expect([first[0], second[0], (await total.data())[0]]).toEqual([1, 11, 15]);
        total.assign(tf.zerosLike(total));
        await expect(program.runAll(failing())).rejects.toThrow('no more');
        expect((await total.data()).at(-1)).toBe(6);
      });
      tf.dispose([total, gain]);
    });

    knownValues(name, () => engine);
    decomposition(() => engine);
    training(() => engine, onPlainKernels);
    convolutional(name, () => engine, onPlainKernels);
    robustness(() => engine, onPlainKernels);

    // The other two engines are TensorFlow.js's own kernels, so only the compiler is compared with them.
    test.each(name === 'cpu' || name === 'webgpu' ? Object.keys({ ...differentiable, ...stepwise }) : [])(
      'the operation %s compiles to what TensorFlow.js computes',
      async (operation) => {
        const [expected, found] = [
          await eager.compile(stepOf(operation)).run(operands),
          await withProgram(engine, stepOf(operation), (program) => program.run(operands)),
        ];
        for (const key of Object.keys(expected)) {
          expect(found[key].shape, key).toEqual(expected[key].shape);
          // WebGPU allows its sines an absolute error of 2⁻¹¹.
          expect(found[key], key).toBeAllClose(
            expected[key],
            name === 'webgpu' ? { rtol: 2e-3, atol: 2e-3 } : {},
          );
        }
      },
    );

    test('float64 products keep digits that float32 loses', async () => {
      const a = { data: Float64Array.of(1 + 1e-12, 2, 3, 4, 5, 6), shape: [2, 3] };
      expect(await engine.matMul64(a, a, { transposeB: true })).toBeAllClose(
        [14 + 2e-12, 32 + 4e-12, 32 + 4e-12, 77],
        { rtol: 0, atol: 1e-13 },
      );
      expect(
        await engine.matMul64(a, { data: Float64Array.of(1, -1), shape: [2, 1] }, { transposeA: true }),
      ).toBeAllClose([-3, -3, -3]);
    });
  });
}
