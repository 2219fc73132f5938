import * as tf from '@tensorflow/tfjs';
import { withCorrections } from './corrections/corrections.ts';
import { withProperty } from './corrections/patching.ts';
import type { Random } from './random.ts';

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
    () => withCorrections(work),
  );
}
