import { type Classifier, classesOf, ensure, ensureLabels, fromTensor, type NdArray } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { boundedFloats, PIXELS } from './bounds.ts';
import { checkThreat, type Setting, type Task, type Threat } from './options.ts';
import { type AttackResult, attackTask } from './stages.ts';
import { type Victim, withVictim } from './victim.ts';

/** The classes that the victim gives the clean examples. It also checks their labels and targets. */
export async function classify(victim: Victim, { inputs, labels, targets }: Task): Promise<Int32Array> {
  const logits = await victim.logits(inputs);
  ensureLabels('attack: each label', labels, logits.shape[1]);
  if (targets) ensureLabels('attack: each target', targets, logits.shape[1]);
  return classesOf(logits);
}

/** The settings of {@link attack}. */
export interface AttackOptions extends Threat, Setting {
  /** Makes the attack targeted: the class that each example, or every example, should be taken for. */
  readonly target?: number | ArrayLike<number>;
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
 * const inputs = tf.tensor2d([[0.1, 0.9, 0.4, 0.6]]);
 * const { adversarial, fooled } = await attack(model, inputs, [2], { attack: 'pgd', epsilon: 8 / 255 });
 * ```
 */
export async function attack(
  model: Classifier,
  inputs: tf.Tensor | NdArray<Float32Array | Uint8Array>,
  labels: ArrayLike<number>,
  options: AttackOptions,
): Promise<AttackResult> {
  checkThreat(options, options.target !== undefined);
  const { target, bounds = PIXELS } = options;
  const count = inputs.shape[0];
  const targets = typeof target === 'number' ? Array(count).fill(target) : target;
  for (const [name, values] of Object.entries({ labels, targets })) {
    ensure(
      !values || values.length === count,
      `attack: there are ${count} inputs, but ${values?.length} ${name}`,
    );
    ensure(Array.from(values ?? []).every(Number.isInteger), `attack: ${name} must be whole numbers`);
  }
  ensure(count > 0, 'attack: there are no examples');
  const array =
    inputs instanceof tf.Tensor
      ? { data: Float32Array.from((await fromTensor(inputs)).data), shape: inputs.shape }
      : inputs;
  const task: Task = {
    inputs: boundedFloats(array, bounds),
    labels: Int32Array.from(labels),
    indices: Int32Array.from({ length: count }, (_, i) => i),
    targets: targets && Int32Array.from(targets),
  };
  return withVictim(model, options, async (victim) => {
    await classify(victim, task);
    return attackTask(victim, task, options, options);
  });
}
