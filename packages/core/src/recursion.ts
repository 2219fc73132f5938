/** A vector in a {@link Recursion}, one for each example. All operations are elementwise. */
export interface Term {
  /** The sum with `other`. */
  plus(other: Term | number): Term;
  /** This term less `other`. */
  minus(other: Term | number): Term;
  /** The elementwise product with `other`. */
  times(other: Term | number): Term;
}

/** How one of a recursion's own weights is initialised. Give at most one of the two. */
export interface WeightOptions {
  /** The value of every entry. */
  readonly value?: number;
  /** The standard deviation of normal entries of mean 0. */
  readonly deviation?: number;
}

/**
 * What degree n of a {@link Recursion} is made from. A weight's name is ASCII letters, other than `U`, `A` and `B`. Each
 * degree has its own weights, so `matrix('S')` at degree 2 is the layer's weight `S2`.
 */
export interface RecursionStep {
  /** The degree, from 1. */
  readonly n: number;
  /** The layer's input, flattened. Combining it with a state needs a width equal to the number of inputs. */
  readonly z: Term;
  /** The projection hₙ = Uₙz, of length width. Rank and rank dropout apply to it. */
  readonly h: Term;
  /** The previous state xₙ₋₁, of length width. At degree 1 it is z. */
  readonly x: Term;
  /** All earlier states, x₁ to xₙ₋₁. */
  readonly states: readonly Term[];
  /** The layer's setting of that name. The default is 1. */
  readonly omega: number;
  /** The layer's setting of that name. The default is `batch`. */
  readonly normalization: 'batch' | 'none';
  /** A number as a term. */
  constant(value: number): Term;
  /** A trained vector. By default it starts at 0, and its `length` is the width; a length of 1 makes a scalar. */
  vector(name: string, options?: WeightOptions & { readonly length?: number }): Term;
  /** Multiplication by a trained matrix [width, the term's length], of standard deviation 1/√length by default. */
  matrix(name: string, options?: WeightOptions): (term: Term) => Term;
  /** Batch normalisation, for one term. In evaluation it is a product and two sums. */
  batchNorm(name: string): (term: Term) => Term;
}

/**
 * How a polynomial layer gets each state xₙ, in sums and products. Its forward pass, its certificates and its
 * expansion all follow from this description.
 *
 * @example
 * ```ts
 * import { buildModel } from '@polynet/poly-layers';
 *
 * const model = buildModel({
 *   model: { name: 'chebyshev', next: ({ h, x, states }) => h.times(x).times(2).minus(states.at(-2) ?? 1) },
 *   inputShape: [4],
 *   classes: 3,
 *   degree: 5,
 * });
 * ```
 */
export interface Recursion {
  readonly name: string;
  /** x₁. The default is h₁. */
  readonly first?: (step: RecursionStep) => Term;
  /** xₙ for n > 1. */
  readonly next: (step: RecursionStep) => Term;
  /** The standard deviation of hₙ for n > 1 under the `scaled` initialisation. The default is 0.5/√N at degree N. */
  readonly initialScale?: number;
}

/** One of a traced step's own weights. */
export interface TracedWeight extends WeightOptions {
  readonly kind: 'vector' | 'matrix' | 'batch-norm';
  readonly name: string;
  /** Of a vector. The default is the width. */
  readonly length?: number;
}

/** One operation of a traced step. `left`, `right` and `to` are the positions of earlier operations. */
export type TracedOperation =
  | { readonly op: 'input' | 'projection' }
  | { readonly op: 'state'; readonly degree: number }
  | { readonly op: 'constant'; readonly value: number }
  | { readonly op: 'vector'; readonly name: string }
  | { readonly op: 'apply'; readonly name: string; readonly to: number }
  | { readonly op: 'add' | 'subtract' | 'multiply'; readonly left: number; readonly right: number };

/** One degree of a {@link TracedRecursion}. Its state is the result of its last operation. */
export interface TracedStep {
  readonly weights: readonly TracedWeight[];
  readonly operations: readonly TracedOperation[];
}

/** A {@link Recursion} as JSON data, up to some degree. This is what a saved model holds, so it loads without code. */
export interface TracedRecursion extends Pick<Recursion, 'name' | 'initialScale'> {
  /** One for each degree, from 1. */
  readonly steps: readonly TracedStep[];
}
