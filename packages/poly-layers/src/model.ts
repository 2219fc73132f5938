import { ensure, ensureKeys, type NdArray, Random, toTensor } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type ConvNetConfig, convNet } from './conv/conv-net.ts';
import { squareNet } from './conv/square-net.ts';
import {
  type Cost,
  costOfWeights,
  type DeclaredWeight,
  type LayerConfig,
  type SeededLayer,
} from './layer.ts';
import { CONV_MODELS, type ConvModel, describeRecursion, type ModelName } from './names.ts';
import { mlp } from './perceptron.ts';
import { POLYNOMIAL_OPTIONS, type PolynomialConfig, polynomial } from './polynomial.ts';
import { DEFAULT_VARIANT } from './recursion/built-in.ts';
import { type AnyRecursion, traceRecursion } from './recursion/trace.ts';
import type { PlacedWeight } from './roles.ts';
import { type Standardization, standardize } from './standardize.ts';

/** One factor of a product of polynomials. */
export interface Block {
  /** The default is the model's recursion. */
  readonly variant?: AnyRecursion;
  readonly degree: number;
  /** The rank of this block's matrices. The default is the model's `rank` or `rankFraction`. */
  readonly rank?: number;
}

/** Everything that defines a model. It is plain data unless it holds a recursion of your own: see {@link plainConfig}. */
export interface ModelConfig
  extends Omit<PolynomialConfig, 'variant' | 'degree' | 'units' | 'name' | 'trainable' | 'weights'>,
    Pick<ConvNetConfig, 'stem' | 'without'> {
  /** A built-in model's name, or a recursion of your own. The default is `ccp`. */
  readonly model?: ModelName | AnyRecursion;
  /** The shape of one example. */
  readonly inputShape: number[];
  /** The number of outputs: a logit for each class, or a value for each target of a regression. */
  readonly classes: number;
  /** The degree (for `mlp`, the number of hidden layers), or the blocks of a product. Convolutional models have none. */
  readonly degree?: number | readonly Block[];
  /** Standardises the inputs inside the model. */
  readonly standardization?: Standardization;
}

/** The name of a config's model or recursion. */
export function modelNameOf({ model = DEFAULT_VARIANT }: Pick<ModelConfig, 'model'>): string {
  return typeof model === 'string' ? model : model?.name;
}

/** Makes a model's blocks. `placed` gives the name, the seed and any input shape of each. */
type Family = (config: ModelConfig, placed: (block: number) => LayerConfig) => SeededLayer<LayerConfig>[];

function hasFactors({ rank, rankFraction, dropout, basis }: ModelConfig): boolean {
  return rank !== undefined || rankFraction !== undefined || basis !== undefined || Boolean(dropout);
}

function denseDegreeOf(config: ModelConfig): number | readonly Block[] {
  const name = modelNameOf(config);
  ensure(
    !config.stem && !config.without,
    `${name} is fully connected, so it has no stem and no parts to leave out`,
  );
  ensure(config.degree !== undefined, `${name} needs a degree`);
  return config.degree;
}

function ensureFixedForm(config: ModelConfig): void {
  ensure(
    config.degree === undefined && !hasFactors(config),
    `${config.model} has a fixed degree, and no rank or rank dropout, nor a basis`,
  );
}

const convolutional: Family = (config, placed) => {
  const { model, classes, width, stem, without, l1, l2 } = config;
  ensureFixedForm(config);
  return [
    convNet({ ...placed(0), preset: model as ConvModel, units: classes, width, stem, without, l1, l2 }),
  ];
};

function squares(gelu: boolean): Family {
  return (config, placed) => {
    const { model, classes, width, stem, without, l1, l2 } = config;
    ensureFixedForm(config);
    ensure(!stem && !without, `${model} has one stem, and no parts to leave out`);
    return [squareNet({ ...placed(0), units: classes, width, gelu, l1, l2 })];
  };
}

const perceptron: Family = (config, placed) => {
  const { classes, width, l1, l2 } = config;
  const depth = denseDegreeOf(config);
  ensure(
    typeof depth === 'number' && !hasFactors(config),
    'mlp has no blocks, rank or rank dropout, nor a basis',
  );
  return [mlp({ ...placed(0), depth, units: classes, width, l1, l2 })];
};

const product: Family = (config, placed) => {
  const { model = DEFAULT_VARIANT, inputShape, classes, standardization, stem, without, ...shared } = config;
  const degree = denseDegreeOf(config);
  const blocks = typeof degree === 'number' ? [{ degree }] : degree;
  ensure(blocks.length > 0, 'buildModel: degree must list at least one block');
  const between = shared.width ?? tf.util.sizeFromShape(inputShape);
  return blocks.map((block, i) =>
    polynomial({
      ...shared,
      variant: block.variant ?? (model as AnyRecursion),
      degree: block.degree,
      ...(block.rank !== undefined && { rank: block.rank, rankFraction: undefined }),
      // Only the first block takes the inputs.
      ...(i > 0 && { basis: undefined }),
      ...placed(i),
      units: i === blocks.length - 1 ? classes : between,
    }),
  );
};

/** The models that are not products of polynomial blocks. */
const FAMILIES = new Map<unknown, Family>([
  ['mlp', perceptron],
  ['square-net', squares(false)],
  ['square-net-gelu', squares(true)],
  ...CONV_MODELS.map((name) => [name, convolutional] as const),
]);

const OPTIONS = [
  ...POLYNOMIAL_OPTIONS.filter((name) => name !== 'variant' && name !== 'units'),
  ...['model', 'inputShape', 'classes', 'standardization', 'stem', 'without', 'seed', 'l1', 'l2'],
];

/** The settings that `config` moves from their defaults, though no part of its model reads them. */
export function unusedSettingsOf(config: ModelConfig): string[] {
  const {
    model = DEFAULT_VARIANT,
    degree = [],
    init = 'scaled',
    omega = 1,
    normalization = 'batch',
  } = config;
  const blocks = FAMILIES.has(model) ? [] : typeof degree === 'number' ? [{ degree }] : degree;
  // A recursion of your own may read a setting at any degree, or have it built into its trace.
  const reads = (setting: 'omega' | 'normalization'): boolean =>
    blocks.some(
      ({ variant = model as AnyRecursion }: Block) =>
        typeof variant === 'object' || describeRecursion(variant).settings.includes(setting),
    );
  const unused = {
    init: init !== 'scaled' && blocks.length === 0,
    omega: omega !== 1 && !reads('omega'),
    normalization: normalization !== 'batch' && !reads('normalization'),
  };
  return Object.entries(unused).flatMap(([name, isUnused]) => (isUnused ? name : []));
}

function layersOf(config: ModelConfig): SeededLayer<LayerConfig>[] {
  ensureKeys('buildModel', config, OPTIONS);
  for (const block of Array.isArray(config.degree) ? config.degree : [])
    ensureKeys('buildModel: a block', block, ['variant', 'degree', 'rank']);
  const { model, inputShape, standardization, seed = 0 } = config;
  const placed = (i: number): LayerConfig => ({
    name: `block${i + 1}`,
    seed: new Random(seed, 'block', i).integer(2 ** 32),
    ...(i === 0 && !standardization && { inputShape }),
  });
  return [
    ...(standardization ? [standardize({ ...standardization, name: 'standardize', inputShape })] : []),
    ...(FAMILIES.get(model) ?? product)(config, placed),
  ];
}

/** The weights that the model would have, under their full names. It also checks `config`, and allocates nothing. */
export function plannedWeightsOf(config: ModelConfig): (DeclaredWeight & PlacedWeight)[] {
  let shape = config.inputShape;
  let block = 0;
  return layersOf(config).flatMap((layer) => {
    const weights = layer.weightsFor(shape);
    shape = layer.outputShapeFor(shape);
    if (weights.length > 0) block++;
    return weights.map((weight) => ({
      ...weight,
      name: `${layer.name}/${weight.name}`,
      layer: layer.name,
      block,
    }));
  });
}

/** The rank of each block's factors, or `undefined` for a block without factors of its own. */
export function ranksOf(config: ModelConfig): (number | undefined)[] {
  const ranks: (number | undefined)[] = [];
  for (const { role, symbol, block, shape } of plannedWeightsOf(config))
    ranks[block - 1] ??= role === 'factor' && symbol === 'A' ? shape[1] : undefined;
  return ranks;
}

/**
 * `config` as JSON data, from which {@link buildModel} makes the same model without your code. Each recursion of
 * your own is traced up to the degree that it is used at, with the config's `omega` and `normalization`.
 */
export function plainConfig(config: ModelConfig): ModelConfig {
  costOf(config);
  const { model, degree } = config;
  if (degree === undefined) return config;
  const blocks = typeof degree === 'number' ? [{ degree }] : degree;
  const plain = (block: Block): Block =>
    typeof block.variant === 'object'
      ? { ...block, variant: traceRecursion(block.variant, block.degree, config) }
      : block;
  const highest = Math.max(1, ...blocks.filter(({ variant }) => !variant).map((block) => block.degree));
  return {
    ...config,
    ...(typeof model === 'object' && { model: traceRecursion(model, highest, config) }),
    degree: typeof degree === 'number' ? degree : degree.map(plain),
  };
}

/** The size of the model, and its work on one example. It also checks `config`, and allocates nothing. */
export function costOf(config: ModelConfig): Cost {
  return costOfWeights(plannedWeightsOf(config));
}

/** How many trainable values the model would have. */
export function countParameters(config: ModelConfig): number {
  return costOf(config).parameters;
}

/** The config and the layers of each model that {@link buildModel} made. */
const built = new WeakMap<tf.LayersModel, { config: ModelConfig; layers: readonly tf.layers.Layer[] }>();

/** The plain config of a model that {@link buildModel} made, unless layers have been added or removed since. */
export function configOf(model: tf.LayersModel): ModelConfig | undefined {
  const { config, layers } = built.get(model) ?? {};
  const unchanged =
    layers?.length === model.layers.length && layers.every((layer, i) => layer === model.layers[i]);
  return unchanged ? structuredClone(config) : undefined;
}

/**
 * A model from [examples, …inputShape] to logits or targets [examples, classes]. It starts with seeded random weights,
 * or with `weights` by their full names, such as `block1/U1`.
 */
export function buildModel(config: ModelConfig, weights?: Readonly<Record<string, NdArray>>): tf.Sequential {
  const plain = structuredClone(plainConfig(config));
  // Trained weights settle what the model is, and their stored config may hold settings that had no effect.
  const [unused] = weights ? [] : unusedSettingsOf(plain);
  ensure(!unused, `buildModel: ${unused} does not apply to ${modelNameOf(plain)}. Leave it out.`);
  const layers = layersOf(plain);
  for (const layer of layers) layer.setFastWeightInitDuringBuild(weights !== undefined);
  const model = tf.sequential({ layers });
  if (weights) {
    tf.tidy(() => {
      model.loadWeights(
        Object.fromEntries(Object.entries(weights).map(([name, array]) => [name, toTensor(array)])),
      );
    });
  }
  built.set(model, { config: plain, layers });
  return model;
}
