import { defineComponent, real, whole } from '@polynet/experiments';
import { projectionsOf } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';

/** xₙ = 2·hₙ * xₙ₋₁ − xₙ₋₂, where hₙ = Uₙz and x₀ = 1. */
const chebyshev = defineComponent({
  kind: 'recursion',
  name: 'chebyshev',
  create: () => ({ next: ({ h, x, states }) => h.times(x.times(2)).minus(states.at(-2) ?? 1) }),
});

/** Pushes the rows of each Uₙ to be orthogonal to each other. */
const orthogonality = defineComponent({
  kind: 'regularizer',
  name: 'orthogonality',
  options: { orthogonality: real({ from: 0 }).default(0).describe('the strength of the penalty') },
  needsPolynomial: true,
  create({ orthogonality: strength }, { model }) {
    const overlap = (u: tf.Tensor): tf.Tensor =>
      tf.sum(tf.square(tf.mul(tf.matMul(u, u, false, true), tf.sub(1, tf.eye(u.shape[0])))));
    return { penalty: () => tf.mul(tf.addN(projectionsOf(model).map(overlap)), strength) };
  },
});

/** Cross-entropy that counts confident examples for less (Lin et al., 2017). */
const focal = defineComponent({
  kind: 'loss',
  name: 'focal',
  create: () => (targets, logits) => {
    const logs = tf.logSoftmax(logits);
    return tf.sub(1, logs.exp()).square().mul(logs).mul(targets).sum(1).mean().neg() as tf.Scalar;
  },
});

/** Gradient steps with momentum. */
const momentum = defineComponent({
  kind: 'attack',
  name: 'momentum',
  options: { steps: whole(1).default(10).describe('the number of iterations') },
  create: ({ steps }) => ({
    perturb({ inputs, epsilon, gradient, direction, project }) {
      let x = inputs;
      let velocity = tf.zerosLike(inputs);
      for (let i = 0; i < steps; i++) {
        velocity = velocity.mul(0.9).add(gradient(x));
        x = project(x.add(direction(velocity).mul(epsilon / steps)));
      }
      return x;
    },
  }),
});

export default [chebyshev, orthogonality, focal, momentum];
