import { expect, test } from 'vitest';
import { planRun } from '../src/run/plan.ts';
import { attackSchema, parseWith, planAttack, settingsSchema } from '../src/schema/index.ts';

const mnist = { hash: 'a', classes: [...'0123456789'], shape: [28, 28, 1], train: 60_000, test: 10_000 };
const plan = (given, data = mnist) => planRun(parseWith(settingsSchema, given), data);

test('the thesis recipe is the published one', () => {
  expect(plan({ recipe: 'thesis' })).toMatchObject({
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

test('the recipe of the paper follows the data set and the model', () => {
  const settings = (dataset, model) =>
    plan({ recipe: 'cvpr-2023', dataset, model }, { ...mnist, shape: [64, 64, 3], streamed: true }).settings;
  expect(settings('cifar-10')).toMatchObject({
    model: 'r-polynet',
    width: 64,
    labelSmoothing: 0.1,
    shift: 4,
    flip: true,
    milestones: [1 / 3, 1 / 2, 2 / 3, 5 / 6],
  });
  expect(settings('cifar-100')).toMatchObject({
    labelSmoothing: 0.4,
    without: ['alpha'],
    deviation: [0.2023, 0.1994, 0.201],
  });
  expect(settings('tiny-imagenet', 'd-pdc')).toMatchObject({
    labelSmoothing: 0.6,
    schedule: 'exponential',
    batchSize: 64,
    crop: true,
  });
  expect(settings('tiny-imagenet', 'resnet18')).toMatchObject({ labelSmoothing: 0, schedule: 'stepped' });
  expect(settings('imagenet', 'pi-net')).toMatchObject({
    stem: 'imagenet',
    epochs: 100,
    batchSize: 256,
    weightDecay: 1e-4,
  });
});

test('shares of the rank are those of the thesis', () => {
  const ranks = ['1/10', '1/8', '1/7', '1/5', '1/4', '1/3', '1/2', '1/1', '80%', 'full', '12'].map(
    (rank) => plan({ recipe: 'thesis', rank }).settings.rank,
  );
  expect(ranks).toEqual([78, 98, 112, 157, 196, 261, 392, 784, 627, undefined, 12]);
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
      dropoutMask: 'batch',
      trainLimit: 70_000,
      l1: 0,
    },
  ],
  [{ keep: 0.5 }, { rank: '100%', keep: '1/2' }],
  [{ degree: 1 }, { model: 'linear', degree: 9 }],
  [
    { dataset: 'cifar-10', flip: true },
    { flip: 'Yes', dataset: 'CIFAR10' },
  ],
])('%j and %j are the same run', (one, other) => {
  expect(plan(other)).toEqual(plan(one));
});

test('each setting that matters, and the data, change the identity', () => {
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
  expect(
    new Set([...changes.map((given) => plan(given).id), plan({}, { ...mnist, hash: 'b' }).id]).size,
  ).toBe(changes.length + 1);
});

test('blocks multiply their degrees', () => {
  const { settings, parameters } = plan({ blocks: '2xccp-bias:3', width: 10 });
  expect([settings.degree, parameters]).toEqual([6, 2 * 7840 + 110 + (3 * 100 + 20 + 110)]);
});

test.each([
  [{ keep: 0 }, /keep must be a number that is above 0 and at most 1, got 0/],
  [{ epochs: 1.5 }, /epochs must be a whole number/],
  [{ learningRate: '1/0' }, /learningRate must be a number that is above 0, got Infinity/],
  [{ rank: '0/3' }, /rank must be from 1 to 256/],
  [{ rank: 0.5 }, /rank must be a whole number, a share such as 1\/4 or 80%, or full/],
  [{ blocks: '2x2', degree: 3 }, /blocks sets the degree/],
  [{ patience: 2, validation: 0 }, /patience needs a validation share/],
  [{ model: 'pdc', rank: 3 }, /rank does not apply to pdc, which is convolutional/],
  [{ without: 'ibn' }, /without does not apply to ccp/],
  [{ crop: true }, /crop needs a data set of image files/],
  [
    { defence: 'interval', model: 'mlp' },
    /defence interval needs cross-entropy and a fully connected polynomial/,
  ],
  [{ trainEpsilon: 0.1 }, /trainEpsilon needs a defence/],
  [
    { keep: 0.5, dropoutPenalty: 'exact' },
    /dropoutPenalty is known only for one ccp block under the loss mse/,
  ],
  [{ lipschitz: 1, rank: 3 }, /lipschitz needs a fully connected polynomial without factors/],
  [{ shift: 28 }, /shift must be below/],
  [{ keep: 0.5, dropoutDegrees: [5] }, /from 1 to 4, got 5/],
  [{ batch_size: 3 }, /batch_size is not a known key. The nearest is batchSize/],
])('%j is refused', (given, message) => {
  expect(() => plan(given)).toThrow(message);
});

test('steps pair up with the values of epsilon', () => {
  const threats = (given) => planAttack(parseWith(attackSchema, given)).threats;
  expect(threats({ epsilon: ['1/4', 1], steps: [3, 9], stepSize: 2 })).toMatchObject([
    { epsilon: 0.25, steps: 3, stepSize: 2 },
    { epsilon: 1, steps: 9, stepSize: 2 },
  ]);
  expect(() => threats({ epsilon: [1, 2, 3], steps: [1, 2] })).toThrow(
    /one for each of the 3 of epsilon, got 2/,
  );
});
