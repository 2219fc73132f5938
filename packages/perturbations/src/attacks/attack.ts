// What an attack is. The built-in ones are written against this, as a user's are.
import { ensureInteger, ensureKeys, type Values } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Bounds, Floats } from '../bounds.ts';
import type { Examples } from '../examples.ts';
import type { Norm } from '../names.ts';
import type { Victim } from '../victim.ts';

/** How far each example may move. */
export interface Ball {
  /** The largest norm of a perturbation, in the units of the inputs. */
  readonly epsilon: number;
  readonly norm: Norm;
  /** True if the model is a regression model, whose outputs are to be moved as far as they go. */
  readonly regression?: boolean;
}

/** What an attack's `perturb` gets. Each `x` has the shape of `inputs`. */
export interface PerturbContext extends Ball {
  /** The clean examples, of shape [examples, …]. */
  readonly inputs: tf.Tensor;
  /** Their classes, of shape [examples]. With n regression outputs: the one to raise, or n plus the one to lower. */
  readonly labels: tf.Tensor;
  /** Under a targeted attack, the class that each should be taken for. */
  readonly targets?: tf.Tensor;
  /** The range of valid inputs. */
  readonly bounds: Bounds;
  /** If some inputs are fixed: 0 for those and 1 for the others, in the shape of `inputs`. The tools below heed it. */
  readonly movable?: tf.Tensor;
  /** A uniform point of each example's ball, which depends only on the seed, the example and the restart. */
  readonly randomStart: tf.Tensor;
  /** The model's logits [examples, classes]. */
  logits(x: tf.Tensor): tf.Tensor2D;
  /**
   * What to raise, of shape [examples]: the log-odds against the label or for the target, or a regression model's output
   * or its negative. A random model's is a mean.
   */
  loss(x: tf.Tensor): tf.Tensor;
  /** The gradient of `loss`, with no NaN or infinity. */
  gradient(x: tf.Tensor): tf.Tensor;
  /** The step of norm 1 that gains most along `gradient`: in L∞, its sign. */
  direction(gradient: tf.Tensor): tf.Tensor;
  /** `x`, brought back into the ball and the bounds. */
  project(x: tf.Tensor): tf.Tensor;
}

/** What an attack's `search` gets. The arrays are its own to change. */
export interface SearchContext extends Ball, Examples {
  /** Gives logits, and runs compiled steps. */
  readonly victim: Victim;
  /** The range of valid inputs. */
  readonly bounds: Bounds;
  /** If some inputs are fixed: 0 for those and 1 for the others, in the shape of `inputs`. */
  readonly movable?: Floats;
  readonly seed: number;
  /** The number of this restart, from 0. */
  readonly restart: number;
  /** Whether the model's output is random, so that one wrong pass proves little. */
  readonly isRandom: boolean;
  /** The passes to average the model over. */
  readonly samples: number;
}

/**
 * An attack, with one of `perturb`, `search` and `stages`. Whatever it returns is brought within ε and the bounds, with
 * fixed inputs put back, and the model then decides whether it succeeded.
 *
 * @example
 * ```ts
 * import { attack } from '@polynet/perturbations';
 *
 * const { fooled } = await attack((x) => x, [[0.6, 0.5]], [0], {
 *   epsilon: 0.1,
 *   attack: {
 *     name: 'one-step',
 *     perturb: ({ inputs, epsilon, gradient }) => inputs.add(gradient(inputs).sign().mul(epsilon)),
 *   },
 * });
 * ```
 */
export interface Attack {
  /** Names it in results. */
  readonly name: string;
  /** The norms that it works in. The default is `linf` alone. */
  readonly norms?: readonly Norm[];
  /** Whether it can take a target. The default is false. */
  readonly targeted?: boolean;
  /** Whether it needs no classes, but only raises the loss, and so can attack a regression model. The default is false. */
  readonly regression?: boolean;
  /** Whether it follows gradients, so that masking can mislead it. The default is true. */
  readonly usesGradients?: boolean;
  /** Its options with their defaults filled in, as plain JSON for the results. The default is none. */
  settings?(ball: Ball): Readonly<Record<string, unknown>>;
  /** Roughly, its forward passes on an example that it cannot break; a gradient costs 2. The default is 80, as for PGD. */
  passes?(ball: Ball): number;
  /** The perturbed inputs, in TensorFlow.js operations that read no values. The engine compiles it whole, loops unrolled. */
  perturb?(context: PerturbContext): tf.Tensor;
  /** The perturbed inputs, from a loop on the host, which can drop examples as they break. */
  search?(context: SearchContext): Values | Promise<Values>;
  /** The attacks to run in turn on a model with so many classes (0 for regression), each on the survivors of the last. */
  stages?(classes: number): readonly Attack[];
}

/** Throws unless each option that is set is one of `own`, and those among `counts` are whole numbers. */
export function ensureOptions(name: string, options: object, own: readonly string[], counts = own): void {
  ensureKeys(name, options, own);
  for (const [key, value] of Object.entries(options))
    if (value !== undefined && counts.includes(key)) ensureInteger(`${name}: ${key}`, value);
}
