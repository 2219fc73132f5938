import { eager, Random, weightsOf } from '@polynet/core';
import { batched } from '@polynet/datasets';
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
import { expect, test, vi } from 'vitest';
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

/** The tests of training, on the engine that `engineOf` gives once they run. */
export function training(engineOf, onPlainKernels) {
  test.each(fixture('training'))('SGD on $variant ($loss, keep $keep) follows PyTorch', async (reference) => {
    const { momentum, clipNorm, learningRate, steps } = reference;
    const model = referenceModel(reference);
    const loss = reference.loss === 'mse' ? squaredError : crossEntropy;
    const stepper = new Stepper(model, { engine: engineOf(), loss, clipNorm, optimizer: sgd({ momentum }) });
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
    expect(results.map((result) => result.gradientNorm)).toBeAllClose(steps.map((step) => step.gradientNorm));
    const weights = await weightsOf(model);
    for (const [key, expected] of Object.entries(named(reference.variant, reference.finalWeights))) {
      expect(weights[key], key).toBeAllClose(expected);
    }
    await stepper.dispose();
  });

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
      const stepper = new Stepper(model, {
        engine: engineOf(),
        optimizer,
        loss: smoothed(crossEntropy, 0.1),
      });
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

  test.each([{}, { rank: 180, dropout: { keep: 0.8 } }])(
    'wide matrices, whose updates are deferred, train as plain ones: %j',
    async (extra) => {
      const data = batched(quadrants(8 * 11 + 3, 1000), { batchSize: 8, seed: 0 });
      const trained = async (on) => {
        const model = buildModel({ inputShape: [1000], classes: 2, degree: 3, width: 180, ...extra });
        await train(model, { data, epochs: 1, learningRate: 0.05, clipNorm: 2, engine: on });
        return weightsOf(model);
      };
      const [expected, found] = [await onPlainKernels(() => trained(eager)), await trained(engineOf())];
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
    await train(network, { data, epochs: 8, learningRate: 0.05, optimizer: adamw(), engine: engineOf() });
    expect((await evaluate(network, batched(examples), { engine: engineOf() })).accuracy).toBeGreaterThan(
      0.85,
    );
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
        engine: engineOf(),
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
    const result = await train(model, {
      data,
      epochs: 5,
      learningRate: 1000,
      loss: squaredError,
      engine: engineOf(),
    });
    expect(result).toMatchObject({ status: 'diverged', epoch: 1, history: [] });
    expect(result.divergedAtStep).toBeOneOf([2, 3]);
  });
}
