import { ensure, type NdArray, Random, toTensor } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { LayerConfig, SeededLayer } from './layer.ts';
import type { ModelName, Variant } from './names.ts';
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
  extends Omit<PolynomialConfig, 'variant' | 'degree' | 'units' | 'name' | 'trainable'> {
  /** The default is `ccp`. */
  readonly model?: ModelName;
  /** The shape of one example. */
  readonly inputShape: number[];
  readonly classes: number;
  /** The degree (for `mlp`, the number of hidden layers), or the blocks of a product of polynomials. */
  readonly degree: number | readonly Block[];
  /** Standardises the inputs inside the model. */
  readonly standardization?: Standardization;
}

function layersOf(config: ModelConfig): SeededLayer<LayerConfig>[] {
  const { model = 'ccp', inputShape, classes, degree, standardization, seed = 0, ...shared } = config;
  const head = standardization ? [standardize({ ...standardization, name: 'standardize', inputShape })] : [];
  const placed = (i: number): LayerConfig => ({
    name: `block${i + 1}`,
    seed: new Random(seed, 'block', i).integer(2 ** 32),
    ...(i === 0 && !standardization && { inputShape }),
  });
  if (model === 'mlp') {
    const { rank, dropout, width, l1, l2 } = shared;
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

/** How many trainable values the model would have. It also checks `config`, and allocates nothing. */
export function countParameters(config: ModelConfig): number {
  let shape = config.inputShape;
  return layersOf(config).reduce((count, layer) => {
    const own = layer.countTrainable(shape);
    shape = layer.outputShapeFor(shape);
    return count + own;
  }, 0);
}

/**
 * A classifier from [examples, …inputShape] to logits [examples, classes]. It starts with seeded random weights,
 * or with `weights` by their full names, such as `block1/U1`.
 */
export function buildModel(config: ModelConfig, weights?: Readonly<Record<string, NdArray>>): tf.Sequential {
  countParameters(config);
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
