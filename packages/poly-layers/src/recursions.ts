// How each variant gets xₙ from xₙ₋₁ and hₙ = Uₙz. The papers' Bₙbₙ is Kₙkₙ here, since Bₙ is a low-rank factor.
import * as tf from '@tensorflow/tfjs';
import { type CallOptions, type Forward, type MakeWeight, times } from './layer.ts';
import type { Variant } from './names.ts';
import { normalization } from './normalization.ts';

/** What a recursion needs to declare the weights of one degree. */
export interface Parts {
  /** Declares a weight; the degree is added to its name. */
  readonly make: MakeWeight;
  readonly width: number;
  /** The length ω of kₙ. */
  readonly omega: number;
  readonly normalization: 'batch' | 'none';
  /** The deviation that Sₙ starts with. */
  readonly mixing: number;
}

/** One degree: xₙ from hₙ and xₙ₋₁, all of shape [examples, width]. */
export type Next = (h: tf.Tensor, x: tf.Tensor, mode: CallOptions) => tf.Tensor;

/** A variant. */
export interface Recursion {
  /** x₁ from h₁. Without it, x₁ is the input itself and there is no U₁. */
  readonly first?: (parts: Parts) => (h: tf.Tensor) => tf.Tensor;
  readonly next: (parts: Parts) => Next;
  /** The deviation of hₙ for n > 1 that keeps x_N of a moderate size, under the `scaled` start. */
  readonly spread: (degree: number) => number;
}

/** Kₙkₙ, of shape [1, width], which starts at ones. */
function offset({ make, width, omega }: Parts): () => tf.Tensor {
  const matrix = make('K', [width, omega], 1 / omega);
  const vector = make('k', [omega], 1);
  return () => times(matrix, tf.reshape(vector.read(), [1, omega]));
}

/** Φ(hₙ) * (Ψ(Sₙxₙ₋₁) + Kₙkₙ), where Φ and Ψ are normalisations or nothing. */
function nested(parts: Parts, normalized = false): Next {
  const { make, width, mixing } = parts;
  const mixer = make('S', [width, width], { deviation: mixing });
  const bias = offset(parts);
  const [phi, psi] = ['phi', 'psi'].map(
    (name): Forward => (normalized ? normalization(make, name, width) : (x) => x),
  );
  return (h, x, mode) => tf.mul(phi(h, mode), tf.add(psi(times(mixer, x), mode), bias()));
}

const plainFirst: Recursion['first'] = () => (h) => h;

const nestedFirst: Recursion['first'] = (parts) => {
  const bias = offset(parts);
  return (h) => tf.mul(h, bias());
};

/** With a skip connection the variances of all degrees compound, so they share one budget. */
const shared = (degree: number): number => 0.5 / Math.sqrt(degree);

/** The recursion of each variant (Chrysos et al., 2021 and 2023). */
export const RECURSIONS: Record<Variant, Recursion> = {
  ccp: { first: plainFirst, next: () => (h, x) => tf.mul(tf.add(h, 1), x), spread: shared },
  'ccp-no-skip': { first: plainFirst, next: () => (h, x) => tf.mul(h, x), spread: () => 0.7 },
  'ccp-bias': {
    first: plainFirst,
    next: ({ make, width }) => {
      const bias = make('b', [width], 1);
      return (h, x) => tf.mul(h, tf.add(x, bias.read()));
    },
    spread: shared,
  },
  ncp: { first: nestedFirst, next: nested, spread: shared },
  'ncp-skip': {
    first: nestedFirst,
    next: (parts) => {
      const product = nested(parts);
      const skip = parts.make('V', [parts.width, parts.width], { deviation: parts.mixing });
      return (h, x, mode) => tf.add(product(h, x, mode), times(skip, x));
    },
    spread: shared,
  },
  'r-poly': {
    next: (parts) => {
      const product = nested(parts, parts.normalization === 'batch');
      return (h, x, mode) => tf.add(product(h, x, mode), x);
    },
    spread: shared,
  },
};
