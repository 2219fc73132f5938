import type * as tf from '@tensorflow/tfjs';
import { ensure } from './errors.ts';
import type { Classifier } from './tensors.ts';

/** v ↦ matrix·v + bias or, with a right factor, v ↦ matrix·(rightFactorᵀ·v) + bias. */
export interface LinearMap {
  /** Shape [outputs, inputs], or [outputs, rank] beside a right factor. */
  readonly matrix: tf.Tensor;
  /** Shape [inputs, rank]. */
  readonly rightFactor?: tf.Tensor;
  /** Shape [outputs]. */
  readonly bias?: tf.Tensor;
}

/**
 * Sums and products of vectors of some kind, such as intervals or polynomials. They are elementwise, and a constant
 * of length 1 combines with any length.
 */
export interface Arithmetic<Value> {
  /** `values` has the shape [] or [length]. */
  constant(values: tf.Tensor): Value;
  add(left: Value, right: Value): Value;
  subtract(left: Value, right: Value): Value;
  multiply(left: Value, right: Value): Value;
  linear(map: LinearMap, value: Value): Value;
}

/** A layer that is a polynomial in evaluation mode, and can be computed in any {@link Arithmetic}. */
export interface PolynomialLayer {
  /** The layer's output for one flattened example, by the same sums and products as its forward pass. */
  computeWith<Value>(arithmetic: Arithmetic<Value>, input: Value): Value;
  /** Why its settings keep it from being one polynomial, if they do. */
  whyNotPolynomial?(): string | undefined;
}

/** The layers that lead from a model's input to its first output, in order, with nested models opened. */
export function layerChainOf(model: tf.LayersModel): tf.layers.Layer[] {
  const chain: tf.layers.Layer[] = [];
  for (let at = model.outputs[0]; at.inputs?.length > 0 && !model.inputs.includes(at); at = at.inputs[0]) {
    const layer = at.sourceLayer;
    chain.unshift(...('layers' in layer ? layerChainOf(layer as tf.LayersModel) : [layer]));
  }
  return chain;
}

function isPolynomial(layer: tf.layers.Layer): layer is tf.layers.Layer & PolynomialLayer {
  return 'computeWith' in layer;
}

/** Why `model` is not a fully connected polynomial in evaluation mode, or nothing if it is one. */
export function whyNotPolynomial(model: Classifier): string | undefined {
  if (typeof model === 'function') return 'it is a function, whose layers cannot be seen';
  if (model.inputs.length !== 1 || model.outputs.length !== 1) return 'it has several inputs or outputs';
  const layers = layerChainOf(model);
  for (const layer of layers) {
    if (!isPolynomial(layer))
      return `its layer ${layer.name} (${layer.getClassName().replace('Polynet', '')}) is not a fully connected polynomial`;
    const reason = layer.whyNotPolynomial?.();
    if (reason) return reason;
  }
  return layers.some((layer) => layer.weights.length > 0) ? undefined : 'it has no polynomial layer';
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
  return layerChainOf(model)
    .filter(isPolynomial)
    .reduce((value, layer) => layer.computeWith(arithmetic, value), input);
}
