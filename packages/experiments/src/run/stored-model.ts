// The model of a stored run. Layers of a plug-in must have been registered by one that the user named.
import { ensure, message, messageOf, option, PolynetError } from '@polynet/core/errors';
import type { PluginUse, RunRecord } from '@polynet/store';
import type * as tf from '@tensorflow/tfjs';
import { probe } from './layers.ts';
import { buildSpec, type ModelSpec, type Weights } from './model.ts';

/** Outputs may differ by this much between computers. */
const PROBE_TOLERANCE = 1e-3;

/** The plug-in that gave a run the component of this kind, if one did. */
export function pluginOf(
  { plugins, settings }: RunRecord,
  kind: 'model' | 'loss' | 'recipe',
): PluginUse | undefined {
  return plugins?.find(({ components }) => components.includes(`${kind} ${settings[kind]}`));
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
  const now = weights ? probe(model, own.inputShape) : [];
  const scale = Math.max(...now.map(Math.abs));
  const changed = own.probe?.some((output, i) => Math.abs(output - now[i]) > PROBE_TOLERANCE * scale);
  if (changed || spec !== own) model.dispose();
  ensure(
    !changed,
    `The layers of this run no longer give the outputs that they gave. It needs ${needs} as it was then.`,
  );
  return spec === own ? model : buildSpec(spec, weights);
}
