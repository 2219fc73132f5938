// This module loads nothing, so that a command line can list the names without waiting for TensorFlow.js.

/** The attacks that can be asked for by name. */
export const ATTACKS = ['fgsm', 'bim', 'pgd', 'apgd', 'apgd-t', 'square', 'ensemble'] as const;

/** One of {@link ATTACKS}. */
export type AttackName = (typeof ATTACKS)[number];

/** Whether an attack is a preset of plain gradient ascent. Only those have an L2 form, a target and a step size. */
export function isAscent(attack: AttackName): boolean {
  return attack === 'fgsm' || attack === 'bim' || attack === 'pgd';
}

/** The norms that bound a perturbation. */
export const NORMS = ['linf', 'l2'] as const;

/** One of {@link NORMS}. */
export type Norm = (typeof NORMS)[number];
