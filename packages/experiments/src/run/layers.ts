// Models that are not made from a config: any layers model, stored as TensorFlow.js saves its structure.
import {
  allLayers,
  ensure,
  innerLayers,
  logitsOf,
  messageOf,
  type NdArray,
  namedWeights,
  PolynetError,
  Random,
  sizeOf,
  toTensor,
  withRandom,
} from '@polynet/core';
import { type Cost, standardize } from '@polynet/poly-layers';
import type { SavedLayers } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';

/** The names that TensorFlow.js makes up, from a counter that depends on what the process did before. */
const MADE_UP = /^(\w+_[A-Z]\w*?|input|model|sequential_)\d+$/;

/** The structure of `model`, with made-up names that are the same in every process. */
function topologyOf(model: tf.LayersModel): object {
  const text = JSON.stringify(model.toJSON(null, false));
  const names = new Map<string, string>();
  JSON.parse(text, (key, value) => {
    if (key === 'name' && MADE_UP.test(value) && !names.has(value))
      names.set(value, `layer-${names.size + 1}`);
    return value;
  });
  return JSON.parse(text, (key, value) => (key !== 'class_name' && names.get(value)) || value);
}

/** The weights of `model` in the order of its layers. Its own order depends on what is frozen. */
function inLayerOrder(model: tf.LayersModel): tf.LayerVariable[] {
  const leaves = allLayers(model).filter((layer) => innerLayers(layer).length === 0);
  return [...new Set([...leaves.flatMap((layer) => layer.weights), ...model.weights])];
}

/** The values of the weights of `model`, in the order that {@link buildLayers} takes. */
export function valuesInOrder(model: tf.LayersModel): NdArray[] {
  return inLayerOrder(model).map((weight) => ({
    data: Float32Array.from(weight.read().dataSync()),
    shape: weight.shape as number[],
  }));
}

/** `model` as plain data. It must map examples of `frame.inputShape` to `frame.classes` outputs. */
export function savedLayersOf(model: tf.LayersModel, frame: Omit<SavedLayers, 'topology'>): SavedLayers {
  const [takes, gives] = [model.inputs, model.outputs].map((each) =>
    each.map(({ shape }) => `[${shape.slice(1).join(', ')}]`).join(' and '),
  );
  const needed = `[${frame.inputShape.join(', ')}]`;
  ensure(
    takes === needed && gives === `[${frame.classes}]`,
    `The model maps examples of shape ${takes} to ${gives}, but the data needs ${needed} to [${frame.classes}]`,
  );
  const trained = new Set(model.trainableWeights);
  // The structure does not say that a whole nested model is frozen.
  const frozen = inLayerOrder(model).flatMap((weight, i) => (trained.has(weight) ? [] : i));
  return { ...frame, topology: topologyOf(model), ...(frozen.length > 0 && { frozen }) };
}

/** A rough cost of any layers model: each weight is taken to be used once for each position of its layer's output. */
export function costOfLayers(model: tf.LayersModel): Cost {
  const count = (weights: tf.LayerVariable[]): number =>
    weights.reduce((sum, { shape }) => sum + sizeOf(shape as number[]), 0);
  const cost = { parameters: count(model.trainableWeights), multiplyAdds: 0, states: 0 };
  for (const layer of model.layers) {
    const shape = layer.inboundNodes[0].outputTensors[0].shape.slice(1) as number[];
    cost.multiplyAdds += count(layer.weights) * sizeOf(shape.slice(0, -1));
    cost.states += sizeOf(shape);
  }
  return cost;
}

function freeze(model: tf.LayersModel, weights: ReadonlySet<tf.LayerVariable>): void {
  if (weights.size === 0) return;
  // A sequential model is built at its first call, which would make its weights trainable again.
  for (const layer of allLayers(model)) if (layer instanceof tf.Sequential && !layer.built) layer.build();
  for (const layer of allLayers(model)) {
    const own = innerLayers(layer).length === 0 ? layer.trainableWeights : [];
    if (own.length > 0 && own.every((weight) => weights.has(weight))) layer.trainable = false;
  }
  for (const weight of weights) weight.trainable = false;
}

/** The model that `saved` describes. Its layers must be registered: no code is loaded for them. */
export async function buildLayers(
  { topology, inputShape, standardization, outputMap, frozen = [] }: SavedLayers,
  weights?: Readonly<Record<string, NdArray>> | readonly NdArray[],
): Promise<tf.Sequential> {
  const inner = await tf.models.modelFromJSON(structuredClone(topology) as never).catch((error: unknown) => {
    throw new PolynetError(`The model cannot be rebuilt: ${messageOf(error).split(/\. This may be|\n/)[0]}`);
  });
  const scaling = standardization && standardize({ ...standardization, name: 'standardize', inputShape });
  const mapping =
    outputMap &&
    standardize({
      name: 'output-map',
      mean: outputMap.shift.map((shift, k) => -shift / outputMap.scale[k]),
      deviation: outputMap.scale.map((scale) => 1 / scale),
    });
  // Certificates see through a plain sequence of layers, but not through a model within a model.
  const model =
    inner instanceof tf.Sequential && !scaling && !mapping
      ? inner
      : tf.sequential({
          layers: [
            scaling ?? [],
            inner instanceof tf.Sequential
              ? inner.layers.filter((layer) => layer.getClassName() !== 'InputLayer')
              : inner,
            mapping ?? [],
          ].flat(),
        });
  const ordered = inLayerOrder(model);
  freeze(model, new Set(frozen.map((i) => ordered[i])));
  for (const [name, weight] of weights ? namedWeights(model) : []) {
    const i = ordered.indexOf(weight);
    const array: NdArray | undefined = Reflect.get(weights as object, Array.isArray(weights) ? i : name);
    ensure(
      `${array?.shape}` === `${weight.shape}`,
      `The model cannot be rebuilt: its weight ${name} is not among the stored ones`,
    );
    tf.tidy(() => void (weight.read() as tf.Variable).assign(toTensor(array as NdArray)));
  }
  return model;
}

/** The outputs of `model` on a fixed example, which tell whether the code of its layers still computes the same. */
export function probe(model: tf.LayersModel, inputShape: readonly number[]): number[] {
  const random = new Random(0, 'probe');
  const example = {
    data: random.fillUniform(new Float32Array(sizeOf(inputShape))),
    shape: [1, ...inputShape],
  };
  return tf.tidy(() => [...logitsOf(model, toTensor(example), random).dataSync()]);
}

/** Outputs may differ by this much between computers. */
const TOLERANCE = 1e-3;

/** Whether two lists of outputs are equal but for rounding. */
export function agree(expected: readonly number[], found: readonly number[]): boolean {
  const scale = Math.max(...expected.map(Math.abs));
  return !expected.some((output, i) => Math.abs(output - found[i]) > TOLERANCE * scale);
}

/** The outputs of `model` in training mode on two fixed examples. It may move the model's running statistics. */
function probeTraining(model: tf.LayersModel, inputShape: readonly number[]): number[] {
  const random = new Random(0, 'probe');
  const examples = {
    data: random.fillUniform(new Float32Array(2 * sizeOf(inputShape))),
    shape: [2, ...inputShape],
  };
  return tf.tidy(() => {
    const outputs = withRandom(
      random,
      () => model.apply(toTensor(examples), { training: true, random }) as tf.Tensor,
    );
    return [...outputs.dataSync()];
  });
}

/** Throws unless `saved` rebuilds to a model that computes what `model` does: in evaluation, and if asked in training. */
export async function ensureRebuilds(
  model: tf.LayersModel,
  saved: SavedLayers,
  inTraining: boolean,
): Promise<void> {
  const copy = await buildLayers({ ...saved, standardization: undefined }, valuesInOrder(model));
  const probes = inTraining ? [probe, probeTraining] : [probe];
  const same = probes.every((outputsOf) =>
    agree(outputsOf(model, saved.inputShape), outputsOf(copy, saved.inputShape)),
  );
  copy.dispose();
  ensure(
    same,
    'The model gives other outputs once it is saved and rebuilt. Each layer of your own needs its own className, and a getConfig that returns its arguments.',
  );
}
