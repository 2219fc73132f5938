import { ensure, ensureInteger, ensureNonNegative, ensureOneOf } from '@polynet/core';
import { apgd, apgdT } from './attacks/apgd.ts';
import { type AscentOptions, bim, fgsm, pgd } from './attacks/ascent.ts';
import type { Attack, Ball } from './attacks/attack.ts';
import { ensemble } from './attacks/ensemble.ts';
import { type SquareOptions, square } from './attacks/square.ts';
import { type AttackName, NORMS, type Norm } from './names.ts';

const BY_NAME: Record<AttackName, (options: object) => Attack> = {
  fgsm,
  bim,
  pgd,
  apgd,
  'apgd-t': apgdT,
  square,
  ensemble,
};

/** The cost of an attack that states none. */
const USUAL_PASSES = 80;

/**
 * One attack at one strength. Sizes are in the units of the inputs: pixels on [0, 1] for images. An attack's own
 * options, such as `steps`, may stand beside its name.
 */
export interface Threat extends AscentOptions, SquareOptions {
  /** The name of a built-in attack, or an attack such as `pgd({ steps: 10 })`. */
  readonly attack: AttackName | Attack;
  /** The largest norm of a perturbation. */
  readonly epsilon: number;
  /** The norm that `epsilon` bounds. The default is `linf`. */
  readonly norm?: Norm;
  /** How often to run the attack on the examples that have survived it. The default is 1. */
  readonly restarts?: number;
  /** The passes that the model is averaged over. The default is 10 for a model whose output is random, and else 1. */
  readonly samples?: number;
}

/** A threat as plain JSON, with its attack by name. */
export interface ThreatRecord extends Omit<Threat, 'attack'> {
  readonly attack: string;
}

/** A threat that has been checked. */
export interface ResolvedThreat extends Ball, Pick<Threat, 'samples'> {
  readonly attack: Attack;
  readonly restarts: number;
  /** The attacks that do the work, in order, on a model with so many classes: 0 for regression. */
  stages(classes: number): readonly Attack[];
}

/** What a threat is after: any wrong class, a given class, or the outputs of a regression model. */
type Aim = 'error' | 'target' | 'outputs';

/** The aim of an attack on a classifier. */
export function aimOf(target: unknown): Aim {
  return target === undefined ? 'error' : 'target';
}

function ensureUsable(attack: Attack, norm: Norm, aim: Aim): void {
  ensure(
    typeof attack === 'object' && typeof attack?.name === 'string' && attack.name !== '',
    "attack must be a name such as 'pgd', or an object with a name, such as pgd() returns",
  );
  const { name, norms = ['linf'] } = attack;
  ensure(
    [attack.perturb, attack.search, attack.stages].filter((way) => typeof way === 'function').length === 1,
    `The attack ${name} must have exactly one of the functions perturb, search and stages`,
  );
  const titles = { linf: 'L∞', l2: 'L2' };
  ensure(
    norms.includes(norm),
    `${name} works in ${norms.map((own) => titles[own] ?? own).join(' and ')}, not in ${titles[norm]}`,
  );
  ensure(attack.targeted || aim !== 'target', `${name} cannot take a target`);
  ensure(
    attack.regression || aim !== 'outputs',
    `${name} needs classes, so it cannot attack a regression model. An attack that only follows the loss says so with regression: true.`,
  );
}

/** Checks `threat`, and makes its attack. */
export function resolveThreat(threat: Threat, aim: Aim): ResolvedThreat {
  const { attack: given, epsilon, norm = 'linf', restarts = 1, samples, ...own } = threat;
  ensureOneOf('attack: norm', norm, NORMS);
  ensureNonNegative('attack: epsilon', epsilon);
  ensureInteger('attack: restarts', restarts);
  ensureInteger('attack: samples', samples ?? 1);
  ensure(
    aim !== 'outputs' || (samples ?? 1) === 1,
    'attack: samples is for a classifier whose output is random, and does not apply to regression',
  );
  const named = typeof given === 'string';
  if (named) ensureOneOf('attack', given, Object.keys(BY_NAME));
  const attack = named ? BY_NAME[given](own) : given;
  ensureUsable(attack, norm, aim);
  const stray = Object.entries(own).find(([, value]) => value !== undefined)?.[0];
  ensure(
    named || !stray,
    `${stray} cannot stand beside the attack object ${attack.name}. Pass it to the function that makes the attack.`,
  );

  const flatten = (each: Attack, classes: number): Attack[] => {
    ensureUsable(each, norm, aim);
    const inner = each.stages?.(classes) ?? [];
    ensure(!each.stages || inner.length > 0, `The attack ${each.name} has no stages`);
    return each.stages ? inner.flatMap((stage) => flatten(stage, classes)) : [each];
  };
  // Compiled programs are found by their stage, so every batch must get the same objects.
  let stages: Attack[] | undefined;
  return {
    attack,
    epsilon,
    norm,
    restarts,
    samples,
    stages: (classes) => (stages ??= flatten(attack, classes)),
  };
}

/** The positions of `threats`, grouped by attack and norm, each group by rising ε. */
export function curvesOf(threats: readonly ResolvedThreat[]): number[][] {
  const keys = threats.map(({ attack, norm }) => `${attack.name} ${norm}`);
  const rising = [...threats.keys()].sort((a, b) => threats[a].epsilon - threats[b].epsilon);
  return [...new Set(keys)].map((key) => rising.filter((i) => keys[i] === key));
}

/** Throws an error that names the fault unless `threat` is valid. */
export function checkThreat(threat: Threat, targeted: boolean): void {
  resolveThreat(threat, targeted ? 'target' : 'error');
}

/** `threat` with the defaults of the attack that it names filled in. An attack object holds its own, and stays as it is. */
export function withDefaults<Given extends Threat>(threat: Given): Given {
  const { attack, epsilon, norm } = resolveThreat(threat, 'error');
  return attack === threat.attack ? threat : { ...threat, ...attack.settings?.({ epsilon, norm }) };
}

/** `threat` as plain JSON. An attack object gives its name and its settings. */
export function recordOf(threat: Threat, regression = false): ThreatRecord {
  const { attack, epsilon, norm = 'linf' } = threat;
  if (typeof attack === 'string') return { ...threat, attack };
  const settings = attack.settings?.({ epsilon, norm, ...(regression && { regression }) });
  const taken = ['attack', 'epsilon', 'norm', 'restarts', 'samples'].find(
    (key) => settings && key in settings,
  );
  ensure(!taken, `The attack ${attack.name} has a setting ${taken}, which is the name of a threat's own`);
  return { ...threat, attack: attack.name, ...settings };
}

/** Roughly, the forward passes that `threat` takes on an example that it cannot break. */
export function passesOf(threat: Threat): number {
  const { attack, epsilon, norm, restarts } = resolveThreat(threat, 'error');
  return restarts * (attack.passes?.({ epsilon, norm }) ?? USUAL_PASSES);
}
