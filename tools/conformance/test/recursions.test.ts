// A recursion of one's own goes through the same rewrites of the cpu engine as the built-in ones.
import { eager, Random, weightsOf } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { worstCaseLogits } from '@polynet/perturbations';
import { buildModel } from '@polynet/poly-layers';
import { train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const engine = await createEngine('cpu');
const RECURSIONS = {
  chebyshev: ({ h, x, states }) =>
    h
      .times(x)
      .times(2)
      .minus(states.at(-2) ?? 1),
  'own weights': ({ h, x, z, matrix, vector, batchNorm }) =>
    batchNorm('norm')(h)
      .times(matrix('S')(x))
      .times(vector('alpha', { value: 0.1, length: 1 }))
      .plus(matrix('W')(z)),
  'unused states': ({ h, states }) => h.plus(1).times(states.at(-2) ?? 1),
};
const data = {
  inputs: { data: new Random(0).fillUniform(new Float32Array(38 * 4)), shape: [38, 4] },
  labels: Int32Array.from({ length: 38 }, (_, i) => i % 3),
  batchSize: 4,
};

test.each(
  Object.keys(RECURSIONS).flatMap((name) =>
    [undefined, 'interval', 'first-order'].map((bound) => [name, bound]),
  ),
)('a recursion with %s trains alike on both engines, with the certified defence %s', async (name, bound) => {
  const config = {
    model: { name, next: RECURSIONS[name] },
    inputShape: [4],
    classes: 3,
    width: 5,
    degree: 7,
  };
  const trained = async (on) => {
    const model = buildModel(config);
    const objective = (_, context) =>
      context.lossOf(worstCaseLogits(model, { ...context, epsilon: tf.scalar(0.01) }, bound));
    await train(model, { data, epochs: 1, learningRate: 0.01, objective: bound && objective, engine: on });
    return weightsOf(model);
  };
  const expected = await trained(eager);
  expect(expected['block1/U7']).not.toBeAllClose((await weightsOf(buildModel(config)))['block1/U7']);
  expect(Object.values(await trained(engine))).toBeAllClose(Object.values(expected), { atol: 2e-5 });
});
