import { fromTensor, type OnProgress } from '@polynet/core';
import {
  type EngineOption,
  effectiveRank,
  productSingularValues,
  singularValues,
} from '@polynet/tensor-decomposition';
import type * as tf from '@tensorflow/tfjs';
import { groupProjections, rolesOf, type WeightRole } from '../roles.ts';

/** The singular values of one matrix of a model. */
export interface MatrixSpectrum {
  /** Such as `block1/U3` or, for a product of factors, `block1/BA3`; with a basis, `block1/BP3`. */
  readonly name: string;
  /** `U`, or `A`, `B` and their product `BA`, in which A may be a basis; `W` for a ReLU network. */
  readonly kind: string;
  readonly shape: readonly number[];
  /** Falling. */
  readonly values: number[];
  readonly effectiveRank: number;
}

/** The spectrum of the matrix that multiplies the input at each degree, and of its factors if it has them. */
export async function spectraOf(
  model: tf.LayersModel,
  options: EngineOption & { onProgress?: OnProgress } = {},
): Promise<MatrixSpectrum[]> {
  const roles = rolesOf(model);
  const matrices = roles.filter(({ role }) => ['projection', 'factor', 'hidden'].includes(role));
  const partners = new Map(groupProjections(roles).map(({ a, b }) => [b, a]));
  const read = ({ weight }: WeightRole): ReturnType<typeof fromTensor> => fromTensor(weight.read());
  const spectra: MatrixSpectrum[] = [];
  const add = (name: string, kind: string, shape: readonly number[], values: Float64Array): void => {
    spectra.push({ name, kind, shape, values: [...values], effectiveRank: effectiveRank(values) });
  };
  for (const [i, matrix] of matrices.entries()) {
    const values = await read(matrix);
    add(matrix.name, matrix.symbol, values.shape, await singularValues(values, options));
    const partner = partners.get(matrix);
    if (partner) {
      const a = await read(partner);
      const own = `${matrix.layer}/B${partner.symbol}${matrix.degree}`;
      // Nested models can repeat a name, and then their weights' names have a suffix.
      const name = own + matrix.name.slice(matrix.weight.originalName.length);
      add(name, 'BA', [values.shape[0], a.shape[0]], await productSingularValues(values, a, options));
    }
    options.onProgress?.({ share: (i + 1) / matrices.length });
  }
  return spectra;
}
