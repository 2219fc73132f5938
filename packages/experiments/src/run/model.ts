// From a run's settings to its model as plain data, and from that to layers.
import { ensure, type NdArray, Random, withRandom } from '@polynet/core';
import {
  buildModel,
  type Cost,
  costOf,
  type ModelConfig,
  plainConfig,
  unusedSettingsOf,
} from '@polynet/poly-layers';
import type { DataSummary, RunRecord, RunSettings } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import type { ModelContext } from '../components/component.ts';
import { valuesOf } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import { outputNamesOf } from '../components/tasks.ts';
import { regularizersOf } from '../settings/choose.ts';
import { definedIn, SettingError } from '../settings/values.ts';
import { buildLayers, costOfLayers, ensureRebuilds, savedLayersOf, valuesInOrder } from './layers.ts';

/** Named arrays, as a run stores them. */
export type Weights = Readonly<Record<string, NdArray>>;

/** A model as a run stores it. */
export type ModelSpec = RunRecord['model'];

/** A model before training. */
export interface NewModel {
  /** Without any standardisation that has to be measured. */
  readonly spec: ModelSpec;
  /** The initial weights of a layers model, in its order. A config makes its own from its seed. */
  readonly initial?: readonly NdArray[];
  readonly cost: Cost;
}

/** The model that `settings` describe, for this data. */
export async function describeModel(
  settings: RunSettings,
  data: DataSummary,
  registry: Registry,
): Promise<NewModel> {
  // A new head must not repeat the one that the source run started from.
  const seed =
    settings.from === undefined ? settings.seed : new Random(settings.seed, 'new head').integer(2 ** 32);
  const component = registry.find('model', settings.model);
  const context: ModelContext = {
    ...{ inputShape: data.shape, outputs: outputNamesOf(data).length, seed, settings },
    async recursion(name) {
      const recursion = registry.find('recursion', name);
      const made = await recursion.create(valuesOf(recursion.options, settings), undefined);
      return typeof made === 'string' ? made : { ...made, name };
    },
  };
  // TensorFlow.js's own initialisers then follow the run's seed too.
  const made = await withRandom(new Random(seed, 'initialisation'), () =>
    component.create(valuesOf(component.options, settings), context),
  );
  const { mean, deviation } = settings as { mean?: number[]; deviation?: number[] };
  const frame = {
    inputShape: data.shape,
    classes: context.outputs,
    standardization: mean && deviation && { mean, deviation },
  };
  const regularizers = regularizersOf(settings, component, registry).filter(({ configure }) => configure);
  if (made instanceof tf.LayersModel) {
    try {
      const [first] = regularizers;
      if (first)
        throw new SettingError(
          Object.keys(first.options ?? {}).slice(0, 1),
          `does not apply to ${component.name}, which makes its own layers.`,
        );
      const spec = savedLayersOf(made, frame);
      const initial = valuesInOrder(made);
      await ensureRebuilds(made, spec, true);
      return { spec, initial, cost: costOfLayers(made) };
    } finally {
      made.dispose();
    }
  }
  let config: ModelConfig = { ...made, ...definedIn(frame), seed };
  for (const each of regularizers)
    config = { ...config, ...each.configure?.(valuesOf(each.options, settings), config) };
  const spec = plainConfig(config);
  return { spec, cost: costOf(spec) };
}

/** The model of `spec`, with `weights` by their names or in the model's order. Dispose of it when done. */
export async function buildSpec(
  spec: ModelSpec,
  weights?: Weights | readonly NdArray[],
): Promise<tf.Sequential> {
  if ('topology' in spec) return buildLayers(spec, weights);
  // A stored config may hold settings that had no effect, which a new model refuses.
  const unused = Object.fromEntries(unusedSettingsOf(spec).map((name) => [name, undefined]));
  return buildModel({ ...spec, ...unused }, weights as Weights | undefined);
}

/** `spec`, if it is the config of one of PolyNet's models. `what` names the operation that needs one. */
export function configIn(spec: ModelSpec, what: string): ModelConfig {
  ensure(
    !('topology' in spec),
    `${what} needs one of PolyNet's own models, but this run's is made of other layers`,
  );
  return spec;
}
