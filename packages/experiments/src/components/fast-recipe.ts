// The recipe for a good model in the least time. Whatever it leaves open, `tuned` decides.
import { datasetNamed } from '@polynet/datasets/names';
import { type LooseSettings, SettingError } from '../settings/values.ts';
import { defineComponent, type Planning } from './component.ts';
import { rivalOfBasis } from './models.ts';

/** The named sets of photographs, whose classes are alike in a mirror. A user's own images may be digits or letters. */
const PHOTOGRAPHS = ['cifar-10', 'cifar-100', 'stl-10', 'tiny-imagenet', 'flowers', 'imagenet'];
/** A small set is passed over until the run has about this many steps, up to a limit. */
const LEAST_STEPS = 600;
const MOST_EPOCHS = 100;

function rounded(value: number): number {
  return Number(value.toPrecision(2));
}

function examplesOf({ given, data }: Planning): number {
  return Math.min(data.train, given.trainLimit ?? data.train);
}

/** `epochs` and `batchSize`, with smaller batches and more epochs on a set that would else get too few steps. */
function lengthOf(
  run: Planning,
  usualEpochs: number,
  largestBatch: number,
): { epochs: number; batchSize: number } {
  const examples = examplesOf(run);
  const fitting = 2 ** Math.floor(Math.log2(Math.min(largestBatch, examples / 64)));
  const { batchSize = Math.max(32, fitting) } = run.given;
  const needed = Math.ceil(LEAST_STEPS / Math.ceil(examples / batchSize));
  const { epochs = Math.max(usualEpochs, Math.min(MOST_EPOCHS, needed)) } = run.given;
  return { epochs, batchSize };
}

/** Shifts of up to a fraction of the images' shorter side, and flips of photographs. */
function augmentationOf({ given, data }: Planning, fraction: number): LooseSettings {
  const side = Math.min(...data.shape.slice(0, 2));
  return {
    shift: Math.floor(fraction * side),
    shiftFill: 'reflection',
    flip: PHOTOGRAPHS.includes(datasetNamed(given.dataset ?? '') ?? ''),
    flipOrder: 'alternating',
  };
}

/** The pixels in a batch of a convolutional model, which decide its memory. */
const BATCH_PIXELS = 2 ** 18;

/** After Jordan (2024). */
function convolutional(run: Planning): LooseSettings {
  const { given, data } = run;
  const length = lengthOf(run, 12, Math.min(256, BATCH_PIXELS / (data.shape[0] * data.shape[1])));
  const common = { ...length, ...augmentationOf(run, 1 / 14), width: 32, optimizer: 'muon' };
  // The other settings were chosen for this optimiser.
  if ((given.optimizer ?? common.optimizer) !== common.optimizer) return { ...common, batchSize: undefined };
  const scale = Math.sqrt(length.batchSize / 256);
  const fitsTargets = run.find('loss', given.loss ?? 'cross-entropy').fitsTargets;
  return {
    ...common,
    labelSmoothing: fitsTargets ? 0 : 0.2,
    learningRate: rounded(0.12 * scale),
    momentum: 0.6,
    weightDecay: rounded(0.004 * scale),
    clipNorm: 10,
    warmup: 0,
  };
}

/** A fully connected model gains from augmentation only in a run of this many epochs. */
const AUGMENTED_EPOCHS = 8;
/** A component of a basis needs about this many examples to be more than their noise. */
const EXAMPLES_PER_COMPONENT = 4;

function fullyConnected(run: Planning): LooseSettings {
  const { given, data, model } = run;
  const length = lengthOf(run, 3, 128);
  // The weakest directions of small images are mostly noise, which a basis would magnify.
  const most = Math.ceil(Math.min(data.inputs / 2, examplesOf(run) / EXAMPLES_PER_COMPONENT));
  const usual = given.from ? 'none' : Math.min(most, data.inputs > 1024 ? 128 : 64);
  const { basis = usual, degree = 4, width = 256, optimizer = 'adamw' } = given;
  if (model.family !== 'polynomial' || rivalOfBasis(given) || typeof basis !== 'number') return {};
  // As under `tuned`, Adam's step must shrink with the length of the vector that a matrix multiplies, and with the degree.
  const damping = Math.sqrt(Math.min(1, 64 / basis) * (model.scalesState ? 1 : Math.min(1, 4 / degree)));
  return {
    ...length,
    ...(length.epochs >= AUGMENTED_EPOCHS && augmentationOf(run, 1 / 16)),
    basis,
    ...(run.find('optimizer', optimizer).adaptive && {
      learningRate: rounded(0.005 * damping * Math.min(1, 256 / width) ** 0.25),
    }),
  };
}

/** The recipe `fast`. */
export const FAST_RECIPE = defineComponent({
  kind: 'recipe',
  name: 'fast',
  description: 'a good model of images in the least time: a shared basis, or Muon for a convolutional model',
  extends: 'tuned',
  create(_, run) {
    if (run.data.shape.length < 3)
      throw new SettingError(
        ['recipe'],
        'fast is for images, whose many pixels fill few directions, but the data set is a table. Leave the recipe out.',
      );
    return run.model.family === 'convolutional' ? convolutional(run) : fullyConnected(run);
  },
});
