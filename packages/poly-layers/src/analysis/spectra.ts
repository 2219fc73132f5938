import { type NdArray, weightsOf } from '@polynet/core';
import {
  type EngineOption,
  effectiveRank,
  productSingularValues,
  singularValues,
} from '@polynet/tensor-decomposition';
import type * as tf from '@tensorflow/tfjs';

/** The singular values of one matrix of a model. */
export interface MatrixSpectrum {
  /** Such as `block1/U3` or, for a product of factors, `block1/BA3`. */
  readonly name: string;
  /** `U`, or `A`, `B` and their product `BA`; `W` for a ReLU network. */
  readonly kind: string;
  readonly shape: readonly number[];
  /** Falling. */
  readonly values: number[];
  readonly effectiveRank: number;
}

/** The names among `weights` of one of `kinds`, such as `U` for `block1/U3`, each with a way to name its kin. */
export function matricesOf(
  weights: Record<string, NdArray>,
  kinds: string,
): { name: string; kind: string; kin: (kind: string) => string }[] {
  return Object.keys(weights).flatMap((name) => {
    const [, layer, kind, degree] = new RegExp(`^(.*/)([${kinds}])(\\d+)$`).exec(name) ?? [];
    return kind ? { name, kind, kin: (other: string) => `${layer}${other}${degree}` } : [];
  });
}

/** The spectrum of the matrix that multiplies the input at each degree, and of its factors if it has them. */
export async function spectraOf(
  model: tf.LayersModel,
  options: EngineOption & { onProgress?: (share: number) => void } = {},
): Promise<MatrixSpectrum[]> {
  const weights = await weightsOf(model);
  const matrices = matricesOf(weights, 'UABW');
  const spectra: MatrixSpectrum[] = [];
  const add = (name: string, kind: string, shape: readonly number[], values: Float64Array): void => {
    spectra.push({ name, kind, shape, values: [...values], effectiveRank: effectiveRank(values) });
  };
  for (const [i, { name, kind, kin }] of matrices.entries()) {
    add(name, kind, weights[name].shape, await singularValues(weights[name], options));
    if (kind === 'B') {
      const [b, a] = [weights[name], weights[kin('A')]];
      add(kin('BA'), 'BA', [b.shape[0], a.shape[0]], await productSingularValues(b, a, options));
    }
    options.onProgress?.((i + 1) / matrices.length);
  }
  return spectra;
}
