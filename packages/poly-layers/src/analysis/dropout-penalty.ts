import { ensure, layerChainOf } from '@polynet/core';
import { dropoutPenalty, droppedDegrees, type PenaltyForm, type RankDropout } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { flatten } from '../layer.ts';
import { Polynomial } from '../polynomial.ts';
import { RECURSIONS } from '../recursion/built-in.ts';
import { traceRecursion } from '../recursion/trace.ts';
import { Standardize } from '../standardize.ts';

/** The polynomial of a model that is one factorised CCP, after standardisation at most; otherwise nothing. */
export function factorizedCcpOf(model: tf.LayersModel): Polynomial | undefined {
  const layers = layerChainOf(model);
  const [layer, ...others] = layers.slice(Number(layers[0] instanceof Standardize));
  if (!(layer instanceof Polynomial) || layer.constructor !== Polynomial || others.length > 0)
    return undefined;
  // The penalty is derived for these sums and products, under whatever name.
  const { steps } = traceRecursion(RECURSIONS.ccp, layer.config.degree);
  const same = JSON.stringify(layer.recursion.steps) === JSON.stringify(steps);
  return same && layer.declared.some(({ role, symbol }) => role === 'factor' && symbol === 'A')
    ? layer
    : undefined;
}

/** What `dropout` would add, in expectation, to the summed squared error of a factorised CCP on `inputs` [examples, …]; shape [examples]. */
export function dropoutPenaltyOf(
  model: tf.LayersModel,
  inputs: tf.Tensor,
  dropout: RankDropout,
  form: PenaltyForm,
): tf.Tensor {
  const layer = factorizedCcpOf(model);
  ensure(layer, "Dropout's penalty is known only for one ccp block with a rank");
  const read = (name: string): tf.Tensor => layer.weight(name).read();
  const dropped = droppedDegrees(dropout, layer.config.degree);
  const degrees = Array.from({ length: layer.config.degree }, (_, i) => ({
    a: read(`A${i + 1}`),
    b: read(`B${i + 1}`),
    keep: dropped.includes(i + 1) ? dropout.keep : 1,
  }));
  const standardize = layerChainOf(model).find((each) => each instanceof Standardize);
  return tf.tidy(() =>
    dropoutPenalty(degrees, read('C'), flatten((standardize?.apply(inputs) as tf.Tensor) ?? inputs), form),
  );
}
