// The checks on a model and its labels that come before any attack.
import {
  type Classifier,
  classesOf,
  endsOf,
  ensure,
  ensureClassOutputs,
  ensureLabels,
  type ModelEnds,
} from '@polynet/core';
import { type Floats, rowOf } from './bounds.ts';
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

/** Logits could pass for probabilities by chance in fewer distinct rows than this. */
const TELLING_ROWS = 8;

/** Whether `outputs` [examples, classes] can only be probabilities. A function shows a softmax in no other way. */
function areProbabilities(outputs: Floats): boolean {
  if (!outputs.data.every((value) => value >= 0)) return false;
  const rows = Array.from({ length: outputs.shape[0] }, (_, row) => rowOf(outputs, row));
  const sumsToOne = (row: Float32Array): boolean =>
    Math.abs(row.reduce((sum, value) => sum + value) - 1) < 1e-5;
  return rows.every(sumsToOne) && new Set(rows.map(String)).size >= TELLING_ROWS;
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
