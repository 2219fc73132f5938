import { ensureInteger, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import {
  declareHead,
  ensureLayerOptions,
  type Forward,
  flatten,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
  times,
} from './layer.ts';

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
    const hidden = Array.from({ length: depth }, (_, i) => {
      const inputs = i === 0 ? sizeOf(shape) : width;
      const degree = i + 1;
      const start = { deviation: Math.sqrt(2 / inputs) };
      const matrix = make(`W${degree}`, [width, inputs], start, { role: 'hidden', symbol: 'W', degree });
      const bias = make(`b${degree}`, [width], 0, { role: 'bias', symbol: 'b', degree });
      return (x: tf.Tensor) => tf.relu(tf.add(times(matrix, x), bias.read()));
    });
    const { head, bias } = declareHead(make, [units, width], { deviation: Math.sqrt(1 / width) });
    return (examples, { observe }) => {
      const features = hidden.reduce<tf.Tensor>((x, layer) => observe(layer(x)), flatten(examples));
      return tf.add(times(head, features), bias.read());
    };
  }
}
tf.serialization.registerClass(Perceptron);

/** Makes a {@link Perceptron} layer. */
export function mlp(config: PerceptronConfig): Perceptron {
  ensureLayerOptions('mlp', config, ['depth', 'width', 'units']);
  return new Perceptron(config);
}
