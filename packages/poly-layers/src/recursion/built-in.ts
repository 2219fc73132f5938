// The variants of Chrysos et al. (2021 and 2023). The papers' Bₙbₙ is Kₙkₙ here, since Bₙ is a low-rank factor.
import type { Recursion, RecursionStep, Term } from '@polynet/core';
import { ensureOneOf } from '@polynet/core/errors';

/** Kₙkₙ, which starts at ones. */
function offset({ matrix, vector, omega }: RecursionStep): Term {
  return matrix('K', { value: 1 / omega })(vector('k', { value: 1, length: omega }));
}

/** Φ(hₙ) * (Ψ(Sₙxₙ₋₁) + Kₙkₙ), where Φ and Ψ are batch normalisations or nothing. */
function nested(step: RecursionStep, normalized = false): Term {
  const { h, x, matrix, batchNorm } = step;
  const mixed = matrix('S')(x);
  const bias = offset(step);
  if (!normalized) return h.times(mixed.plus(bias));
  return batchNorm('phi')(h).times(batchNorm('psi')(mixed).plus(bias));
}

const nestedFirst = (step: RecursionStep): Term => step.h.times(offset(step));

const BUILT_IN = [
  { name: 'ccp', next: ({ h, x }) => h.plus(1).times(x) },
  // Without a skip connection the degrees' variances do not compound, so the scale need not fall with the degree.
  { name: 'ccp-no-skip', next: ({ h, x }) => h.times(x), initialScale: 0.7 },
  { name: 'ccp-bias', next: ({ h, x, vector }) => h.times(x.plus(vector('b', { value: 1 }))) },
  { name: 'ncp', first: nestedFirst, next: (step) => nested(step) },
  { name: 'ncp-skip', first: nestedFirst, next: (step) => nested(step).plus(step.matrix('V')(step.x)) },
  {
    name: 'r-poly',
    first: ({ z }) => z,
    next: (step) => nested(step, step.normalization === 'batch').plus(step.x),
  },
] as const satisfies readonly Recursion[];

/** The name of a built-in recursion. */
export type Variant = (typeof BUILT_IN)[number]['name'];

/** The names of the built-in recursions of a fully connected polynomial block. */
export const VARIANTS: readonly Variant[] = BUILT_IN.map(({ name }) => name);

/** The recursion of a layer or a model that names none. */
export const DEFAULT_VARIANT: Variant = 'ccp';

/** The built-in recursions by name. */
export const RECURSIONS = Object.fromEntries(
  BUILT_IN.map((recursion): [Variant, Recursion] => [recursion.name, recursion]),
) as Readonly<Record<Variant, Recursion>>;

/** The built-in recursion of this name. */
export function recursionNamed(name: string): Recursion {
  ensureOneOf('polynomial: variant', name, VARIANTS);
  return RECURSIONS[name as Variant];
}
