import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Forward, type LayerConfig, type MakeWeight, SeededLayer } from './layer.ts';

/** The mean and deviation of the inputs, in their own units: one of each, or one for each entry of the last axis. */
export interface Standardization {
  readonly mean: readonly number[];
  readonly deviation: readonly number[];
}

/**
 * (x − mean)/deviation, in the input's shape. As a layer it is part of the model, so attacks see plain pixels
 * and gradients pass through it.
 */
export class Standardize extends SeededLayer<Standardization & LayerConfig> {
  static readonly className = 'PolynetStandardize';

  protected override define(_make: MakeWeight, shape: number[]): Forward {
    const { mean, deviation } = this.config;
    for (const [name, values] of Object.entries({ mean, deviation })) {
      const fits = values.length === 1 || values.length === shape.at(-1);
      ensure(fits, `standardize: ${name} must have 1 or ${shape.at(-1)} values, got ${values.length}`);
    }
    ensure(
      deviation.every((value) => value > 0),
      `standardize: deviation must be above 0, got ${deviation}`,
    );
    return (x) => tf.div(tf.sub(x, [...mean]), [...deviation]);
  }
}
tf.serialization.registerClass(Standardize);

/** Makes a {@link Standardize} layer. */
export function standardize(config: Standardization & LayerConfig): Standardize {
  return new Standardize(config);
}
