// Reads a layers model as the polynomial that it computes.
import * as tf from '@tensorflow/tfjs';
import type { Arithmetic, PolynomialLayer } from './arithmetic.ts';
import { ensure } from './errors.ts';
import { outputWithin } from './models.ts';
import { computesDescription } from './probe.ts';
import type { Classifier } from './tensors.ts';

/** The layers that lead to `output` within `model`, and the position of the input that they start from. */
function chainTo(
  model: tf.LayersModel,
  output: tf.SymbolicTensor,
): { layers: tf.layers.Layer[]; input: number } {
  const layers: tf.layers.Layer[] = [];
  let at = output;
  while (at.inputs?.length > 0 && !model.inputs.includes(at)) {
    const inner = outputWithin(at);
    const part = inner
      ? chainTo(at.sourceLayer as tf.LayersModel, inner)
      : { layers: [at.sourceLayer], input: 0 };
    layers.unshift(...part.layers);
    at = at.inputs[part.input];
  }
  return { layers, input: Math.max(0, model.inputs.indexOf(at)) };
}

/** The layers that lead from a model's input to its first output, in order, with nested models opened. */
export function layerChainOf(model: tf.LayersModel): tf.layers.Layer[] {
  return chainTo(model, model.outputs[0]).layers;
}

function isPolynomial(layer: tf.layers.Layer): layer is tf.layers.Layer & PolynomialLayer {
  return 'computeWith' in layer;
}

/** Whether a subclass has replaced the forward pass of `layer`, but not its description. */
function overridesForward(layer: object): boolean {
  const parent = Object.getPrototypeOf(layer);
  if (Object.hasOwn(layer, 'computeWith') || Object.hasOwn(parent, 'computeWith')) return false;
  return ['call', 'apply'].some((method) => Object.hasOwn(parent, method)) || overridesForward(parent);
}

/** Whether `model` is a plain stack of PolyNet's own layers, in each of which one function is both forward pass and description. */
function isPlainStack(model: tf.LayersModel): boolean {
  const unchanged = (layer: object): boolean =>
    !Object.hasOwn(layer, 'call') && !Object.hasOwn(layer, 'apply');
  const own = (layer: tf.layers.Layer): boolean =>
    Object.hasOwn(layer.constructor, 'className') && layer.getClassName().startsWith('Polynet');
  return (
    Object.getPrototypeOf(model) === tf.Sequential.prototype &&
    unchanged(model) &&
    model.layers.every((layer) => own(layer) && unchanged(layer))
  );
}

function computeChain<Value>(
  layers: readonly tf.layers.Layer[],
  arithmetic: Arithmetic<Value>,
  input: Value,
): Value {
  return layers.filter(isPolynomial).reduce((value, layer) => layer.computeWith(arithmetic, value), input);
}

/**
 * Why `model` is not a fully connected polynomial in evaluation mode, or nothing if it is one. What its layers say
 * of themselves is checked against its forward pass on a few inputs.
 */
export function whyNotPolynomial(model: Classifier): string | undefined {
  if (typeof model === 'function') return 'it is a function, whose layers cannot be seen';
  if (model.inputs.length !== 1 || model.outputs.length !== 1) return 'it has several inputs or outputs';
  const layers = layerChainOf(model);
  for (const layer of layers) {
    if (!isPolynomial(layer))
      return `its layer ${layer.name} (${layer.getClassName().replace('Polynet', '')}) is not a fully connected polynomial`;
    if (overridesForward(layer))
      return `its layer ${layer.name} (${layer.constructor.name}) overrides call or apply, but not computeWith, which describes them`;
    const reason = layer.whyNotPolynomial?.();
    if (reason) return reason;
  }
  if (!layers.some((layer) => layer.weights.length > 0)) return 'it has no polynomial layer';
  // A trace has no values to compare, and a gradient is taken at every step of training.
  const withinStep = 'defer' in tf.backend() || tf.engine().state.gradientDepth > 0;
  if (withinStep || isPlainStack(model)) return undefined;
  return computesDescription(model, (arithmetic, input) => computeChain(layers, arithmetic, input))
    ? undefined
    : "its outputs differ from those of the polynomial that its layers' computeWith describes";
}

/**
 * The output of a fully connected polynomial for one flattened example, in another arithmetic than that of tensors.
 * The tensors that it hands over are differentiable in the weights; call it in `tf.tidy`. `purpose`, such as
 * `bounded`, completes the error for any other model.
 */
export function computeModelWith<Value>(
  model: tf.LayersModel,
  arithmetic: Arithmetic<Value>,
  input: Value,
  purpose: string,
): Value {
  const reason = whyNotPolynomial(model);
  ensure(!reason, `This model cannot be ${purpose}: ${reason}`);
  return computeChain(layerChainOf(model), arithmetic, input);
}
