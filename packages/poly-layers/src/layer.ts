import { ensure, Random, sizeOf } from '@polynet/core';
import { elasticNet, type Mode } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';

/** A weight's starting values: a constant, normal numbers of mean 0, numbers uniform on ±`bound`, or identity matrices. */
export type Start = number | { readonly deviation: number } | { readonly bound: number } | 'identity';

/** The starting values of a weight of `shape`. */
export function startingValues(start: Start, shape: readonly number[], random: Random): Float32Array {
  const [values, side] = [new Float32Array(sizeOf(shape)), shape[shape.length - 1]];
  if (typeof start === 'number') return values.fill(start);
  if (start === 'identity') return values.map((_, i) => Number(i % side === Math.floor(i / side) % side));
  return 'bound' in start
    ? random.fillUniform(values, -start.bound, start.bound)
    : random.fillNormal(values, start.deviation);
}

/** Declares a weight of a layer. Its name is unique within the layer. A filter `uses` its weights at many places. */
export type MakeWeight = (
  name: string,
  shape: number[],
  start: Start,
  options?: { trainable?: boolean; uses?: number },
) => tf.LayerVariable;

/** The size of a layer or a model, and its work on one example. */
export interface Cost {
  /** Trainable values. */
  readonly parameters: number;
  /** In its matrix products and convolutions. */
  readonly multiplyAdds: number;
  /** Roughly, the values that those put out. */
  readonly states: number;
}

/** Whether a weight is a matrix or a filter, as opposed to a bias, a gain or a running value. */
function isMatrix(shape: readonly number[], start: Start): boolean {
  return typeof start === 'object' && shape.length > 1;
}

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
  outputShapeFor(shape: number[]): number[] {
    return shape;
  }

  /** The size and the work that the layer would have for examples of this shape. Nothing is allocated. */
  costFor(shape: number[]): Cost {
    const cost = { parameters: 0, multiplyAdds: 0, states: 0 };
    this.define((_name, own, start, { trainable = true, uses = 1 } = {}) => {
      if (trainable) cost.parameters += sizeOf(own);
      if (isMatrix(own, start)) {
        cost.multiplyAdds += uses * sizeOf(own);
        cost.states += uses * (own.length === 2 ? Math.min(...own) : own[own.length - 1]);
      }
      return undefined as never;
    }, shape);
    return cost;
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
    const make: MakeWeight = (name, shape, start, { trainable = true } = {}) => {
      const apply = (): tf.Tensor =>
        tf.tensor(startingValues(start, shape, new Random(seed, 'weights', name)), shape);
      const weight = this.addWeight(
        name,
        shape,
        'float32',
        { apply } as unknown as Initializer,
        undefined,
        trainable,
      );
      if ((l1 || l2) && isMatrix(shape, start)) this.addLoss(() => penalty(weight.read()));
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
