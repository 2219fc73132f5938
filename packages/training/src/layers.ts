// What training must do for the layers of a model, beyond calling it.
import { allLayers, ensure, innerLayers, type Random, withProperty, withRandom } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';

type Layer = tf.layers.Layer;

/** Throws if a layer has a setting that training would have to ignore. */
export function ensureTrainable(model: tf.LayersModel): void {
  ensure(model.trainableWeights.length > 0, 'train: the model has no trainable weights');
  for (const layer of allLayers(model)) {
    ensure(
      'layers' in layer || !layer.stateful,
      `train: the layer ${layer.name} is stateful, but each batch is trained on its own. Remove stateful.`,
    );
  }
}

/** The penalties on the model's weights, each once. TensorFlow.js's own list repeats those of a shared layer, and lacks those of recurrent ones. */
export function penaltiesOf(model: tf.LayersModel): tf.Scalar[] {
  return [...new Set(allLayers(model).flatMap((layer) => layer.losses))].map((penalty) => penalty());
}

function frozenLayers(layer: Layer): Layer[] {
  return layer.trainable === false ? allLayers(layer) : innerLayers(layer).flatMap(frozenLayers);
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

/** The outputs of `model` in training mode. A frozen layer keeps its running statistics and normalises by them, as in Keras. */
export function trainingOutputs(model: tf.LayersModel, inputs: tf.Tensor, random: Random): tf.Tensor {
  return withCalls(
    layersWithState(model).frozen,
    (call) => (given, mode) => call(given, { ...mode, training: false }),
    () => withRandom(random, () => model.apply(inputs, { training: true, random }) as tf.Tensor),
  );
}
