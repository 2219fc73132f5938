import { ensure, Random, sizeOf } from '@polynet/core';
import { elasticNet, type Mode } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';

/** A weight's starting values: a constant, or normal numbers of mean 0. */
export type Start = number | { readonly deviation: number };

/** Declares a weight of a layer. Its name is unique within the layer. */
export type MakeWeight = (
  name: string,
  shape: number[],
  start: Start,
  trainable?: boolean,
) => tf.LayerVariable;

/** What a layer's `apply` takes after its inputs. A model passes these on to each of its layers. */
export interface CallOptions extends Mode {
  /** Called with each hidden state [examples, width] in turn; its result replaces that state. */
  readonly observe: (state: tf.Tensor) => tf.Tensor;
  /** Gives each degree (from 1) of a polynomial its own input [examples, inputs]. */
  readonly inputAt?: (degree: number) => tf.Tensor;
}

/** A layer's computation on inputs [examples, …]. */
export type Forward = (inputs: tf.Tensor, mode: CallOptions) => tf.Tensor;

/** What every layer of this package takes. */
export interface LayerConfig {
  readonly name?: string;
  /** The shape of one example. Only the first layer of a model needs it. */
  readonly inputShape?: number[];
  readonly trainable?: boolean;
  /** Fixes the starting weights and the dropout masks. The default is 0; give each layer of a model its own. */
  readonly seed?: number;
  /** The strength of an L1 penalty on the layer's matrices. */
  readonly l1?: number;
  /** The strength of an L2 penalty on the layer's matrices. */
  readonly l2?: number;
}

type Initializer = Parameters<tf.layers.Layer['addWeight']>[3];

/**
 * The base of this package's layers: seeded weights, penalties and a complete config for saving.
 * `apply(inputs, { training, random })` takes the stream for masks; without one the layer uses its own.
 */
export abstract class SeededLayer<Config extends LayerConfig> extends tf.layers.Layer {
  /** What the layer was made with. */
  readonly config: Config;
  readonly #masks: Random;
  readonly #named = new Map<string, tf.LayerVariable>();
  #forward?: Forward;

  constructor(config: Config) {
    super(config);
    this.config = config;
    this.#masks = new Random(config.seed ?? 0, 'masks');
  }

  /** Declares the weights for examples of this shape, and returns the computation. */
  protected abstract define(make: MakeWeight, shape: number[]): Forward;

  /** The shape of one output, given that of one example. */
  abstract outputShapeFor(shape: number[]): number[];

  /** How many trainable values the layer would have for examples of this shape. Nothing is allocated. */
  countTrainable(shape: number[]): number {
    let count = 0;
    this.define((_name, weightShape, _start, trainable = true) => {
      if (trainable) count += sizeOf(weightShape);
      return undefined as never;
    }, shape);
    return count;
  }

  /** The weight with this name, such as `U1`. */
  weight(name: string): tf.LayerVariable {
    const weight = this.#named.get(name);
    ensure(weight, () => `${this.name} has no weight ${name}; it has ${[...this.#named.keys()].join(', ')}`);
    return weight;
  }

  override build(inputShape: tf.Shape | tf.Shape[]): void {
    const { seed = 0, l1, l2 } = this.config;
    const penalty = elasticNet({ l1, l2 });
    const make: MakeWeight = (name, shape, start, trainable = true) => {
      const apply = (): tf.Tensor => {
        const values = new Float32Array(sizeOf(shape));
        if (typeof start === 'number') values.fill(start);
        else new Random(seed, 'weights', name).fillNormal(values, start.deviation);
        return tf.tensor(values, shape);
      };
      const weight = this.addWeight(
        name,
        shape,
        'float32',
        { apply } as unknown as Initializer,
        undefined,
        trainable,
      );
      if ((l1 || l2) && trainable && typeof start !== 'number') this.addLoss(() => penalty(weight.read()));
      this.#named.set(name, weight);
      return weight;
    };
    this.#forward = this.define(make, inputShape.slice(1) as number[]);
    this.built = true;
  }

  override call(inputs: tf.Tensor | tf.Tensor[], kwargs: Partial<CallOptions> = {}): tf.Tensor {
    const { training = false, random = this.#masks, observe = (state): tf.Tensor => state, inputAt } = kwargs;
    const mode = { training, random, observe, inputAt };
    return tf.tidy(() => (this.#forward as Forward)([inputs].flat()[0], mode));
  }

  override computeOutputShape(inputShape: tf.Shape | tf.Shape[]): tf.Shape {
    return [inputShape[0] as number | null, ...this.outputShapeFor(inputShape.slice(1) as number[])];
  }

  override getConfig(): tf.serialization.ConfigDict {
    // The round trip drops undefined values, which TensorFlow.js would save as null.
    return { ...JSON.parse(JSON.stringify(this.config)), ...super.getConfig() };
  }
}

/** W·x for each row x of `rows` [examples, columns], where `weight` is [outputs, columns]. */
export function times(weight: tf.LayerVariable, rows: tf.Tensor): tf.Tensor {
  return tf.matMul(rows, weight.read(), false, true);
}

/** Each example of `inputs` [examples, …] as one row. */
export function flatten(inputs: tf.Tensor): tf.Tensor2D {
  return tf.reshape(inputs, [inputs.shape[0], sizeOf(inputs.shape.slice(1))]);
}
