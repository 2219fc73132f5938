import * as tf from '@tensorflow/tfjs';
import { type NdArray, sizeOf, toFloats } from './arrays.ts';
import { ensure } from './errors.ts';
import type { Random } from './random.ts';
import { withRandom } from './with-random.ts';

/** A new tensor of the same shape: int32 for an `Int32Array`, and float32 otherwise. */
export function toTensor({ data, shape }: NdArray): tf.Tensor {
  return tf.tensor(data instanceof Int32Array ? data : toFloats(data), [...shape]);
}

/** The values of a tensor: an `Int32Array` for int32, and a `Float32Array` otherwise (0 and 1 for bool). */
export async function fromTensor(tensor: tf.Tensor): Promise<NdArray<Float32Array | Int32Array>> {
  const data = await tensor.data();
  return { data: data instanceof Uint8Array ? Float32Array.from(data) : data, shape: tensor.shape };
}

/** How to make the values of a {@link fresh} tensor on the host. */
export interface Draw<Data extends Float32Array | Uint8Array = Float32Array | Uint8Array> {
  readonly shape: readonly number[];
  /** `Float32Array`, or `Uint8Array` for fractions of 255. */
  readonly type: new (
    length: number,
  ) => Data;
  /** Writes every value of `out`. */
  fill(out: Data): unknown;
}

/** A backend that records operations to run them later, and so has to put off each {@link Draw} too. */
export interface DeferringBackend {
  /** A tensor that stands for the values that `draw` makes on each run. */
  defer(draw: Draw): tf.Tensor;
}

/**
 * A float32 tensor whose values are made anew each time that the code runs, also when an engine has compiled
 * it. This is how random masks enter a compiled step; a plain tensor would be frozen into it.
 */
export function fresh<Data extends Float32Array | Uint8Array>(draw: Draw<Data>): tf.Tensor {
  const backend = tf.backend() as Partial<DeferringBackend>;
  if (backend.defer) return backend.defer(draw);
  const data = new draw.type(sizeOf(draw.shape));
  draw.fill(data);
  return toTensor({ data, shape: draw.shape });
}

/** A layers model that outputs logits, or a function from inputs [examples, …] to logits [examples, classes]. */
export type Classifier = tf.LayersModel | ((inputs: tf.Tensor) => tf.Tensor);

/**
 * The logits [examples, classes] of `inputs` [examples, …], in evaluation mode. Layers and operations that stay
 * random in that mode draw from `random`, if it is given.
 */
export function logitsOf(model: Classifier, inputs: tf.Tensor, random?: Random): tf.Tensor2D {
  const forward = (): tf.Tensor =>
    typeof model === 'function'
      ? model(inputs)
      : (model.apply(inputs, { training: false, random }) as tf.Tensor);
  const logits = random ? withRandom(random, forward) : forward();
  ensure(
    logits?.rank === 2,
    () => `A model must return a tensor of shape [examples, outputs], got shape [${logits?.shape}]`,
  );
  return logits as tf.Tensor2D;
}

/** The predicted class of each row of `logits` [examples, classes], or −1 where a logit is not finite. */
export function classesOf({ data, shape: [count, classes] }: NdArray): Int32Array {
  const predicted = new Int32Array(count);
  for (let row = 0; row < count; row++) {
    const logits = data.subarray(row * classes, (row + 1) * classes);
    let best = 0;
    for (let c = 0; c < classes && best >= 0; c++) {
      if (!Number.isFinite(logits[c])) best = -1;
      else if (logits[c] > logits[best]) best = c;
    }
    predicted[row] = best;
  }
  return predicted;
}
