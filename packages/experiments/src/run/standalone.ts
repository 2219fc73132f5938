// The model of a run for use outside PolyNet: it takes a table's columns as the user has them.
import {
  describeInputs,
  inputCount,
  isPlain,
  numberRows,
  TAIL_MARGIN,
  type TableRow,
} from '@polynet/datasets';
import { type ColumnRule, TableInputs } from '@polynet/poly-layers';
import type { DataSummary, RunRecord } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import type { Weights } from './model.ts';
import { modelOf } from './stored-model.ts';
import { inOwnUnitsSpec } from './units.ts';

/** How each input comes from the features, which are given less their `offsets`, with each level as its position. */
function rulesOf(data: DataSummary, offsets: readonly number[] = []): ColumnRule[] {
  const inputs = describeInputs(data) ?? [];
  let start = 0;
  return (data.preparation?.features ?? []).flatMap((feature, column) => {
    const own = inputs.slice(start, start + inputCount(feature));
    start += own.length;
    return own.map((input, i): ColumnRule => {
      if ('levels' in feature) {
        const { levels } = feature;
        const fill = levels.indexOf(null);
        return input.kind === 'other'
          ? { column, fill, gives: 'outside', low: -0.5, range: levels.length }
          : { column, fill, gives: 'inside', low: i + 0.5 };
      }
      if (input.kind !== 'number') return { column, gives: 'missing' };
      const offset = offsets[column] ?? 0;
      const { low, range, tails } = input;
      return {
        column,
        gives: tails ? 'bent' : 'scaled',
        low: low - offset,
        range,
        fill: feature.fill - offset,
      };
    });
  });
}

/** The model of a stored run for features in their own units, less their `offsets`. */
export async function standaloneModel(
  record: RunRecord,
  weights: Weights,
  offsets?: readonly number[],
): Promise<tf.Sequential> {
  const { data } = record;
  if (isPlain(data.preparation)) return modelOf(record, weights, inOwnUnitsSpec(record, offsets));
  const model = await modelOf(record, weights);
  const inputShape = [data.preparation?.features?.length ?? 0];
  const first = new TableInputs({
    name: 'table',
    inputShape,
    rules: rulesOf(data, offsets),
    margin: TAIL_MARGIN,
  });
  const whole = tf.sequential({ name: model.name, layers: [first, ...model.layers] });
  // Layers count the models that use them, so this leaves their weights to the new one.
  model.dispose();
  return whole;
}

/** `rows` as a tensor [rows, features] for the model of a run on `data`. The `offsets` go before the rounding to float32. */
export function tensorOfRows(
  data: DataSummary,
  rows: readonly TableRow[],
  offsets: readonly number[] = [],
): tf.Tensor2D {
  const {
    data: values,
    shape: [count, width],
  } = numberRows(data, rows);
  return tf.tensor2d(
    Float32Array.from(values, (value, i) => value - (offsets[i % width] ?? 0)),
    [count, width],
  );
}
