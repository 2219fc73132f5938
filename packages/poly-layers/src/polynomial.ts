import { ensure, ensureInteger, ensureOneOf, sizeOf } from '@polynet/core';
import { applyLowRank, dropoutMask, droppedDegrees, type RankDropout } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import {
  type CallOptions,
  type Forward,
  flatten,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
  type Start,
  times,
} from './layer.ts';
import { INITS, type Init, VARIANTS, type Variant } from './names.ts';
import { type Parts, RECURSIONS } from './recursions.ts';

/** The settings of a {@link Polynomial} layer. */
export interface PolynomialConfig extends LayerConfig {
  /** The default is `ccp`. */
  readonly variant?: Variant;
  /** The degree N of the polynomial. */
  readonly degree: number;
  /** The length of the output. */
  readonly units: number;
  /** The length w of the hidden state. The default is the number of inputs, which `r-poly` requires. */
  readonly width?: number;
  /** Holds each Uₙ as Bₙ·Aₙᵀ of this rank. With `dropout` alone, the rank is min(inputs, width). */
  readonly rank?: number;
  readonly dropout?: RankDropout;
  /** The default is `scaled`. */
  readonly init?: Init;
  /** The length ω of the vector in the bias term of the nested variants. The default is 1. */
  readonly omega?: number;
  /** The normalisations Φ and Ψ of `r-poly`. The default is `batch`. */
  readonly normalization?: 'batch' | 'none';
}

/** The deviation of U₁z under the `scaled` start. */
const FIRST_SPREAD = 0.5;

/**
 * A polynomial of degree N in the input z, with no activation function: C·x_N + β, where each xₙ multiplies
 * xₙ₋₁ by Uₙz (Chrysos et al., "Deep Polynomial Neural Networks", 2021). It maps [examples, …] to
 * [examples, units], and flattens each example first.
 *
 * Its weights are `U1` … `UN` [width, inputs], or `A1` … [inputs, rank] and `B1` … [width, rank]; those of the
 * variant; `C` [units, width]; and `beta` [units].
 */
export class Polynomial extends SeededLayer<PolynomialConfig> {
  static readonly className = 'PolynetPolynomial';

  constructor(config: PolynomialConfig) {
    super(config);
    const {
      variant = 'ccp',
      init = 'scaled',
      normalization = 'batch',
      degree,
      units,
      width,
      rank,
      omega,
      dropout,
    } = config;
    ensureOneOf('polynomial: variant', variant, VARIANTS);
    ensureOneOf('polynomial: init', init, INITS);
    ensureOneOf('polynomial: normalization', normalization, ['batch', 'none']);
    for (const [name, value] of Object.entries({ degree, units }))
      ensureInteger(`polynomial: ${name}`, value);
    for (const [name, value] of Object.entries({ width, rank, omega }))
      ensureInteger(`polynomial: ${name}`, value ?? 1);
    if (dropout) droppedDegrees(dropout, degree);
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  /** How a matrix starts. Under `scaled` it turns inputs of unit variance into outputs of deviation `spread`. */
  #start(outputs: number, inputs: number, spread: number): Start {
    return {
      deviation:
        this.config.init === 'xavier' ? Math.sqrt(2 / (inputs + outputs)) : spread / Math.sqrt(inputs),
    };
  }

  /** Declares Uₙ, whole or as factors, and returns z ↦ Uₙz. */
  #projection(make: MakeWeight, n: number, inputs: number, width: number, spread: number): Forward {
    const { dropout, degree } = this.config;
    const fullRank = Math.min(inputs, width);
    const rank = this.config.rank ?? (dropout && fullRank);
    if (rank === undefined) {
      const u = make('U', [width, inputs], this.#start(width, inputs, spread));
      return (z) => times(u, z);
    }
    ensure(
      rank <= fullRank,
      `polynomial: rank must be at most ${fullRank} for ${inputs} inputs and width ${width}, got ${rank}`,
    );
    const a = make('A', [inputs, rank], this.#start(rank, inputs, Math.sqrt(spread)));
    const b = make('B', [width, rank], this.#start(width, rank, Math.sqrt(spread)));
    const drops = dropout && droppedDegrees(dropout, degree).includes(n);
    return (z, mode) =>
      applyLowRank(
        { a: a.read(), b: b.read() },
        z,
        drops ? dropoutMask(dropout, z.shape[0], rank, mode) : undefined,
      );
  }

  protected override define(make: MakeWeight, shape: number[]): Forward {
    const inputs = sizeOf(shape);
    const {
      variant = 'ccp',
      degree,
      units,
      width = inputs,
      omega = 1,
      normalization = 'batch',
    } = this.config;
    const { first, next, spread } = RECURSIONS[variant];
    ensure(
      first || width === inputs,
      `polynomial: ${variant} needs a width equal to its ${inputs} inputs, got ${width}`,
    );

    const degrees = Array.from({ length: degree }, (_, i) => {
      const makeOwn: MakeWeight = (name, ...rest) => make(name.replace(/^\w+/, `$&${i + 1}`), ...rest);
      const parts: Parts = { make: makeOwn, width, omega, normalization, mixing: 1 / Math.sqrt(width) };
      if (i === 0 && !first) return (z: tf.Tensor) => z;
      const project = this.#projection(
        makeOwn,
        i + 1,
        inputs,
        width,
        i === 0 ? FIRST_SPREAD : spread(degree),
      );
      const combine = i === 0 && first ? first(parts) : next(parts);
      return (z: tf.Tensor, x: tf.Tensor, mode: CallOptions) => combine(project(z, mode), x, mode);
    });
    const head = make('C', [units, width], this.#start(units, width, 1));
    const bias = make('beta', [units], 0);

    return (examples, mode) => {
      const z = flatten(examples);
      const { observe, inputAt = (): tf.Tensor => z } = mode;
      const x = degrees.reduce<tf.Tensor>(
        (state, advance, i) => observe(advance(inputAt(i + 1), state, mode)),
        z,
      );
      return tf.add(times(head, x), bias.read());
    };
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
  return new Polynomial(config);
}
