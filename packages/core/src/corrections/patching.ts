import * as tf from '@tensorflow/tfjs';

/** Runs `work` while `target[key]` is `value`. */
export function withProperty<Target, Key extends keyof Target, Result>(
  target: Target,
  key: Key,
  value: Target[Key],
  work: () => Result,
): Result {
  const before = target[key];
  target[key] = value;
  try {
    return work();
  } finally {
    target[key] = before;
  }
}

/** Runs `work` while each call of a stock layer of this class, or of a subclass, goes through `around`. */
export function aroundLayer<Layer, Result>(
  className: string,
  around: (layer: Layer, call: () => tf.Tensor | tf.Tensor[]) => tf.Tensor | tf.Tensor[],
  work: () => Result,
): Result {
  const [{ prototype }] = tf.serialization.SerializationMap.getMap().classNameMap[className];
  const { call } = prototype as tf.layers.Layer;
  function wrapped(this: Layer, ...args: Parameters<typeof call>): ReturnType<typeof call> {
    return around(this, () => call.call(this, ...args));
  }
  return withProperty(prototype, 'call', wrapped, work);
}

/** The gradient of a kernel for each of its inputs, from that of its result and the tensors that it saved. */
export type Gradient = (dy: tf.Tensor, saved: tf.Tensor[], attrs: never) => Record<string, () => tf.Tensor>;

/** Makes the right gradient from the stock one. */
export type Correction = (stock: Gradient) => Gradient;
