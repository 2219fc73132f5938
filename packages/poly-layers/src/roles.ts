import { allLayers, namedWeights } from '@polynet/core';
import { multiplyOut } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { type DeclaredWeight, type LayerConfig, SeededLayer } from './layer.ts';

/** What a weight is for, and where it is in its model. */
export interface PlacedWeight extends Pick<DeclaredWeight, 'role' | 'symbol' | 'degree'> {
  /** The full name, such as `block1/U2`, as `weightsOf` gives it. */
  readonly name: string;
  /** The name of its layer, such as `block1`. */
  readonly layer: string;
  /** Which of this package's layers with weights it belongs to, from 1. */
  readonly block: number;
}

/** A weight of a model, with its role. */
export interface WeightRole extends PlacedWeight {
  readonly weight: tf.LayerVariable;
}

/** The role of each weight of this package's layers in `model`, nested models included, in the order of the layers. */
export function rolesOf(model: tf.LayersModel): WeightRole[] {
  const names = new Map([...namedWeights(model)].map(([name, weight]) => [weight, name]));
  const layers = allLayers(model).filter(
    (layer): layer is SeededLayer<LayerConfig> => layer instanceof SeededLayer && layer.declared.length > 0,
  );
  return layers.flatMap((layer, i) =>
    layer.declared.map(({ name, role, symbol, degree }) => {
      const weight = layer.weight(name);
      return {
        name: names.get(weight) as string,
        weight,
        layer: layer.name,
        role,
        symbol,
        block: i + 1,
        degree,
      };
    }),
  );
}

/** The head C and its bias β of the last block, whose shapes depend on the number of outputs. */
export function headOf(model: tf.LayersModel): WeightRole[] {
  return rolesOf(model)
    .filter(({ role }) => role === 'head' || role === 'head-bias')
    .slice(-2);
}

/** The weights that hold one Uₙ: the matrix itself, or its factors in B·Aᵀ, where A may be a shared basis. */
export type Projection<Weight> =
  | { readonly u: Weight; readonly a?: undefined; readonly b?: undefined }
  | { readonly u?: undefined; readonly a: Weight; readonly b: Weight };

/** Those of `weights` that hold each Uₙ, block by block and degree by degree. */
export function groupProjections<Weight extends PlacedWeight>(
  weights: readonly Weight[],
): Projection<Weight>[] {
  const held = weights.filter(({ role }) => role === 'projection' || role === 'factor');
  // A layer declares B straight after A.
  return held.flatMap((weight, i): Projection<Weight>[] => {
    if (weight.role === 'projection') return [{ u: weight }];
    const basis = weights.find(({ role, block }) => role === 'basis' && block === weight.block);
    if (basis) return [{ a: basis, b: weight }];
    return weight.symbol === 'A' ? [{ a: weight, b: held[i + 1] }] : [];
  });
}

/**
 * Every Uₙ [width, inputs] of `model`, block by block and degree by degree, with factors multiplied out. They are
 * differentiable in the weights; call it in `tf.tidy` or in a training step.
 *
 * @example
 * ```ts
 * import { buildModel, projectionsOf } from '@polynet/poly-layers';
 * import * as tf from '@tensorflow/tfjs';
 *
 * const model = buildModel({ inputShape: [8], classes: 2, degree: 3, width: 4, rank: 2 });
 * const errors = projectionsOf(model).map((u) => tf.sub(tf.matMul(u, u, false, true), tf.eye(u.shape[0])));
 * const orthogonality = tf.addN(errors.map((error) => tf.sum(tf.square(error))));
 * ```
 */
export function projectionsOf(model: tf.LayersModel): tf.Tensor2D[] {
  return groupProjections(rolesOf(model)).map(({ u, a, b }) =>
    u ? (tf.clone(u.weight.read()) as tf.Tensor2D) : multiplyOut({ a: a.weight.read(), b: b.weight.read() }),
  );
}
