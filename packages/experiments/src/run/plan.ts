import { totalmem } from 'node:os';
import { sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { datasetNamed } from '@polynet/datasets';
import { costOf, isConvModel, type ModelConfig } from '@polynet/poly-layers';
import type { Settings } from '../schema/settings.ts';
import { SettingError } from '../schema/values.ts';
import type { DataSummary } from './dataset.ts';
import { digest, parseBlocks, type Resolved, resolveSettings } from './resolve.ts';

/** A run that has been checked, with a rough estimate of its cost. */
export interface RunPlan {
  /** The same for runs with the same resolved settings and data. */
  readonly id: string;
  readonly settings: Resolved;
  readonly data: DataSummary;
  /** The number of trainable values. */
  readonly parameters: number;
  /** In the logits of one example. */
  readonly multiplyAdds: number;
  /** Peak memory, in bytes. */
  readonly memory: number;
  /** Floating-point operations of training and scoring. */
  readonly operations: number;
}

/** The settings that a model's config has under the same names. */
const MODEL_KEYS = [
  'model',
  'width',
  'rank',
  'init',
  'omega',
  'normalization',
  'stem',
  'without',
  'l1',
  'l2',
  'seed',
] as const;

/** The model that `settings` describe, less any standardisation that has to be measured. */
export function modelConfigOf(settings: Resolved, { shape, classes }: DataSummary): ModelConfig {
  const { blocks, degree, keep, mean, deviation } = settings;
  const dropout =
    keep && !settings.dropoutPenalty
      ? {
          keep,
          degrees: settings.dropoutDegrees,
          mask: settings.dropoutMask,
          inEvaluation: settings.dropoutInEvaluation,
        }
      : undefined;
  const shared = Object.fromEntries(MODEL_KEYS.map((key) => [key, settings[key]]));
  return {
    ...shared,
    dropout,
    standardization: mean && deviation && { mean, deviation },
    inputShape: shape,
    classes: classes.length,
    degree: blocks ? parseBlocks(blocks) : degree,
  };
}

/** The memory that this process and its children may use, in bytes. */
export function memoryLimit(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** Node, TensorFlow.js and ONNX Runtime, in bytes. */
const BASE_MEMORY = 300e6;
/** The copies of each weight, and of each value of optimiser state, that exist at the peak of an epoch. */
const COPIES = 5;
/** The values that a convolutional step keeps for each output of a convolution. */
const CONV_STATE_COPIES = 10;

// Other work, as the operations of a matrix product that take as long: on one value of optimiser state, of noise,
// and of a hidden state.
const SLOT_OPERATIONS = 200;
const NOISE_OPERATIONS = 3000;
const STATE_OPERATIONS = 1000;

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

/** Resolves and checks the settings of a run on this data. */
export function planRun(given: Settings, data: DataSummary): RunPlan {
  const inputs = sizeOf(data.shape);
  const settings = resolveSettings(given, { ...data, inputs });
  const { trainLimit = data.train, testLimit = data.test, optimizer, momentum, epochs, shift = 0 } = settings;
  const needsImages =
    (['shift', 'flip'] as const).find((key) => settings[key]) ?? (isConvModel(settings.model) && 'model');
  if (needsImages && data.shape.length < 3)
    throw new SettingError(
      [needsImages],
      `${settings[needsImages]} needs images, but the data set is a table.`,
    );
  const side = Math.min(...data.shape.slice(0, 2));
  if (shift >= side)
    throw new SettingError(['shift'], `must be below the images' side of ${side}, got ${shift}.`);
  const heldOut = Math.round((settings.validation ?? 0) * trainLimit);
  if (settings.validation && (heldOut < 1 || heldOut >= trainLimit)) {
    throw new SettingError(['validation'], `leaves one side of the split of ${trainLimit} examples empty.`);
  }
  if (settings.crop && !data.streamed)
    throw new SettingError(['crop'], `needs a data set of image files. Use shifts on ${settings.dataset}.`);
  if ((settings.mean === undefined) !== (settings.deviation === undefined))
    throw new SettingError(['mean'], 'and deviation go together.');
  const config = modelConfigOf(settings, data);
  const { parameters, multiplyAdds, states } = costOf(config);

  const slots = optimizer === 'adamw' ? 2 : Number(momentum > 0);
  const batchSize = Math.min(settings.batchSize, trainLimit);
  const conv = isConvModel(settings.model);
  const activations = conv ? CONV_STATE_COPIES * batchSize * states : 8 * Math.max(batchSize, 256) * states;
  const buffered = 8 * batchSize * inputs + (data.streamed ? 2 ** 25 : 0);
  const held = data.streamed ? 0 : 2 * (data.train + data.test) * inputs;
  const memory = BASE_MEMORY + held + 4 * (COPIES * parameters * (1 + slots) + activations + buffered);

  const noisy =
    Number(Boolean(settings.trainSnr)) * (trainLimit + testLimit) +
    Number(Boolean(settings.testSnr)) * testLimit;
  const passes =
    1 +
    (settings.adversarialSteps ?? 0) +
    (settings.defence === 'interval' ? 2 : settings.defence === 'first-order' ? 2 + data.classes.length : 0);
  const forExample =
    5 * passes * multiplyAdds +
    STATE_OPERATIONS * states +
    (SLOT_OPERATIONS * slots * parameters) / batchSize;
  const operations =
    epochs * (forExample * trainLimit + 4 * multiplyAdds * testLimit + NOISE_OPERATIONS * noisy * inputs);
  // The hash stands for a user's own files, wherever they lie.
  const id = digest([{ ...settings, dataset: datasetNamed(settings.dataset) }, data.hash]);
  return { id, settings, data, parameters, multiplyAdds, memory, operations };
}

/** Throws unless the run fits in this computer's memory. */
export function ensureFits({ parameters, memory }: RunPlan): void {
  ensure(
    memory <= memoryLimit(),
    `A model with ${parameters.toLocaleString('en')} parameters needs about ${gigabytes(memory)} of memory to train, ` +
      `but there is ${gigabytes(memoryLimit())}. Lower the width, the degree or the batch size, or set a rank.`,
  );
}
