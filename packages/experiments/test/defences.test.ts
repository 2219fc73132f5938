import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { attackRun, certifyRun, inspectRun, loadRun, trainRun } from '../src/index.ts';

const BASE = {
  degree: 2,
  width: 16,
  epochs: 2,
  batchSize: 32,
  learningRate: 0.002,
  trainLimit: 2000,
  testLimit: 150,
};
const trained = async (settings) => (await trainRun({ ...BASE, ...settings }, { out: scratch() })).folder;
const EPSILON = 0.05;

async function scores(folder) {
  const { points } = await attackRun(folder, {
    epsilon: EPSILON,
    steps: 10,
    stepSize: EPSILON / 4,
    certify: true,
  });
  return points[0];
}

let plain;
beforeAll(async () => {
  plain = await trained({});
});

test('on a trained model, intervals < certified ≤ ensemble ≤ PGD ≤ clean at every ε', async () => {
  const epsilon = [0.005, 0.02];
  const { cleanAccuracy, points: proved } = await certifyRun(plain, { epsilon });
  const [ensemble, pgd] = [
    await attackRun(plain, { attack: 'ensemble', epsilon, steps: 10, queries: 100 }),
    await attackRun(plain, { epsilon }),
  ];
  for (const [i, { intervalAccuracy, certifiedAccuracy }] of proved.entries()) {
    const chain = [
      certifiedAccuracy,
      ensemble.points[i].robustAccuracy,
      pgd.points[i].robustAccuracy,
      cleanAccuracy,
    ];
    expect(chain).toEqual(chain.toSorted());
    expect(intervalAccuracy).toBeLessThan(certifiedAccuracy);
  }
});

test.each([
  ['adversarial', 'robustAccuracy', 0.04, { adversarialSteps: 2 }],
  ['interval', 'certifiedAccuracy', 0.3],
  ['first-order', 'certifiedAccuracy', 0.3],
])('the defence %s raises the %s', async (defence, key, gain, more = {}) => {
  const defended = await trained({ defence, trainEpsilon: EPSILON, ...more });
  expect((await scores(defended))[key]).toBeGreaterThan((await scores(plain))[key] + gain);
});

test('projection bounds every row, and so the Lipschitz constant', async () => {
  const folder = await trained({ lipschitz: 2 });
  const matrices = (await loadRun(folder)).model.getWeights().filter(({ rank }) => rank === 2);
  expect(matrices.map((matrix) => matrix.abs().sum(1).max())).toBeAllClose([2, 2, 2]);
  expect((await inspectRun(folder)).lipschitzBound).toBeLessThan(
    (await inspectRun(plain)).lipschitzBound / 20,
  );
});

test('training on the penalty of dropout lowers that penalty as the masks do', async () => {
  const penalty = async (settings) => {
    const folder = await trained({ loss: 'mse', keep: 0.5, ...settings });
    return (await inspectRun(folder)).dropoutPenalty;
  };
  const [masked, penalized, hardly] = [
    await penalty({}),
    await penalty({ dropoutPenalty: 'first-order' }),
    await penalty({ keep: 0.999 }),
  ];
  expect(penalized).toBeAllClose(masked, { rtol: 0.35 });
  // The last has λ = 1/999, and the others 1.
  expect(penalized).toBeLessThan((999 * hardly) / 2);
});
