import { ensureNonNegative } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { ensureRuleOptions, type Optimizer } from './optimizers.ts';
import { ensureFraction, globalNorm } from './transforms.ts';

/** The settings of {@link muon}. */
export interface MuonOptions {
  /** The decay of the filters' velocity. The default is 0.6. */
  readonly momentum?: number;
  /** The decay of the other weights' velocity. The default is 0.85. */
  readonly otherMomentum?: number;
  /** The strength of an L2 penalty on the other weights. The default is 0. */
  readonly weightDecay?: number;
}

const ITERATIONS = 3;
/** The odd quintic that each iteration applies to the singular values. */
const LINEAR = 3.4445;
const CUBIC = -4.775;
const QUINTIC = 2.0315;
/** Keeps a matrix of zeros at zero. */
const LEAST_NORM = 1e-12;

function withNorm(tensor: tf.Tensor, norm: number): tf.Tensor {
  return tf.mul(tensor, tf.div(norm, tf.maximum(globalNorm([tensor]), LEAST_NORM)));
}

/** `matrix` with its singular values moved towards 1, by Newton–Schulz iteration. */
function orthogonalized(matrix: tf.Tensor2D): tf.Tensor {
  const isTall = matrix.shape[0] > matrix.shape[1];
  let a = withNorm(matrix, 1);
  for (let i = 0; i < ITERATIONS; i++) {
    const gram = tf.matMul(a, a, isTall, !isTall);
    const higher = tf.add(tf.mul(gram, CUBIC), tf.mul(tf.matMul(gram, gram), QUINTIC));
    a = tf.add(tf.mul(a, LINEAR), isTall ? tf.matMul(a, higher) : tf.matMul(higher, a));
  }
  return a;
}

/**
 * Muon (Jordan et al., 2024), for convolutional networks. Filters are the weights with three or more axes, the last
 * for their outputs. Each is scaled to the norm √outputs, and then steps along its Nesterov momentum, made nearly
 * orthogonal. A normalisation should therefore follow each convolution. All other weights take steps of SGD with
 * Nesterov momentum, at the same learning rate.
 */
export function muon(options: MuonOptions = {}): Optimizer {
  ensureRuleOptions('muon', options, ['momentum', 'otherMomentum', 'weightDecay']);
  const { momentum = 0.6, otherMomentum = 0.85, weightDecay = 0 } = options;
  ensureFraction('muon: momentum', momentum);
  ensureFraction('muon: otherMomentum', otherMomentum);
  ensureNonNegative('muon: weightDecay', weightDecay);
  return {
    slots: ['velocity'],
    update({ weight, slots }, gradient, { rate }) {
      const isFilter = weight.rank > 2;
      const decay = isFilter ? momentum : otherMomentum;
      const pull = isFilter ? gradient : tf.add(gradient, tf.mul(weight, weightDecay));
      const velocity = tf.add(tf.mul(slots[0], decay), pull);
      const ahead = tf.add(pull, tf.mul(velocity, decay));
      if (!isFilter) return { weight: tf.sub(weight, tf.mul(ahead, rate)), slots: [velocity] };
      const outputs = weight.shape[weight.rank - 1];
      const direction = tf.reshape(orthogonalized(tf.reshape(ahead, [-1, outputs])), weight.shape);
      return {
        weight: tf.sub(withNorm(weight, Math.sqrt(outputs)), tf.mul(direction, rate)),
        slots: [velocity],
      };
    },
  };
}
