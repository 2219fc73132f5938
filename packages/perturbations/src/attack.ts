import { type Classifier, ensure, toClasses, toInputs, type Values } from '@polynet/core';
import { boundedFloats, PIXELS } from './bounds.ts';
import { classify, inputShapeOf } from './classify.ts';
import type { Examples } from './examples.ts';
import type { Setting } from './options.ts';
import { type AttackResult, attackExamples } from './stages.ts';
import { aimOf, resolveThreat, type Threat } from './threat.ts';
import { withVictim } from './victim.ts';

/** The settings of {@link attack}. */
export interface AttackOptions extends Threat, Setting {
  /** Makes the attack targeted: the class that each example, or every example, should be taken for. */
  readonly target?: number | Values;
}

/**
 * Perturbs `inputs` [examples, …] so that `model`, in evaluation mode, gets their `labels` wrong. The model must
 * return logits, not probabilities.
 *
 * @example
 * ```ts
 * import { attack } from '@polynet/perturbations';
 * import * as tf from '@tensorflow/tfjs';
 *
 * const model = tf.sequential({ layers: [tf.layers.dense({ inputShape: [4], units: 3 })] });
 * const inputs = [[0.1, 0.9, 0.4, 0.6]];
 * const { adversarial, fooled } = await attack(model, inputs, [2], { attack: 'pgd', epsilon: 8 / 255 });
 * ```
 */
export async function attack(
  model: Classifier,
  inputs: Values,
  labels: Values,
  options: AttackOptions,
): Promise<AttackResult> {
  const { target, bounds = PIXELS, fixed, seed, engine, ...given } = options;
  const threat = resolveThreat(given, aimOf(target));
  const classes = toClasses('attack: labels', labels);
  const count = classes.length;
  ensure(count > 0, 'attack: there are no examples');
  const targets =
    target === undefined
      ? undefined
      : toClasses('attack: targets', typeof target === 'number' ? Array(count).fill(target) : target);
  ensure(
    !targets || targets.length === count,
    `attack: there are ${count} labels, but ${targets?.length} targets`,
  );
  const array = toInputs('attack: inputs', inputs, { shape: inputShapeOf('attack', model), count });
  const examples: Examples = {
    inputs: boundedFloats(array, bounds),
    labels: classes,
    indices: Int32Array.from(classes.keys()),
    targets,
  };
  return withVictim(model, { seed, engine }, async (victim) => {
    await classify('attack', victim, examples);
    return attackExamples(victim, examples, threat, { seed, bounds, fixed });
  });
}
