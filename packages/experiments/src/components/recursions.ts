import { describeRecursion, VARIANTS } from '@polynet/poly-layers/names';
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

const TRAITS: Record<string, RecursionTraits | undefined> = { ccp: { scalesState: true } };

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
