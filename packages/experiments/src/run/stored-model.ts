// The model of a stored run. Layers of a plug-in must have been registered by one that the user named.
import { ensure, message, messageOf, option, PolynetError } from '@polynet/core/errors';
import type { PluginUse, RunRecord } from '@polynet/store';
import type * as tf from '@tensorflow/tfjs';
import { agree, probe } from './layers.ts';
import { buildSpec, type ModelSpec, type Weights } from './model.ts';

/** The plug-in that gave a run the component of this kind, if one did. */
export function pluginOf(
  { plugins, settings }: RunRecord,
  kind: 'model' | 'loss' | 'recipe',
): PluginUse | undefined {
  return plugins?.find(({ components }) => components.includes(`${kind} ${settings[kind]}`));
}

/** The plug-ins that a run's model came from. */
export function makersOf({ plugins = [] }: RunRecord): PluginUse[] {
  return plugins.flatMap((plugin) => {
    const components = plugin.components.filter((each) => /^(model|recursion) /.test(each));
    return components.length > 0 ? { ...plugin, components } : [];
  });
}

/** The model of a stored run, built from `spec` if that is to differ from its own. Without `weights` it is not checked. */
export async function modelOf(
  record: RunRecord,
  weights?: Weights,
  spec: ModelSpec = record.model,
): Promise<tf.Sequential> {
  const own = record.model;
  if (!('topology' in own)) return buildSpec(spec, weights);
  const plugin = pluginOf(record, 'model');
  const needs = plugin ? `the plug-in ${plugin.path}` : 'a plug-in that registers its layers';
  const model = await buildSpec(own, weights).catch((error: unknown) => {
    throw new PolynetError(
      message`${messageOf(error)}. This run needs ${needs}. If you trust it, name it with ${option('plugins')}.`,
    );
  });
  const changed = weights && own.probe && !agree(own.probe, probe(model, own.inputShape));
  if (changed || spec !== own) model.dispose();
  ensure(
    !changed,
    `The layers of this run no longer give the outputs that they gave. It needs ${needs} as it was then.`,
  );
  return spec === own ? model : buildSpec(spec, weights);
}
