import { type Classifier, classesOf, ensure, ensureLabels, fromTensor, type NdArray } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { boundedFloats, copyOf, type Floats, PIXELS } from './bounds.ts';
import { ascend } from './gradient-ascent.ts';
import { checkThreat, type Setting, type Task, type Threat } from './options.ts';
import { type Victim, withVictim } from './victim.ts';

/** What an attack made of some examples. */
export interface AttackResult {
  /** The perturbed inputs, in the shape of the clean ones, each within ε of its own and within the bounds. */
  readonly adversarial: Floats;
  /** The class that the model gives each; −1 where its logits are not finite. */
  readonly predictions: Int32Array;
  /** Whether each is misclassified or, under a targeted attack, taken for its target. */
  readonly fooled: boolean[];
}

/** The classes that the victim gives the clean examples. It also checks their labels and targets. */
export async function classify(victim: Victim, { inputs, labels, targets }: Task): Promise<Int32Array> {
  const logits = await victim.logits(inputs);
  ensureLabels('attack: each label', labels, logits.shape[1]);
  if (targets) ensureLabels('attack: each target', targets, logits.shape[1]);
  return classesOf(logits);
}

/** Attacks every example of `task`. */
export async function attackTask(
  victim: Victim,
  task: Task,
  threat: Threat,
  setting: Setting,
): Promise<AttackResult> {
  const adversarial =
    threat.epsilon === 0 ? copyOf(task.inputs) : await ascend(victim, task, threat, setting);
  const predictions = classesOf(await victim.logits(adversarial));
  const fooled = Array.from(predictions, (predicted, i) =>
    task.targets ? predicted === task.targets[i] : predicted !== task.labels[i],
  );
  return { adversarial, predictions, fooled };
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
  checkThreat(options);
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
