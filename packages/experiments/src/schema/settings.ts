import { DATASET_NAMES } from '@polynet/datasets/names';
import { ENGINE_NAMES } from '@polynet/engine/names';
import { CONV_PARTS, INITS, MODELS, VARIANTS } from '@polynet/poly-layers/names';
import { z } from 'zod';
import { choice, either, expecting, keyed, listOf, real, text, toggle, whole } from './values.ts';

/** The highest degree of one block. */
export const MOST_DEGREE = 256;

const none = choice(['none']);
const snr = either('a ratio above 0, or none', [real({ above: 0 }), none]);
const share = z
  .string()
  .regex(
    /^\s*(\d+\s*\/\s*\d+|\d+(\.\d+)?\s*%)\s*$/,
    expecting('a whole number, a share such as 1/4 or 80%, or full'),
  );
const block = `((${VARIANTS.join('|')}):)?[1-9]\\d?`;
const blocks = expecting('degrees joined by x, each with a variant if you like, such as 2x2 or ccp:2xncp:3');

/** The engine to run on. */
export const engineSchema = choice(['auto', ...ENGINE_NAMES]).describe('where to compute (default: auto)');

/** Every setting of a run. The flags of `polynet train` and the keys of a study both come from here. */
export const settingsSchema = keyed({
  dataset: either("a data set's name or a path", [choice(DATASET_NAMES), text]).describe(
    `your own folder of images, CSV, .npz or IDX files, or one of ${DATASET_NAMES.join(', ')} (default: the first, which is embedded)`,
  ),
  labelColumn: text.describe(
    "the name or the position of a table's label column (default: found by its name or its values)",
  ),
  ignoreColumns: listOf(text).describe('the columns of a table that are not features'),
  imageSize: whole(1, 4096).describe(
    'the side that your image files are resized to (default: their usual size, at most 64)',
  ),
  testShare: real({ above: 0, below: 1 }).describe(
    'the share of your data to test on, if it has no test split (default: 0.2)',
  ),
  recipe: choice(['tuned', 'thesis', 'cvpr-2023']).describe(
    'the source of every setting that is not given (default: tuned)',
  ),
  seed: whole(0).describe('fixes the weights, the order, the masks and the training noise (default: 0)'),
  engine: engineSchema,

  model: choice([...MODELS, 'linear']).describe(
    'a fully connected or convolutional model; mlp (ReLU), linear and resnet18 are baselines',
  ),
  degree: whole(1, MOST_DEGREE).describe('the degree of the polynomial; for mlp, the hidden layers'),
  blocks: z
    .string(blocks)
    .regex(new RegExp(`^${block}(x${block}){0,15}$`), blocks)
    .describe('a product of polynomials, such as 2x2 or ccp:2xncp:3'),
  width: whole(1).describe("the length of the hidden state, or a convolutional model's first channels"),
  omega: whole(1).describe('the length of the bias vector of ncp, ncp-skip and r-poly'),
  normalization: choice(['batch', 'none']).describe('the normalisations of r-poly'),
  stem: choice(['small', 'imagenet']).describe(
    "a convolutional model's form for small images or for ImageNet",
  ),
  without: either(`none, or a list of ${CONV_PARTS.join(', ')}`, [none, listOf(choice(CONV_PARTS))]).describe(
    `parts of a convolutional model to leave out: ${CONV_PARTS.join(', ')}, or none`,
  ),
  init: choice(INITS).describe('how the weights start'),
  standardize: toggle.describe('standardise the inputs inside the model'),
  mean: listOf(real({ from: 0, to: 1 })).describe(
    "the mean to subtract, or one for each channel (default: the training images')",
  ),
  deviation: listOf(real({ above: 0 })).describe(
    "the deviation to divide by, or one for each channel (default: the training images')",
  ),

  rank: either('a whole number, a share such as 1/4 or 80%, or full', [
    share,
    whole(1),
    choice(['full']),
  ]).describe(
    'factorise each matrix at this rank: a number, a share such as 1/4 or 80%, or full for no factors',
  ),
  keep: real({ above: 0, to: 1 }).describe('the keep probability of rank dropout'),
  dropoutDegrees: either('all, latter-half or a list of degrees', [
    choice(['all', 'latter-half']),
    listOf(whole(1, MOST_DEGREE)),
  ]).describe('where rank dropout applies: all, latter-half or a list of degrees'),
  dropoutMask: choice(['example', 'batch']).describe('what draws its own dropout mask'),
  dropoutInEvaluation: toggle.describe('keep rank dropout on in evaluation'),
  dropoutPenalty: choice(['none', 'first-order', 'exact']).describe(
    "train on dropout's expected penalty in place of its masks",
  ),
  l1: real({ from: 0 }).describe('the strength of an L1 penalty on the matrices'),
  l2: real({ from: 0 }).describe('the strength of an L2 penalty on the matrices'),

  loss: choice(['cross-entropy', 'mse']).describe('the training loss'),
  labelSmoothing: real({ from: 0, below: 1 }).describe(
    'the share of each target that is spread over all classes',
  ),
  optimizer: choice(['sgd', 'adamw']).describe('the optimiser'),
  learningRate: real({ above: 0 }).describe('the peak learning rate'),
  laterRate: real({ above: 0 }).describe(
    'a factor on the learning rate of the matrices of the second degree and later',
  ),
  momentum: real({ from: 0, below: 1 }).describe("the momentum of sgd, or adamw's first decay rate"),
  weightDecay: real({ from: 0 }).describe('the weight decay'),
  clipNorm: either('a number above 0, or none', [real({ above: 0 }), none]).describe(
    'the limit on the global norm of the gradients, or none',
  ),
  schedule: choice(['constant', 'cosine', 'linear', 'stepped', 'exponential']).describe(
    'how the learning rate falls',
  ),
  milestones: listOf(real({ above: 0, below: 1 })).describe(
    'the shares of the run at which a stepped rate falls tenfold (default: 0.5,0.75)',
  ),
  warmup: real({ from: 0, below: 1 }).describe('the share of the run over which the rate rises'),
  epochs: whole(1, 100_000).describe('passes over the training data'),
  batchSize: whole(1).describe('examples in each step'),
  validation: real({ from: 0, below: 1 }).describe('the share of the training data to hold out'),
  patience: whole(1).describe('stop after this many epochs without a better validation accuracy'),

  defence: choice(['none', 'adversarial', 'interval', 'first-order']).describe(
    'train on PGD examples, on the interval bound, or on the tighter first-order bound',
  ),
  trainEpsilon: real({ above: 0 }).describe('the ε in L∞ that a defence trains for (default: 8/255)'),
  ramp: real({ from: 0, to: 1 }).describe('the share of the run over which that ε grows from 0'),
  adversarialSteps: whole(1, 100).describe('the PGD steps of adversarial training (default: 5)'),
  lipschitz: real({ above: 0 }).describe(
    "project each matrix's rows onto an L1 ball of this radius as it trains",
  ),

  shift: whole(0).describe('move training images by up to this many pixels'),
  flip: toggle.describe('mirror training images at random'),
  crop: toggle.describe('take a random resized crop of each training image file'),
  trainSnr: snr.describe('add noise to the training images at this signal-to-noise ratio'),
  testSnr: snr.describe('add noise to the test images at this signal-to-noise ratio'),
  testNoiseSeed: whole(0).describe('fixes the noise of the test images (default: 0)'),
  clipNoise: toggle.describe('clip noisy images to [0, 1] (default: on)'),
  redrawNoise: toggle.describe('draw the training noise anew in each epoch'),
  trainLimit: whole(1).describe('use only the first so many training examples'),
  testLimit: whole(1).describe('use only the first so many test examples'),
}).partial();

/** The settings of a run as a user gives them. The recipe supplies the rest. */
export type Settings = z.output<typeof settingsSchema>;
