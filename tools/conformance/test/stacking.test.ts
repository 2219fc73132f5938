// The cpu engine stacks the products of deep models, so they must still train as on plain kernels.
import { eager, Random, weightsOf } from '@polynet/core';
import { batched } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { buildModel, DENSE_MODELS } from '@polynet/poly-layers';
import { adamw, sgd, train, withRateFactors } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const engine = await createEngine('cpu');
const OPTIMIZERS = {
  sgd: () => sgd(),
  momentum: () => sgd({ momentum: 0.9, weightDecay: 0.01 }),
  // A large epsilon keeps rounding errors in tiny gradients from growing into whole steps.
  adamw: () => adamw({ weightDecay: 0.1, epsilon: 0.01 }),
  uneven: () => withRateFactors(sgd(), (name) => (name.endsWith('2') ? 0.5 : 1)),
};

async function expectSameWeights({ inputs, batchSize, optimizer, clipNorm, ascends, ...config }) {
  // The last batch is short, so a second graph takes over the weights.
  const count = 9 * batchSize + 2;
  const data = new Random(0).fillUniform(new Float32Array(count * inputs));
  const examples = {
    inputs: { data, shape: [count, inputs] },
    labels: new Int32Array(count).map((_, i) => i % 3),
  };
  const trained = async (on) => {
    const normalization = config.model === 'r-poly' ? 'none' : undefined;
    const model = buildModel({ inputShape: [inputs], classes: 3, normalization, ...config });
    const perturb = ({ inputs: x, lossOf }) => tf.add(x, tf.grad((at) => lossOf(model.apply(at)))(x));
    const { status } = await train(model, {
      data: batched(examples, { batchSize, seed: 0 }),
      epochs: 1,
      learningRate: 0.01,
      optimizer: OPTIMIZERS[optimizer](),
      clipNorm,
      perturb: ascends ? perturb : undefined,
      engine: on,
    });
    expect(status).toBe('finished');
    return weightsOf(model).finally(() => model.dispose());
  };
  const [expected, found] = [await trained(eager), await trained(engine)];
  for (const key of Object.keys(expected))
    expect(found[key], key).toBeAllClose(expected[key], { atol: 2e-5 });
}

test('deep models train alike with any variant, rank, dropout and optimiser', async () => {
  // Few sizes, so that unrelated matrices often have the same shape.
  const sizes = fc.constantFrom(4, 6);
  const settings = fc.record({
    model: fc.constantFrom(...DENSE_MODELS.filter((name) => name !== 'mlp')),
    degree: fc.constantFrom(6, 7, 13, [{ degree: 6 }, { degree: 7 }]),
    inputs: sizes,
    width: sizes,
    batchSize: sizes,
    rank: fc.constantFrom(undefined, 1, 4),
    dropout: fc.constantFrom(undefined, { keep: 0.8 }, { keep: 0.8, degrees: 'latter-half' }),
    optimizer: fc.constantFrom(...Object.keys(OPTIMIZERS)),
    clipNorm: fc.constantFrom(0.5, 5),
    ascends: fc.boolean(),
  });
  const property = fc.asyncProperty(settings, (each) =>
    expectSameWeights({ ...each, width: each.model === 'r-poly' ? each.inputs : each.width }),
  );
  await fc.assert(property, { seed: 0, numRuns: 30, endOnFailure: true });
});

test.each([{ width: 100 }, { width: 100, rank: 96, dropout: { keep: 0.8 } }])(
  'stacks whose updates are deferred train alike: %j',
  (config) =>
    expectSameWeights({ ...config, degree: 6, inputs: 1000, batchSize: 8, optimizer: 'sgd', clipNorm: 2 }),
);
