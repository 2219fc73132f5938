// This module loads nothing, so that a command line can list the names without waiting for TensorFlow.js.

/** The attacks that can be asked for by name. */
export const ATTACKS = ['fgsm', 'bim', 'pgd', 'apgd', 'apgd-t', 'square', 'ensemble'] as const;

/** One of {@link ATTACKS}. */
export type AttackName = (typeof ATTACKS)[number];

/** The norms that bound a perturbation. */
export const NORMS = ['linf', 'l2'] as const;

/** One of {@link NORMS}. */
export type Norm = (typeof NORMS)[number];
