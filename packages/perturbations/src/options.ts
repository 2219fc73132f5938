import { type Engine, ensureInteger, ensureNonNegative, ensureOneOf, takeRows } from '@polynet/core';
import type { Bounds, Floats } from './bounds.ts';
import { ATTACKS, type AttackName, NORMS, type Norm } from './names.ts';

/** One attack at one strength. Sizes are in the units of the inputs: pixels on [0, 1] for images. */
export interface Threat {
  readonly attack: AttackName;
  /** The largest norm of a perturbation. */
  readonly epsilon: number;
  /** The default is `linf`. */
  readonly norm?: Norm;
  /** The default is the attack's own, as in Foolbox. */
  readonly steps?: number;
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
export function checkThreat({ attack, epsilon, norm = 'linf', steps = 1, stepSize = 0 }: Threat): void {
  ensureOneOf('attack', attack, ATTACKS);
  ensureOneOf('attack: norm', norm, NORMS);
  ensureNonNegative('attack: epsilon', epsilon);
  ensureNonNegative('attack: stepSize', stepSize);
  ensureInteger('attack: steps', steps);
}
