// The small steps that optimisers are chained from, as in Optax (DeepMind, 2020).
import { ensure, ensureKeys, ensureNonNegative } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** Which weight is updated, and when. */
export interface UpdateContext {
  /** The weight's full name, such as `block1/U1`. */
  readonly name: string;
  /** The learning rate of this step, as a scalar. */
  readonly rate: tf.Tensor;
  /** The number of this step, from 1, as a scalar. */
  readonly step: tf.Tensor;
}

/** A weight with the optimiser's state for it, each of the weight's shape. */
export interface WeightState {
  readonly weight: tf.Tensor;
  readonly slots: readonly tf.Tensor[];
}

/** One weight's update on its way along a chain, at whose end the weight becomes weight − rate·direction. */
export interface Update extends WeightState, UpdateContext {
  /** The gradient, as the transforms so far have changed it. It has the weight's shape. */
  readonly direction: tf.Tensor;
}

/** The parts of an update that a transform changes. */
export interface Change extends Partial<Pick<Update, 'weight' | 'direction' | 'rate' | 'slots'>> {
  /** A scalar factor on `direction`. At the end of a chain it joins the learning rate, which saves a pass over the weight. */
  readonly scale?: tf.Tensor;
}

/** One step of an optimiser, as a pure function of one weight's update, or of those of all weights together. */
export type Transform = {
  /** The names of the state that it keeps for each weight. It sees only its own, which start at zero. The default is none. */
  readonly slots?: readonly string[];
} & (
  | {
      /** What it changes in the update of one weight. */
      apply(update: Update): Change;
    }
  | {
      /** What it changes in the update of each weight, in their order. */
      applyAll(updates: readonly Update[]): Change[];
    }
);

/** Throws unless `value` is at least 0 and below 1. */
export function ensureFraction(what: string, value: number): void {
  ensure(value >= 0 && value < 1, `${what} must be at least 0 and below 1, got ${value}`);
}

/** The joint 2-norm of `tensors`, as a scalar. */
export function globalNorm(tensors: readonly tf.Tensor[]): tf.Tensor {
  return tf.sqrt(tf.addN(tensors.map((tensor) => tf.sum(tf.square(tensor)))));
}

/** Scales the directions of all weights together, so that their joint 2-norm is at most `limit`. */
export function clipByGlobalNorm(limit: number): Transform {
  ensure(
    typeof limit === 'number' && limit > 0,
    `clipByGlobalNorm: limit must be a number above 0, got ${limit}`,
  );
  if (limit === Infinity) return { apply: () => ({}) };
  return {
    applyAll(updates): Change[] {
      const directions = updates.map(({ direction }) => direction);
      return clipped(directions, globalNorm(directions), limit).map((direction) => ({ direction }));
    },
  };
}

/** `tensors`, whose joint 2-norm is the scalar `norm`, scaled so that it is at most `limit`. */
export function clipped(tensors: readonly tf.Tensor[], norm: tf.Tensor, limit: number): tf.Tensor[] {
  const scale = tf.div(limit, tf.maximum(norm, limit));
  return tensors.map((tensor) => tf.mul(tensor, scale));
}

/** Clips each entry of the direction to ±`limit`. */
export function clipByValue(limit: number): Transform {
  ensure(limit > 0, `clipByValue: limit must be above 0, got ${limit}`);
  return { apply: ({ direction }) => ({ direction: tf.clipByValue(direction, -limit, limit) }) };
}

/** Adds decay·weight to the direction. Before momentum it is an L2 penalty. */
export function addDecayedWeights(decay: number): Transform {
  ensureNonNegative('addDecayedWeights: decay', decay);
  return {
    apply: ({ direction, weight }) =>
      decay > 0 ? { direction: tf.add(direction, tf.mul(weight, decay)) } : {},
  };
}

/** Shrinks the weight by the fraction rate·decay, whatever happens to the direction (Loshchilov and Hutter, 2019). */
export function decoupledDecay(decay: number): Transform {
  ensureNonNegative('decoupledDecay: decay', decay);
  return {
    apply: ({ weight, rate }) =>
      decay > 0 ? { weight: tf.mul(weight, tf.sub(1, tf.mul(rate, decay))) } : {},
  };
}

/** Momentum as in PyTorch: v ← decay·v + direction. The new direction is v or, with `nesterov`, direction + decay·v. */
export function momentum(decay: number, options: { nesterov?: boolean } = {}): Transform {
  ensureKeys('momentum', options, ['nesterov']);
  const { nesterov = false } = options;
  ensureFraction('momentum: decay', decay);
  if (decay === 0) return { apply: () => ({}) };
  return {
    slots: ['velocity'],
    apply({ direction, slots }): Change {
      const velocity = tf.add(tf.mul(slots[0], decay), direction);
      return {
        direction: nesterov ? tf.add(direction, tf.mul(velocity, decay)) : velocity,
        slots: [velocity],
      };
    },
  };
}

/** The settings of {@link scaleByAdam}. */
export interface AdamOptions {
  /** The decay of the mean of the directions. The default is 0.9. */
  readonly beta1?: number;
  /** The decay of the mean of their squares. The default is 0.999. */
  readonly beta2?: number;
  /** Added to the root mean square. The default is 1e-8. */
  readonly epsilon?: number;
}

/** Adam's direction (Kingma and Ba, 2015): the mean of the directions so far, over their root mean square. */
export function scaleByAdam(options: AdamOptions = {}): Transform {
  ensureKeys('scaleByAdam', options, ['beta1', 'beta2', 'epsilon']);
  const { beta1 = 0.9, beta2 = 0.999, epsilon = 1e-8 } = options;
  ensureFraction('Adam: beta1', beta1);
  ensureFraction('Adam: beta2', beta2);
  ensureNonNegative('Adam: epsilon', epsilon);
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
    apply({ direction, slots, step }): Change {
      const sum = tf.add(tf.mul(slots[0], beta1), direction);
      const squares = tf.add(tf.mul(slots[1], beta2), tf.square(direction));
      const { floor, correction } = scalarsOf(step);
      return {
        direction: tf.div(sum, tf.add(tf.sqrt(squares), floor)),
        scale: correction,
        slots: [sum, squares],
      };
    },
  };
}

/** Multiplies each weight's learning rate, for the rest of the chain, by the factor that `factorOf` gives for its name. */
export function scaleRate(factorOf: (name: string) => number): Transform {
  return {
    apply({ name, rate }): Change {
      const factor = factorOf(name);
      ensure(
        Number.isFinite(factor) && factor >= 0,
        `The factor on the learning rate of ${name} must be a number of at least 0, got ${factor}`,
      );
      return { rate: tf.mul(rate, factor) };
    },
  };
}
