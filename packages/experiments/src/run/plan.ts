import { totalmem } from 'node:os';
import { sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import { type Dataset, fingerprint } from '@polynet/datasets';
import { countParameters, type ModelConfig } from '@polynet/poly-layers';
import type { Settings } from '../schema/settings.ts';
import { SettingError } from '../schema/values.ts';
import { digest, parseBlocks, type Resolved, resolveSettings } from './resolve.ts';

/** What a run records about its data set. */
export interface DataSummary {
  /** The SHA-256 of all its examples and labels. */
  readonly hash: string;
  readonly classes: readonly string[];
  /** The shape of one example. */
  readonly shape: number[];
  /** The numbers of examples, before any limit. */
  readonly train: number;
  readonly test: number;
}

/** A run that has been checked, with a rough estimate of its cost. */
export interface RunPlan {
  /** The same for runs with the same resolved settings and data. */
  readonly id: string;
  readonly settings: Resolved;
  readonly data: DataSummary;
  /** The number of trainable values. */
  readonly parameters: number;
  /** Peak memory, in bytes. */
  readonly memory: number;
  /** Floating-point operations of training and scoring. */
  readonly operations: number;
}

/** Measures and hashes a data set. */
export function summarize({ classes, train, test }: Dataset): DataSummary {
  const shape = train.inputs.shape.slice(1);
  return {
    hash: fingerprint(train, test),
    classes,
    shape,
    train: train.labels.length,
    test: test.labels.length,
  };
}

/** The model that `settings` describe, less its standardisation, which comes from the training examples. */
export function modelConfigOf(settings: Resolved, { shape, classes }: DataSummary): ModelConfig {
  const { model, blocks, degree, width, rank, keep, init, omega, normalization, l1, l2, seed } = settings;
  const dropout = keep
    ? {
        keep,
        degrees: settings.dropoutDegrees,
        mask: settings.dropoutMask,
        inEvaluation: settings.dropoutInEvaluation,
      }
    : undefined;
  const shared = { model, width, rank, dropout, init, omega, normalization, l1, l2, seed };
  return {
    ...shared,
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
/** The copies of each weight, and of each value of optimiser state, that exist at the peak of a compiled call. */
const COPIES = 7;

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
  const {
    trainLimit = data.train,
    testLimit = data.test,
    optimizer,
    momentum,
    width,
    epochs,
    shift = 0,
  } = settings;
  const side = Math.min(...data.shape.slice(0, 2));
  if (shift >= side)
    throw new SettingError(['shift'], `must be below the images' side of ${side}, got ${shift}.`);
  const config = modelConfigOf(settings, data);
  const parameters = countParameters(config);

  const slots = optimizer === 'adamw' ? 2 : Number(momentum > 0);
  const batchSize = Math.min(settings.batchSize, trainLimit);
  const depth =
    typeof config.degree === 'number'
      ? config.degree
      : config.degree.reduce((sum, { degree }) => sum + degree, 0);
  const activations =
    4 * Math.max(batchSize, 256) * depth * width + 2 * Math.min(64 * batchSize, trainLimit) * inputs;
  const memory =
    BASE_MEMORY +
    2 * (data.train + data.test) * inputs +
    4 * (COPIES * parameters * (1 + slots) + activations);
  const products =
    parameters * epochs * ((5 + (SLOT_OPERATIONS * slots) / batchSize) * trainLimit + 4 * testLimit);
  const draws =
    epochs *
    inputs *
    (Number(Boolean(settings.trainSnr)) * (trainLimit + testLimit) +
      Number(Boolean(settings.testSnr)) * testLimit);
  const operations =
    products + NOISE_OPERATIONS * draws + STATE_OPERATIONS * epochs * trainLimit * depth * width;
  return { id: digest([settings, data.hash]), settings, data, parameters, memory, operations };
}

/** Throws unless the run fits in this computer's memory. */
export function ensureFits({ parameters, memory }: RunPlan): void {
  ensure(
    memory <= memoryLimit(),
    `A model with ${parameters.toLocaleString('en')} parameters needs about ${gigabytes(memory)} of memory to train, ` +
      `but there is ${gigabytes(memoryLimit())}. Lower the width, the degree or the batch size, or set a rank.`,
  );
}
