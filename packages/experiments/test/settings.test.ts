import { expect, test } from 'vitest';
import { planRun } from '../src/run/plan.ts';
import { planAttack } from '../src/settings/attacks.ts';
import { attackSchemaOf, parseWith, settingsSchemaOf } from '../src/settings/index.ts';

const mnist = { hash: 'a', classes: [...'0123456789'], shape: [28, 28, 1], train: 60_000, test: 10_000 };
const plan = async (given, data = mnist) => planRun(parseWith(settingsSchemaOf(), given), data);
const attack = async (given, classes = mnist.classes) =>
  planAttack(parseWith(attackSchemaOf(), given), { classes });

test('the thesis recipe is the published one', async () => {
  expect(await plan({ recipe: 'thesis' })).toMatchObject({
    parameters: 9_842_346,
    settings: {
      model: 'ccp',
      width: 784,
      init: 'xavier',
      optimizer: 'sgd',
      learningRate: 0.001,
      clipNorm: 10,
      batchSize: 64,
      momentum: 0,
      standardize: false,
    },
  });
});

test('the recipe of the paper follows the data set and the model', async () => {
  const settings = async (dataset, model) =>
    (await plan({ recipe: 'cvpr-2023', dataset, model }, { ...mnist, shape: [64, 64, 3], streamed: true }))
      .settings;
  expect(await settings('cifar-10')).toMatchObject({
    model: 'r-polynet',
    width: 64,
    labelSmoothing: 0.1,
    shift: 4,
    flip: true,
    milestones: [1 / 3, 1 / 2, 2 / 3, 5 / 6],
  });
  expect(await settings('cifar-100')).toMatchObject({
    labelSmoothing: 0.4,
    without: ['alpha'],
    deviation: [0.2023, 0.1994, 0.201],
  });
  expect(await settings('tiny-imagenet', 'd-pdc')).toMatchObject({
    labelSmoothing: 0.6,
    schedule: 'exponential',
    batchSize: 64,
    crop: true,
  });
  expect(await settings('tiny-imagenet', 'resnet18')).toMatchObject({
    labelSmoothing: 0,
    schedule: 'stepped',
  });
  expect(await settings('imagenet', 'pi-net')).toMatchObject({
    stem: 'imagenet',
    epochs: 100,
    batchSize: 256,
    weightDecay: 1e-4,
  });
});

test('shares of the rank are those of the thesis', async () => {
  const ranks = ['1/10', '1/8', '1/7', '1/5', '1/4', '1/3', '1/2', '1/1', '80%', 'full', '12'].map(
    async (rank) => (await plan({ recipe: 'thesis', rank })).settings.rank,
  );
  expect(await Promise.all(ranks)).toEqual([78, 98, 112, 157, 196, 261, 392, 784, 627, undefined, 12]);
});

test.each([
  [
    {},
    {
      recipe: 'tuned',
      seed: '0',
      engine: 'eager',
      keep: 1,
      rank: 'full',
      trainSnr: 'none',
      dropoutMask: 'example',
      trainLimit: 70_000,
      l1: 0,
    },
  ],
  [{ keep: 0.5 }, { rank: '100%', keep: '1/2' }],
  [{ degree: 1 }, { model: 'linear' }],
  [
    { dataset: 'cifar-10', flip: true },
    { flip: 'Yes', dataset: 'CIFAR10' },
  ],
])('%j and %j are the same run', async (one, other) => {
  expect(await plan(other)).toEqual(await plan(one));
});

test('each setting that matters, and the data, change the identity', async () => {
  const changes = [
    {},
    { seed: 1 },
    { epochs: 9 },
    { rank: 256 },
    { keep: 0.5 },
    { keep: 0.5, dropoutMask: 'batch' },
    { testSnr: 5 },
    { trainLimit: 9 },
    { blocks: '2x2' },
  ];
  const plans = await Promise.all([
    ...changes.map((given) => plan(given)),
    plan({}, { ...mnist, hash: 'b' }),
  ]);
  expect(new Set(plans.map(({ id }) => id)).size).toBe(changes.length + 1);
});

test('blocks multiply their degrees', async () => {
  const { settings, parameters } = await plan({ blocks: '2xccp-bias:3', width: 10 });
  expect([settings.degree, parameters]).toEqual([6, 2 * 7840 + 110 + (3 * 100 + 20 + 110)]);
});

test.each([
  [{ keep: 0 }, /keep must be a number that is above 0 and at most 1, got 0/],
  [{ epochs: 1.5 }, /epochs must be a whole number/],
  [{ learningRate: '1/0' }, /learningRate must be a number that is above 0, got Infinity/],
  [{ rank: '0/3' }, /rank must be from 1 to 256/],
  [{ rank: 0.5 }, /rank must be a whole number, a fraction such as 1\/4 or 80%, or full/],
  [{ blocks: '2x2', degree: 3 }, /degree cannot be chosen, since blocks sets it/],
  [{ patience: 2, validation: 0 }, /patience needs a validation fraction/],
  [{ model: 'pdc', rank: 3 }, /rank does not apply to pdc.* needs a fully connected polynomial/],
  [{ without: 'ibn' }, /without does not apply to ccp/],
  [{ crop: true }, /crop needs a data set of image files/],
  [{ defence: 'interval', model: 'mlp' }, /defence interval needs a fully connected polynomial/],
  [{ trainEpsilon: 0.1 }, /trainEpsilon needs a defence/],
  [
    { keep: 0.5, dropoutPenalty: 'exact' },
    /dropoutPenalty is known only for one ccp block under the loss mse/,
  ],
  [{ lipschitz: 1, rank: 3 }, /lipschitz needs a fully connected polynomial without factors/],
  [{ shift: 28 }, /shift must be below/],
  [{ keep: 0.5, dropoutDegrees: [5] }, /from 1 to 4, got 5/],
  [{ model: 'mlp', init: 'xavier' }, /init does not apply to mlp. It is a setting of the models ccp, /],
  [{ omega: 2 }, /omega does not apply to ccp. It is a setting of the models ncp, ncp-skip and r-poly/],
  [{ model: 'ncp', normalization: 'none' }, /normalization does not apply to ncp.* the model r-poly/],
  [{ milestones: 0.5 }, /milestones does not apply to cosine. It is a setting of the schedule stepped/],
  [{ model: 'linear', degree: 9 }, /degree cannot be chosen, since the model linear sets it/],
  [{ model: 'mlp', blocks: '2x2' }, /blocks does not apply to mlp/],
  [{ model: 'mlp', laterRate: 0.5 }, /laterRate does not apply to mlp/],
  [{ degree: 1, laterRate: 0.5 }, /laterRate has no effect here: it needs a degree above 1/],
  [{ model: 'resnet18', without: 'ibn' }, /without has no effect here: it needs a part that resnet18 has/],
  [
    { dropoutMask: 'batch' },
    /dropoutMask is a setting of the regulariser rank-dropout, which is off. Set keep/,
  ],
  [{ defence: 'interval', adversarialSteps: 3 }, /adversarialSteps does not apply to interval/],
  [{ trainEpsilon: '8/255', defence: 'none' }, /trainEpsilon needs a defence/],
  [{ redrawNoise: true }, /redrawNoise has no effect here: it needs training noise/],
  [{ recipe: 'thesis', mean: 0.5, deviation: 1 }, /mean has no effect here: it needs standardisation/],
  [{ blocks: '2xnpc:2' }, /blocks must name one of .* Did you mean ncp/],
  [{ batch_size: 3 }, /batch_size is not a known key. The nearest is batchSize/],
])('%j is refused', async (given, message) => {
  await expect(plan(given)).rejects.toThrow(message);
});

test('a record holds the settings that ran, and no others', async () => {
  expect((await plan({ model: 'mlp', recipe: 'thesis' })).settings).not.toHaveProperty('init');
  // r-poly is fully connected, and not one of the paper's regularised models.
  const table = { ...mnist, shape: [4, 4, 1] };
  expect((await plan({ model: 'r-poly', recipe: 'cvpr-2023' }, table)).settings).toMatchObject({
    labelSmoothing: 0,
    width: 16,
  });
});

test.each([
  [{ keep: 0.9 }, 256, [4, 256]],
  [{ rank: '1/2' }, '1/2', [2, 128]],
  [{ rank: 8 }, 8, [4, 8]],
])('in a product, %j goes by the full rank of each block', async (given, rank, [first, second]) => {
  const { settings, parameters } = await plan({ blocks: '2x2', ...given }, { ...mnist, shape: [4] });
  const heads = 257 * 256 + 257 * 10;
  expect([settings.rank, parameters]).toEqual([rank, 2 * first * 260 + 2 * second * 512 + heads]);
});

test('steps pair up with the values of epsilon', async () => {
  expect((await attack({ epsilon: ['1/4', 1], steps: [3, 9], stepSize: 2 })).threats).toMatchObject([
    { epsilon: 0.25, steps: 3, stepSize: 2 },
    { epsilon: 1, steps: 9, stepSize: 2 },
  ]);
});

test('the default ε suits the norm', async () => {
  const plans = await Promise.all([attack({}), attack({ norm: 'l2' })]);
  expect(plans.map(({ threats }) => threats[0].epsilon)).toEqual([8 / 255, 0.5]);
});

test.each([
  [1, ['1', '2', '3'], 0],
  ['+1', ['-1', '1'], 1],
  ['Dog', ['cat', 'dog'], 1],
  [1, ['cat', 'dog'], 1],
])('the target %j among %j is class number %i', async (target, classes, position) => {
  expect((await attack({ target }, classes)).target).toBe(position);
});

test.each([
  [{ epsilon: [1, 2, 3], steps: [1, 2] }, /one for each of the 3 of epsilon, got 2/],
  [{ attack: 'square', steps: 3 }, /steps does not apply to square. It is a setting of fgsm, bim/],
  [{ queries: 3 }, /queries does not apply to pgd. It is a setting of square and ensemble/],
  [{ attack: 'apgd', randomStart: true }, /randomStart does not apply to apgd/],
  [{ attack: 'apgd', norm: 'l2' }, /norm l2 does not apply to apgd/],
  [{ attack: 'square', target: 1 }, /target does not apply to square/],
  [{ target: 0 }, /target must be one of the classes 1, 2, 3, got 0/],
])('the attack %j is refused', async (given, message) => {
  await expect(attack(given, ['1', '2', '3'])).rejects.toThrow(message);
});
