import {
  type Arithmetic,
  ensure,
  ensureInteger,
  ensureOneOf,
  keysOf,
  type LinearMap,
  type PolynomialLayer,
  sizeOf,
  type TracedRecursion,
} from '@polynet/core';
import { applyLowRank, dropoutMask, droppedDegrees, type RankDropout } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { basisScales } from './basis.ts';
import {
  type CallOptions,
  declareHead,
  ensureLayerOptions,
  type Fitting,
  type Forward,
  flatten,
  type LayerConfig,
  type MakeWeight,
  type PolynomialForward,
  SeededLayer,
  type Start,
  times,
} from './layer.ts';
import { INITS, type Init } from './names.ts';
import type { Normalization } from './normalization.ts';
import { DEFAULT_VARIANT } from './recursion/built-in.ts';
import { defineStep } from './recursion/step.ts';
import { type AnyRecursion, traceRecursion } from './recursion/trace.ts';

/** The settings of a {@link Polynomial} layer. */
export interface PolynomialConfig extends LayerConfig {
  /** A built-in recursion's name, or a recursion of your own. The default is `ccp`. */
  readonly variant?: AnyRecursion;
  /** The degree N of the polynomial. */
  readonly degree: number;
  /** The length of the output. */
  readonly units: number;
  /** The length w of the hidden state. The default is the number of inputs, which `r-poly` requires. */
  readonly width?: number;
  /** Holds each Uₙ as Bₙ·Aₙᵀ of this rank. With `dropout` alone, the rank is min(inputs, width). */
  readonly rank?: number;
  /** In place of `rank`: a fraction of min(inputs, width), above 0 and at most 1. The rank is at least 1. */
  readonly rankFraction?: number;
  readonly dropout?: RankDropout;
  /**
   * In place of a rank: holds each Uₙ as Bₙ·Pᵀ, where all degrees share P and it is not trained. This is its number of
   * columns, which `fitToInputs` sets to the leading principal components of the inputs. The default is no basis.
   */
  readonly basis?: number;
  /** The default is `scaled`. */
  readonly init?: Init;
  /** The length ω of the vector in the bias term of the nested variants. The default is 1. */
  readonly omega?: number;
  /** The normalisations Φ and Ψ of `r-poly`. The default is `batch`. */
  readonly normalization?: 'batch' | 'none';
}

/** The names of the settings of a {@link Polynomial} layer. */
export const POLYNOMIAL_OPTIONS = keysOf<Omit<PolynomialConfig, keyof LayerConfig>>({
  variant: true,
  degree: true,
  units: true,
  width: true,
  rank: true,
  rankFraction: true,
  dropout: true,
  init: true,
  omega: true,
  normalization: true,
  basis: true,
});

/** The standard deviation of U₁z under the `scaled` initialisation. */
const FIRST_SCALE = 0.5;

/** The arithmetic of the forward pass, on batches [examples, length] and on constants, which broadcast over them. */
const TENSORS: Arithmetic<tf.Tensor> = {
  constant: (values) => values,
  add: tf.add,
  subtract: tf.sub,
  multiply: tf.mul,
  linear({ matrix, bias }, value) {
    const product = tf.matMul(
      value.rank < 2 ? tf.reshape(value, [1, value.size]) : value,
      matrix,
      false,
      true,
    );
    return bias ? tf.add(product, bias) : product;
  },
};

/** Uₙ, whole or as factors. */
interface Projection {
  /** z ↦ Uₙz, or with a basis Pᵀz ↦ Uₙz, with rank dropout where the mode has it. */
  readonly forward: Forward;
  readonly read: () => LinearMap;
}

/** What the forward pass does differently from an evaluation in another arithmetic. */
interface Parts<Value> {
  readonly project: (projection: Projection, z: Value) => Value;
  readonly normalize: (normalization: Normalization, value: Value) => Value;
  readonly observe?: (state: Value) => Value;
}

/**
 * A polynomial of degree N in the input z, with no activation function: C·x_N + β, where each xₙ multiplies
 * xₙ₋₁ by Uₙz (Chrysos et al., "Deep Polynomial Neural Networks", 2021). It maps [examples, …] to
 * [examples, units], and flattens each example first.
 *
 * Its weights are `U1` … `UN` [width, inputs], or `A1` … [inputs, rank] and `B1` … [width, rank], or `P`
 * [inputs, basis] and `B1` … [width, basis]; those of the variant; `C` [units, width]; and `beta` [units].
 */
export class Polynomial extends SeededLayer<PolynomialConfig, PolynomialForward> implements PolynomialLayer {
  static readonly className = 'PolynetPolynomial';
  /** Its recursion, with one step for each degree. */
  readonly recursion: TracedRecursion;

  constructor(config: PolynomialConfig) {
    super(config);
    const { variant = DEFAULT_VARIANT, init = 'scaled', normalization = 'batch', dropout } = config;
    const { degree, units, width, rank, rankFraction, omega, basis } = config;
    ensureOneOf('polynomial: init', init, INITS);
    ensureOneOf('polynomial: normalization', normalization, ['batch', 'none']);
    for (const [name, value] of Object.entries({ degree, units }))
      ensureInteger(`polynomial: ${name}`, value);
    for (const [name, value] of Object.entries({ width, rank, omega, basis }))
      ensureInteger(`polynomial: ${name}`, value ?? 1);
    if (rankFraction !== undefined) {
      ensure(rank === undefined, 'polynomial: give either rank or rankFraction');
      ensure(
        rankFraction > 0 && rankFraction <= 1,
        `polynomial: rankFraction must be above 0 and at most 1, got ${rankFraction}`,
      );
    }
    ensure(
      basis === undefined || (rank === undefined && rankFraction === undefined && !dropout),
      'polynomial: a basis already limits the rank, so it takes no other rank and no rank dropout',
    );
    if (dropout) droppedDegrees(dropout, degree);
    this.recursion = traceRecursion(variant, degree, config);
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  /** The layer's settings as plain data, with a user's recursion traced. */
  override getConfig(): tf.serialization.ConfigDict {
    const config = super.getConfig();
    if (typeof this.config.variant === 'object') config.variant = structuredClone(this.recursion) as never;
    return config;
  }

  computeWith<Value>(arithmetic: Arithmetic<Value>, input: Value): Value {
    return this.computation.computeWith(arithmetic, input);
  }

  override fitting(): Fitting | undefined {
    if (this.config.basis === undefined) return undefined;
    return { weight: this.weight('P'), rowsOf: flatten, scalesOf: basisScales };
  }

  whyNotPolynomial(): string | undefined {
    const { dropout } = this.config;
    const random = dropout?.inEvaluation && dropout.keep < 1;
    return random ? 'its dropout stays on in evaluation, so its output is random' : undefined;
  }

  /** A matrix's initialisation. Under `scaled`, inputs of unit variance give outputs of standard deviation `scale`. */
  #start(outputs: number, inputs: number, scale: number): Start {
    return {
      deviation:
        this.config.init === 'xavier' ? Math.sqrt(2 / (inputs + outputs)) : scale / Math.sqrt(inputs),
    };
  }

  /** The rank of its factors, or nothing if each Uₙ is held whole. */
  #rank(fullRank: number): number | undefined {
    const { rank, rankFraction, dropout } = this.config;
    if (rankFraction !== undefined) return Math.max(1, Math.round(rankFraction * fullRank));
    return rank ?? (dropout && fullRank);
  }

  /** Declares P, if there is a basis. */
  #basis(make: MakeWeight, inputs: number): tf.LayerVariable | undefined {
    const { basis } = this.config;
    if (basis === undefined) return undefined;
    ensure(basis <= inputs, `polynomial: basis must be at most the ${inputs} inputs, got ${basis}`);
    return make('P', [inputs, basis], { deviation: 1 / Math.sqrt(inputs) }, { role: 'basis' });
  }

  /** Declares Uₙ. `basis` is P, if there is one. */
  #projection(
    make: MakeWeight,
    n: number,
    inputs: number,
    width: number,
    basis?: tf.LayerVariable,
  ): Projection {
    const { dropout, degree } = this.config;
    // With a skip connection the variances of all degrees compound, so by default they share one budget.
    const scale = n === 1 ? FIRST_SCALE : (this.recursion.initialScale ?? 0.5 / Math.sqrt(degree));
    const components = this.config.basis;
    if (components !== undefined) {
      const start = this.#start(width, components, scale);
      const b = make(`B${n}`, [width, components], start, { role: 'factor', symbol: 'B', degree: n });
      return { forward: (z) => times(b, z), read: () => ({ matrix: b.read(), rightFactor: basis?.read() }) };
    }
    const fullRank = Math.min(inputs, width);
    const rank = this.#rank(fullRank);
    if (rank === undefined) {
      const start = this.#start(width, inputs, scale);
      const u = make(`U${n}`, [width, inputs], start, { role: 'projection', symbol: 'U', degree: n });
      return { forward: (z) => times(u, z), read: () => ({ matrix: u.read() }) };
    }
    ensure(
      rank <= fullRank,
      `polynomial: rank must be at most ${fullRank} for ${inputs} inputs and width ${width}, got ${rank}`,
    );
    const factor = (symbol: string, rows: number, start: Start): tf.LayerVariable =>
      make(`${symbol}${n}`, [rows, rank], start, { role: 'factor', symbol, degree: n });
    const a = factor('A', inputs, this.#start(rank, inputs, Math.sqrt(scale)));
    const b = factor('B', width, this.#start(width, rank, Math.sqrt(scale)));
    const drops = dropout && droppedDegrees(dropout, degree).includes(n);
    const maskFor = (z: tf.Tensor, mode: CallOptions): tf.Tensor | undefined =>
      drops ? dropoutMask(dropout, z.shape[0], rank, mode) : undefined;
    return {
      forward: (z, mode) => applyLowRank({ a: a.read(), b: b.read() }, z, maskFor(z, mode)),
      read: () => ({ matrix: b.read(), rightFactor: a.read() }),
    };
  }

  protected override define(make: MakeWeight, shape: number[]): PolynomialForward {
    const inputs = sizeOf(shape);
    const { units, width = inputs } = this.config;
    const basis = this.#basis(make, inputs);
    const degrees = this.recursion.steps.map((step, i) => {
      const projects = step.operations.some(({ op }) => op === 'projection');
      return {
        projection: (projects && this.#projection(make, i + 1, inputs, width, basis)) as Projection,
        advance: defineStep(make, this.recursion.name, step, i + 1, { inputs, width }),
      };
    });
    const { head, bias } = declareHead(make, [units, width], this.#start(units, width, 1));

    const compute = <Value>(arithmetic: Arithmetic<Value>, z: Value, parts: Parts<Value>): Value => {
      const { project, normalize, observe = (state): Value => state } = parts;
      const states: Value[] = [];
      for (const { projection, advance } of degrees)
        states.push(
          observe(advance(arithmetic, { z, states, project: () => project(projection, z), normalize })),
        );
      return arithmetic.linear({ matrix: head.read(), bias: bias.read() }, states[states.length - 1]);
    };
    const forward: Forward = (examples, mode) => {
      const z = flatten(examples);
      const shared = basis ? tf.matMul(z, basis.read()) : z;
      return compute(TENSORS, z, {
        project: (projection) => projection.forward(shared, mode),
        normalize: (normalization, value) => normalization(value, mode),
        observe: mode.observe,
      });
    };
    const computeWith: PolynomialForward['computeWith'] = (arithmetic, input) =>
      compute(arithmetic, input, {
        project: (projection, z) => arithmetic.linear(projection.read(), z),
        normalize: (normalization, value) => normalization.computeWith(arithmetic, value),
      });
    return Object.assign(forward, { computeWith });
  }
}
tf.serialization.registerClass(Polynomial);

/**
 * Makes a {@link Polynomial} layer. Stack several for a product of polynomials, whose degree is the product of
 * theirs.
 *
 * @example
 * ```ts
 * import { polynomial } from '@polynet/poly-layers';
 * import * as tf from '@tensorflow/tfjs';
 *
 * const model = tf.sequential({ layers: [polynomial({ inputShape: [2], degree: 2, width: 8, units: 1 })] });
 * model.compile({ optimizer: tf.train.adam(0.05), loss: 'meanSquaredError' });
 * const corners = tf.tensor2d([[-1, -1], [-1, 1], [1, -1], [1, 1]]);
 * await model.fit(corners, tf.tensor2d([[0], [1], [1], [0]]), { epochs: 100, verbose: 0 }); // XOR
 * ```
 */
export function polynomial(config: PolynomialConfig): Polynomial {
  ensureLayerOptions('polynomial', config, POLYNOMIAL_OPTIONS);
  return new Polynomial(config);
}
