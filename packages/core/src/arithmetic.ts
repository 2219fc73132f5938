import type * as tf from '@tensorflow/tfjs';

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
  /** The elementwise sum. */
  add(left: Value, right: Value): Value;
  /** The elementwise difference. */
  subtract(left: Value, right: Value): Value;
  /** The elementwise product. */
  multiply(left: Value, right: Value): Value;
  /** `value` under a trained matrix. */
  linear(map: LinearMap, value: Value): Value;
}

/** A layer that is a polynomial in evaluation mode, and can be computed in any {@link Arithmetic}. */
export interface PolynomialLayer {
  /** The layer's output for one flattened example, by the same sums and products as its forward pass. */
  computeWith<Value>(arithmetic: Arithmetic<Value>, input: Value): Value;
  /** Why its settings keep it from being one polynomial, if they do. */
  whyNotPolynomial?(): string | undefined;
}
