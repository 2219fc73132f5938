// What is stored about a run. These types are format 1: they may gain optional fields, and nothing else.
import type { Preparation } from '@polynet/datasets';
import type { ModelConfig } from '@polynet/poly-layers';
import type { Calibration, EpochRecord, Fit } from '@polynet/training';

/**
 * The complete settings of a run, in one canonical form. It has the keys of the components that it chose, less those
 * that are off. The keys that other code reads are listed here.
 */
export interface RunSettings {
  readonly dataset: string;
  readonly model: string;
  readonly seed: number;
  readonly epochs: number;
  /** A run that was trained in a program has no recipe, loss or batch size. */
  readonly recipe?: string;
  readonly loss?: string;
  /** `regression`. Classification leaves it out. */
  readonly task?: string;
  readonly batchSize?: number;
  readonly degree?: number;
  readonly blocks?: string;
  readonly width?: number;
  /** The rank of the factors, where a matrix has that much. If blocks differ in size, it may be a fraction such as `1/2`. */
  readonly rank?: number | string;
  /** The number of principal components that the first block's matrices share. */
  readonly basis?: number | 'none';
  readonly keep?: number;
  readonly dropoutDegrees?: 'all' | 'latter-half' | number[];
  readonly dropoutInEvaluation?: boolean;
  readonly trainSnr?: number;
  readonly testSnr?: number;
  readonly trainLimit?: number;
  readonly testLimit?: number;
  readonly validation?: number;
  readonly splitSeed?: number;
  readonly folds?: number;
  /** The folder of the run whose weights it started from. */
  readonly from?: string;
  readonly [key: string]: unknown;
}

/** What a run records about its data set. */
export interface DataSummary {
  /** The SHA-256 of all its examples and labels. */
  readonly hash: string;
  /** Regression has none: `preparation.targets` names its targets. */
  readonly classes: readonly string[];
  /** The shape of one example. */
  readonly shape: number[];
  /** The numbers of examples, before any limit. */
  readonly train: number;
  readonly test: number;
  /** Whether its images stay on disk. */
  readonly streamed?: boolean;
  /** Whether a named set has other counts than the standard ones, so that published figures do not apply. */
  readonly nonstandard?: boolean;
  /** How files become examples. */
  readonly preparation?: Preparation;
  /** For a data set of the user's own: what was left out of its files, and what was inferred about them. */
  readonly notes?: readonly string[];
}

/** A plug-in that a run or an attack used. Reading this never loads it. */
export interface PluginUse {
  /** Where its file was. */
  readonly path: string;
  /** A hash of that file and of the local files that it imports. */
  readonly hash: string;
  /** The components that came from it, such as `loss focal`. */
  readonly components: readonly string[];
}

/** Output k becomes scale[k] · output + shift[k]. */
export interface OutputMap {
  readonly scale: readonly number[];
  readonly shift: readonly number[];
}

/** Any layers model, as TensorFlow.js saves its structure. */
export interface SavedLayers extends Pick<ModelConfig, 'inputShape' | 'classes' | 'standardization'> {
  /** What `model.toJSON` gives. It does not include the standardisation. */
  readonly topology: object;
  /** A fixed last layer, which calibrates its logits or brings its outputs to the targets' units. */
  readonly outputMap?: OutputMap;
  /** The places, in the order of the layers, of the weights that are not trained. */
  readonly frozen?: readonly number[];
  /** Its outputs on a fixed example, which tell whether the code of its layers has changed. */
  readonly probe?: readonly number[];
}

/**
 * The final scores of a run, all in evaluation mode. A run has those of its task. Accuracies run from 0 to 1, and
 * errors are in the target's units; with several targets, they are the mean of theirs.
 */
export interface Metrics {
  /** On the test set, with its noise if it has any. So are the scores that name no set. */
  readonly testAccuracy?: number;
  /** On a fixed sample of the training set, no larger than the test set. */
  readonly trainAccuracy?: number;
  /** On the test set without its noise, if it has any. */
  readonly cleanTestAccuracy?: number;
  /** On the validation set or, without one, on the rows that were held out to choose the settings. */
  readonly validationAccuracy?: number;
  readonly validationLogLoss?: number;
  readonly balancedAccuracy?: number;
  /** Outputs that were fitted to one-hot targets have none. */
  readonly logLoss?: number;
  /** For two classes. */
  readonly auc?: number;
  /** Of always answering the commonest class of the training examples. */
  readonly majorityAccuracy?: number;
  /** Of always answering with the rates of the classes in training. */
  readonly baselineLogLoss?: number;

  readonly testRmse?: number;
  readonly testMae?: number;
  readonly testR2?: number;
  readonly trainRmse?: number;
  readonly cleanTestRmse?: number;
  readonly validationRmse?: number;
  readonly validationR2?: number;
  /** Of always answering the mean of the training examples. */
  readonly baselineRmse?: number;
  readonly baselineMae?: number;
  readonly baselineR2?: number;

  /** The number of test examples whose outputs overflowed, if any did. They count as wrong. */
  readonly overflowed?: number;
}

/** An epoch of a run. It has `accuracy` for classes, and `rmse` for regression. */
export type RunEpoch = EpochRecord<never> & Partial<EpochRecord<'accuracy' | 'rmse'>>;

/** How a recipe chose settings without the test set. */
export interface Selection {
  /** The score that it lowered: `logLoss`, `rmse`, or for several targets `relativeRmse`, the mean of each one's RMSE over its baseline's. */
  readonly metric: string;
  /** The number of held-out training rows that each score is of, and the folds that they were in. */
  readonly rows: number;
  readonly folds: number;
  readonly chosen: Readonly<Record<string, unknown>>;
  /** In the order in which they were tried. One that diverged or overflowed has the score null. */
  readonly candidates: readonly {
    readonly settings: Readonly<Record<string, unknown>>;
    readonly score: number | null;
  }[];
}

/** The scores of K runs, each of which was tested on the fold that it did not see. */
export interface CrossValidation {
  /** A run that diverged has no scores. */
  readonly folds: readonly Metrics[];
  /** The mean and the sample standard deviation of each score that every fold has. */
  readonly mean: Metrics;
  readonly deviation: Metrics;
}

/** Some of a regression's test examples, evenly spaced, with their predictions. */
export interface PredictionSample {
  /** The size of the test set that they are from. */
  readonly examples: number;
  /** The first few targets, each in its own units. A prediction that overflowed is null. */
  readonly targets: readonly {
    readonly target: string;
    readonly truth: readonly number[];
    readonly predicted: readonly (number | null)[];
  }[];
}

/** The content of `run.json`. */
export interface RunRecord {
  readonly format: number;
  /** The same for runs with the same resolved settings, data, plug-ins and starting weights. */
  readonly id: string;
  readonly status: 'finished' | 'diverged';
  readonly settings: RunSettings;
  /** With `folder`, the data folder that was given, if any. */
  readonly data: DataSummary & { readonly folder?: string };
  readonly model: ModelConfig | SavedLayers;
  /** Whether the outputs were fitted to one-hot targets, and so estimate probabilities without a softmax. */
  readonly fitsTargets?: boolean;
  readonly plugins?: readonly PluginUse[];
  /** With `settings.from`, the SHA-256 of the weights that it started from. */
  readonly start?: string;
  /** The number of trainable values. */
  readonly parameters: number;
  readonly engine: { readonly name: string; readonly device: string };
  readonly versions: Readonly<Record<string, string>>;
  readonly history: readonly RunEpoch[];
  /** The epoch (from 1) that the weights are from, or in which the run diverged. */
  readonly epoch: number;
  readonly divergedAtStep?: number;
  /**
   * For a compressed run, the id of its source and the least fraction of energy that a matrix kept. Its history and
   * its settings, the rank aside, are those of the source.
   */
  readonly compressed?: { readonly from: string; readonly energy: number };
  /** What the recipe tried on held-out training rows. `settings` has the values that it chose. */
  readonly selection?: Selection;
  /** Only a finished run has this and the rest. */
  readonly metrics?: Metrics;
  /** The test scores of each target of a regression. */
  readonly byTarget?: readonly (Fit & { readonly target: string })[];
  readonly sample?: PredictionSample;
  /** With `settings.folds`: the scores of the same settings on each fold. */
  readonly crossValidation?: CrossValidation;
  /** The rate of each class, or the mean of each target, in the training examples. Baselines always answer this. */
  readonly baseline?: readonly number[];
  /** What the stored weights already include, and whether it was fitted on held-out examples or undoes label smoothing. */
  readonly calibration?: Calibration & { readonly on: 'held-out' | 'smoothing' };
  /** What to add to each output of a regression, if float32 is too short for one of its targets. */
  readonly targetOffsets?: readonly number[];
  /** Test examples by true class, then predicted class. */
  readonly confusion?: number[][];
  /** The test examples of each true class whose outputs overflowed, if any did. They are not in `confusion`. */
  readonly overflowedByClass?: number[];
  /** The SHA-256 of the weights file. */
  readonly weightsHash?: string;
}
