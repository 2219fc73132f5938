import { type BatchSource, type Classifier, ensure } from '@polynet/core';
import { attackTask, classify } from './attack.ts';
import { boundedFloats, PIXELS } from './bounds.ts';
import { checkThreat, type Setting, subtask, type Task, type Threat } from './options.ts';
import { withVictim } from './victim.ts';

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
  for (const threat of threats) checkThreat(threat);
  ensure(data.count > 0, 'measureRobustness: there are no examples');
  const { bounds = PIXELS, target, onProgress } = options;
  const tallies = threats.map(() => ({ robust: 0, onTarget: 0 }));
  let [correct, offTarget, done] = [0, 0, 0];
  await withVictim(model, options, async (victim) => {
    for await (const { inputs, labels, indices } of data.batches(0)) {
      const targets = target === undefined ? undefined : labels.map(() => target);
      const task: Task = { inputs: boundedFloats(inputs, bounds), labels, indices, targets };
      const clean = await classify(victim, task);
      const rows = [...labels.keys()];
      const rivals = rows.filter((row) => labels[row] !== target);
      correct += rows.filter((row) => clean[row] === labels[row]).length;
      offTarget += rivals.length;
      for (const curve of curvesOf(threats)) {
        const robust = new Set(rows.filter((row) => clean[row] === labels[row]));
        let open = targets ? rivals.filter((row) => clean[row] !== target) : [...robust];
        for (const i of curve) {
          if (open.length > 0) {
            const { predictions, fooled } = await attackTask(
              victim,
              subtask(task, open),
              threats[i],
              options,
            );
            for (const [at, row] of open.entries()) if (predictions[at] !== labels[row]) robust.delete(row);
            open = open.filter((_, at) => !fooled[at]);
          }
          tallies[i].robust += robust.size;
          tallies[i].onTarget += rivals.length - open.length;
          done += labels.length;
          onProgress?.(done / (data.count * threats.length));
        }
      }
    }
  });
  const points = threats.map((threat, i) => ({
    ...threat,
    robustAccuracy: tallies[i].robust / data.count,
    ...(target !== undefined && { targetRate: tallies[i].onTarget / (offTarget || 1) }),
  }));
  return { examples: data.count, cleanAccuracy: correct / data.count, points };
}
