import {
  ensure,
  ensureKeys,
  ensureNonNegative,
  keysOf,
  type PolynomialLayer,
  Random,
  sizeOf,
} from '@polynet/core';
import { elasticNet, type Mode } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { freeSeed, noteSeed } from './seeds.ts';

/**
 * A weight's starting values: a constant, normal numbers of mean 0, numbers uniform on ±`bound`, or identity matrices.
 * With `identityThen`, the first outputs of a filter [height, width, inputs, outputs] copy its inputs.
 */
export type Start =
  | number
  | { readonly deviation: number }
  | { readonly bound: number }
  | { readonly identityThen: Start }
  | 'identity';

/** The starting values of a weight of `shape`. */
export function startingValues(start: Start, shape: readonly number[], random: Random): Float32Array {
  const [values, side] = [new Float32Array(sizeOf(shape)), shape[shape.length - 1]];
  if (typeof start === 'number') return values.fill(start);
  if (start === 'identity') return values.map((_, i) => Number(i % side === Math.floor(i / side) % side));
  if ('identityThen' in start) {
    const [height, width, inputs] = shape;
    const centre = (Math.floor(height / 2) * width + Math.floor(width / 2)) * inputs;
    return startingValues(start.identityThen, shape, random).map((value, i) =>
      i % side < inputs ? Number(Math.floor(i / side) === centre + (i % side)) : value,
    );
  }
  return 'bound' in start
    ? random.fillUniform(values, -start.bound, start.bound)
    : random.fillNormal(values, start.deviation);
}

/**
 * What a weight is for.
 *
 * - `projection`: a matrix Uₙ. `factor`: Aₙ or Bₙ, in its place.
 * - `mixing`: a recursion's own matrix, such as Sₙ and Vₙ.
 * - `head` and `head-bias`: the C and β that end a block.
 * - `hidden`: a matrix of a ReLU network. `filter`: of a convolution. `cp-factor`: of a CP regression.
 * - `bias`: a vector or a shift, or a matrix that multiplies only those, such as Kₙ. `gain`: a scale.
 * - `basis`: principal components of the inputs, which `fitToInputs` sets and which are not trained.
 * - `statistic`: a running value of a normalisation, which is not trained.
 */
export type Role = (typeof MATRIX_ROLES)[number] | 'head-bias' | 'bias' | 'gain' | 'basis' | 'statistic';

/** The weights that multiply the examples, and that penalties apply to. */
const MATRIX_ROLES = ['projection', 'factor', 'mixing', 'head', 'hidden', 'filter', 'cp-factor'] as const;

function isMatrix(role: Role): boolean {
  return (MATRIX_ROLES as readonly Role[]).includes(role);
}

function isTrained(role: Role): boolean {
  return role !== 'statistic' && role !== 'basis';
}

/** How a layer's weight […, components] is made from the principal components of what the layer takes. */
export interface Fitting {
  readonly weight: tf.LayerVariable;
  /** The vectors [rows, length] whose components they are, from the layer's inputs [examples, …]. */
  rowsOf(inputs: tf.Tensor): tf.Tensor;
  /** The length to give each component, from the mean square of the rows along it. */
  scalesOf(moments: Float64Array): Float64Array;
}

/** A weight as its layer declares it. */
export interface DeclaredWeight {
  /** Unique within the layer, such as `U2`. */
  readonly name: string;
  readonly shape: number[];
  readonly role: Role;
  /** Its letter in the equations, such as `U`. The default is its name. */
  readonly symbol: string;
  /** The degree, or the hidden layer, that it belongs to, from 1. */
  readonly degree?: number;
  /** The number of places at which a filter is applied to one example. The default is 1. */
  readonly uses?: number;
}

/** Declares a weight of a layer. */
export type MakeWeight = (
  name: string,
  shape: number[],
  start: Start,
  options: Pick<DeclaredWeight, 'role'> & Partial<Pick<DeclaredWeight, 'symbol' | 'degree' | 'uses'>>,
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

/** What a layer's `apply` takes after its inputs. A model passes these on to each of its layers. */
export interface CallOptions extends Mode {
  /** Called with each hidden state [examples, width] in turn; its result replaces that state. */
  readonly observe: (state: tf.Tensor) => tf.Tensor;
}

/** A layer's computation on inputs [examples, …]. */
export type Forward = (inputs: tf.Tensor, mode: CallOptions) => tf.Tensor;

/** The computation of a polynomial layer, which can also be done in another arithmetic. */
export type PolynomialForward = Forward & Pick<PolynomialLayer, 'computeWith'>;

/** What every layer of this package takes. */
export interface LayerConfig {
  readonly name?: string;
  /** The shape of one example. Only the first layer of a model needs it. */
  readonly inputShape?: number[];
  readonly trainable?: boolean;
  /** The initial weights, in the order of the layer's `getWeights()`. The default is seeded random ones. */
  readonly weights?: tf.Tensor[];
  /**
   * Fixes the initial weights and the dropout masks. The default is 0 for the first layer of a network, and for each
   * later one a seed that the layers on the same input do not have yet.
   */
  readonly seed?: number;
  /** The strength of an L1 penalty on the layer's matrices. */
  readonly l1?: number;
  /** The strength of an L2 penalty on the layer's matrices. */
  readonly l2?: number;
}

/** Throws unless each setting of `config` is one of `own`, or one that every layer takes. */
export function ensureLayerOptions(what: string, config: LayerConfig, own: readonly string[]): void {
  const common = keysOf<LayerConfig>({
    name: true,
    inputShape: true,
    trainable: true,
    weights: true,
    seed: true,
    l1: true,
    l2: true,
  });
  ensureKeys(what, config, [...own, ...common, 'batchInputShape', 'batchSize', 'dtype']);
}

type Initializer = Parameters<tf.layers.Layer['addWeight']>[3];

/**
 * The base of this package's layers: seeded weights, penalties and a complete config for saving.
 * `apply(inputs, { training, random })` takes the stream for masks; without one the layer uses its own.
 */
export abstract class SeededLayer<
  Config extends LayerConfig,
  Computation extends Forward = Forward,
> extends tf.layers.Layer {
  /** What the layer was made with, less any `weights`. */
  readonly config: Config;
  /** Its weights, once it is built. */
  readonly declared: DeclaredWeight[] = [];
  /** Whether its weights or its outputs depend on its seed. */
  protected readonly usesSeed: boolean = true;
  #seed: number;
  readonly #masks: Random;
  readonly #named = new Map<string, tf.LayerVariable>();
  #computation?: Computation;

  constructor(config: Config) {
    super(config);
    const { weights: _, ...settings } = config;
    for (const name of ['l1', 'l2'] as const) ensureNonNegative(`${this.name}: ${name}`, config[name] ?? 0);
    this.config = settings as Config;
    this.#seed = config.seed ?? 0;
    this.#masks = new Random(this.#seed, 'masks');
  }

  /** Whether its random weights come from a default seed, which a layer that was built apart from it may share. */
  get unseeded(): boolean {
    return this.usesSeed && this.config.seed === undefined && !this.initialWeights;
  }

  /** Declares the weights for examples of this shape, and returns the computation. */
  protected abstract define(make: MakeWeight, shape: number[]): Computation;

  /** What `define` returned as the layer was built. */
  protected get computation(): Computation {
    ensure(this.#computation, () => `${this.name} has no weights yet: put it in a model, or apply it`);
    return this.#computation;
  }

  /** The shape of one output, given that of one example. */
  outputShapeFor(shape: number[]): number[] {
    return shape;
  }

  /** How to set its weight of the role `basis`, if it has one. */
  fitting(): Fitting | undefined {
    return undefined;
  }

  /** The weights that the layer would have for examples of this shape. Nothing is allocated. */
  weightsFor(shape: number[]): DeclaredWeight[] {
    const weights: DeclaredWeight[] = [];
    this.define((name, own, _start, options) => {
      weights.push({ name, shape: own, symbol: name, ...options });
      return undefined as never;
    }, shape);
    return weights;
  }

  /** The weight with this name, such as `U1`. */
  weight(name: string): tf.LayerVariable {
    const weight = this.#named.get(name);
    ensure(weight, () => `${this.name} has no weight ${name}; it has ${[...this.#named.keys()].join(', ')}`);
    return weight;
  }

  override apply(
    inputs: Parameters<tf.layers.Layer['apply']>[0],
    kwargs?: Parameters<tf.layers.Layer['apply']>[1],
  ): ReturnType<tf.layers.Layer['apply']> {
    if (this.built || !this.usesSeed) return super.apply(inputs, kwargs);
    const [input] = [inputs].flat();
    this.#seed = this.config.seed ?? freeSeed(input);
    this.#masks.restart(this.#seed, 'masks');
    const outputs = super.apply(inputs, kwargs);
    noteSeed(this.#seed, input, [outputs].flat()[0]);
    return outputs;
  }

  override build(inputShape: tf.Shape | tf.Shape[]): void {
    const { l1, l2 } = this.config;
    const penalty = elasticNet({ l1, l2 });
    const make: MakeWeight = (name, shape, start, options) => {
      const apply = (): tf.Tensor =>
        tf.tensor(startingValues(start, shape, new Random(this.#seed, 'weights', name)), shape);
      const weight = this.addWeight(
        name,
        shape,
        'float32',
        { apply } as unknown as Initializer,
        undefined,
        isTrained(options.role),
      );
      if ((l1 || l2) && isMatrix(options.role)) this.addLoss(() => penalty(weight.read()));
      this.#named.set(name, weight);
      this.declared.push({ name, shape, symbol: name, ...options });
      return weight;
    };
    this.#computation = this.define(make, inputShape.slice(1) as number[]);
    this.built = true;
  }

  override call(inputs: tf.Tensor | tf.Tensor[], kwargs: Partial<CallOptions> = {}): tf.Tensor {
    const { training = false, random = this.#masks, observe = (state): tf.Tensor => state } = kwargs;
    return tf.tidy(() => this.computation([inputs].flat()[0], { training, random, observe }));
  }

  override computeOutputShape(inputShape: tf.Shape | tf.Shape[]): tf.Shape {
    return [inputShape[0] as number | null, ...this.outputShapeFor(inputShape.slice(1) as number[])];
  }

  override getConfig(): tf.serialization.ConfigDict {
    // The round trip drops undefined values, which TensorFlow.js would save as null.
    return { ...JSON.parse(JSON.stringify(this.config)), ...super.getConfig() };
  }
}

/** The size of a layer or a model with these weights, and its work on one example. */
export function costOfWeights(weights: readonly DeclaredWeight[]): Cost {
  const cost = { parameters: 0, multiplyAdds: 0, states: 0 };
  for (const { shape, role, uses = 1 } of weights) {
    if (isTrained(role)) cost.parameters += sizeOf(shape);
    if (!isMatrix(role) && role !== 'basis') continue;
    cost.multiplyAdds += uses * sizeOf(shape);
    cost.states += uses * (shape.length === 2 ? Math.min(...shape) : shape[shape.length - 1]);
  }
  return cost;
}

/** Declares the head C [units, width] and its bias β [units]. */
export function declareHead(
  make: MakeWeight,
  shape: [units: number, width: number],
  start: Start,
  biasStart: Start = 0,
): { head: tf.LayerVariable; bias: tf.LayerVariable } {
  return {
    head: make('C', shape, start, { role: 'head' }),
    bias: make('beta', [shape[0]], biasStart, { role: 'head-bias' }),
  };
}

/** W·x for each row x of `rows` [examples, columns], where `weight` is [outputs, columns]. */
export function times(weight: tf.LayerVariable, rows: tf.Tensor): tf.Tensor {
  return tf.matMul(rows, weight.read(), false, true);
}

/** Each example of `inputs` [examples, …] as one row. */
export function flatten(inputs: tf.Tensor): tf.Tensor2D {
  return tf.reshape(inputs, [inputs.shape[0], sizeOf(inputs.shape.slice(1))]);
}
