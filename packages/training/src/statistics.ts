// Running statistics trail the weights. In a polynomial network the mismatch is raised to a high power, and outputs overflow.
import {
  type BatchSource,
  type HostArray,
  type NdArray,
  namedWeights,
  observeStatistics,
  type StatisticObserver,
  withProperty,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { layersWithState, withCalls } from './layers.ts';

/** How many of `count` training examples the statistics are measured on. On large sets that costs 2% of an epoch or less. */
function sampleSize(count: number): number {
  return Math.min(8192, Math.max(512, count / 16));
}

/** The private parts of `tf.layers.batchNormalization`. */
type StockNormalization = tf.layers.Layer & {
  momentum: number;
  readonly movingMean: tf.LayerVariable;
  readonly movingVariance: tf.LayerVariable;
};

/** Runs `work`, during which the stock layers tell `observe` their batch's statistics, and change nothing. */
function observeStockLayers(model: tf.LayersModel, observe: StatisticObserver, work: () => void): void {
  const [{ prototype }] = tf.serialization.SerializationMap.getMap().classNameMap.BatchNormalization;
  // That includes subclasses, unless they compute in a way of their own.
  const layers = layersWithState(model).live.filter((layer) => layer.call === prototype.call);
  withCalls(
    layers as StockNormalization[],
    (call, layer) => (inputs, mode) => {
      if (!mode.training) return call(inputs, mode);
      const running = [layer.movingMean, layer.movingVariance];
      const before = running.map((weight) => tf.clone(weight.read()));
      // From zero and with no momentum, the layer's own update writes exactly the batch's values.
      for (const weight of running) weight.write(tf.zeros(weight.shape as number[]));
      const outputs = withProperty(layer, 'momentum', 0, () => call(inputs, mode));
      for (const [i, weight] of running.entries()) {
        observe(weight, weight.read());
        weight.write(before[i]);
      }
      return outputs;
    },
    work,
  );
}

/** The statistics of the batch that `forward` passes through `model` in training mode, by the names of the running ones. */
export function batchStatistics(model: tf.LayersModel, forward: () => void): Record<string, tf.Tensor> {
  const seen = new Map<tf.LayerVariable, tf.Tensor[]>();
  // A layer frees all that it makes but its outputs.
  const observe: StatisticObserver = (running, batch) =>
    void seen.set(running, [...(seen.get(running) ?? []), tf.keep(tf.clone(batch))]);
  try {
    observeStatistics(observe, () => observeStockLayers(model, observe, forward));
    const means = [...namedWeights(model)].flatMap(([name, weight]) => {
      const uses = seen.get(weight);
      return uses ? [[name, tf.div(tf.addN(uses), uses.length)]] : [];
    });
    return Object.fromEntries(means);
  } finally {
    tf.dispose([...seen.values()]);
  }
}

/** The mean of what `measure` gives for the first few batches of `data`, by name. */
export async function meanStatistics<Labels extends HostArray>(
  data: BatchSource<Labels>,
  measure: (batch: {
    inputs: NdArray<Float32Array | Uint8Array>;
    labels: Labels;
  }) => Promise<Record<string, NdArray>>,
): Promise<Record<string, NdArray>> {
  const means: Record<string, NdArray<Float32Array>> = {};
  let examples = 0;
  for await (const batch of data.batches(0)) {
    const [size] = batch.inputs.shape;
    // A short last batch has noisy statistics, and would be compiled for its shape alone.
    if (examples > 0 && size < data.batchSize) continue;
    examples += size;
    for (const [name, { data: values, shape }] of Object.entries(await measure(batch))) {
      means[name] ??= { data: new Float32Array(values.length), shape };
      const mean = means[name].data;
      for (let i = 0; i < mean.length; i++) mean[i] += (values[i] - mean[i]) * (size / examples);
    }
    if (examples >= sampleSize(data.count)) break;
  }
  return means;
}
