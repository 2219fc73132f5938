// The checks on a model and its labels that come before any attack.
import {
  areProbabilities,
  type Classifier,
  classesOf,
  endsOf,
  ensure,
  ensureClassOutputs,
  ensureLabels,
  type ModelEnds,
} from '@polynet/core';
import type { Examples } from './examples.ts';
import type { Victim } from './victim.ts';

const NEEDS_LOGITS =
  'Attacks need logits: the gradients of probabilities vanish, which makes a model look robust.';

/** The shape of one example that `model` takes, if it says. A model that shows itself unfit to attack is refused. */
export function inputShapeOf(what: string, model: Classifier): ModelEnds['shape'] {
  const { shape, outputs, squashing } = endsOf(what, model);
  if (outputs !== undefined) ensureClassOutputs(what, outputs);
  ensure(!squashing, `${what}: the model ends in ${squashing}. ${NEEDS_LOGITS} Remove that activation.`);
  return shape;
}

/** The classes that the victim gives the clean examples. It also checks its outputs, and their labels and targets. */
export async function classify(
  what: string,
  victim: Victim,
  { inputs, labels, targets }: Examples,
): Promise<Int32Array> {
  const logits = await victim.logits(inputs);
  const [, classes] = logits.shape;
  ensureClassOutputs(what, classes);
  ensure(
    !areProbabilities(logits),
    `${what}: the model returns probabilities. ${NEEDS_LOGITS} Leave out its softmax.`,
  );
  ensureLabels(`${what}: each label`, labels, classes);
  if (targets) ensureLabels(`${what}: each target`, targets, classes);
  return classesOf(logits);
}
