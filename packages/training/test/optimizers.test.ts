import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  adamw,
  addDecayedWeights,
  chain,
  clipByGlobalNorm,
  clipByValue,
  momentum,
  Stepper,
  scaleByAdam,
  sgd,
  withRateFactors,
} from '../src/index.ts';

/** The state after some steps at a rate of 0.1 from a kernel (1, 1) and a bias (0, 0), whose gradients are always (6, 8) and (0.3, 0.4). */
async function after(steps, optimizer) {
  const layer = tf.layers.dense({ inputShape: [1], units: 2, kernelInitializer: 'ones', name: 'dense' });
  const loss = (_, outputs) => tf.sum(tf.mul(outputs, [0.3, 0.4]));
  const stepper = new Stepper(tf.sequential({ layers: [layer] }), { optimizer, loss });
  const batch = { inputs: { data: Float32Array.of(20), shape: [1, 1] }, labels: [0] };
  await stepper.run(Array.from({ length: steps }, (_, i) => ({ batch, rate: 0.1, step: i + 1 })));
  return stepper.state();
}

const norm = Math.hypot(6, 8, 0.3, 0.4);
const sign = { apply: ({ direction }) => ({ direction: tf.sign(direction) }) };

test.each([
  ['clipping by norm', 1, chain(clipByGlobalNorm(1)), [1 - 0.6 / norm, 1 - 0.8 / norm]],
  ['a limit that is not reached', 1, chain(clipByGlobalNorm(11)), [0.4, 0.2]],
  ['clipping, then decay', 1, chain(clipByValue(7), addDecayedWeights(2)), [0.2, 0.1]],
  ['decay, then clipping', 1, chain(addDecayedWeights(2), clipByValue(7)), [0.3, 0.3]],
  ['momentum', 2, chain(momentum(0.5)), [1 - 0.6 * 2.5, 1 - 0.8 * 2.5]],
  ['Nesterov momentum', 2, chain(momentum(0.5, { nesterov: true })), [1 - 0.6 * 3.25, 1 - 0.8 * 3.25]],
  ['two momenta', 2, chain(momentum(0.5), momentum(0.25)), [1 - 0.6 * 2.75, 1 - 0.8 * 2.75]],
  ['Adam, then clipping by norm', 2, chain(scaleByAdam(), clipByGlobalNorm(1)), [0.9, 0.9]],
  ["Optax's AdamW", 2, chain(scaleByAdam(), addDecayedWeights(0.5)), [0.7075, 0.7075]],
  ['AdamW', 2, adamw({ weightDecay: 0.5 }), [0.7075, 0.7075]],
  ['a transform of your own, before an optimiser', 2, chain(sign, sgd({ momentum: 0.5 })), [0.75, 0.75]],
  [
    'a nested chain that clips',
    1,
    withRateFactors(chain(clipByGlobalNorm(1), sgd()), () => 2),
    [1 - 1.2 / norm, 1 - 1.6 / norm],
  ],
])('%s gives the weights worked out by hand', async (_, steps, optimizer, kernel) => {
  expect((await after(steps, optimizer))['dense/kernel']).toBeAllClose(kernel);
});

test('slots have the names that checkpoints store', async () => {
  expect(
    [sgd(), sgd({ momentum: 0.9 }), chain(momentum(0.5), momentum(0.5))].map(({ slots }) => slots),
  ).toEqual([[], ['velocity'], ['velocity', 'velocity#2']]);
  const state = await after(
    2,
    withRateFactors(adamw(), () => 1),
  );
  expect([state['dense/kernel:sum'], state['dense/kernel:sumOfSquares']]).toBeAllClose([
    11.4, 15.2, 71.964, 127.936,
  ]);
});

test('an optimiser may be written by hand, or wrap another', async () => {
  const adagrad = {
    slots: ['squares'],
    update({ weight, slots }, gradient, { rate }) {
      const squares = slots[0].add(gradient.square());
      return { weight: weight.sub(gradient.div(squares.sqrt()).mul(rate)), slots: [squares] };
    },
  };
  for (const optimizer of [adagrad, chain(clipByGlobalNorm(1), adagrad)])
    expect((await after(2, optimizer))['dense/kernel']).toBeAllClose(Array(2).fill(0.9 - 0.1 / Math.SQRT2));
  const ascending = (inner) => ({
    ...inner,
    update: (state, gradient, context) => inner.update(state, gradient.neg(), context),
  });
  expect((await after(1, ascending(adamw())))['dense/kernel']).toBeAllClose([1.1, 1.1]);
  await expect(after(1, ascending(chain(clipByGlobalNorm(1))))).rejects.toThrow(
    /cannot update one weight alone/,
  );
});

test('a faulty chain is named', async () => {
  expect(() => chain(adamw(), clipByValue(1))).toThrow(/part 1 must be a transform/);
  expect(() => chain(momentum)).toThrow(/part 1 must be a transform/);
  await expect(after(1, chain({ apply: ({ direction }) => direction }))).rejects.toThrow(
    /such as { direction }/,
  );
});
