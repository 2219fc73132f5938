// What training must do for the layers of a model, beyond calling it.

import { allLayers, ensure, type Random, withProperty, withRandom } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { freezeWrappers } from './wrappers.ts';

type Layer = tf.layers.Layer;

/** The weights that training moves now. */
export function trainableWeightsOf(model: tf.LayersModel): Set<tf.LayerVariable> {
  freezeWrappers(model);
  const weights = model.trainableWeights;
  ensure(weights.length > 0, 'train: the model has no trainable weights');
  return new Set(weights);
}

/** Throws if two layers took the same default seed, and so start from the same random weights. */
export function ensureDistinctStarts(model: tf.LayersModel): void {
  const unseeded = allLayers(model).filter(
    (layer) => (layer as { unseeded?: boolean }).unseeded && layer.trainableWeights.length > 0,
  );
  const same = (a: Layer, b: Layer): boolean => {
    const [own, other] = [a, b].map((layer) => layer.trainableWeights[0].read());
    if (`${own.shape}` !== `${other.shape}`) return false;
    const [values, others] = [own.dataSync(), other.dataSync()];
    return values.every((value, i) => value === others[i]) && values.some((value) => value !== values[0]);
  };
  for (const [i, layer] of unseeded.entries()) {
    const twin = unseeded.slice(0, i).find((earlier) => same(earlier, layer));
    ensure(
      !twin,
      `train: the layers ${twin?.name} and ${layer.name} start from the same weights, because they were built apart and have no seed. Give each a seed of its own.`,
    );
  }
}

/** The penalties on the model's weights, each once. TensorFlow.js's own list repeats those of a shared layer, and lacks those of recurrent ones. */
export function penaltiesOf(model: tf.LayersModel): tf.Scalar[] {
  return [...new Set(allLayers(model).flatMap((layer) => layer.losses))].map((penalty) => penalty());
}

function frozenLayers(model: tf.LayersModel): Layer[] {
  return allLayers(model).flatMap((layer) => (layer.trainable === false ? allLayers(layer) : []));
}

/** The layers that have weights which no gradient ever moves, such as running statistics. */
export function layersWithState(model: tf.LayersModel): { live: Layer[]; frozen: Layer[] } {
  // The public list also has the weights that are merely frozen.
  const all = allLayers(model).filter(
    (layer) => (layer as unknown as { _nonTrainableWeights: unknown[] })._nonTrainableWeights.length > 0,
  );
  const frozen = new Set(frozenLayers(model));
  return {
    live: all.filter((layer) => !frozen.has(layer)),
    frozen: all.filter((layer) => frozen.has(layer)),
  };
}

/** Runs `work` while each of `layers` has the `call` that `wrap` makes of its own. */
export function withCalls<Wrapped extends Layer, Result>(
  [layer, ...rest]: readonly Wrapped[],
  wrap: (call: Layer['call'], layer: Wrapped) => Layer['call'],
  work: () => Result,
): Result {
  if (!layer) return work();
  const wrapped = wrap(layer.call.bind(layer), layer);
  const own = Object.hasOwn(layer, 'call');
  try {
    return withProperty<Layer, 'call', Result>(layer, 'call', wrapped, () => withCalls(rest, wrap, work));
  } finally {
    if (!own) Reflect.deleteProperty(layer, 'call');
  }
}

/** Runs `work`, during which a frozen layer keeps its running statistics and normalises by them, as in Keras. */
export function withFrozenStatistics<Result>(model: tf.LayersModel, work: () => Result): Result {
  return withCalls(
    layersWithState(model).frozen,
    (call) => (given, mode) => call(given, { ...mode, training: false }),
    work,
  );
}

/** The outputs of `model` in training mode. */
export function trainingOutputs(model: tf.LayersModel, inputs: tf.Tensor, random: Random): tf.Tensor {
  const counts = allLayers(model).map((layer) => [layer, layer.losses.length] as const);
  const outputs = withRandom(random, () => model.apply(inputs, { training: true, random }) as tf.Tensor);
  const [adding] = counts.findLast(([layer, count]) => layer.losses.length > count) ?? [];
  ensure(
    !adding,
    `train: the layer ${adding?.name} calls addLoss within call, but TensorFlow.js keeps each such loss for ever. Call addLoss in build for a penalty on weights, or add the term in objective.`,
  );
  return outputs;
}
