// The only place that runs a plug-in's code. Its paths come from the user, and never from a stored run.
import { existsSync, realpathSync } from 'node:fs';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { Component } from '../components/component.ts';
import { BUILT_IN, type Registry } from '../components/registry.ts';
import { checkComponent } from './check.ts';
import { guarded } from './guard.ts';

async function addPlugin(registry: Registry, path: string): Promise<Registry> {
  const { url, hash } = await (await import('./bundle.ts')).bundle(path);
  // Studies that include each other may each have a copy.
  if (registry.plugins.some((loaded) => loaded.hash === hash)) return registry;
  const { default: exported } = await (await import('./classes.ts')).importPlugin(
    url,
    hash,
    registry.plugins,
  );
  ensure(exported && typeof exported === 'object', 'its default export must be a list of components');
  const components: string[] = [];
  let extended = registry;
  for (const definition of [exported].flat()) {
    checkComponent(definition, extended);
    extended = extended.with([guarded({ ...definition, plugin: { path, hash } } as Component)]);
    components.push(`${definition.kind} ${definition.name}`);
  }
  return extended.with([], { path, hash, components });
}

/** The built-in components and those of the plug-ins at `paths`. Loading a plug-in runs its code. */
export async function loadPlugins(paths: readonly string[] = []): Promise<Registry> {
  let registry = BUILT_IN;
  for (const path of paths) {
    ensure(existsSync(path), `The plug-in ${path} does not exist`);
    registry = await addPlugin(registry, realpathSync(path)).catch((error: unknown) => {
      throw new PolynetError(`The plug-in ${path} cannot be loaded: ${messageOf(error)}`, { cause: error });
    });
  }
  return registry;
}
