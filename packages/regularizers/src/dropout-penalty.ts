// docs/dropout-penalty.md derives both forms.
import { ensureOneOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { LowRank } from './rank.ts';
import { checkDropout } from './rank-dropout.ts';

/** `exact` costs width² · rank for each example and degree, and `first-order` outputs · width · rank. */
export type PenaltyForm = 'exact' | 'first-order';

/** One degree's factor qₙ [examples, width], its B, and the variance λ·hₙ² [examples, rank] of each component. */
interface Factor {
  readonly q: tf.Tensor;
  readonly b: tf.Tensor;
  readonly variance?: tf.Tensor;
}

/** (rows [examples, count, width]) · matrix [width, columns], for all examples in one product. */
function timesEach(rows: tf.Tensor, matrix: tf.Tensor, transpose = false): tf.Tensor {
  const [examples, count, width] = rows.shape as number[];
  return tf.reshape(tf.matMul(tf.reshape(rows, [-1, width]), matrix, false, transpose), [
    examples,
    count,
    -1,
  ]);
}

function exact(factors: readonly Factor[], head: tf.Tensor): tf.Tensor {
  // The covariance is carried itself, since the second moment less xxᵀ would cancel.
  let [outer, covariance]: tf.Tensor[] = [tf.scalar(1), tf.scalar(0)];
  for (const { q, b, variance } of factors) {
    const own = tf.mul(tf.expandDims(q, 2), tf.expandDims(q, 1));
    const spread = variance ? timesEach(tf.mul(b, tf.expandDims(variance, 1)), b, true) : tf.scalar(0);
    [outer, covariance] = [
      tf.mul(outer, own),
      tf.add(tf.mul(covariance, tf.add(own, spread)), tf.mul(outer, spread)),
    ];
  }
  return tf.sum(tf.mul(covariance, tf.matMul(head, head, true)), [1, 2]);
}

function firstOrder(factors: readonly Factor[], head: tf.Tensor): tf.Tensor {
  // Entry n is the product of the factors before n.
  const running = (some: readonly Factor[]): tf.Tensor[] => {
    const products = [tf.onesLike(factors[0].q)];
    for (const { q } of some.slice(0, -1)) products.push(tf.mul(products[products.length - 1], q));
    return products;
  };
  const [before, after] = [running(factors), running(factors.toReversed()).reverse()];
  const terms = factors.flatMap(({ b, variance }, n) => {
    if (!variance) return [];
    const effects = timesEach(tf.mul(head, tf.expandDims(tf.mul(before[n], after[n]), 1)), b);
    return tf.sum(tf.mul(tf.sum(tf.square(effects), 1), variance), 1);
  });
  return tf.addN([tf.zeros([factors[0].q.shape[0]]), ...terms]);
}

/**
 * The penalty R that rank dropout applies to a CCP in expectation: E‖y − output‖² = ‖y − mean output‖² + R, for each
 * row of `inputs` [examples, inputs]; shape [examples]. Each of `degrees` has its factors and its keep probability,
 * and `head` is C [outputs, width]. Differentiable, so it serves as a regulariser without any randomness.
 */
export function dropoutPenalty(
  degrees: readonly (LowRank & { readonly keep: number })[],
  head: tf.Tensor,
  inputs: tf.Tensor,
  form: PenaltyForm,
): tf.Tensor {
  ensureOneOf('dropoutPenalty: form', form, ['exact', 'first-order']);
  for (const degree of degrees) checkDropout(degree);
  return tf.tidy(() => {
    const factors = degrees.map(({ a, b, keep }, n): Factor => {
      const h = tf.matMul(inputs, a);
      return {
        q: tf.add(tf.matMul(h, b, false, true), Math.min(n, 1)),
        b,
        variance: keep < 1 ? tf.mul(tf.square(h), (1 - keep) / keep) : undefined,
      };
    });
    return (form === 'exact' ? exact : firstOrder)(factors, head);
  });
}
