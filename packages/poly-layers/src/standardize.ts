import { type Arithmetic, ensure, type PolynomialLayer, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import {
  type Forward,
  type LayerConfig,
  type MakeWeight,
  type PolynomialForward,
  SeededLayer,
} from './layer.ts';

/** The mean and deviation of the inputs, in their own units: one of each, or one for each entry of the last axis. */
export interface Standardization {
  readonly mean: readonly number[];
  readonly deviation: readonly number[];
}

/** A mean or a deviation for each of the `inputs` entries of a flattened example. */
export function forEachInput(values: readonly number[], inputs: number): Float32Array {
  return Float32Array.from({ length: inputs }, (_, i) => values[i % values.length]);
}

/**
 * (x − mean)/deviation, in the input's shape. As a layer it is part of the model, so attacks see plain pixels
 * and gradients pass through it.
 */
export class Standardize
  extends SeededLayer<Standardization & LayerConfig, PolynomialForward>
  implements PolynomialLayer
{
  static readonly className = 'PolynetStandardize';
  protected override readonly usesSeed = false;

  protected override define(_make: MakeWeight, shape: number[]): PolynomialForward {
    const { mean, deviation } = this.config;
    for (const [name, values] of Object.entries({ mean, deviation })) {
      const fits = values.length === 1 || values.length === shape.at(-1);
      ensure(fits, `standardize: ${name} must have 1 or ${shape.at(-1)} values, got ${values.length}`);
      ensure(values.every(Number.isFinite), `standardize: ${name} must be finite numbers, got ${values}`);
    }
    ensure(
      deviation.every((value) => value > 0),
      `standardize: deviation must be above 0, got ${deviation}`,
    );
    const forward: Forward = (x) => tf.div(tf.sub(x, [...mean]), [...deviation]);
    const computeWith: PolynomialForward['computeWith'] = (arithmetic, x) => {
      const [centre, scale] = [mean, deviation.map((value) => 1 / Math.fround(value))].map((values) =>
        arithmetic.constant(tf.tensor(forEachInput(values, sizeOf(shape)))),
      );
      return arithmetic.multiply(arithmetic.subtract(x, centre), scale);
    };
    return Object.assign(forward, { computeWith });
  }

  computeWith<Value>(arithmetic: Arithmetic<Value>, input: Value): Value {
    return this.computation.computeWith(arithmetic, input);
  }
}
tf.serialization.registerClass(Standardize);

/** Makes a {@link Standardize} layer. */
export function standardize(config: Standardization & LayerConfig): Standardize {
  return new Standardize(config);
}
