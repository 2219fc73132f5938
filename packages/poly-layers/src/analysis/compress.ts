import { type Array64, eager, ensure, ensureInteger, type NdArray } from '@polynet/core';
import {
  type EngineOption,
  rankForEnergy,
  singularValues,
  truncatedSvd,
} from '@polynet/tensor-decomposition';
import { type ModelConfig, modelNameOf, plannedWeightsOf } from '../model.ts';
import { groupProjections } from '../roles.ts';

/** How far to compress: give one of `rank` and `energy`. */
export interface CompressOptions extends EngineOption {
  /** The rank of every matrix. One whose full rank is lower keeps that. */
  readonly rank?: number;
  /** Takes the least rank at which every matrix keeps this share (above 0, at most 1) of its squared singular values. */
  readonly energy?: number;
}

/** A model with explicit rank, as `buildModel` takes it. */
export interface Compressed {
  /** A block whose full rank is below `rank` has a rank of its own. */
  readonly config: ModelConfig & { readonly rank: number };
  readonly weights: Record<string, NdArray>;
  /** The least share of its energy that any matrix kept, from 0 to 1. */
  readonly energy: number;
}

function widen({ data, shape }: NdArray): Array64 {
  return { data: new Float64Array(data), shape };
}

/**
 * Replaces each Uₙ, or each product of factors, by its best approximation Bₙ·Aₙᵀ of a lower rank. The result has
 * no rank dropout and no basis, since its components are new ones.
 */
export async function compressModel(
  config: ModelConfig,
  weights: Readonly<Record<string, NdArray>>,
  options: CompressOptions,
): Promise<Compressed> {
  const { energy, engine = eager } = options;
  ensure(
    (options.rank === undefined) !== (energy === undefined),
    'Compression needs either a rank or a share of energy',
  );
  const matrices = groupProjections(plannedWeightsOf(config)).map(({ u, a, b }) => {
    const parts = u ? [u] : [b, a];
    for (const { name } of parts)
      ensure(weights[name], `Compression needs the weight ${name}, which is missing`);
    const [left, right] = parts.map(({ name }) => weights[name]);
    const whole = (): Array64 | Promise<Array64> =>
      right ? engine.matMul64(widen(left), widen(right), { transposeB: true }) : widen(left);
    return { ...parts[0], parts, whole, fullRank: Math.min(...left.shape) };
  });
  ensure(matrices.length > 0, `This ${modelNameOf(config)} model has no matrices Uₙ to compress`);

  let rank = options.rank ?? 1;
  ensureInteger('The rank', rank, 1, Math.max(...matrices.map(({ fullRank }) => fullRank)));
  for (const { whole, fullRank } of energy === undefined ? [] : matrices) {
    const needed = rankForEnergy(await singularValues(await whole(), options), energy as number);
    rank = Math.max(rank, Math.min(needed, fullRank));
  }
  const compressed = { ...weights };
  const ranks = new Map<number, number>();
  let kept = 1;
  for (const { parts, whole, fullRank, layer, block, degree } of matrices) {
    const own = Math.min(rank, fullRank);
    ranks.set(block, own);
    const full = await whole();
    const { u, s, v } = await truncatedSvd(full, own, options);
    // Both factors get the root of the singular values, which keeps further training balanced.
    const scaled = ({ data, shape }: Array64): NdArray => ({
      data: Float32Array.from(data, (value, i) => value * Math.sqrt(s[i % own])),
      shape,
    });
    for (const { name } of parts) delete compressed[name];
    compressed[`${layer}/A${degree}`] = scaled(v);
    compressed[`${layer}/B${degree}`] = scaled(u);
    const [part, total] = [s, full.data].map((values) =>
      values.reduce((sum, value) => sum + value * value, 0),
    );
    if (total > 0) kept = Math.min(kept, part / total);
  }
  const { rankFraction: _, basis: _basis, ...rest } = config;
  const degree =
    typeof config.degree === 'object'
      ? config.degree.map(({ rank: _, ...block }, i) => {
          const own = ranks.get(i + 1) ?? rank;
          return own < rank ? { ...block, rank: own } : block;
        })
      : config.degree;
  return { config: { ...rest, degree, rank, dropout: undefined }, weights: compressed, energy: kept };
}
