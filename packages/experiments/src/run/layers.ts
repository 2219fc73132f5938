// Models that are not made from a config: any layers model, stored as TensorFlow.js saves its structure.
import {
  ensure,
  logitsOf,
  messageOf,
  type NdArray,
  namedWeights,
  PolynetError,
  Random,
  sizeOf,
  toTensor,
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
  return { ...frame, topology: topologyOf(model) };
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

/** The model that `saved` describes. Its layers must be registered: no code is loaded for them. */
export async function buildLayers(
  { topology, inputShape, standardization, outputMap }: SavedLayers,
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
  for (const [i, [name, weight]] of weights ? [...namedWeights(model)].entries() : []) {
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
