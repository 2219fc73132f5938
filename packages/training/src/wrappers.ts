// `timeDistributed` and `bidirectional` store the `trainable` that they are made with, and never read it.
import { allLayers } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

const WRAPPERS = ['TimeDistributed', 'Bidirectional'].map(
  (name) => tf.serialization.SerializationMap.getMap().classNameMap[name][0],
);

// Their setters leave the stored value behind, which would freeze a layer again that has since been unfrozen.
for (const { prototype } of WRAPPERS) {
  const parent = Object.getPrototypeOf(prototype);
  const stock =
    Object.getOwnPropertyDescriptor(prototype, 'trainable') ??
    Object.getOwnPropertyDescriptor(parent, 'trainable');
  Object.defineProperty(prototype, 'trainable', {
    ...stock,
    set(this: tf.layers.Layer, value: boolean): void {
      stock?.set?.call(this, value);
      Reflect.set(this, 'trainable_', true);
    },
  });
}

/** Freezes each wrapper in `model` that was made with `trainable: false`, unless that has been set since. */
export function freezeWrappers(model: tf.LayersModel): void {
  for (const layer of allLayers(model))
    if (WRAPPERS.some((kind) => layer instanceof kind) && Reflect.get(layer, 'trainable_') === false)
      layer.trainable = false;
}
