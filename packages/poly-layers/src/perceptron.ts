import { ensureInteger, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Forward, flatten, type LayerConfig, type MakeWeight, SeededLayer, times } from './layer.ts';

/** The settings of a {@link Perceptron} layer. */
export interface PerceptronConfig extends LayerConfig {
  /** The number of hidden layers. */
  readonly depth: number;
  /** The length of each hidden layer. The default is the number of inputs. */
  readonly width?: number;
  /** The length of the output. */
  readonly units: number;
}

/**
 * A ReLU network with He's starting weights, the baseline for polynomials. It maps [examples, …] to
 * [examples, units]. Its weights are `W1`, `b1`, … for the hidden layers, then `C` and `beta`.
 */
export class Perceptron extends SeededLayer<PerceptronConfig> {
  static readonly className = 'PolynetPerceptron';

  constructor(config: PerceptronConfig) {
    super(config);
    const { depth, units, width = 1 } = config;
    for (const [name, value] of Object.entries({ depth, units, width })) ensureInteger(`mlp: ${name}`, value);
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  protected override define(make: MakeWeight, shape: number[]): Forward {
    const { depth, units, width = sizeOf(shape) } = this.config;
    const affine = (
      names: string[],
      outputs: number,
      inputs: number,
      gain: number,
    ): ((x: tf.Tensor) => tf.Tensor) => {
      const matrix = make(names[0], [outputs, inputs], { deviation: Math.sqrt(gain / inputs) });
      const bias = make(names[1], [outputs], 0);
      return (x) => tf.add(times(matrix, x), bias.read());
    };
    const hidden = Array.from({ length: depth }, (_, i) =>
      affine([`W${i + 1}`, `b${i + 1}`], width, i === 0 ? sizeOf(shape) : width, 2),
    );
    const head = affine(['C', 'beta'], units, width, 1);
    return (examples, { observe }) =>
      head(hidden.reduce<tf.Tensor>((x, layer) => observe(tf.relu(layer(x))), flatten(examples)));
  }
}
tf.serialization.registerClass(Perceptron);

/** Makes a {@link Perceptron} layer. */
export function mlp(config: PerceptronConfig): Perceptron {
  return new Perceptron(config);
}
