// The settings that every run has, whichever components it chooses.
import { DATASET_NAMES } from '@polynet/datasets/names';
import { ENGINE_NAMES } from '@polynet/engine/names';
import { z } from 'zod';
import { type OptionRules, type Values, valuesOf, withRules } from '../components/options.ts';
import { TASK_NAMES } from '../components/tasks.ts';
import { choice, either, type LooseSettings, listOf, real, text, toggle, whole } from './values.ts';

/** The engine to run on. */
export const engineSchema = choice(['auto', ...ENGINE_NAMES]).describe('where to compute (default: auto)');

// A study may list several targets. As text they are split only if no column has the whole name.
const columnNames: z.ZodType<string> = z.preprocess(
  (value) => (Array.isArray(value) ? value.join(',') : value),
  text,
);

/** How to read a file of examples, in training and later. */
export const READING_OPTIONS = {
  labelColumn: columnNames
    .optional()
    .describe(
      "the name or the position of a table's label column, or several targets joined by commas (default: found by its name or its values)",
    ),
  ignoreColumns: listOf(text).optional().describe('the columns of a table that are not features'),
  header: toggle
    .optional()
    .describe("whether a table's first row names its columns (default: told from the row)"),
  decimalMark: choice(['point', 'comma'])
    .optional()
    .describe("the decimal mark of a table's numbers (default: told from them)"),
  encoding: text.optional().describe("a table's text encoding, such as windows-1252 (default: UTF-8)"),
  channelAxis: choice(['first', 'last'])
    .optional()
    .describe('where an array of images has its channels (default: told from its shape)'),
  background: choice(['white', 'black'])
    .optional()
    .describe('what lies behind transparent pixels (default: white)'),
  sameScale: toggle
    .optional()
    .describe(
      'take test images or later ones as they are, though they look to be on another scale than those of training',
    ),
  classDepth: (whole(1, 2) as z.ZodType<1 | 2>)
    .optional()
    .describe('which level of subfolders names the classes (default: told from the folders)'),
};

/** How the user's own files become a data set. */
export const OWN_DATA_OPTIONS = {
  ...READING_OPTIONS,
  keepColumns: listOf(text)
    .optional()
    .describe('columns that are features, though they look like row numbers'),
  categoryColumns: listOf(text).optional().describe('columns that are categories, though they hold numbers'),
  imageSize: whole(1, 4096)
    .optional()
    .describe('the side that your image files are resized to (default: their usual size, at most 64)'),
  testShare: real({ above: 0, below: 1 })
    .optional()
    .describe('the fraction of your data to test on, if it has no test split (default: 0.2)'),
};

const implicit = <Option extends z.ZodType>(option: Option, needs?: OptionRules['needs']): Option =>
  withRules({ implicit: true, needs }, option);
const snr = either('a ratio above 0, or none', [real({ above: 0 }), choice(['none'])]).default('none');
const isNoisy = (ratio: unknown = 'none'): boolean => ratio !== 'none';
const classifying: OptionRules['needs'] = { what: 'classes', holds: ({ task }) => task !== 'regression' };
const standardizing: OptionRules = {
  needs: { what: 'standardisation', holds: ({ standardize }) => standardize },
};

/** Which examples a run trains on and is scored on, and their noise. */
export const EXAMPLE_OPTIONS = {
  trainSnr: implicit(snr.describe('add noise to the training images at this signal-to-noise ratio')),
  testSnr: implicit(snr.describe('add noise to the test images at this signal-to-noise ratio')),
  testNoiseSeed: implicit(whole(0).default(0).describe('fixes the noise of the test images'), {
    what: 'test noise',
    holds: ({ testSnr }) => isNoisy(testSnr),
  }),
  clipNoise: implicit(toggle.default(true).describe('clip noisy images to [0, 1]'), {
    what: 'training or test noise',
    holds: ({ trainSnr, testSnr }) => isNoisy(trainSnr) || isNoisy(testSnr),
  }),
  redrawNoise: implicit(toggle.default(false).describe('draw the training noise anew in each epoch'), {
    what: 'training noise',
    holds: ({ trainSnr }) => isNoisy(trainSnr),
  }),
  trainLimit: whole(1).optional().describe('use only the first so many training examples'),
  testLimit: whole(1).optional().describe('use only the first so many test examples'),
};

/** How the training images are varied. */
export const AUGMENTATION_OPTIONS = {
  shift: implicit(whole(0).default(0).describe('move training images by up to this many pixels')),
  shiftFill: implicit(choice(['black', 'reflection']).default('black').describe('what a shift uncovers'), {
    what: 'a shift',
    holds: ({ shift }) => shift,
  }),
  flip: implicit(toggle.default(false).describe('mirror training images at random')),
  flipOrder: implicit(
    choice(['random', 'alternating'])
      .default('random')
      .describe('whether flips are drawn anew, or each image is mirrored in every other epoch'),
    { what: 'flips', holds: ({ flip }) => flip },
  ),
  cutout: implicit(whole(0).default(0).describe('make a square of this side grey in each training image')),
  crop: implicit(toggle.default(false).describe('take a random resized crop of each training image file')),
};

/** What a run learns from its data, and which rows it holds out. */
export const TASK_OPTIONS = {
  task: choice(TASK_NAMES)
    .optional()
    .describe("whether the label is a class or a number to predict (default: told from the label's values)"),
  splitSeed: implicit(
    whole(0).default(0).describe('fixes which rows are held out: to test, to validate and in folds'),
  ),
};

/** What a run starts from. */
export const SOURCE_OPTIONS = {
  dataset: either("a data set's name or a path", [choice(DATASET_NAMES), text])
    .default(DATASET_NAMES[0])
    .describe(`your own folder of images, table, .npz or IDX files, or one of ${DATASET_NAMES.join(', ')}`),
  ...OWN_DATA_OPTIONS,
  ...TASK_OPTIONS,
  from: text
    .optional()
    .describe("start from this run's weights, with its model, data, loss and recipe as the defaults"),
  seed: whole(0).default(0).describe('fixes the weights, the order, the masks and the training noise'),
};

/** The settings that belong to no component. */
export const COMMON_OPTIONS = {
  ...SOURCE_OPTIONS,

  standardize: toggle.describe('standardise the inputs inside the model'),
  mean: withRules(
    standardizing,
    listOf(real({ from: 0, to: 1 }))
      .optional()
      .describe("the mean to subtract, or one for each channel (default: the training images')"),
  ),
  deviation: withRules(
    standardizing,
    listOf(real({ above: 0 }))
      .optional()
      .describe(
        "the standard deviation to divide by, or one for each channel (default: the training images')",
      ),
  ),
  leastDeviation: implicit(
    real({ above: 0, to: 1 })
      .default(0.1)
      .describe(
        "the least that a table's feature is divided by when it is standardised, as a fraction of its range",
      ),
    {
      what: 'a standardisation that is measured',
      holds: ({ standardize, deviation }) => standardize && !deviation,
    },
  ),

  labelSmoothing: withRules(
    { needs: classifying },
    real({ from: 0, below: 1 }).describe('the fraction of each target that is spread over all classes'),
  ),
  calibrate: implicit(
    toggle.default(true).describe('calibrate the probabilities of the stored model'),
    classifying,
  ),
  learningRate: real({ above: 0 }).describe('the peak learning rate'),
  clipNorm: either('a number above 0, or none', [real({ above: 0 }), choice(['none'])]).describe(
    'the limit on the global norm of the gradients, or none',
  ),
  warmup: real({ from: 0, below: 1 }).describe('the fraction of the run over which the learning rate rises'),
  epochs: whole(1, 100_000).describe('passes over the training data'),
  batchSize: whole(1).describe('examples in each step'),
  validation: implicit(
    real({ from: 0, below: 1 })
      .default(0)
      .describe('the fraction of the training data to hold out; 0.1 with patience'),
  ),
  patience: whole(1)
    .optional()
    .describe('stop after this many epochs without a better validation accuracy or RMSE'),
  folds: whole(2, 1000).optional().describe('also cross-validate these settings in this many folds'),

  ...AUGMENTATION_OPTIONS,
  ...EXAMPLE_OPTIONS,
};

/** The kinds of component of which a run chooses one by name, each under a setting of that name. */
export const CHOICES = {
  recipe:
    'the source of every setting that is not given (default: table for a table of features, else tuned)',
  model:
    "a fully connected or convolutional model; mlp (ReLU), linear and resnet18 are baselines (default: the recipe's)",
  loss: "the training loss (default: the recipe's)",
  optimizer: "the optimiser (default: the recipe's)",
  schedule: "how the learning rate falls (default: the recipe's)",
  defence: 'train on PGD examples, or on a certified bound (default: none)',
} as const;

/** The values of the common settings of a run. One without classes has no label smoothing. */
export function commonOf(settings: LooseSettings): Values<typeof COMMON_OPTIONS> {
  return valuesOf(COMMON_OPTIONS, { labelSmoothing: 0, ...settings });
}
