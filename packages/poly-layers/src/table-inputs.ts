import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Forward, type LayerConfig, type MakeWeight, SeededLayer } from './layer.ts';

/** How one input is made of a column. With v for the column's value, u is (v − low)/range. */
export interface ColumnRule {
  /** The position of the column, from 0. */
  readonly column: number;
  /**
   * `scaled` gives u, and `bent` does so on [0, 1] and levels off beyond. `inside` is 1 where u is in [0, 1], `outside`
   * where it is not, and `missing` where v is NaN; each is 0 elsewhere.
   */
  readonly gives: 'scaled' | 'bent' | 'inside' | 'outside' | 'missing';
  /** The default is 0. */
  readonly low?: number;
  /** The default is 1. */
  readonly range?: number;
  /** What NaN stands for. The default is 0. */
  readonly fill?: number;
}

/** The settings of {@link TableInputs}. */
export interface TableInputsConfig extends LayerConfig {
  /** One for each output. */
  readonly rules: readonly ColumnRule[];
  /** A bent value stays within this distance of [0, 1]. */
  readonly margin: number;
}

/** Keeps an infinite value from giving ∞/∞. */
const HUGE = 1e30;

/**
 * From rows of a table [examples, columns], with NaN for an empty cell and a number for each category, to a model's
 * inputs [examples, rules]. It has no weights.
 */
export class TableInputs extends SeededLayer<TableInputsConfig> {
  static readonly className = 'PolynetTableInputs';
  protected override readonly usesSeed = false;

  override outputShapeFor(): number[] {
    return [this.config.rules.length];
  }

  protected override define(_make: MakeWeight, shape: number[]): Forward {
    const { rules, margin } = this.config;
    ensure(
      shape.length === 1 && rules.every(({ column }) => column >= 0 && column < shape[0]),
      `TableInputs: its rules name columns that examples of shape [${shape}] do not have`,
    );
    const each = (value: (rule: ColumnRule) => number | boolean): number[] =>
      rules.map((rule) => Number(value(rule)));
    const giving = (kind: ColumnRule['gives']): number[] => each(({ gives }) => gives === kind);
    return (rows) => {
      const cells = tf.gather(
        rows,
        tf.tensor1d(
          each(({ column }) => column),
          'int32',
        ),
        1,
      );
      const missing = tf.isNaN(cells);
      const values = tf.where(
        missing,
        each(({ fill = 0 }) => fill),
        cells,
      );
      const exact = tf.div(
        tf.sub(
          values,
          each(({ low = 0 }) => low),
        ),
        each(({ range = 1 }) => range),
      );
      const scaled = tf.clipByValue(exact, -HUGE, HUGE);
      const clipped = tf.clipByValue(scaled, 0, 1);
      const excess = tf.sub(scaled, clipped);
      const outside = tf.cast(tf.notEqual(excess, 0), 'float32');
      const results = {
        scaled,
        bent: tf.add(clipped, tf.div(excess, tf.add(1, tf.div(tf.abs(excess), margin)))),
        inside: tf.sub(1, outside),
        outside,
        missing: tf.cast(missing, 'float32'),
      };
      return Object.entries(results)
        .map(([kind, result]) => tf.mul(result, giving(kind as ColumnRule['gives'])))
        .reduce((sum, part) => tf.add(sum, part));
    };
  }
}
tf.serialization.registerClass(TableInputs);
