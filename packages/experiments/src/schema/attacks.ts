import type { AttackName, Threat } from '@polynet/perturbations';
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
  queries: whole(1, 1_000_000).describe("Square's queries for each example (default: 5000)"),
  restarts: whole(1, 1000).describe('runs of the attack, each on the survivors of the last (default: 1)'),
  samples: whole(1, 100).describe(
    'passes to average each gradient over (default: 10 for a random model, else 1)',
  ),
  certify: toggle.describe('also prove a lower bound at each epsilon, where the model allows'),
  target: whole(0).describe('aim at this class'),
  seed: whole(0).describe('fixes the random starts (default: 0)'),
  testLimit: whole(1).describe("attack only the first so many test examples (default: the run's own limit)"),
}).partial();

/** An attack at one or more strengths, as a user gives it. */
export type AttackSettings = z.output<typeof attackSchema>;

/** Every setting of `polynet certify`. */
export const certifySchema = attackSchema.pick({ epsilon: true, testLimit: true });

/** What to certify, as a user gives it. */
export type CertifySettings = z.output<typeof certifySchema>;

/** The ε of an attack or a certificate that names none. */
export const DEFAULT_EPSILON: number = 8 / 255;

/** Threats to score together, with what they share. */
export interface AttackPlan extends Pick<AttackSettings, 'target' | 'seed' | 'testLimit' | 'certify'> {
  readonly threats: readonly (Omit<Threat, 'attack'> & { readonly attack: AttackName })[];
}

/** One threat for each ε of `settings`. */
export function planAttack(settings: AttackSettings): AttackPlan {
  const {
    attack = 'pgd',
    epsilon = [DEFAULT_EPSILON],
    norm = 'linf',
    steps,
    stepSize,
    randomStart,
    queries,
    restarts,
    samples,
    target,
    seed,
    testLimit,
    certify,
  } = settings;
  const foreign = ['fgsm', 'bim', 'pgd'].includes(attack)
    ? undefined
    : Object.entries({ norm: norm === 'l2' || undefined, target, stepSize }).find(
        ([, value]) => value !== undefined,
      );
  if (foreign)
    throw new SettingError(
      [foreign[0]],
      `does not apply to ${attack}, which works in L∞ without a target or a step size.`,
    );
  if (certify && norm === 'l2') throw new SettingError(['certify'], 'works in L∞ only.');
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
    queries,
    restarts,
    samples,
  }));
  return { threats, target, seed, testLimit, certify };
}
