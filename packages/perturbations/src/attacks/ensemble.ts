import { type ApgdOptions, apgd, apgdT } from './apgd.ts';
import { pgd } from './ascent.ts';
import { type Attack, ensureOptions } from './attack.ts';
import { type SquareOptions, square } from './square.ts';

/** The options of {@link ensemble}: `steps` is that of APGD and APGD-T, and `queries` that of Square. */
export interface EnsembleOptions extends ApgdOptions, SquareOptions {}

/**
 * PGD, APGD, APGD-T and Square in L∞, each on the survivors of the last. It lacks FAB, so it is not AutoAttack. On a
 * regression model it leaves out APGD-T.
 */
export function ensemble(options: EnsembleOptions = {}): Attack {
  ensureOptions('ensemble', options, ['steps', 'queries']);
  const { steps, queries } = options;
  const strong = [apgd({ steps }), apgdT({ steps }), square({ queries })];
  return {
    name: 'ensemble',
    regression: true,
    settings: (ball) => Object.assign({}, ...strong.map((stage) => stage.settings?.(ball))),
    passes: (ball) => strong.reduce((sum, stage) => sum + (stage.passes?.(ball) ?? 0), 0),
    stages: (classes) => [pgd(), ...strong].filter(({ regression }) => regression || classes > 0),
  };
}
