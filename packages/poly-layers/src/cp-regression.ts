import { ensureInteger } from '@polynet/core';
import { applyLowRank, type ComponentDropout, checkDropout, dropoutMask } from '@polynet/regularizers';
import { khatriRao } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import {
  declareHead,
  type Forward,
  flatten,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
} from './layer.ts';

/** The settings of a {@link CpRegression} layer. */
export interface CpRegressionConfig extends LayerConfig {
  /** The number of components of the weight tensor. */
  readonly rank: number;
  /** The length of the output. */
  readonly units: number;
  /** Tensor dropout (Kolbeinsson et al., 2021): rank dropout on the components. */
  readonly dropout?: ComponentDropout;
}

/**
 * A tensor regression layer (Kossaifi et al., 2020): ⟨X, W⟩ + β, where the weight tensor W [I₁, …, I_K, units] is
 * held in CP form. It maps [examples, I₁, …, I_K] to [examples, units]. Its weights are `F1` … `FK` [Iₖ, rank],
 * `C` [units, rank] and `beta` [units].
 */
export class CpRegression extends SeededLayer<CpRegressionConfig> {
  static readonly className = 'PolynetCpRegression';

  constructor(config: CpRegressionConfig) {
    super(config);
    ensureInteger('cpRegression: rank', config.rank);
    ensureInteger('cpRegression: units', config.units);
    if (config.dropout) checkDropout(config.dropout);
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  protected override define(make: MakeWeight, shape: number[]): Forward {
    const { rank, units, dropout } = this.config;
    const factors = shape.map((length, mode) =>
      make(
        `F${mode + 1}`,
        [length, rank],
        { deviation: 1 / Math.sqrt(length) },
        { role: 'cp-factor', symbol: 'F' },
      ),
    );
    const { head, bias } = declareHead(make, [units, rank], { deviation: 1 / Math.sqrt(rank) });
    return (examples, mode) => {
      const weight = { a: khatriRao(factors.map((factor) => factor.read())), b: head.read() };
      const mask = dropout && dropoutMask(dropout, examples.shape[0], rank, mode);
      return tf.add(applyLowRank(weight, flatten(examples), mask), bias.read());
    };
  }
}
tf.serialization.registerClass(CpRegression);

/** Makes a {@link CpRegression} layer. */
export function cpRegression(config: CpRegressionConfig): CpRegression {
  return new CpRegression(config);
}
