import { eager, fromTensor, Random, scalar, vector, weightsOf, withProgram } from '@polynet/core';
import { batched } from '@polynet/datasets';
import { createEngine, diagnose } from '@polynet/engine';
import { attack, marginBounds } from '@polynet/perturbations';
import { buildModel, DENSE_MODELS } from '@polynet/poly-layers';
import {
  adamw,
  crossEntropy,
  evaluate,
  Stepper,
  sgd,
  smoothed,
  squaredError,
  train,
} from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { needs } from '../../optional.ts';
import { convolutional } from './conv.ts';
import { differentiable, operands, randomArray, stepOf, stepwise } from './operations.ts';
import { array, fixture, named, referenceModel } from './reference.ts';

const planned = (steps, rate) =>
  steps.map(({ inputs, labels }, i) => ({
    batch: { inputs: array(inputs), labels: Int32Array.from(labels) },
    rate,
    step: i + 1,
  }));

/** Two classes that differ in the sign of the product of their first two inputs. */
function quadrants(count, inputs = 6) {
  const data = new Random(1, 'quadrants').fillUniform(new Float32Array(count * inputs), -1, 1);
  const labels = Int32Array.from({ length: count }, (_, i) =>
    Number(data[i * inputs] * data[i * inputs + 1] > 0),
  );
  return { inputs: { data, shape: [count, inputs] }, labels };
}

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

    test.each(fixture('training'))(
      'SGD on $variant ($loss, keep $keep) follows PyTorch',
      async (reference) => {
        const { momentum, clipNorm, learningRate, steps } = reference;
        const model = referenceModel(reference);
        const loss = reference.loss === 'mse' ? squaredError : crossEntropy;
        const stepper = new Stepper(model, { engine, loss, clipNorm, optimizer: sgd({ momentum }) });
        const masks = steps.flatMap((step) => step.masks ?? []);
        vi.spyOn(stepper.random, 'fillMask').mockImplementation((out) =>
          out.set(
            masks
              .shift()
              .flat()
              .map((kept) => 255 * kept),
          ),
        );
        const results = await stepper.run(planned(steps, learningRate));
        expect(masks).toEqual([]);
        expect(results.map((result) => result.loss)).toBeAllClose(steps.map((step) => step.loss));
        expect(results.map((result) => result.gradientNorm)).toBeAllClose(
          steps.map((step) => step.gradientNorm),
        );
        const weights = await weightsOf(model);
        for (const [key, expected] of Object.entries(named(reference.variant, reference.finalWeights))) {
          expect(weights[key], key).toBeAllClose(expected);
        }
        await stepper.dispose();
      },
    );

    test.each(fixture('r-poly'))(
      '$optimizer with decay, smoothing and penalties on r-poly follows PyTorch',
      async (reference) => {
        const model = buildModel({
          model: 'r-poly',
          inputShape: [5],
          classes: 4,
          degree: 3,
          omega: 2,
          l1: 0.01,
          l2: 0.02,
        });
        const optimizer =
          reference.optimizer === 'adamw'
            ? adamw({ weightDecay: 0.1 })
            : sgd({ momentum: 0.9, weightDecay: 0.1 });
        const stepper = new Stepper(model, { engine, optimizer, loss: smoothed(crossEntropy, 0.1) });
        stepper.restore(
          Object.fromEntries(
            Object.entries(reference.weights).map(([key, values]) => [`block1/${key}`, array(values)]),
          ),
        );
        const results = await stepper.run(planned(reference.steps, 0.05));
        expect(results.map((result) => result.loss)).toBeAllClose(reference.steps.map((step) => step.loss));
        expect(model.predict(tf.tensor(reference.steps.at(-1).inputs))).toBeAllClose(reference.finalLogits, {
          atol: 1e-4,
        });
        await stepper.dispose();
      },
    );

    convolutional(name, () => engine, onPlainKernels);

    const attacks = fixture('attacks');
    test.each(attacks.cases)(
      '$attack in $norm at ε = $epsilon gives the examples of Foolbox',
      async (reference) => {
        const model = referenceModel(attacks, {
          standardization: { mean: [attacks.mean], deviation: [attacks.std] },
        });
        const { adversarial, fooled } = await attack(model, array(attacks.inputs), attacks.labels, {
          ...reference,
          engine,
        });
        expect(adversarial).toBeAllClose(reference.adversarial);
        expect(fooled).toEqual(reference.fooled);
      },
    );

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

    test.each([{}, { rank: 180, dropout: { keep: 0.8 } }])(
      'wide matrices, whose updates are deferred, train as plain ones: %j',
      async (extra) => {
        const data = batched(quadrants(8 * 11 + 3, 1000), { batchSize: 8, seed: 0 });
        const trained = async (on) => {
          const model = buildModel({ inputShape: [1000], classes: 2, degree: 3, width: 180, ...extra });
          await train(model, { data, epochs: 1, learningRate: 0.05, clipNorm: 2, engine: on });
          return weightsOf(model);
        };
        const [expected, found] = [await onPlainKernels(() => trained(eager)), await trained(engine)];
        for (const key of Object.keys(expected))
          expect(found[key], key).toBeAllClose(expected[key], { atol: 2e-6 });
      },
    );

    test.each(DENSE_MODELS)('%s learns a rule that no linear model can', async (model) => {
      const examples = quadrants(256);
      const network = buildModel({
        model,
        inputShape: [6],
        classes: 2,
        degree: 2,
        width: model === 'r-poly' ? 6 : 16,
      });
      const data = batched(examples, { batchSize: 64, seed: 0 });
      await train(network, { data, epochs: 8, learningRate: 0.05, optimizer: adamw(), engine });
      expect((await evaluate(network, batched(examples), { engine })).accuracy).toBeGreaterThan(0.85);
    });

    test('a seed fixes the weights bit for bit, seed 0 included, and no tensor is left behind', async () => {
      const trained = async (seed) => {
        const model = buildModel({
          inputShape: [6],
          classes: 2,
          degree: 3,
          width: 8,
          dropout: { keep: 0.7 },
          seed,
        });
        const counts = [];
        const data = batched(quadrants(50), { batchSize: 16, seed });
        const onEpoch = () => counts.push(tf.memory().numTensors);
        await train(model, {
          data,
          epochs: 4,
          learningRate: 0.02,
          optimizer: adamw(),
          clipNorm: 1,
          seed,
          engine,
          monitor: { data },
          onEpoch,
        });
        expect(new Set(counts).size).toBe(1);
        const weights = await weightsOf(model);
        model.dispose();
        return weights;
      };
      const before = tf.memory().numTensors;
      const first = await trained(0);
      expect(await trained(0)).toEqual(first);
      expect(await trained(1)).not.toEqual(first);
      expect(tf.memory().numTensors).toBe(before);
    });

    test('overflow stops training and names the step', async () => {
      const model = buildModel({ inputShape: [6], classes: 2, degree: 8, width: 8 });
      const data = batched(quadrants(160), { batchSize: 16 });
      const result = await train(model, { data, epochs: 5, learningRate: 1000, loss: squaredError, engine });
      expect(result).toMatchObject({ status: 'diverged', epoch: 1, history: [] });
      expect(result.divergedAtStep).toBeOneOf([2, 3]);
    });

    test('certificates agree with the JavaScript kernels', async () => {
      const step =
        (model) =>
        ({ x, labels, epsilon }) => ({ ...marginBounds(model, x, labels, epsilon) });
      const inputs = {
        x: array(attacks.inputs),
        labels: vector(Int32Array.from(attacks.labels)),
        epsilon: scalar(0.02),
      };
      const bounds = (on) =>
        withProgram(on, step(referenceModel(fixture('models')[4])), (program) => program.run(inputs));
      expect(Object.values(await bounds(engine))).toBeAllClose(
        Object.values(await onPlainKernels(() => bounds(eager))),
      );
    });

    test('a network of stock layers can be attacked', async () => {
      const model = tf.sequential({
        layers: [
          tf.layers.flatten({ inputShape: [2, 3] }),
          tf.layers.dense({ units: 8, activation: 'tanh' }),
          tf.layers.dropout({ rate: 0.5 }),
          tf.layers.dense({ units: 3 }),
        ],
      });
      model.setWeights(model.getWeights().map(({ shape }) => tf.tensor(randomArray(...shape).data, shape)));
      const inputs = tf.sigmoid(tf.tensor(randomArray(20, 2, 3).data, [20, 2, 3]));
      const labels = (await fromTensor(tf.argMax(model.predict(inputs), 1))).data;
      const { fooled, predictions, adversarial } = await attack(model, inputs, labels, {
        attack: 'pgd',
        epsilon: 0.5,
        engine,
      });
      expect(predictions).toEqual(
        tf.argMax(model.predict(tf.tensor(adversarial.data, [20, 2, 3])), 1).dataSync(),
      );
      expect(fooled.filter(Boolean).length).toBeGreaterThan(15);
    });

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
