import { ensure } from '@polynet/core';
import { multiplyOut } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { EPSILON } from '../normalization.ts';
import { Polynomial } from '../polynomial.ts';
import { Standardize } from '../standardize.ts';

/** v ↦ matrix·v + offset. Without a matrix it is the identity, and without an offset zero. */
export interface AffineMap {
  /** Shape [outputs, inputs]. */
  readonly matrix?: tf.Tensor;
  /** Shape [outputs]. */
  readonly offset?: tf.Tensor;
}

/** One degree of any variant: xₙ = factor(z) * carry(xₙ₋₁) + skip(xₙ₋₁). Without a carry it is factor(z) alone. */
export interface DegreeStructure {
  readonly factor: AffineMap;
  readonly carry?: AffineMap;
  readonly skip?: AffineMap;
}

/** A model in evaluation mode as affine maps and products. In each block, x starts as that block's input z. */
export interface PolynomialStructure {
  /** Of the standardisation; they broadcast over an example. */
  readonly mean: tf.Tensor;
  readonly deviation: tf.Tensor;
  readonly blocks: readonly {
    readonly degrees: readonly DegreeStructure[];
    readonly head: Required<AffineMap>;
  }[];
}

function degreeOf(layer: Polynomial, n: number): DegreeStructure {
  const { variant = 'ccp', normalization = 'batch', rank, dropout } = layer.config;
  const read = (name: string, part = ''): tf.Tensor => layer.weight(`${name}${n}${part}`).read();
  const scaled = (matrix: tf.Tensor, gains: tf.Tensor): tf.Tensor => tf.mul(matrix, tf.expandDims(gains, 1));
  const normalized = (name: string, matrix: tf.Tensor): AffineMap => {
    if (variant !== 'r-poly' || normalization === 'none') return { matrix };
    const gains = tf.mul(read(name, '.gain'), tf.rsqrt(tf.add(read(name, '.variance'), EPSILON)));
    return {
      matrix: scaled(matrix, gains),
      offset: tf.sub(read(name, '.shift'), tf.mul(read(name, '.mean'), gains)),
    };
  };
  const u = rank || dropout ? multiplyOut({ a: read('A'), b: read('B') }) : read('U');
  if (variant.startsWith('ccp')) {
    if (n === 1) return { factor: { matrix: u } };
    // 1 + Uₙz as one factor has a tighter range than its two terms.
    return {
      factor: { matrix: u, offset: variant === 'ccp' ? tf.ones([u.shape[0]]) : undefined },
      carry: { offset: variant === 'ccp-bias' ? read('b') : undefined },
    };
  }
  const bias = tf.sum(tf.mul(read('K'), read('k')), 1);
  if (n === 1) return { factor: { matrix: scaled(u, bias) } };
  const mixer = normalized('psi', read('S'));
  const skip = variant === 'r-poly' ? {} : variant === 'ncp-skip' ? { matrix: read('V') } : undefined;
  return { factor: normalized('phi', u), carry: { ...mixer, offset: tf.add(mixer.offset ?? 0, bias) }, skip };
}

/** Why `model` is not a fully connected polynomial in evaluation mode, or nothing if it is one. */
export function whyNotPolynomial(model: tf.LayersModel): string | undefined {
  const layers = model.layers.filter((layer) => layer.getClassName() !== 'InputLayer');
  const other = layers.find(
    (layer, i) => !(layer instanceof Polynomial || (i === 0 && layer instanceof Standardize)),
  );
  if (other)
    return `its layer ${other.name} (${other.getClassName().replace('Polynet', '')}) is not a fully connected polynomial`;
  const blocks = layers.filter((layer) => layer instanceof Polynomial);
  if (blocks.some(({ config: { dropout } }) => dropout?.inEvaluation && dropout.keep < 1))
    return 'its dropout stays on in evaluation, so its output is random';
  return blocks.length === 0 ? 'it has no polynomial layer' : undefined;
}

/** The structure of a fully connected polynomial, for bounding it. It is differentiable in the weights; use it in `tf.tidy`. */
export function structureOf(model: tf.LayersModel): PolynomialStructure {
  const reason = whyNotPolynomial(model);
  ensure(!reason, `This model cannot be bounded: ${reason}`);
  const { mean = [0], deviation = [1] } =
    model.layers.find((layer) => layer instanceof Standardize)?.config ?? {};
  const blocks = model.layers
    .filter((layer) => layer instanceof Polynomial)
    .map((layer) => ({
      degrees: Array.from({ length: layer.config.degree }, (_, i) => i + 1)
        .filter((n) => n > 1 || layer.config.variant !== 'r-poly')
        .map((n) => degreeOf(layer, n)),
      head: { matrix: layer.weight('C').read(), offset: layer.weight('beta').read() },
    }));
  return { mean: tf.tensor([...mean]), deviation: tf.tensor([...deviation]), blocks };
}
