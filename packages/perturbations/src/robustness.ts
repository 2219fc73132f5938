import {
  type Classifier,
  classesOf,
  type Data,
  ensure,
  ensureInteger,
  type OnProgress,
  sourceOf,
  toClasses,
} from '@polynet/core';
import { boundedFloats, PIXELS } from './bounds.ts';
import { classify, inputShapeOf } from './classify.ts';
import { type Examples, takeExamples } from './examples.ts';
import { backstopsOf, countFlat, followsGradients, maskingSigns } from './masking.ts';
import { ensureSetting, type Setting } from './options.ts';
import { attackExamples } from './stages.ts';
import {
  aimOf,
  curvesOf,
  type ResolvedThreat,
  recordOf,
  resolveThreat,
  type Threat,
  type ThreatRecord,
} from './threat.ts';
import { type Victim, withVictim } from './victim.ts';

/** The outcome of one threat. Shares are from 0 to 1. */
export interface RobustnessPoint extends ThreatRecord {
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
  /** Called after each threat on each batch. */
  readonly onProgress?: OnProgress;
}

/** One batch along a curve: the examples that are still right, and those that are still worth attacking. */
interface Standing {
  readonly robust: readonly number[];
  readonly open: readonly number[];
  /** Of those that the last threat broke, the ones that only an attack without gradients did, by its name. */
  readonly missed?: readonly (readonly [string, number])[];
}

async function advance(
  victim: Victim,
  examples: Examples,
  from: Standing,
  threat: ResolvedThreat,
  setting: Setting,
): Promise<Standing> {
  const { labels, targets } = examples;
  const random = await victim.isRandom(examples.inputs);
  // A random model's misses are partly luck, which must not pile up: all examples are attacked, then scored once more.
  const rows = random ? [...labels.keys()].filter((row) => labels[row] !== targets?.[row]) : from.open;
  if (threat.epsilon === 0 || rows.length === 0) return { ...from, missed: [] };
  const { adversarial, predictions, fooledBy } = await attackExamples(
    victim,
    takeExamples(examples, rows),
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
    missed: random ? [] : backstopsOf(threat.stages(victim.classes)).map((name) => [name, fooledBy[name]]),
  };
}

/**
 * Scores `model` on `data`, clean and under each threat. Threats with the same attack name and norm form a curve: an
 * example that breaks at one ε stays broken at every larger one and is not attacked again, so a curve never rises.
 */
export async function measureRobustness(
  model: Classifier,
  data: Data,
  given: readonly Threat[],
  options: RobustnessOptions = {},
): Promise<Robustness> {
  ensureSetting('measureRobustness', options, 'target');
  const { bounds = PIXELS, target, onProgress } = options;
  ensure(Array.isArray(given), 'measureRobustness: threats must be a list, such as [{ attack, epsilon }]');
  const threats = given.map((threat) => resolveThreat(threat, aimOf(target)));
  const records = given.map((threat) => recordOf(threat));
  ensureInteger('measureRobustness: target', target ?? 0, 0);
  const source = sourceOf('measureRobustness', data, {
    shape: inputShapeOf('measureRobustness', model),
    readLabels: (labels) => toClasses('measureRobustness: labels', labels),
  });
  const curves = curvesOf(threats);
  const tallies = threats.map(() => ({ robust: 0, onTarget: 0, missed: new Map<string, number>() }));
  const below = (curve: number[], i: number): number[] =>
    curve.filter((other) => threats[other].epsilon < threats[i].epsilon);
  let [correct, offTarget, done, flat] = [0, 0, 0, 0];
  await withVictim(model, options, async (victim) => {
    for await (const { inputs, labels, indices } of source.batches(0)) {
      const targets = target === undefined ? undefined : labels.map(() => target);
      const examples: Examples = { inputs: boundedFloats(inputs, bounds), labels, indices, targets };
      const clean = await classify('measureRobustness', victim, examples);
      const robust = [...labels.keys()].filter((row) => clean[row] === labels[row]);
      const rivals = [...labels.keys()].filter((row) => labels[row] !== target);
      const start: Standing = {
        robust,
        open: targets ? rivals.filter((row) => clean[row] !== target) : robust,
      };
      correct += robust.length;
      offTarget += rivals.length;
      if (threats.some(({ stages, epsilon }) => epsilon > 0 && followsGradients(stages(victim.classes))))
        flat += await countFlat(victim, examples);
      for (const curve of curves) {
        const reached = new Map<number | undefined, Standing>();
        for (const i of curve) {
          // Threats of one ε, such as two step sizes, must not build on each other.
          const standing = await advance(
            victim,
            examples,
            reached.get(below(curve, i).at(-1)) ?? start,
            threats[i],
            options,
          );
          reached.set(i, standing);
          tallies[i].robust += standing.robust.length;
          tallies[i].onTarget += rivals.length - standing.open.length;
          for (const [name, count] of standing.missed ?? [])
            tallies[i].missed.set(name, (tallies[i].missed.get(name) ?? 0) + count);
          done += labels.length;
          onProgress?.({ share: done / (source.count * threats.length) });
        }
      }
    }
  });
  const points = records.map((record, i) => {
    const weaker = below(curves.find((curve) => curve.includes(i)) ?? [], i);
    const robustAccuracy =
      Math.min(correct, ...[...weaker, i].map((each) => tallies[each].robust)) / source.count;
    return {
      ...record,
      robustAccuracy,
      ...(target !== undefined && { targetRate: tallies[i].onTarget / (offTarget || 1) }),
    };
  });
  const masking = maskingSigns(
    source.count,
    flat,
    tallies.map(({ missed }) => missed),
  );
  return { examples: source.count, cleanAccuracy: correct / source.count, points, masking };
}
