import { ensure, ensureInteger, ensureOneOf, fresh, type Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** Dropout on the rank-one components of a factorised weight. */
export interface ComponentDropout {
  /** The probability θ that a component is kept: above 0, and at most 1. */
  readonly keep: number;
  /** Whether each example (the default) or each batch draws its own mask. */
  readonly mask?: 'example' | 'batch';
  /** Whether dropout stays on in evaluation, as tensor dropout allows (Kolbeinsson et al., 2021). Off by default. */
  readonly inEvaluation?: boolean;
}

/** Rank dropout (Chalkias, 2023): Uₙz becomes (1/θ)·BₙDₙAₙᵀz for a random diagonal Dₙ of zeros and ones. */
export interface RankDropout extends ComponentDropout {
  /** The degrees that it applies to, counted from 1. The default is `all`. */
  readonly degrees?: 'all' | 'latter-half' | readonly number[];
}

/** How a layer is being run. */
export interface Mode {
  readonly training: boolean;
  /** The stream that masks are drawn from. */
  readonly random: Random;
}

/** Throws an error that names the fault unless `dropout` is valid. */
export function checkDropout({ keep, mask = 'example' }: ComponentDropout): void {
  ensure(keep > 0 && keep <= 1, `dropout: keep must be above 0 and at most 1, got ${keep}`);
  ensureOneOf('dropout: mask', mask, ['example', 'batch']);
}

/** The degrees, from 1, that `dropout` applies to in a polynomial of this `degree`. The latter half of 5 is 3, 4, 5. */
export function droppedDegrees(dropout: RankDropout, degree: number): number[] {
  checkDropout(dropout);
  const { degrees = 'all' } = dropout;
  if (typeof degrees !== 'string') {
    for (const n of degrees) ensureInteger('dropout: each of degrees', n, 1, degree);
    return [...degrees];
  }
  ensureOneOf('dropout: degrees', degrees, ['all', 'latter-half']);
  const all = Array.from({ length: degree }, (_, i) => i + 1);
  return degrees === 'all' ? all : all.slice(Math.floor(degree / 2));
}

/**
 * A mask of shape [examples or 1, rank] whose entries are 1/θ with probability θ and 0 otherwise, or nothing
 * where dropout is off. It is drawn anew on each run, also in a compiled step.
 */
export function dropoutMask(
  dropout: ComponentDropout,
  examples: number,
  rank: number,
  { training, random }: Mode,
): tf.Tensor | undefined {
  checkDropout(dropout);
  if (dropout.keep === 1 || !(training || dropout.inEvaluation)) return undefined;
  const shape = [dropout.mask === 'batch' ? 1 : examples, rank];
  const fill = (out: Uint8Array): Uint8Array => random.fillMask(out, dropout.keep);
  return tf.tidy(() => tf.mul(fresh({ shape, type: Uint8Array, fill }), 1 / dropout.keep));
}
