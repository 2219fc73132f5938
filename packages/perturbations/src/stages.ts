// Every attack is a list of stages, each of which gets only the examples that survived the ones before it.
import { classesOf, vector } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Attack } from './attacks/attack.ts';
import { copyOf, type Floats, PIXELS, rowOf } from './bounds.ts';
import { type Examples, takeExamples } from './examples.ts';
import { attackLoss } from './objectives.ts';
import type { Setting } from './options.ts';
import { runStage } from './run-stage.ts';
import type { ResolvedThreat } from './threat.ts';
import type { Victim } from './victim.ts';

/** What an attack made of some examples. */
export interface AttackResult {
  /** The perturbed inputs, in the shape of the clean ones, each within ε of its own and within the bounds. */
  readonly adversarial: Floats;
  /** The class that the model gives each; −1 where its logits are not finite. */
  readonly predictions: Int32Array;
  /** Whether each is misclassified or, under a targeted attack, taken for its target. */
  readonly fooled: boolean[];
  /** By the name of each stage, how many it fooled of those that the ones before it had left. */
  readonly fooledBy: Record<string, number>;
}

/** The default passes that a model whose output is random is averaged over. */
const SAMPLES = 10;

/** One run of one stage, which takes some of the examples. */
interface Attempt {
  readonly name: string;
  run(examples: Examples): Promise<Floats>;
}

/** Each example's perturbed input, the class that it gets, and the stage that made it. */
interface Outcome extends Pick<AttackResult, 'adversarial' | 'predictions'> {
  readonly makers: string[];
}

function isFooled({ labels, targets }: Examples, row: number, predicted: number): boolean {
  return targets ? predicted === targets[row] : predicted !== labels[row];
}

async function onSurvivors(
  victim: Victim,
  examples: Examples,
  attempts: readonly Attempt[],
): Promise<Outcome> {
  let open = [...examples.labels.keys()];
  const outcome: Outcome = {
    adversarial: copyOf(examples.inputs),
    predictions: new Int32Array(open.length),
    makers: [],
  };
  for (const { name, run } of attempts) {
    if (open.length === 0) break;
    const found = await run(open.length === examples.labels.length ? examples : takeExamples(examples, open));
    const predictions = classesOf(await victim.logits(found));
    for (const [i, row] of open.entries()) {
      rowOf(outcome.adversarial, row).set(rowOf(found, i));
      outcome.predictions[row] = predictions[i];
      outcome.makers[row] = name;
    }
    open = open.filter((row, i) => !isFooled(examples, row, predictions[i]));
  }
  return outcome;
}

/** One wrong pass of a random model proves little, so every stage takes every example, and the highest mean loss wins. */
async function byHighestLoss(
  victim: Victim,
  examples: Examples,
  attempts: readonly Attempt[],
  samples: number,
): Promise<Outcome> {
  const { inputs, labels, targets } = examples;
  const step = ({ x, classes }: Record<string, tf.Tensor>): { loss: tf.Tensor } => ({
    loss: victim.expected(x, (logits) => attackLoss(logits, classes, targets && classes), samples),
  });
  const adversarial = copyOf(inputs);
  const highest = new Float64Array(labels.length).fill(-Infinity);
  const makers: string[] = [];
  for (const { name, run } of attempts) {
    const found = await run(examples);
    const { loss } = await victim.run(`loss ${samples}`, step, {
      x: found,
      classes: vector(targets ?? labels),
    });
    for (const [row, mean] of loss.data.entries()) {
      // Overflow counts as wrong, but never as the target.
      const merit = Number.isNaN(mean) ? (targets ? -Infinity : Infinity) : mean;
      if (merit < highest[row]) continue;
      rowOf(adversarial, row).set(rowOf(found, row));
      highest[row] = merit;
      makers[row] = name;
    }
  }
  return { adversarial, predictions: classesOf(await victim.logits(adversarial)), makers };
}

/** Attacks all of `examples`. The victim has seen some inputs before, and so knows its classes. */
export async function attackExamples(
  victim: Victim,
  examples: Examples,
  threat: ResolvedThreat,
  { seed = 0, bounds = PIXELS, fixed }: Setting,
): Promise<AttackResult> {
  const { epsilon, norm, restarts } = threat;
  const isRandom = epsilon > 0 && (await victim.isRandom(examples.inputs));
  const samples = threat.samples ?? (isRandom ? SAMPLES : 1);
  const attempt = (stage: Attack, restart: number): Attempt => ({
    name: stage.name,
    run: (some) =>
      runStage(stage, { ...some, victim, epsilon, norm, bounds, seed, restart, isRandom, samples }, fixed),
  });
  const attempts: Attempt[] =
    epsilon === 0
      ? [{ name: threat.attack.name, run: async ({ inputs }) => inputs }]
      : [...Array(restarts).keys()].flatMap((restart) =>
          threat.stages(victim.classes).map((stage) => attempt(stage, restart)),
        );
  const { adversarial, predictions, makers } =
    isRandom && attempts.length > 1
      ? await byHighestLoss(victim, examples, attempts, Math.max(samples, SAMPLES))
      : await onSurvivors(victim, examples, attempts);
  const fooled = Array.from(predictions, (predicted, row) => isFooled(examples, row, predicted));
  const countOf = (name: string): number =>
    makers.filter((maker, row) => maker === name && fooled[row]).length;
  return {
    adversarial,
    predictions,
    fooled,
    fooledBy: Object.fromEntries(attempts.map(({ name }) => [name, countOf(name)])),
  };
}
