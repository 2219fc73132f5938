import { datasetNamed } from '@polynet/datasets/names';
import { isConvModel } from '@polynet/poly-layers/names';
import type { Settings } from '../schema/settings.ts';
import type { DataSize } from './resolve.ts';

type Given<Keys extends keyof Settings> = { readonly [Key in Keys]-?: NonNullable<Settings[Key]> };

/** The settings that every recipe decides. */
export type RecipeSettings = Given<
  | 'width'
  | 'standardize'
  | 'loss'
  | 'labelSmoothing'
  | 'optimizer'
  | 'learningRate'
  | 'momentum'
  | 'weightDecay'
  | 'clipNorm'
  | 'schedule'
  | 'warmup'
  | 'epochs'
  | 'batchSize'
>;

/** Decides the settings for a data set of this size, given the user's own. */
type Recipe = (given: Settings, data: DataSize) => RecipeSettings & Settings;

/** Chalkias (2023). The batch size, the lack of momentum and pixels on [0, 1] are inferred from its results. */
const thesis: Recipe = (given, { inputs }) => ({
  degree: 16,
  width: inputs,
  init: 'xavier',
  standardize: false,
  loss: 'cross-entropy',
  labelSmoothing: 0,
  optimizer: 'sgd',
  learningRate: 0.001,
  momentum: given.optimizer === 'adamw' ? 0.9 : 0,
  weightDecay: 0,
  clipNorm: 10,
  schedule: 'constant',
  warmup: 0,
  epochs: 15,
  batchSize: 64,
});

/** A user's own set below this many examples gets small batches. */
const SMALL_SET = 5000;
/** A user's own set is passed over until the run has about this many steps, up to a limit. */
const [LEAST_STEPS, MOST_EPOCHS] = [600, 100];

/** `epochs` and `batchSize`, adapted to a user's own data set if that is too small for them to give enough steps. */
function lengthOf(
  given: Settings,
  { train }: DataSize,
  epochs: number,
  batchSize: number,
): Given<'epochs' | 'batchSize'> {
  if (!given.dataset || datasetNamed(given.dataset)) return { epochs, batchSize };
  const examples = Math.min(train, given.trainLimit ?? train);
  const size = given.batchSize ?? (examples < SMALL_SET ? 32 : batchSize);
  const needed = Math.ceil(LEAST_STEPS / Math.ceil(examples / size));
  return { epochs: Math.max(epochs, Math.min(MOST_EPOCHS, needed)), batchSize: size };
}

/** Chosen on validation data. */
const tuned: Recipe = (given, data) => {
  const { inputs } = data;
  const { degree = 4, optimizer = 'adamw' } = given;
  // Adam moves every weight by about the rate, so a step's effect grows with the inputs and with the degree. In a
  // CCP the later degrees all scale one state, so it is they that slow down.
  const isCcp = given.model === 'ccp';
  const damping = Math.sqrt(Math.min(1, 784 / inputs) * (isCcp ? 1 : Math.min(1, 4 / degree)));
  return {
    degree,
    width: given.model === 'r-poly' ? inputs : 256,
    init: 'scaled',
    standardize: true,
    loss: 'cross-entropy',
    labelSmoothing: given.loss === 'mse' ? 0 : 0.1,
    optimizer,
    learningRate: Number(((optimizer === 'sgd' ? 0.03 : 0.001) * damping).toPrecision(2)),
    laterRate: isCcp ? Math.min(1, 3 / (degree - 1)) : 1,
    momentum: 0.9,
    weightDecay: optimizer === 'sgd' ? 5e-4 : 0.05,
    clipNorm: 1,
    schedule: 'cosine',
    warmup: 0.1,
    ...lengthOf(given, data, 5, 128),
  };
};

const IMAGENET_STATISTICS = { mean: [0.485, 0.456, 0.406], deviation: [0.229, 0.224, 0.225] };
const CIFAR = { mean: [0.4914, 0.4822, 0.4465], deviation: [0.2023, 0.1994, 0.201], shift: 4 };
const CROPPED = { ...IMAGENET_STATISTICS, crop: true, batchSize: 64 };

/** What the paper's code changes for each data set. */
const CVPR_DATA: Record<string, Settings | undefined> = {
  'cifar-10': CIFAR,
  'cifar-100': { ...CIFAR, labelSmoothing: 0.4 },
  'stl-10': { mean: [0.5], deviation: [0.5], shift: 4 },
  'tiny-imagenet': { ...CROPPED, labelSmoothing: 0.6, schedule: 'exponential' },
  flowers: { ...CROPPED, labelSmoothing: 0.4 },
  imagenet: {
    ...CROPPED,
    batchSize: 256,
    weightDecay: 1e-4,
    epochs: 100,
    milestones: [0.3, 0.6, 0.9],
    labelSmoothing: 0,
  },
};

/** Chrysos et al. (CVPR 2023). That the baselines have no label smoothing and always a stepped rate is inferred. */
const cvpr2023: Recipe = ({ dataset, model = '' }) => ({
  degree: 4,
  init: 'scaled',
  width: 64,
  standardize: true,
  loss: 'cross-entropy',
  labelSmoothing: 0.1,
  optimizer: 'sgd',
  learningRate: 0.1,
  momentum: 0.9,
  weightDecay: 5e-4,
  clipNorm: 'none',
  schedule: 'stepped',
  milestones: [40, 60, 80, 100].map((epoch) => epoch / 120),
  warmup: 0,
  epochs: 120,
  batchSize: 128,
  flip: true,
  ...(dataset && CVPR_DATA[dataset]),
  ...(!/^[rd]-p/.test(model) && { labelSmoothing: 0, schedule: 'stepped' }),
  ...(model === 'r-polynet' && dataset !== 'cifar-10' && dataset !== 'stl-10' && { without: ['alpha'] }),
});

/** A short run of a convolutional model: one cycle of SGD, with a light form of the data set's usual augmentation. */
const tunedConvolutional: Recipe = (given, data) => {
  const { shift, crop } = CVPR_DATA[given.dataset ?? ''] ?? {};
  const optimizer = given.optimizer ?? 'sgd';
  return {
    ...tuned({ ...given, optimizer }, data),
    width: 64,
    learningRate: optimizer === 'sgd' ? 0.15 : 0.002,
    clipNorm: 2,
    schedule: 'linear',
    warmup: 0.25,
    ...lengthOf(given, data, 8, 64),
    shift: shift && 2,
    crop,
    // Digits and garments are not alike in a mirror.
    flip: Boolean(shift || crop),
  };
};

/** The recipes by name. */
export const RECIPES: Record<NonNullable<Settings['recipe']>, Recipe> = {
  thesis: (given, data) => ({ ...thesis(given, data), ...(isConvModel(given.model) && { width: 64 }) }),
  tuned: (given, data) => (isConvModel(given.model) ? tunedConvolutional : tuned)(given, data),
  'cvpr-2023': cvpr2023,
};
