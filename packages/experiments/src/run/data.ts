import { type Batch, type BatchSource, sizeOf } from '@polynet/core/arrays';
import { PolynetError } from '@polynet/core/errors';
import {
  type AnySplit,
  batched,
  head,
  type Labels,
  sample,
  shapeOf,
  splitValidation,
} from '@polynet/datasets';
import { withNoise } from '@polynet/perturbations';
import type { RunSettings } from '@polynet/store';
import { valuesOf } from '../components/options.ts';
import { BUILT_IN } from '../components/registry.ts';
import { AUGMENTATION_OPTIONS, COMMON_OPTIONS } from '../settings/common.ts';
import type { RunDataset } from './dataset.ts';
import { domainOf } from './domain.ts';

const USUAL_BATCH = 64;
const { clipNoise, redrawNoise, testNoiseSeed } = COMMON_OPTIONS;
const FEEDING = { clipNoise, redrawNoise, testNoiseSeed };

/** Every set that a run reads, as batches. */
export interface RunData {
  /** The training examples, without noise or augmentation. */
  readonly examples: AnySplit;
  readonly train: BatchSource<Labels>;
  readonly validation?: BatchSource<Labels>;
  /** The labels of `validation`. */
  readonly validationLabels?: Labels;
  /** A fixed sample of the training set no larger than the test set, the test set, and that without its noise. */
  readonly scored: { train: BatchSource<Labels>; test: BatchSource<Labels>; cleanTest?: BatchSource<Labels> };
}

/** `split` in batches for scoring: as large as is quick, and small enough for a model's activations to fit. */
export function forScoring(
  { model, batchSize = USUAL_BATCH }: RunSettings,
  split: AnySplit,
): BatchSource<Labels> {
  const bySize = 2 ** Math.floor(Math.log2(2 ** 23 / sizeOf(shapeOf(split))));
  const component = BUILT_IN.lookUp('model', model);
  // Nothing is known about the activations of a plug-in's model, but that a training batch fits.
  const isLight = component && component.family !== 'convolutional';
  return batched(split, {
    batchSize: Math.max(1, Math.min(512, bySize, isLight ? Infinity : batchSize)),
  });
}

/** The test set as the run sees it, noise included. */
export function testSet(
  settings: RunSettings,
  dataset: RunDataset,
  limit = settings.testLimit ?? Infinity,
): BatchSource<Labels> {
  const { testSnr: snr } = settings;
  const { testNoiseSeed: seed, clipNoise: clip } = valuesOf(FEEDING, settings);
  const clean = forScoring(settings, head(dataset.test, limit));
  return snr ? withNoise(clean, { snr, seed, clip, ...domainOf(dataset), stream: 'test' }) : clean;
}

/** Limits, splits, augments and adds noise as `settings` say. */
export function prepareData(settings: RunSettings, dataset: RunDataset): RunData {
  const { seed, batchSize = USUAL_BATCH, trainSnr: snr } = settings;
  const { clipNoise: clip, redrawNoise: redraw } = valuesOf(FEEDING, settings);
  const limited = head(dataset.train, settings.trainLimit ?? Infinity);
  // The split and the sample do not follow the run's seed, so that all runs are scored on the same examples.
  const { train, validation } = settings.validation
    ? splitValidation(limited, settings.validation, settings.splitSeed ?? 0)
    : { train: limited, validation: undefined };
  const noisy = (source: BatchSource<Labels>, stream: string): BatchSource<Labels> =>
    snr ? withNoise(source, { snr, seed, clip, redraw, ...domainOf(dataset), stream }) : source;
  const test = testSet(settings, dataset);
  return {
    examples: train,
    train: noisy(batched(train, { batchSize, seed, ...valuesOf(AUGMENTATION_OPTIONS, settings) }), 'train'),
    validation: validation && noisy(forScoring(settings, validation), 'validation'),
    validationLabels: validation?.labels,
    scored: {
      train: noisy(forScoring(settings, sample(train, test.count, 0)), 'sample'),
      test,
      ...(settings.testSnr && { cleanTest: testSet({ ...settings, testSnr: undefined }, dataset) }),
    },
  };
}

/** The first batch of `source`. */
export async function firstBatch<L>(source: BatchSource<L>): Promise<Batch<L>> {
  for await (const batch of source.batches(0)) return batch;
  throw new PolynetError('There are no examples');
}
