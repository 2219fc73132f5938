// Every attack is a list of stages, each of which gets only the examples that survived the ones before it.
import { classesOf } from '@polynet/core';
import { apgd } from './apgd.ts';
import { copyOf, type Floats, rowOf } from './bounds.ts';
import { ascend } from './gradient-ascent.ts';
import type { AttackName } from './names.ts';
import { type Setting, subtask, type Task, type Threat } from './options.ts';
import { square } from './square.ts';
import type { Victim } from './victim.ts';

/** What an attack made of some examples. */
export interface AttackResult {
  /** The perturbed inputs, in the shape of the clean ones, each within ε of its own and within the bounds. */
  readonly adversarial: Floats;
  /** The class that the model gives each; −1 where its logits are not finite. */
  readonly predictions: Int32Array;
  /** Whether each is misclassified or, under a targeted attack, taken for its target. */
  readonly fooled: boolean[];
  /** How many each attack fooled, of those that the ones before it in an ensemble had left. */
  readonly fooledBy: Partial<Record<AttackName, number>>;
}

interface Stage {
  readonly name: AttackName;
  run(task: Task): Promise<Floats>;
}

/** APGD-T aims at each of this many wrong classes in turn. */
const MOST_RIVALS = 9;

/** For each example, the wrong class with the highest clean logit but `place`. */
async function rivalsOf(victim: Victim, { inputs, labels }: Task, place: number): Promise<Int32Array> {
  const logits = await victim.logits(inputs);
  return labels.map((label, row) => {
    const own = rowOf(logits, row);
    return [...own.keys()].filter((c) => c !== label).sort((a, b) => own[b] - own[a])[place];
  });
}

function stagesOf(victim: Victim, threat: Threat, setting: Setting, restart: number): Stage[] {
  const name = threat.attack;
  if (name === 'ensemble') {
    const own = (attack: AttackName): Threat => ({
      ...threat,
      attack,
      ...(attack === 'pgd' && { steps: undefined }),
    });
    return (['pgd', 'apgd', 'apgd-t', 'square'] as const).flatMap((attack) =>
      stagesOf(victim, own(attack), setting, restart),
    );
  }
  if (name === 'apgd-t') {
    return Array.from({ length: Math.min(MOST_RIVALS, victim.classes - 1) }, (_, place) => ({
      name,
      run: async (task) => apgd(victim, task, threat, setting, restart, await rivalsOf(victim, task, place)),
    }));
  }
  const method = name === 'apgd' ? apgd : name === 'square' ? square : ascend;
  return [{ name, run: (task) => method(victim, task, threat, setting, restart) }];
}

/** Attacks every example of `task`. The victim has seen some inputs before, and so knows its classes. */
export async function attackTask(
  victim: Victim,
  task: Task,
  threat: Threat,
  setting: Setting,
): Promise<AttackResult> {
  const { labels, targets } = task;
  const result: AttackResult = {
    adversarial: copyOf(task.inputs),
    predictions: new Int32Array(labels.length),
    fooled: Array(labels.length).fill(false),
    fooledBy: {},
  };
  const stages: Stage[] =
    threat.epsilon === 0
      ? [{ name: threat.attack, run: async ({ inputs }) => inputs }]
      : Array.from({ length: threat.restarts ?? 1 }, (_, restart) =>
          stagesOf(victim, threat, setting, restart),
        ).flat();
  let open = [...labels.keys()];
  for (const { name, run } of stages) {
    if (open.length === 0) break;
    const found = await run(subtask(task, open));
    const predictions = classesOf(await victim.logits(found));
    for (const [i, row] of open.entries()) {
      rowOf(result.adversarial, row).set(rowOf(found, i));
      result.predictions[row] = predictions[i];
      result.fooled[row] = targets ? predictions[i] === targets[row] : predictions[i] !== labels[row];
    }
    const left = open.filter((row) => !result.fooled[row]);
    result.fooledBy[name] = (result.fooledBy[name] ?? 0) + open.length - left.length;
    open = left;
  }
  return result;
}
