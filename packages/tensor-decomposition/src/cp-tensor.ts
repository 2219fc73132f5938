import { type Array64, ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { hadamard, khatriRao } from './algebra.ts';
import { asTensor } from './input.ts';

/** The tensor Σᵣ weights[r] · factors[0][:, r] ⊗ factors[1][:, r] ⊗ … (Kolda and Bader, 2009). */
export interface CpTensor<Values = tf.Tensor | Array64> {
  /** Shape [rank]. The default is ones. */
  readonly weights?: Values;
  /** One matrix [Iₙ, rank] for each mode. */
  readonly factors: readonly Values[];
}

function asTensors({ weights, factors }: CpTensor): { weights: tf.Tensor; factors: tf.Tensor[] } {
  const rank = factors[0]?.shape[1];
  ensure(
    rank &&
      factors.every(({ shape }) => shape.length === 2 && shape[1] === rank) &&
      `${weights?.shape ?? rank}` === `${rank}`,
    'A CP tensor needs factors [Iₙ, rank] and weights [rank] of one rank',
  );
  return { weights: weights ? asTensor(weights) : tf.ones([rank]), factors: factors.map(asTensor) };
}

/** The full float32 tensor [I₀, I₁, …]. Differentiable. */
export function cpToTensor(cp: CpTensor): tf.Tensor {
  return tf.tidy(() => {
    const { weights, factors } = asTensors(cp);
    const rest = khatriRao([tf.expandDims(weights, 0), ...factors.slice(1)]);
    return tf.reshape(
      tf.matMul(factors[0], rest, false, true),
      factors.map(({ shape }) => shape[0]),
    );
  });
}

/** The Frobenius norm, without forming the tensor: ‖X‖² = wᵀ(A₀ᵀA₀ * A₁ᵀA₁ * …)w. Differentiable. */
export function cpNorm(cp: CpTensor): tf.Scalar {
  return tf.tidy(() => {
    const { weights, factors } = asTensors(cp);
    const grams = [tf.expandDims(weights, 0), ...factors].map((factor) => tf.matMul(factor, factor, true));
    return tf.sqrt(tf.relu(tf.sum(hadamard(grams)))) as tf.Scalar;
  });
}

/** The same tensor with columns of length 1 and their lengths in the weights. A zero column stays zero, with weight 0. */
export function cpNormalize(cp: CpTensor): { weights: tf.Tensor; factors: tf.Tensor[] } {
  return tf.tidy(() => {
    const { weights, factors } = asTensors(cp);
    const lengths = factors.map((factor) => tf.sqrt(tf.sum(tf.square(factor), 0)));
    return {
      weights: hadamard([weights, ...lengths]),
      factors: factors.map((factor, n) => tf.div(factor, tf.maximum(lengths[n], 1e-30))),
    };
  });
}
