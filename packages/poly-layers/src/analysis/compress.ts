import { type Array64, eager, ensure, ensureInteger, type NdArray } from '@polynet/core';
import {
  type EngineOption,
  rankForEnergy,
  singularValues,
  truncatedSvd,
} from '@polynet/tensor-decomposition';
import type { ModelConfig } from '../model.ts';
import { matricesOf } from './spectra.ts';

/** How far to compress: give one of `rank` and `energy`. */
export interface CompressOptions extends EngineOption {
  readonly rank?: number;
  /** Takes the least rank at which every matrix keeps this share (above 0, at most 1) of its squared singular values. */
  readonly energy?: number;
}

/** A model with explicit rank, as `buildModel` takes it. */
export interface Compressed {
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
 * no rank dropout, since its components are new ones.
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
  const matrices = matricesOf(weights, 'UB');
  ensure(matrices.length > 0, `This ${config.model ?? 'ccp'} model has no matrices Uₙ to compress`);
  const whole = ({ name, kind, kin }: (typeof matrices)[number]): Array64 | Promise<Array64> =>
    kind === 'U'
      ? widen(weights[name])
      : engine.matMul64(widen(weights[name]), widen(weights[kin('A')]), { transposeB: true });
  const most = Math.min(...matrices.flatMap(({ name }) => weights[name].shape));

  let rank = options.rank ?? 1;
  ensureInteger('The rank', rank, 1, most);
  for (const matrix of energy === undefined ? [] : matrices) {
    rank = Math.min(
      most,
      Math.max(rank, rankForEnergy(await singularValues(await whole(matrix), options), energy as number)),
    );
  }
  const compressed = { ...weights };
  let kept = 1;
  for (const matrix of matrices) {
    const full = await whole(matrix);
    const { u, s, v } = await truncatedSvd(full, rank, options);
    // Both factors get the root of the singular values, which keeps further training balanced.
    const scaled = ({ data, shape }: Array64): NdArray => ({
      data: Float32Array.from(data, (value, i) => value * Math.sqrt(s[i % rank])),
      shape,
    });
    delete compressed[matrix.name];
    compressed[matrix.kin('A')] = scaled(v);
    compressed[matrix.kin('B')] = scaled(u);
    const [part, total] = [s, full.data].map((values) =>
      values.reduce((sum, value) => sum + value * value, 0),
    );
    if (total > 0) kept = Math.min(kept, part / total);
  }
  return { config: { ...config, rank, dropout: undefined }, weights: compressed, energy: kept };
}
