import { ensure, type NdArray, Random, toTensor } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type ConvNetConfig, convNet } from './conv/conv-net.ts';
import type { Cost, LayerConfig, SeededLayer } from './layer.ts';
import { isConvModel, type ModelName, type Variant } from './names.ts';
import { mlp } from './perceptron.ts';
import { type PolynomialConfig, polynomial } from './polynomial.ts';
import { type Standardization, standardize } from './standardize.ts';

/** One factor of a product of polynomials. */
export interface Block {
  /** The default is the model's variant. */
  readonly variant?: Variant;
  readonly degree: number;
}

/** Everything that defines a classifier, as plain data. */
export interface ModelConfig
  extends Omit<PolynomialConfig, 'variant' | 'degree' | 'units' | 'name' | 'trainable'>,
    Pick<ConvNetConfig, 'stem' | 'without'> {
  /** The default is `ccp`. */
  readonly model?: ModelName;
  /** The shape of one example. */
  readonly inputShape: number[];
  readonly classes: number;
  /** The degree (for `mlp`, the number of hidden layers), or the blocks of a product. Convolutional models have none. */
  readonly degree?: number | readonly Block[];
  /** Standardises the inputs inside the model. */
  readonly standardization?: Standardization;
}

function layersOf(config: ModelConfig): SeededLayer<LayerConfig>[] {
  const {
    model = 'ccp',
    inputShape,
    classes,
    degree,
    standardization,
    seed = 0,
    stem,
    without,
    ...shared
  } = config;
  const head = standardization ? [standardize({ ...standardization, name: 'standardize', inputShape })] : [];
  const placed = (i: number): LayerConfig => ({
    name: `block${i + 1}`,
    seed: new Random(seed, 'block', i).integer(2 ** 32),
    ...(i === 0 && !standardization && { inputShape }),
  });
  const { rank, dropout, width, l1, l2 } = shared;
  if (isConvModel(model)) {
    ensure(
      degree === undefined && rank === undefined && !dropout,
      `${model} has a fixed degree, and no rank or rank dropout`,
    );
    return [...head, convNet({ ...placed(0), preset: model, units: classes, width, stem, without, l1, l2 })];
  }
  ensure(!stem && !without, `${model} is fully connected, so it has no stem and no parts to leave out`);
  ensure(degree !== undefined, `${model} needs a degree`);
  if (model === 'mlp') {
    ensure(
      typeof degree === 'number' && rank === undefined && !dropout,
      'mlp has no blocks, rank or rank dropout',
    );
    return [...head, mlp({ ...placed(0), depth: degree, units: classes, width, l1, l2 })];
  }
  const blocks = typeof degree === 'number' ? [{ degree }] : degree;
  ensure(blocks.length > 0, 'buildModel: degree must list at least one block');
  const between = shared.width ?? tf.util.sizeFromShape(inputShape);
  const units = (i: number): number => (i === blocks.length - 1 ? classes : between);
  return [
    ...head,
    ...blocks.map((block, i) =>
      polynomial({ ...shared, variant: model, ...block, ...placed(i), units: units(i) }),
    ),
  ];
}

/** The size of the model, and its work on one example. It also checks `config`, and allocates nothing. */
export function costOf(config: ModelConfig): Cost {
  let shape = config.inputShape;
  const total = { parameters: 0, multiplyAdds: 0, states: 0 };
  for (const layer of layersOf(config)) {
    const own = layer.costFor(shape);
    for (const key of ['parameters', 'multiplyAdds', 'states'] as const) total[key] += own[key];
    shape = layer.outputShapeFor(shape);
  }
  return total;
}

/** How many trainable values the model would have. */
export function countParameters(config: ModelConfig): number {
  return costOf(config).parameters;
}

/**
 * A classifier from [examples, …inputShape] to logits [examples, classes]. It starts with seeded random weights,
 * or with `weights` by their full names, such as `block1/U1`.
 */
export function buildModel(config: ModelConfig, weights?: Readonly<Record<string, NdArray>>): tf.Sequential {
  costOf(config);
  const layers = layersOf(config);
  for (const layer of layers) layer.setFastWeightInitDuringBuild(weights !== undefined);
  const model = tf.sequential({ layers });
  if (weights) {
    tf.tidy(() => {
      model.loadWeights(
        Object.fromEntries(Object.entries(weights).map(([name, array]) => [name, toTensor(array)])),
      );
    });
  }
  return model;
}
