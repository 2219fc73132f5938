// TensorFlow.js keeps one class for each className in a process, and a later one silently takes its place.
import { ensure } from '@polynet/core/errors';
import type { PluginUse } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';

type Classes = tf.serialization.SerializationMap['classNameMap'];

/** What each plug-in of this process registered, by its hash. Its code runs only once. */
const REGISTERED = new Map<string, Classes>();

/**
 * Imports a plug-in, and makes its layer classes the current ones. It may not take the name of a class of TensorFlow.js,
 * of PolyNet, or of one of the plug-ins that are loaded `beside` it.
 */
export async function importPlugin(
  url: string,
  hash: string,
  beside: readonly PluginUse[],
): Promise<{ default?: unknown }> {
  await import('@polynet/poly-layers');
  const { classNameMap: current } = tf.serialization.SerializationMap.getMap();
  const before = { ...current };
  const module = await import(url);
  const own =
    REGISTERED.get(hash) ??
    Object.fromEntries(Object.entries(current).filter(([name, entry]) => entry !== before[name]));
  Object.assign(current, before);
  for (const name of Object.keys(own).filter((each) => each in before && before[each][0] !== own[each][0])) {
    const rival = beside.find((plugin) => name in (REGISTERED.get(plugin.hash) ?? {}));
    const isPlugins = [...REGISTERED.values()].some((classes) => classes[name] === before[name]);
    ensure(isPlugins && !rival, `its className ${name} is already in use${rival ? ` by ${rival.path}` : ''}`);
  }
  REGISTERED.set(hash, own);
  Object.assign(current, own);
  return module;
}
