import type { Threat } from '@polynet/perturbations';
import { ATTACKS, NORMS } from '@polynet/perturbations/names';
import type { z } from 'zod';
import { choice, keyed, listOf, real, SettingError, toggle, whole } from './values.ts';

/** Every setting of an attack. The flags of `polynet attack` and the `attacks` of a study both come from here. */
export const attackSchema = keyed({
  attack: choice(ATTACKS).describe('the attack (default: pgd)'),
  epsilon: listOf(real({ from: 0 })).describe(
    'the largest perturbation, with pixels on [0, 1], or a list of them (default: 8/255)',
  ),
  norm: choice(NORMS).describe('the norm that epsilon bounds (default: linf)'),
  steps: listOf(whole(1, 100_000)).describe(
    "the number of steps, or one for each epsilon (default: the attack's own)",
  ),
  stepSize: listOf(real({ above: 0 })).describe(
    "the length of a step, or one for each epsilon (default: the attack's own)",
  ),
  randomStart: toggle.describe('start at a random point of the ball (default: on for pgd)'),
  target: whole(0).describe('aim at this class'),
  seed: whole(0).describe('fixes the random starts (default: 0)'),
  testLimit: whole(1).describe("attack only the first so many test examples (default: the run's own limit)"),
}).partial();

/** An attack at one or more strengths, as a user gives it. */
export type AttackSettings = z.output<typeof attackSchema>;

/** Threats to score together, with what they share. */
export interface AttackPlan extends Pick<AttackSettings, 'target' | 'seed' | 'testLimit'> {
  readonly threats: readonly Threat[];
}

/** One threat for each ε of `settings`. */
export function planAttack(settings: AttackSettings): AttackPlan {
  const {
    attack = 'pgd',
    epsilon = [8 / 255],
    norm = 'linf',
    steps,
    stepSize,
    randomStart,
    target,
    seed,
    testLimit,
  } = settings;
  for (const [key, values] of Object.entries({ steps, stepSize })) {
    if (values && values.length !== 1 && values.length !== epsilon.length) {
      throw new SettingError(
        [key],
        `must have one value, or one for each of the ${epsilon.length} of epsilon, got ${values.length}.`,
      );
    }
  }
  const at = (values: number[] | undefined, i: number): number | undefined => values?.[i] ?? values?.[0];
  const threats = epsilon.map((size, i) => ({
    attack,
    norm,
    epsilon: size,
    steps: at(steps, i),
    stepSize: at(stepSize, i),
    randomStart,
  }));
  return { threats, target, seed, testLimit };
}
