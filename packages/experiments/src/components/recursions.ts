import { describeRecursion, VARIANTS, type Variant } from '@polynet/poly-layers/names';
import { choice, whole } from '../settings/values.ts';
import { type Component, defineComponent, type RecursionTraits } from './component.ts';
import { withRules } from './options.ts';

/** The settings that the built-in recursions read. */
export const RECURSION_OPTIONS = {
  omega: withRules({ implicit: true }, whole(1).default(1).describe('the length ω of the bias vector')),
  normalization: withRules(
    { implicit: true },
    choice(['batch', 'none']).default('batch').describe('the normalisations Φ and Ψ'),
  ),
};

const TRAITS: Record<Variant, RecursionTraits & { description: string }> = {
  ccp: { description: 'the coupled CP decomposition, xₙ = (1 + Uₙz) * xₙ₋₁', scalesState: true },
  'ccp-no-skip': { description: 'ccp without its skip connection' },
  'ccp-bias': { description: 'ccp-no-skip with a bias on the state' },
  ncp: { description: 'the nested coupled CP decomposition' },
  'ncp-skip': { description: 'ncp with a skip connection' },
  'r-poly': { description: 'ncp with normalisations, on a state as wide as the input' },
};

/** The built-in recursions. */
export const RECURSIONS: Component<'recursion'>[] = VARIANTS.map((name) => {
  const { settings, needsInputWidth } = describeRecursion(name);
  return defineComponent({
    kind: 'recursion',
    name,
    options: Object.fromEntries(settings.map((key) => [key, RECURSION_OPTIONS[key]])),
    keepsWidth: needsInputWidth,
    ...TRAITS[name],
    create: () => name,
  });
});
