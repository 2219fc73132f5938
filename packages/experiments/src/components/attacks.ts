import { real, toggle, whole } from '../settings/values.ts';
import { defineComponent } from './component.ts';
import { withRules } from './options.ts';

const steps = withRules(
  { perEpsilon: true },
  whole(1, 100_000)
    .optional()
    .describe(
      'the number of iterations, or one for each epsilon (default: 1 for fgsm, 10 for bim, 40 for pgd and 50 in L2, 100 for apgd)',
    ),
);
const queries = whole(1, 1_000_000).optional().describe("Square's queries for each example (default: 5000)");
const ascent = {
  steps,
  stepSize: withRules(
    { perEpsilon: true },
    real({ above: 0 })
      .optional()
      .describe(
        'the length of a step, or one for each epsilon (default: ε for fgsm, ε/5 for bim, ε/30 for pgd and ε/40 in L2, or 2.5ε/steps on regression)',
      ),
  ),
  randomStart: toggle.optional().describe('start at a random point of the ball (default: on for pgd)'),
};

/** The built-in attacks. */
export const ATTACKS = [
  defineComponent({
    kind: 'attack',
    name: 'fgsm',
    description: 'one step along the sign of the gradient',
    options: ascent,
    create: async (options) => (await import('@polynet/perturbations')).fgsm(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'bim',
    description: 'several such steps',
    options: ascent,
    create: async (options) => (await import('@polynet/perturbations')).bim(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'pgd',
    description: 'many steps from a random start',
    options: ascent,
    create: async (options) => (await import('@polynet/perturbations')).pgd(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'apgd',
    description: 'PGD with momentum and a step size of its own choosing',
    options: { steps },
    create: async (options) => (await import('@polynet/perturbations')).apgd(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'apgd-t',
    description: 'APGD towards each of the likeliest wrong classes',
    options: { steps },
    create: async (options) => (await import('@polynet/perturbations')).apgdT(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'square',
    description: 'random search without gradients',
    options: { queries },
    create: async (options) => (await import('@polynet/perturbations')).square(options),
  }),
  defineComponent({
    kind: 'attack',
    name: 'ensemble',
    description: 'pgd, apgd, apgd-t and square, each on the survivors of the last',
    options: { steps, queries },
    create: async (options) => (await import('@polynet/perturbations')).ensemble(options),
  }),
] as const;
