import { eager, fromTensor, scalar, vector, withProgram } from '@polynet/core';
import { attack, marginBounds, measureRobustness } from '@polynet/perturbations';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { randomArray } from './operations.ts';
import { array, fixture, referenceModel } from './reference.ts';

/** The tests of attacks and certificates, on the engine that `engineOf` gives once they run. */
export function robustness(engineOf, onPlainKernels) {
  const attacks = fixture('attacks');
  test.each(attacks.cases)(
    '$attack in $norm at ε = $epsilon gives the examples of Foolbox',
    async (reference) => {
      const model = referenceModel(attacks, {
        standardization: { mean: [attacks.mean], deviation: [attacks.std] },
      });
      const { adversarial, fooled } = await attack(model, array(attacks.inputs), attacks.labels, {
        attack: reference.attack,
        norm: reference.norm,
        epsilon: reference.epsilon,
        steps: reference.steps,
        stepSize: reference.stepSize,
        randomStart: reference.randomStart,
        engine: engineOf(),
      });
      expect(adversarial).toBeAllClose(reference.adversarial);
      expect(fooled).toEqual(reference.fooled);
    },
  );

  test('an attack of your own is compiled for each ε, and gives the examples of Foolbox', async () => {
    const reference = attacks.cases.find((each) => each.attack === 'fgsm' && each.epsilon > 0);
    const model = referenceModel(attacks, {
      standardization: { mean: [attacks.mean], deviation: [attacks.std] },
    });
    const own = {
      name: 'own',
      perturb: ({ inputs, epsilon, gradient }) => inputs.add(gradient(inputs).sign().mul(epsilon)),
    };
    const data = { inputs: attacks.inputs, labels: attacks.labels };
    const options = { engine: engineOf() };
    const { adversarial } = await attack(model, data.inputs, data.labels, {
      attack: own,
      epsilon: reference.epsilon,
      ...options,
    });
    expect(adversarial).toBeAllClose(reference.adversarial);
    const curve = async (each) => {
      const threats = [1e-4, reference.epsilon, 0.5].map((epsilon) => ({ attack: each, epsilon }));
      return (await measureRobustness(model, data, threats, options)).points.map(
        (point) => point.robustAccuracy,
      );
    };
    expect(await curve(own)).toEqual(await curve('fgsm'));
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
    expect(Object.values(await bounds(engineOf()))).toBeAllClose(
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
      engine: engineOf(),
    });
    expect(predictions).toEqual(
      tf.argMax(model.predict(tf.tensor(adversarial.data, [20, 2, 3])), 1).dataSync(),
    );
    expect(fooled.filter(Boolean).length).toBeGreaterThan(15);
  });
}
