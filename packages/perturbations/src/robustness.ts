import { type BatchSource, type Classifier, classesOf, ensure } from '@polynet/core';
import { classify } from './attack.ts';
import { boundedFloats, PIXELS } from './bounds.ts';
import { countFlat, maskingSigns } from './masking.ts';
import { checkThreat, type Setting, subtask, type Task, type Threat } from './options.ts';
import { attackTask } from './stages.ts';
import { type Victim, withVictim } from './victim.ts';

/** The outcome of one threat. Shares are from 0 to 1. */
export interface RobustnessPoint extends Threat {
  /** The share of all examples that are classified correctly both clean and under attack. */
  readonly robustAccuracy: number;
  /** Under a targeted attack, the share of the examples of other classes that are taken for the target. */
  readonly targetRate?: number;
}

/** How a model holds up. */
export interface Robustness {
  readonly examples: number;
  /** From 0 to 1. */
  readonly cleanAccuracy: number;
  /** One for each threat, in the order given. */
  readonly points: RobustnessPoint[];
  /** Signs of gradient masking, in words. If there are any, gradient attacks overstate this model's robustness. */
  readonly masking?: string[];
}

/** The settings of {@link measureRobustness}. */
export interface RobustnessOptions extends Setting {
  /** Makes the attacks targeted: the class that every example should be taken for. */
  readonly target?: number;
  /** Called after each threat on each batch, with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** The positions of `threats`, grouped by attack and norm, each group by rising ε. */
function curvesOf(threats: readonly Threat[]): number[][] {
  const keys = threats.map(({ attack, norm = 'linf' }) => `${attack} ${norm}`);
  const rising = [...threats.keys()].sort((a, b) => threats[a].epsilon - threats[b].epsilon);
  return [...new Set(keys)].map((key) => rising.filter((i) => keys[i] === key));
}

/** One batch along a curve: the examples that are still right, and those that are still worth attacking. */
interface Standing {
  readonly robust: readonly number[];
  readonly open: readonly number[];
  /** Of those that the last threat broke, the ones that only Square did. */
  readonly bySquare?: number;
}

async function advance(
  victim: Victim,
  task: Task,
  from: Standing,
  threat: Threat,
  setting: Setting,
): Promise<Standing> {
  const { labels, targets } = task;
  const random = await victim.isRandom(task.inputs);
  // A random model's misses are partly luck, which must not pile up: all examples are attacked, then scored once more.
  const rows = random ? [...labels.keys()].filter((row) => labels[row] !== targets?.[row]) : from.open;
  if (threat.epsilon === 0 || rows.length === 0) return from;
  const { adversarial, predictions, fooledBy } = await attackTask(
    victim,
    subtask(task, rows),
    threat,
    setting,
  );
  const answers = random ? classesOf(await victim.logits(adversarial)) : predictions;
  const answerOf = new Map(rows.map((row, at) => [row, answers[at]]));
  const spared = from.robust.filter((row) => !answerOf.has(row));
  const right = (random ? rows : from.robust).filter((row) => answerOf.get(row) === labels[row]);
  return {
    robust: [...spared, ...right],
    open: targets ? rows.filter((row) => answerOf.get(row) !== targets[row]) : right,
    bySquare: threat.attack === 'ensemble' && !random ? fooledBy.square : 0,
  };
}

/**
 * Scores `model` on `data`, clean and under each threat. Threats with the same attack and norm form a curve: an
 * example that breaks at one ε stays broken at every larger one and is not attacked again, so a curve never rises.
 */
export async function measureRobustness(
  model: Classifier,
  data: BatchSource,
  threats: readonly Threat[],
  options: RobustnessOptions = {},
): Promise<Robustness> {
  const { bounds = PIXELS, target, onProgress } = options;
  for (const threat of threats) checkThreat(threat, target !== undefined);
  ensure(data.count > 0, 'measureRobustness: there are no examples');
  const curves = curvesOf(threats);
  const tallies = threats.map(() => ({ robust: 0, onTarget: 0, bySquare: 0 }));
  const below = (curve: number[], i: number): number[] =>
    curve.filter((other) => threats[other].epsilon < threats[i].epsilon);
  let [correct, offTarget, done, flat] = [0, 0, 0, 0];
  await withVictim(model, options, async (victim) => {
    for await (const { inputs, labels, indices } of data.batches(0)) {
      const targets = target === undefined ? undefined : labels.map(() => target);
      const task: Task = { inputs: boundedFloats(inputs, bounds), labels, indices, targets };
      const clean = await classify(victim, task);
      const robust = [...labels.keys()].filter((row) => clean[row] === labels[row]);
      const rivals = [...labels.keys()].filter((row) => labels[row] !== target);
      const start: Standing = {
        robust,
        open: targets ? rivals.filter((row) => clean[row] !== target) : robust,
      };
      correct += robust.length;
      offTarget += rivals.length;
      if (threats.some(({ attack, epsilon }) => attack !== 'square' && epsilon > 0))
        flat += await countFlat(victim, task);
      for (const curve of curves) {
        const reached = new Map<number | undefined, Standing>();
        for (const i of curve) {
          // Threats of one ε, such as two step sizes, must not build on each other.
          const standing = await advance(
            victim,
            task,
            reached.get(below(curve, i).at(-1)) ?? start,
            threats[i],
            options,
          );
          reached.set(i, standing);
          tallies[i].robust += standing.robust.length;
          tallies[i].onTarget += rivals.length - standing.open.length;
          tallies[i].bySquare += standing.bySquare ?? 0;
          done += labels.length;
          onProgress?.(done / (data.count * threats.length));
        }
      }
    }
  });
  const points = threats.map((threat, i) => {
    const weaker = below(curves.find((curve) => curve.includes(i)) ?? [], i);
    const robustAccuracy =
      Math.min(correct, ...[...weaker, i].map((each) => tallies[each].robust)) / data.count;
    return {
      ...threat,
      robustAccuracy,
      ...(target !== undefined && { targetRate: tallies[i].onTarget / (offTarget || 1) }),
    };
  });
  const masking = maskingSigns(data.count, flat, Math.max(0, ...tallies.map(({ bySquare }) => bySquare)));
  return { examples: data.count, cleanAccuracy: correct / data.count, points, masking };
}
