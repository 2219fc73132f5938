// Muon and square-net against the NumPy values of fixtures/square_net.py.
import { readFileSync } from 'node:fs';
import { eager, scalar, toInputs, withProgram } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import { muon } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';

const fixture = JSON.parse(readFileSync(new URL('../fixtures/square-net.json', import.meta.url), 'utf8'));
const flat = (values) => values.flat(Infinity);

describe.each([eager, await createEngine('cpu')])('on $name', (engine) => {
  test.each(fixture.muon)('Muon takes the steps that NumPy takes (%#)', async ({ start, gradients, end }) => {
    const optimizer = muon({ weightDecay: 0.05 });
    const step = ({ rate }) => ({
      weight: gradients.reduce(
        (state, gradient) => optimizer.update(state, tf.tensor(gradient), { name: 'w', rate, step: rate }),
        { weight: tf.tensor(start), slots: [tf.zerosLike(start)] },
      ).weight,
    });
    const { weight } = await withProgram(engine, step, (program) => program.run({ rate: scalar(0.1) }));
    expect(weight.data).toBeAllClose(flat(end));
  });

  test.each(Object.entries(fixture.models))(
    '%s has the outputs and gradient of NumPy',
    async (name, known) => {
      const model = buildModel({ model: name, inputShape: [6, 12, 1], classes: 3, width: 1 });
      const [layer] = model.layers;
      for (const [key, values] of Object.entries(fixture.weights)) layer.weight(key).write(tf.tensor(values));
      const shift = layer.weight('stem.shift').read();
      const step = ({ x }) => {
        const outputs = () => model.apply(x, { training: true });
        const { grads } = tf.variableGrads(() => tf.sum(tf.square(outputs())), [shift]);
        return { outputs: outputs(), gradient: grads[shift.name] };
      };
      const found = await withProgram(engine, step, (program) =>
        program.run({ x: toInputs('x', fixture.images) }),
      );
      for (const key of ['outputs', 'gradient']) {
        const size = Math.max(...flat(known[key]).map(Math.abs));
        for (const [i, value] of flat(known[key]).entries())
          expect(found[key].data[i] / size, key).toBeCloseTo(value / size, 3);
      }
    },
  );
});

test('Muon leaves a filter of zeros with no gradient at zero', () => {
  const zeros = tf.zeros([1, 1, 2, 2]);
  const context = { name: 'w', rate: tf.scalar(1), step: tf.scalar(1) };
  expect(muon().update({ weight: zeros, slots: [zeros] }, zeros, context).weight).toBeAllClose(zeros);
});
