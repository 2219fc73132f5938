import { aroundLayer, ensure } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';

/** The stock layers that no fixed graph can stand for, by class. Each says why, unless this one is fine. */
const REFUSALS: Record<string, (layer: tf.layers.Layer) => string | false> = {
  CategoryEncoding: () => 'it reads the values of its input',
  RandomWidth: () => 'the shape of its output is random',
  RNN: ({ stateful }) => stateful && 'it is stateful, and keeps its state outside any variable',
};

/** Runs `work` so that a call of such a layer is an error that names it. */
export function refusingLayers<Result>(work: () => Result): Result {
  const guarded = Object.entries(REFUSALS).reduce(
    (inner, [className, reasonFor]) =>
      () =>
        aroundLayer<tf.layers.Layer, Result>(
          className,
          (layer, call) => {
            const reason = reasonFor(layer);
            ensure(
              !reason,
              `Compiled engines cannot run the ${layer.getClassName()} layer "${layer.name}": ${reason}. ` +
                'Use the eager or the tensorflow engine.',
            );
            return call();
          },
          inner,
        ),
    work,
  );
  return guarded();
}
