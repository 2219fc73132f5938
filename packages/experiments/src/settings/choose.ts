// Which components some settings choose, and why a setting belongs to none of those.
import { isDeepStrictEqual } from 'node:util';
import type { Component } from '../components/component.ts';
import { defaultOf, type Options, rulesOf } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import type { LooseSettings } from './values.ts';

/** The key that turns a regulariser on. */
function switchOf({ options = {} }: Component): string {
  return Object.keys(options)[0];
}

/** The regularisers that `settings` turn on, of those that apply to `model`. */
export function regularizersOf(
  settings: LooseSettings,
  model: Component<'model'>,
  registry: Registry,
): Component<'regularizer'>[] {
  return registry.all('regularizer').filter((each) => {
    const key = switchOf(each);
    const option = (each.options as Options)[key];
    const usual = defaultOf(option);
    // A default strength such as 0.5 does not mean off.
    const off = rulesOf(option).implicit || !usual || usual === 'none' ? usual : 0;
    const isOn = settings[key] !== undefined && !isDeepStrictEqual(settings[key], off);
    return isOn && (!each.needsPolynomial || model.family === 'polynomial');
  });
}

/** The defence that `settings` name, as a list of one or none. */
export function defencesOf({ defence = 'none' }: LooseSettings, registry: Registry): Component<'defence'>[] {
  return defence === 'none' ? [] : [registry.find('defence', defence)];
}

/** The components of a run whose recipe has filled in `settings`. */
export function chooseComponents(settings: LooseSettings, registry: Registry): Component[] {
  const model = registry.find('model', settings.model);
  return [
    registry.find('recipe', settings.recipe),
    model,
    ...[...new Set(model.recursions?.(settings))].map((name) => registry.find('recursion', name)),
    ...regularizersOf(settings, model, registry),
    ...(['loss', 'optimizer', 'schedule'] as const).map((kind) => registry.find(kind, settings[kind])),
    ...defencesOf(settings, registry),
  ];
}

/** Words such as `ncp, ncp-skip and r-poly`. */
export function namesOf(components: readonly Component[]): string {
  return new Intl.ListFormat('en-GB').format(components.map(({ name }) => name));
}

/** Why `key` has no effect on a run of `chosen`, which take `offered`. It continues a sentence that starts with the key. */
export function whyUnused(
  key: string,
  offered: Options,
  chosen: readonly Component[],
  registry: Registry,
): string {
  if (key in offered) return `has no effect here: it needs ${rulesOf(offered[key]).needs?.what}.`;
  const owners = registry.components.filter(({ kind, options = {} }) => kind !== 'attack' && key in options);
  const nameOf = (kind: string): string | undefined => chosen.find((each) => each.kind === kind)?.name;
  const [owner] = owners;
  if (!owner) return 'is not a setting of any component of this run.';
  if (owner.kind === 'regularizer') {
    const fits =
      !(owner as Component<'regularizer'>).needsPolynomial ||
      chosen.some((each) => 'family' in each && each.family === 'polynomial');
    return fits
      ? `is a setting of the regulariser ${owner.name}, which is off. Set ${switchOf(owner)} to turn it on.`
      : `does not apply to ${nameOf('model')}. It is a setting of the regulariser ${owner.name}, which needs a fully connected polynomial.`;
  }
  const kind = owner.kind === 'recursion' ? 'model' : owner.kind;
  const takers = `the ${kind}${owners.length > 1 ? 's' : ''} ${namesOf(owners)}`;
  return nameOf(kind)
    ? `does not apply to ${nameOf(kind)}. It is a setting of ${takers}.`
    : `needs a ${kind}. It is a setting of ${takers}.`;
}
