// Starting from another run's weights, to continue or fine-tune it.
import { isDeepStrictEqual } from 'node:util';
import { ensure, namedWeights, toTensor } from '@polynet/core';
import { headOf } from '@polynet/poly-layers';
import type { DataSummary, RunRecord } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import type { Component } from '../components/component.ts';
import { MODEL_OPTIONS } from '../components/models.ts';
import { RECURSION_OPTIONS } from '../components/recursions.ts';
import { Registry } from '../components/registry.ts';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import { EXAMPLE_OPTIONS, OWN_DATA_OPTIONS } from '../settings/common.ts';
import { definedIn, type LooseSettings, SettingError } from '../settings/values.ts';
import type { Weights } from './model.ts';
import { modelOf, pluginOf } from './stored-model.ts';

function pick(settings: LooseSettings, keys: readonly string[]): LooseSettings {
  return Object.fromEntries(keys.map((key) => [key, settings[key]]));
}

/** The data settings of `source` that hold for a run that is given `given`. */
export function inheritedData(source: RunRecord, given: LooseSettings, isSameData: boolean): LooseSettings {
  const { settings } = source;
  if (isSameData) {
    for (const [key, usual] of Object.entries({ testShare: 0.2, splitSeed: 0 }))
      if (given[key] !== undefined && given[key] !== (settings[key] ?? usual))
        throw new SettingError(
          [key],
          'cannot change, or the run would be tested on examples that it has learnt.',
        );
    return definedIn(
      pick(settings, [
        'dataset',
        'splitSeed',
        'validation',
        ...Object.keys({ ...OWN_DATA_OPTIONS, ...EXAMPLE_OPTIONS }),
      ]),
    );
  }
  return {};
}

/** The settings of `source`, other than its data's, that are the defaults of a run that starts from it. */
export function inheritedSettings(
  source: RunRecord,
  given: LooseSettings,
  data: DataSummary,
  registry: Registry,
): LooseSettings {
  const { settings } = source;
  const keys = ['model', 'keep', 'dropoutDegrees', 'dropoutMask', 'dropoutInEvaluation', 'dropoutPenalty'];
  const sameTask = taskOf(source.data) === taskOf(data);
  for (const kind of sameTask ? (['recipe', 'loss'] as const) : (['recipe'] as const)) {
    if (given[kind] !== undefined || settings[kind] === undefined) continue;
    const component = registry.lookUp(kind, settings[kind]);
    if (!component)
      throw new SettingError(
        ['from'],
        `names a run with the ${kind} ${settings[kind]}, which needs the plug-in ${pluginOf(source, kind)?.path}. Name that plug-in if you trust it, or choose another ${kind}.`,
      );
    keys.push(kind, ...Object.keys(component.options ?? {}));
  }
  // Nothing can be chosen anew on rows that the run has learnt, so its choice stands.
  const chose = !given.recipe && registry.lookUp('recipe', settings.recipe)?.candidates;
  if (chose && !given.optimizer && data.hash === source.data.hash) keys.push('optimizer', 'weightDecay');
  return definedIn(pick(settings, keys));
}

/** `registry`, in which the only model is that of `source`, as it is stored. */
export function withModelOf(source: RunRecord, registry: Registry): Registry {
  const { settings, model: spec } = source;
  const known = registry.lookUp('model', settings.model);
  const recursions = (known?.recursions?.(settings) ?? []).map((name) => registry.lookUp('recursion', name));
  // What the settings did not ask for belongs to the model itself.
  const unset = { keep: 'dropout', l1: 'l1', l2: 'l2' };
  const asked = Object.entries(unset).flatMap(([key, part]) =>
    settings[key] === undefined ? [] : [[part, undefined]],
  );
  const shaping = [
    ...Object.keys({
      ...MODEL_OPTIONS,
      ...RECURSION_OPTIONS,
      ...known?.options,
      ...Object.assign({}, ...recursions.map((each) => each?.options)),
    }),
    'rank',
    'standardize',
    'mean',
    'deviation',
    'leastDeviation',
  ];
  const fixed = { ...pick(settings, shaping), standardize: Boolean(spec.standardization) };
  const model: Component<'model'> = {
    keepsWidth: known?.keepsWidth,
    scalesState: known?.scalesState,
    published: known?.published,
    kind: 'model',
    name: settings.model,
    // Stored layers run the code that the plug-in has now.
    plugin: 'topology' in spec ? known?.plugin : undefined,
    family: 'topology' in spec ? known?.family : (known?.family ?? 'polynomial'),
    fixes: () => fixed,
    settle: () => fixed,
    create: () =>
      'topology' in spec
        ? modelOf(source, undefined, { ...spec, standardization: undefined, outputMap: undefined })
        : { ...spec, ...Object.fromEntries(asked) },
  };
  const others = registry.components.filter(({ kind }) => kind !== 'model');
  return new Registry([model, ...others], registry.plugins);
}

/** Throws unless the weights of `source` can take the examples of `data`. Only filters fit images of any size. */
export function checkExamples({ data: before }: RunRecord, data: DataSummary, anySize: boolean): void {
  const [was, is] = [before, data].map(({ shape, preparation }) => {
    const names =
      preparation?.scaling && before.preparation?.columns && data.preparation?.columns && preparation.columns;
    const size = anySize ? `${shape.at(-1)} channels of` : shape.join(' × ');
    return names
      ? `the columns ${names.join(', ')}`
      : `${size} ${preparation?.scaling ? 'features' : 'pixels'}`;
  });
  if (was !== is) throw new SettingError(['from'], `names a run that takes ${was}, but this data has ${is}.`);
}

/** Whether a model for `data` has the classes or the targets of `source`. */
export function hasSameOutputs(source: RunRecord, data: DataSummary): boolean {
  return (
    taskOf(data) === taskOf(source.data) && isDeepStrictEqual(outputNamesOf(data), outputNamesOf(source.data))
  );
}

/** Gives `model` the weights of `source`. Its head stays as it was initialised if the outputs are other ones. */
export function transferWeights(
  model: tf.LayersModel,
  data: DataSummary,
  source: RunRecord,
  weights: Weights,
): void {
  const sameOutputs = hasSameOutputs(source, data);
  const head = sameOutputs ? [] : headOf(model).map(({ weight }) => weight);
  ensure(
    sameOutputs || head.length > 0,
    "Only PolyNet's own models can be given a new head for other classes or targets",
  );
  for (const [name, weight] of namedWeights(model)) {
    if (head.includes(weight)) continue;
    ensure(
      `${weights[name]?.shape}` === `${weight.shape}`,
      `The run to start from has no weight ${name} of shape [${weight.shape.join(', ')}]`,
    );
    tf.tidy(() => void (weight.read() as tf.Variable).assign(toTensor(weights[name])));
  }
}
