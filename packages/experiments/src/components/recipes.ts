import { datasetNamed } from '@polynet/datasets/names';
import type { LooseSettings } from '../settings/values.ts';
import { defineComponent, type Planning } from './component.ts';
import { TABLE_RECIPE } from './table-recipe.ts';

/** The width of a model, unless its recursion fixes that. */
function widthOf({ model, data }: Planning, usual: number): number {
  return model.keepsWidth ? data.inputs : model.family === 'convolutional' ? 64 : usual;
}

/** Chalkias (2023). The batch size, the lack of momentum and pixels on [0, 1] are inferred from its results. */
function thesis(run: Planning): LooseSettings {
  const { optimizer = 'sgd' } = run.given;
  return {
    degree: 16,
    width: widthOf(run, run.data.inputs),
    init: 'xavier',
    standardize: false,
    loss: 'cross-entropy',
    labelSmoothing: 0,
    optimizer,
    learningRate: 0.001,
    momentum: run.find('optimizer', optimizer).adaptive ? 0.9 : 0,
    weightDecay: 0,
    clipNorm: 10,
    schedule: 'constant',
    warmup: 0,
    epochs: 15,
    batchSize: 64,
  };
}

/** A user's own set below this many examples gets small batches. */
const SMALL_SET = 5000;
/** A user's own set is passed over until the run has about this many steps, up to a limit. */
const LEAST_STEPS = 600;
const MOST_EPOCHS = 100;

/** `epochs` and `batchSize`, adapted to a user's own data set if that is too small for them to give enough steps. */
function lengthOf({ given, data: { train } }: Planning, epochs: number, batchSize: number): LooseSettings {
  if (!given.dataset || datasetNamed(given.dataset)) return { epochs, batchSize };
  const examples = Math.min(train, given.trainLimit ?? train);
  const size = given.batchSize ?? (examples < SMALL_SET ? 32 : batchSize);
  const needed = Math.ceil(LEAST_STEPS / Math.ceil(examples / size));
  return { epochs: Math.max(epochs, Math.min(MOST_EPOCHS, needed)), batchSize: size };
}

/** Chosen on validation data. */
function tuned(run: Planning, usualOptimizer = 'adamw'): LooseSettings {
  const { given, data, model, find } = run;
  const { degree = 4, optimizer = usualOptimizer, loss = 'cross-entropy' } = given;
  const { adaptive } = find('optimizer', optimizer);
  // Adam moves every weight by about the rate, so a step's effect grows with the inputs and with the degree. Where
  // the later degrees all scale one state, it is they that slow down.
  const damping = Math.sqrt(
    Math.min(1, 784 / data.inputs) * (model.scalesState ? 1 : Math.min(1, 4 / degree)),
  );
  return {
    degree,
    width: widthOf(run, 256),
    init: 'scaled',
    standardize: true,
    loss,
    labelSmoothing: find('loss', loss).fitsTargets ? 0 : 0.1,
    optimizer,
    learningRate: Number(((adaptive ? 0.001 : 0.03) * damping).toPrecision(2)),
    laterRate: model.scalesState ? Math.min(1, 3 / (degree - 1)) : 1,
    momentum: 0.9,
    weightDecay: adaptive ? 0.05 : 5e-4,
    clipNorm: 1,
    schedule: 'cosine',
    warmup: 0.1,
    ...lengthOf(run, 5, 128),
  };
}

const IMAGENET_STATISTICS = { mean: [0.485, 0.456, 0.406], deviation: [0.229, 0.224, 0.225] };
const CIFAR = { mean: [0.4914, 0.4822, 0.4465], deviation: [0.2023, 0.1994, 0.201], shift: 4 };
const CROPPED = { ...IMAGENET_STATISTICS, crop: true, batchSize: 64 };

/** What the paper's code changes for each data set. */
const CVPR_DATA: Record<string, LooseSettings | undefined> = {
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

/** That models other than the paper's own have no label smoothing and always a stepped rate is inferred. */
const CVPR_BASELINE = { labelSmoothing: 0, schedule: 'stepped' };

/** Chrysos et al. (CVPR 2023). */
function cvpr2023(run: Planning): LooseSettings {
  const { dataset = '' } = run.given;
  return {
    degree: 4,
    init: 'scaled',
    width: widthOf(run, 64),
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
    ...CVPR_DATA[dataset],
    ...(run.model.published?.(dataset) ?? CVPR_BASELINE),
  };
}

/** A short run of a convolutional model: one cycle of SGD, with a light form of the data set's usual augmentation. */
function tunedConvolutional(run: Planning): LooseSettings {
  const { shift, crop } = CVPR_DATA[run.given.dataset ?? ''] ?? {};
  const dense = tuned(run, 'sgd');
  return {
    ...dense,
    learningRate: run.find('optimizer', dense.optimizer).adaptive ? 0.002 : 0.15,
    clipNorm: 2,
    schedule: 'linear',
    warmup: 0.25,
    ...lengthOf(run, 8, 64),
    shift: shift && 2,
    crop,
    // Digits and garments are not alike in a mirror.
    flip: Boolean(shift || crop),
  };
}

/** The built-in recipes. */
export const RECIPES = [
  defineComponent({
    kind: 'recipe',
    name: 'tuned',
    description: 'our defaults, chosen on validation data',
    create: (_, run) => (run.model.family === 'convolutional' ? tunedConvolutional(run) : tuned(run)),
  }),
  TABLE_RECIPE,
  defineComponent({
    kind: 'recipe',
    name: 'thesis',
    description: 'the settings of Chalkias (2023)',
    create: (_, run) => thesis(run),
  }),
  defineComponent({
    kind: 'recipe',
    name: 'cvpr-2023',
    description: 'the settings of Chrysos et al. (CVPR 2023)',
    model: 'r-polynet',
    create: (_, run) => cvpr2023(run),
  }),
] as const;
