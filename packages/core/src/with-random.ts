import * as tf from '@tensorflow/tfjs';
import type { Random } from './random.ts';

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

interface Cell {
  cells?: Cell[];
  dropoutMask?: tf.TensorContainer | null;
  recurrentDropoutMask?: tf.TensorContainer | null;
}

function forgetMasks(cell: Cell): void {
  tf.dispose([cell.dropoutMask ?? [], cell.recurrentDropoutMask ?? []]);
  cell.dropoutMask = null;
  cell.recurrentDropoutMask = null;
  cell.cells?.forEach(forgetMasks);
}

/**
 * Runs `work` so that stock layers draw a new dropout mask at each call. TensorFlow.js repeats one mask for ever in a
 * dropout layer that has a `seed`, and in the cells of `tf.layers.rnn`.
 */
export function withFreshMasks<Result>(work: () => Result): Result {
  const withFreshCells = (): Result =>
    aroundLayer<{ cell: Cell }, Result>(
      'RNN',
      ({ cell }, call) => {
        forgetMasks(cell);
        return call();
      },
      work,
    );
  return aroundLayer<{ seed?: number }, Result>(
    'Dropout',
    (layer, call) => withProperty(layer, 'seed', undefined, call),
    withFreshCells,
  );
}

/** A backend that records operations, and so must remember which stream each random one will draw from. */
export interface RandomBackend {
  /** The stream of the innermost {@link withRandom}, if there is one. */
  random: Random | undefined;
}

/**
 * Runs the synchronous function `work` so that the random operations of TensorFlow.js (`tf.randomNormal`,
 * `tf.dropout`, the dropout and noise layers, and so on) draw from `random`. Within a step, they draw anew each time
 * that it runs, and every engine gets the same values. An operation that is given its own `seed` keeps to that seed.
 *
 * @example
 * ```ts
 * import { Random, withRandom } from '@polynet/core';
 * import * as tf from '@tensorflow/tfjs';
 *
 * const noise = withRandom(new Random(0, 'noise'), () => tf.randomNormal([2, 3]));
 * ```
 */
export function withRandom<T>(random: Random, work: () => T): T {
  const backend = tf.backend();
  if ('random' in backend) return withProperty(backend as RandomBackend, 'random', random, work);
  // Each operation takes the seed of its own generator from Math.random.
  return withProperty(
    Math,
    'random',
    () => random.uniform(),
    () => withFreshMasks(work),
  );
}
