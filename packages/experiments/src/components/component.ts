// One interface for every kind of thing that a run or an attack can be given, built in or from a plug-in.
import type { Recursion } from '@polynet/core';
import type { Attack, Bounds, Fixed } from '@polynet/perturbations';
import type { ModelConfig, Variant } from '@polynet/poly-layers';
import type { PluginUse } from '@polynet/store';
import type { Loss, Optimizer, Schedule, StepContext, TrainOptions } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import type { LooseSettings } from '../settings/values.ts';
import type { Options, Values } from './options.ts';
import type { TaskName } from './tasks.ts';

/** The size of a data set. */
export interface DataSize {
  /** The values in one example. */
  readonly inputs: number;
  /** The shape of one example. */
  readonly shape: readonly number[];
  /** The model's outputs: one for each class, or for each target of a regression. */
  readonly outputs: number;
  /** The names of those classes or targets. */
  readonly names: readonly string[];
  /** Whether an example is a row of features, and not pixels. */
  readonly isTable: boolean;
  /** The numbers of examples, before any limit. */
  readonly train: number;
  readonly test: number;
}

/** A run whose settings are being decided. */
export interface Planning {
  /** The user's own settings. */
  readonly given: LooseSettings;
  readonly data: DataSize;
  readonly model: Component<'model'>;
  /** The component of this kind and name. */
  find<K extends Kind>(kind: K, name: unknown): Component<K>;
}

/** What a model is made for. */
export interface ModelContext {
  /** The shape of one example. */
  readonly inputShape: number[];
  /** The number of outputs: one logit for each class, or one value for each target. */
  readonly outputs: number;
  readonly seed: number;
  /** All of the run's settings. */
  readonly settings: LooseSettings;
  /** The recursion of this name, made with the run's settings. */
  recursion(name: string): Promise<Variant | Recursion>;
}

/** What a loss may need to know about the labels of the training examples. */
export interface Labelling {
  /** The names of the classes or the targets. */
  readonly names: readonly string[];
  /** The fraction of the examples in each class, or the mean of each target. */
  readonly baseline: readonly number[];
}

/** The training that a regulariser or a defence joins. */
export interface Training {
  readonly model: tf.LayersModel;
  /** The number of steps in the whole run. */
  readonly steps: number;
  /** The range of valid inputs. */
  readonly bounds: Bounds;
  /** The inputs that no perturbation may change, such as a table's categories. */
  readonly fixed: Fixed;
}

/** What a regulariser or a defence adds to training. All but `afterSteps` are compiled into the step. */
export interface TrainingHooks
  extends Pick<TrainOptions, 'perturb' | 'objective' | 'afterSteps' | 'stepsPerCall'> {
  /** A scalar to add to the loss. */
  readonly penalty?: (context: StepContext) => tf.Tensor;
  /** A factor on the learning rate of the weight with this name. */
  readonly rateFactor?: (name: string) => number;
}

/** What recipes and other components may need to know about a polynomial's recursion. */
export interface RecursionTraits {
  /** Its hidden state is as wide as its input. */
  readonly keepsWidth?: boolean;
  /** Every later degree scales one state, as in xₙ = (1 + hₙ) * xₙ₋₁. */
  readonly scalesState?: boolean;
}

/** What recipes and other components may need to know about a model. */
export interface ModelTraits extends RecursionTraits {
  /** `polynomial` is a fully connected polynomial. A `convolutional` model needs images. The default is neither. */
  readonly family?: 'polynomial' | 'convolutional';
  /** What the code of its paper changes on this data set, for a recipe that follows the paper. */
  readonly published?: (dataset: string) => LooseSettings;
  /** Settings that follow from the model and `given`, and that the user cannot choose. */
  readonly fixes?: (given: LooseSettings) => LooseSettings;
  /** The names of the recursions that it is built from. */
  readonly recursions?: (settings: LooseSettings) => readonly string[];
}

/** For each kind of component: what `create` is given, what it returns, and what else a definition may say. */
export interface Kinds<Own extends Options = Options> {
  model: {
    context: ModelContext;
    /** A config for `buildModel`, or any layers model that returns logits and that TensorFlow.js can save. */
    built: Omit<ModelConfig, 'inputShape' | 'classes'> | tf.LayersModel;
    traits: ModelTraits;
  };
  /** Each recursion is also a model of the same name. */
  recursion: { context: undefined; built: Omit<Recursion, 'name'> | Variant; traits: RecursionTraits };
  /** A regulariser is on while its first option is given, as something other than 0, false or `none`. */
  regularizer: {
    context: Training;
    built: TrainingHooks;
    traits: {
      /** Whether it applies only to fully connected polynomials. */
      readonly needsPolynomial?: boolean;
      /** Whether it bounds the head, which calibration must then leave alone. */
      readonly boundsHead?: boolean;
      /** What it changes in the config of a model, which so far is `config`. */
      configure?(options: Values<Own>, config: ModelConfig): Partial<ModelConfig>;
    };
  };
  loss: {
    context: Labelling;
    built: Loss;
    traits: {
      /** It fits the outputs to one-hot targets, so that they estimate probabilities without a softmax. */
      readonly fitsTargets?: boolean;
    };
  };
  optimizer: {
    context: undefined;
    built: Optimizer;
    traits: {
      /** It moves each weight by about the learning rate, whatever the size of the gradient, as Adam does. */
      readonly adaptive?: boolean;
    };
  };
  schedule: { context: { readonly epochs: number }; built: Schedule; traits: unknown };
  defence: {
    context: Training;
    built: TrainingHooks;
    traits: {
      /** Roughly, the passes through the model that it adds to a step, for estimates of time. */
      passes?(options: Values<Own>, outputs: number): number;
    };
  };
  attack: { context: undefined; built: Omit<Attack, 'name'>; traits: unknown };
  /** A recipe gives the settings that the user did not. */
  recipe: {
    context: Planning;
    built: LooseSettings;
    traits: {
      /** The model where the user names none. The default is `ccp`. */
      readonly model?: string;
      /** The recipe that decides whatever this one does not. */
      readonly extends?: string;
      /**
       * Settings to choose on held-out training rows, each with its values in rising order. Whatever the user or the
       * model fixes is left out.
       */
      candidates?(run: Planning): Readonly<Record<string, readonly unknown[]>>;
    };
  };
}

/** A kind of component. */
export type Kind = keyof Kinds;

/** What definitions of every kind have. */
export interface Definition<K extends Kind, Own extends Options> {
  readonly kind: K;
  /** Lower-case words joined by hyphens. It must not be in use for this kind. */
  readonly name: string;
  /** One line for the reference pages. */
  readonly description?: string;
  /** The only task that it suits. By default it suits both. */
  readonly task?: TaskName;
  /** Its own flat settings, with their defaults, descriptions and checks. Each becomes a flag and a key of studies. */
  readonly options?: Own;
  /** Checks the options against the rest of the run, and returns any settings to store in a canonical form. */
  settle?(
    options: Values<Own>,
    run: Planning & { readonly settings: LooseSettings },
  ): LooseSettings | undefined;
  /** Makes the thing. To keep commands quick to start, import heavy code here, not at the top of the file. */
  create(options: Values<Own>, context: Kinds[K]['context']): Kinds[K]['built'] | Promise<Kinds[K]['built']>;
  /** Keys that are part of a run's identity even where they have no effect, since stored studies find runs by it. */
  readonly identityKeys?: readonly string[];
  /** Set by PolyNet on the components of a plug-in. */
  readonly plugin?: Omit<PluginUse, 'components'>;
}

/** The definition of one model, recursion, regulariser, loss, optimiser, schedule, defence, attack or recipe. */
export type Component<K extends Kind = Kind, Own extends Options = Options> = Definition<K, Own> &
  Kinds<Own>[K]['traits'];

/**
 * Returns `component` as it is, with its `create` typed by its kind and its options. A plug-in's default export is a
 * list of these.
 */
export function defineComponent<K extends Kind, Own extends Options = Record<never, never>>(
  component: Definition<K, Own> & NoInfer<Kinds<Own>[K]['traits']>,
): Component<K, Own> {
  return component;
}
