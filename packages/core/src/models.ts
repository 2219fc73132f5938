// What the libraries need to know of any layers model.
import type * as tf from '@tensorflow/tfjs';
import type { NdArray } from './arrays.ts';
import { ensure } from './errors.ts';
import { type Classifier, fromTensor } from './tensors.ts';

type Layer = tf.layers.Layer;

/** Where nested models, wrappers and recurrent layers keep the layers that they run. */
interface Holder {
  readonly layers?: Layer[];
  readonly forwardLayer?: Layer;
  readonly backwardLayer?: Layer;
  readonly layer?: Layer;
  readonly cell?: Layer;
  readonly cells?: Layer[];
}

function isLayer(value: unknown): value is Layer {
  return typeof (value as Layer | undefined)?.computeOutputShape === 'function';
}

/** The layers that a custom layer keeps in properties of any name, and whose weights it lists as its own. */
function partsOf(layer: Layer): Layer[] {
  const held = Object.values(layer).flat().filter(isLayer);
  return held.filter((part) => part.weights.some((weight) => layer.weights.includes(weight)));
}

/** The layers directly inside `layer`: those of a model, a wrapper's layer, a recurrent layer's cells, or a custom layer's parts. */
export function innerLayers(layer: Layer): Layer[] {
  const { layers, cells, cell, forwardLayer, backwardLayer, layer: wrapped } = layer as Holder;
  const held = [layers ?? cells ?? cell ?? (forwardLayer ? [forwardLayer, backwardLayer] : wrapped)].flat();
  return [...new Set([...held.filter(isLayer), ...('outputs' in layer ? [] : partsOf(layer))])];
}

/** `layer` and every layer inside it, in order, each once. */
export function allLayers(layer: Layer): Layer[] {
  const found = new Set<Layer>();
  const visit = (each: Layer): void => {
    if (found.has(each)) return;
    found.add(each);
    for (const inner of innerLayers(each)) visit(inner);
  };
  visit(layer);
  return [...found];
}

/** If `tensor` comes out of a nested model, the output of that model which it stands for. */
export function outputWithin({
  sourceLayer,
  outputTensorIndex = 0,
}: tf.SymbolicTensor): tf.SymbolicTensor | undefined {
  return 'outputs' in sourceLayer ? (sourceLayer as tf.LayersModel).outputs[outputTensorIndex] : undefined;
}

/**
 * Each weight of a model once, trainable or not, by its full name such as `block1/U1`. Where nested models repeat
 * a name, the later ones end in `#2`, `#3` and so on, in the order of the layers.
 */
export function namedWeights(model: tf.LayersModel): Map<string, tf.LayerVariable> {
  // A model lists its frozen weights last, so its own order would change with what is frozen.
  const leaves = allLayers(model).filter((layer) => innerLayers(layer).length === 0);
  const uses = new Map<string, number>();
  const names = new Map<tf.LayerVariable, string>();
  for (const weight of new Set([...leaves.flatMap((layer) => layer.weights), ...model.weights])) {
    const use = (uses.get(weight.originalName) ?? 0) + 1;
    uses.set(weight.originalName, use);
    names.set(weight, use > 1 ? `${weight.originalName}#${use}` : weight.originalName);
  }
  const ordered = new Set([...model.weights, ...names.keys()]);
  return new Map([...ordered].map((weight) => [names.get(weight) as string, weight]));
}

/** The values of a model's weights, by the names that {@link namedWeights} gives. */
export async function weightsOf(model: tf.LayersModel): Promise<Record<string, NdArray>> {
  const named = [...namedWeights(model)].map(async ([name, weight]) => [
    name,
    await fromTensor(weight.read()),
  ]);
  return Object.fromEntries(await Promise.all(named));
}

/** What a model says of itself. A function says nothing. */
export interface ModelEnds {
  /** The shape of one example, with null for an axis of any length. */
  readonly shape?: readonly (number | null)[];
  /** The number of outputs for one example. */
  readonly outputs?: number;
  /** The last activation, if it turns logits into probabilities. */
  readonly squashing?: 'softmax' | 'sigmoid';
}

/** Layers whose outputs are probabilities if all their inputs are. */
const PRESERVING = /^(Flatten|Reshape|Permute|Dropout|Average|GlobalAveragePooling.D)$/;

function activationOf(layer: Layer): ModelEnds['squashing'] {
  if (layer.getClassName() === 'TimeDistributed') return activationOf(innerLayers(layer)[0]);
  if ('outputs' in layer) return squashingOf((layer as tf.LayersModel).outputs[0]);
  const { activation = layer } = layer as { activation?: Partial<tf.serialization.Serializable> };
  const name = activation?.getClassName?.().toLowerCase();
  return name === 'softmax' || name === 'sigmoid' ? name : undefined;
}

function squashingOf(output: tf.SymbolicTensor): ModelEnds['squashing'] {
  const inner = outputWithin(output);
  if (inner) return squashingOf(inner);
  const name = output.sourceLayer.getClassName();
  if (!PRESERVING.test(name) && name !== 'Concatenate') return activationOf(output.sourceLayer);
  const [first, ...others] = output.inputs.map(squashingOf);
  // Several softmaxes side by side do not sum to 1.
  const agree = others.every((other) => other === first) && !(name === 'Concatenate' && first === 'softmax');
  return agree ? first : undefined;
}

/** The inputs and outputs of `model`, which must have one of each. `what` names the caller, as in `train`. */
export function endsOf(what: string, model: Classifier): ModelEnds {
  if (typeof model === 'function') return {};
  ensure(model?.inputs, `${what}: the model must be a TensorFlow.js layers model`);
  const { inputs, outputs } = model;
  ensure(
    inputs.length === 1 && outputs.length === 1,
    `${what}: the model must have one input and one output, but has ${inputs.length} and ${outputs.length}`,
  );
  const stateful = allLayers(model).find((layer) => !('layers' in layer) && layer.stateful);
  ensure(
    !stateful,
    `${what}: the layer ${stateful?.name} is stateful, so each batch would depend on those before it. Remove stateful.`,
  );
  const { shape } = outputs[0];
  ensure(
    shape.length === 2,
    `${what}: the model's output must have shape [examples, outputs], got [${['examples', ...shape.slice(1)]}]`,
  );
  return {
    shape: inputs[0].shape.slice(1),
    outputs: shape[1] ?? undefined,
    squashing: squashingOf(outputs[0]),
  };
}

/** Throws unless a classifier has an output for each of at least two classes. */
export function ensureClassOutputs(what: string, outputs: number): void {
  ensure(
    outputs > 1,
    `${what}: the model has one output, but a classifier needs a logit for each class. For two classes, end it in 2 units with no sigmoid. Real-valued targets need the regression task.`,
  );
}

/** Logits could pass for probabilities by chance in fewer distinct rows than this. */
const TELLING_ROWS = 8;

/** Whether `outputs` [examples, classes] can only be probabilities. A function shows a softmax in no other way. */
export function areProbabilities({ data, shape: [count, classes] }: NdArray): boolean {
  const distinct = new Set<string>();
  for (let row = 0; row < count; row++) {
    const values = data.subarray(row * classes, (row + 1) * classes);
    let sum = 0;
    for (const value of values) sum += value < 0 ? Infinity : value;
    if (!(Math.abs(sum - 1) < 1e-5)) return false;
    if (distinct.size < TELLING_ROWS) distinct.add(String(values));
  }
  return distinct.size === TELLING_ROWS;
}
