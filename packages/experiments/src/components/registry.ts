import type { PluginUse } from '@polynet/store';
import { SettingError, suggestion } from '../settings/values.ts';
import { ATTACKS } from './attacks.ts';
import type { Component, Kind } from './component.ts';
import { DEFENCES } from './defences.ts';
import { FAST_RECIPE } from './fast-recipe.ts';
import { LOSSES } from './losses.ts';
import { MODELS, polynomialModel } from './models.ts';
import { OPTIMIZERS } from './optimizers.ts';
import { RECIPES } from './recipes.ts';
import { RECURSIONS } from './recursions.ts';
import { REGULARIZERS } from './regularizers.ts';
import { SCHEDULES } from './schedules.ts';

/** The components that settings can name: the built-in ones, and those of the plug-ins that the user named. */
export class Registry {
  /** Every component. Each recursion is followed by its model. */
  readonly components: readonly Component[];
  /** The plug-ins that were loaded. */
  readonly plugins: readonly PluginUse[];

  constructor(components: readonly Component[], plugins: readonly PluginUse[] = []) {
    this.components = components;
    this.plugins = plugins;
  }

  /** A registry that has `components` too, which come from `plugin`. */
  with(components: readonly Component[], plugin?: PluginUse): Registry {
    const added = components.flatMap((each) =>
      each.kind === 'recursion' ? [each, polynomialModel(each as Component<'recursion'>)] : each,
    );
    return new Registry([...this.components, ...added], plugin ? [...this.plugins, plugin] : this.plugins);
  }

  /** The components of one kind. */
  all<K extends Kind>(kind: K): Component<K>[] {
    return this.components.filter((each) => each.kind === kind) as Component<K>[];
  }

  /** The component of this kind and name, if there is one. */
  lookUp<K extends Kind>(kind: K, name: unknown): Component<K> | undefined {
    return this.all(kind).find((each) => each.name === name);
  }

  /** The component of this kind and name. */
  find<K extends Kind>(kind: K, name: unknown): Component<K> {
    const found = this.lookUp(kind, name);
    if (found) return found;
    const names = this.all(kind).map((each) => each.name);
    throw new SettingError(
      [kind === 'recursion' ? 'blocks' : kind],
      `must name one of ${names.join(', ')}, got ${name ?? 'nothing'}.${suggestion(name, names)}`,
    );
  }
}

/** The components that ship with PolyNet. */
export const BUILT_IN: Registry = new Registry([]).with([
  ...RECIPES,
  FAST_RECIPE,
  ...RECURSIONS,
  ...MODELS,
  ...REGULARIZERS,
  ...LOSSES,
  ...OPTIMIZERS,
  ...SCHEDULES,
  ...DEFENCES,
  ...ATTACKS,
]);

/** The plug-ins that `components` come from, or nothing if all are built in. */
export function pluginsOf(components: readonly Component[]): PluginUse[] | undefined {
  const used = new Map<string, PluginUse>();
  for (const { plugin, kind, name } of components) {
    if (!plugin) continue;
    const earlier = used.get(plugin.path)?.components ?? [];
    used.set(plugin.path, { ...plugin, components: [...new Set([...earlier, `${kind} ${name}`])] });
  }
  return used.size > 0 ? [...used.values()] : undefined;
}
