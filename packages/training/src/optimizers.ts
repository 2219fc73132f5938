import { ensure, ensureNonNegative } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** A weight with the optimiser's state for it, each of the weight's shape. */
export interface WeightState {
  readonly weight: tf.Tensor;
  readonly slots: readonly tf.Tensor[];
}

/** Which weight is updated, and when. */
export interface UpdateContext {
  /** The weight's full name, such as `block1/U1`. */
  readonly name: string;
  /** The learning rate of this step, as a scalar. */
  readonly rate: tf.Tensor;
  /** The number of this step, from 1, as a scalar. */
  readonly step: tf.Tensor;
}

/** An update rule as a pure function, which lets it compile. */
export interface Optimizer {
  /** The names of the state that it keeps for each weight. All of it starts at zero. */
  readonly slots: readonly string[];
  /** The next state of one weight, given its gradient. */
  update(state: WeightState, gradient: tf.Tensor, context: UpdateContext): WeightState;
}

function ensureFraction(what: string, value: number): void {
  ensure(value >= 0 && value < 1, `${what} must be at least 0 and below 1, got ${value}`);
}

/** Stochastic gradient descent as in PyTorch: v ← momentum·v + g + weightDecay·w, then w ← w − rate·v. */
export function sgd({
  momentum = 0,
  weightDecay = 0,
}: {
  momentum?: number;
  weightDecay?: number;
} = {}): Optimizer {
  ensureFraction('sgd: momentum', momentum);
  ensureNonNegative('sgd: weightDecay', weightDecay);
  return {
    slots: momentum > 0 ? ['velocity'] : [],
    update({ weight, slots }, gradient, { rate }) {
      const force = weightDecay > 0 ? tf.add(gradient, tf.mul(weight, weightDecay)) : gradient;
      const velocity = momentum > 0 ? tf.add(tf.mul(slots[0], momentum), force) : force;
      return { weight: tf.sub(weight, tf.mul(velocity, rate)), slots: momentum > 0 ? [velocity] : [] };
    },
  };
}

/** The settings of {@link adamw}. The defaults are PyTorch's, but with no decay. */
export interface AdamWOptions {
  readonly beta1?: number;
  readonly beta2?: number;
  readonly epsilon?: number;
  /** Each step shrinks the weights by the share rate·weightDecay. */
  readonly weightDecay?: number;
}

/** Adam with decoupled weight decay (Loshchilov and Hutter, 2019). */
export function adamw({
  beta1 = 0.9,
  beta2 = 0.999,
  epsilon = 1e-8,
  weightDecay = 0,
}: AdamWOptions = {}): Optimizer {
  ensureFraction('adamw: beta1', beta1);
  ensureFraction('adamw: beta2', beta2);
  ensureNonNegative('adamw: weightDecay', weightDecay);
  // The slots hold decayed sums, not means: every other factor then falls on scalars.
  const totalWeight = (beta: number, step: tf.Tensor): tf.Tensor =>
    tf.div(tf.sub(1, tf.pow(beta, step)), 1 - beta);
  // All weights share the scalars of a step, which an eager engine would else compute for each.
  let shared: Record<'step' | 'floor' | 'correction', tf.Tensor> | undefined;
  const scalarsOf = (step: tf.Tensor): NonNullable<typeof shared> => {
    if (shared?.step === step && !shared.floor.isDisposed && !(step instanceof tf.Variable)) return shared;
    const root = tf.sqrt(totalWeight(beta2, step));
    shared = { step, floor: tf.mul(root, epsilon), correction: tf.div(root, totalWeight(beta1, step)) };
    return shared;
  };
  return {
    slots: ['sum', 'sumOfSquares'],
    update({ weight, slots }, gradient, { rate, step }) {
      const sum = tf.add(tf.mul(slots[0], beta1), gradient);
      const squares = tf.add(tf.mul(slots[1], beta2), tf.square(gradient));
      const { floor, correction } = scalarsOf(step);
      const direction = tf.div(sum, tf.add(tf.sqrt(squares), floor));
      const length = tf.mul(rate, correction);
      const decayed = weightDecay > 0 ? tf.mul(weight, tf.sub(1, tf.mul(rate, weightDecay))) : weight;
      return { weight: tf.sub(decayed, tf.mul(direction, length)), slots: [sum, squares] };
    },
  };
}

/** `optimizer` with each weight's learning rate multiplied by the factor that `factorOf` gives for its name. */
export function withRateFactors(optimizer: Optimizer, factorOf: (name: string) => number): Optimizer {
  return {
    slots: optimizer.slots,
    update: (state, gradient, context) =>
      optimizer.update(state, gradient, { ...context, rate: tf.mul(context.rate, factorOf(context.name)) }),
  };
}

/** Scales `gradients` together so that their joint 2-norm is at most `limit`. `norm` is the norm before that. */
export function clipByGlobalNorm(
  gradients: readonly tf.Tensor[],
  limit: number,
): { gradients: tf.Tensor[]; norm: tf.Tensor } {
  ensure(limit > 0, `clipByGlobalNorm: limit must be above 0, got ${limit}`);
  return tf.tidy(() => {
    const norm = tf.sqrt(tf.addN(gradients.map((gradient) => tf.sum(tf.square(gradient)))));
    const scale = tf.div(limit, tf.maximum(norm, limit));
    return { gradients: gradients.map((gradient) => tf.mul(gradient, scale)), norm };
  });
}
