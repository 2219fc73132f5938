import { type Engine, ensure, ensureInteger, ensureNonNegative, ensureOneOf, takeRows } from '@polynet/core';
import type { Bounds, Floats } from './bounds.ts';
import { ATTACKS, type AttackName, isAscent, NORMS, type Norm } from './names.ts';

/** One attack at one strength. Sizes are in the units of the inputs: pixels on [0, 1] for images. */
export interface Threat {
  readonly attack: AttackName;
  /** The largest norm of a perturbation. */
  readonly epsilon: number;
  /** The default is `linf`. */
  readonly norm?: Norm;
  /** The default is the attack's own. In the ensemble it is that of APGD and APGD-T. */
  readonly steps?: number;
  /** Square's queries for each example. The default is 5,000. */
  readonly queries?: number;
  /** How often to run the attack on the examples that have survived it. The default is 1. */
  readonly restarts?: number;
  /** The passes that each gradient is averaged over. The default is 10 for a model whose output is random, and else 1. */
  readonly samples?: number;
  /** The length of a step, in the units of `epsilon`. The default is the attack's own, as in Foolbox. */
  readonly stepSize?: number;
  /** Whether to start at a random point of the ball. The default is true for `pgd` alone. */
  readonly randomStart?: boolean;
}

/** What all attacks on a model share. */
export interface Setting {
  /** The range of valid inputs. The default is [0, 1]. */
  readonly bounds?: Bounds;
  /** Fixes the random starts. The default is 0. */
  readonly seed?: number;
  /** The default is the eager engine. */
  readonly engine?: Engine;
}

/** Examples to attack. */
export interface Task {
  readonly inputs: Floats;
  readonly labels: Int32Array;
  /** Keys each example's randomness, so that results do not depend on the batching. */
  readonly indices: Int32Array;
  /** For a targeted attack, the class that each example should be taken for. */
  readonly targets?: Int32Array;
}

/** The examples `rows` of a task. */
export function subtask({ inputs, labels, indices, targets }: Task, rows: readonly number[]): Task {
  const pick = (values: Int32Array): Int32Array => Int32Array.from(rows, (row) => values[row]);
  return {
    inputs: takeRows(inputs, rows),
    labels: pick(labels),
    indices: pick(indices),
    targets: targets && pick(targets),
  };
}

/** Throws an error that names the fault unless `threat` is valid. */
export function checkThreat(threat: Threat, targeted: boolean): void {
  const { attack, epsilon, norm = 'linf', stepSize, steps, queries, restarts, samples } = threat;
  ensureOneOf('attack', attack, ATTACKS);
  ensureOneOf('attack: norm', norm, NORMS);
  ensureNonNegative('attack: epsilon', epsilon);
  ensureNonNegative('attack: stepSize', stepSize ?? 0);
  for (const [name, count] of Object.entries({ steps, queries, restarts, samples }))
    ensureInteger(`attack: ${name}`, count ?? 1);
  ensure(
    isAscent(attack) || (norm === 'linf' && !targeted && stepSize === undefined),
    `${attack} works in L∞, without a target or a step size`,
  );
}
