// Weights that are measured on the training inputs, and not trained.
import {
  type Array64,
  type Batch,
  type Engine,
  eager,
  ensure,
  layerChainOf,
  Random,
  sizeOf,
  toInputs,
  toTensor,
  type Values,
  withProgram,
} from '@polynet/core';
import { type EngineOption, type Svd, truncatedSvd } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import { SeededLayer } from './layer.ts';

/** Rounds of randomised subspace iteration, and the directions that it carries beyond those wanted (Halko et al., 2011). */
const ROUNDS = 4;
const SPARE_DIRECTIONS = 8;
/** The most input values in one call of the engine. */
const VALUES_PER_CALL = 2 ** 20;

/** The leading eigenvectors `u` and eigenvalues `s`, `count` or more, of the mean of r·rᵀ over rows r of `length` values. */
function principalComponents(
  { data, shape: [examples, ...shape] }: Batch['inputs'],
  rowsOf: (examples: tf.Tensor) => tf.Tensor,
  [length, count]: readonly number[],
  engine: Engine,
): Promise<Svd> {
  const carried = Math.min(length, count + SPARE_DIRECTIONS);
  const size = sizeOf(shape);
  const perCall = Math.ceil(examples / Math.ceil((examples * size) / VALUES_PER_CALL));
  const step = ({ x, q }: Record<'x' | 'q', tf.Tensor>): { product: tf.Tensor } => {
    const rows = rowsOf(x);
    const share = x.shape[0] / examples / rows.shape[0];
    return { product: tf.mul(tf.matMul(rows, tf.matMul(rows, q), true), share) };
  };
  return withProgram(engine, step, async (program) => {
    const improve = async (directions: Float32Array): Promise<Svd> => {
      const q = { data: directions, shape: [length, carried] };
      const total: Array64 = { data: new Float64Array(directions.length), shape: q.shape };
      for (let start = 0; start < examples; start += perCall) {
        const end = Math.min(examples, start + perCall);
        const x = { data: data.subarray(start * size, end * size), shape: [end - start, ...shape] };
        const { product } = await program.run({ x, q });
        for (let i = 0; i < total.data.length; i++) total.data[i] += product.data[i];
      }
      return truncatedSvd(total, carried, { engine });
    };
    let found = await improve(
      new Random(0, 'principal components').fillNormal(new Float32Array(length * carried), 1),
    );
    // Once the directions are orthonormal and span everything, one more round is exact.
    const rounds = carried === length ? 2 : ROUNDS;
    for (let round = 1; round < rounds; round++) found = await improve(new Float32Array(found.u.data));
    return found;
  });
}

/**
 * Sets the weights that come from the principal components of the training `inputs` [examples, …], which are a polynomial's
 * `basis`, and the stem of a `square-net`. Call it once, before training; a few thousand examples are enough. Until
 * then those weights are random. Any other model is left as it is.
 */
export async function fitToInputs(
  model: tf.LayersModel,
  inputs: Values,
  { engine = eager }: EngineOption = {},
): Promise<void> {
  const examples = toInputs('fitToInputs: inputs', inputs, {
    shape: model.inputs[0].shape.slice(1) as number[],
  });
  ensure(examples.shape[0] > 0, 'fitToInputs needs at least one example');
  const layers = layerChainOf(model);
  for (const [at, layer] of layers.entries()) {
    const fitting = layer instanceof SeededLayer ? layer.fitting() : undefined;
    if (!fitting) continue;
    const shape = fitting.weight.shape as number[];
    const count = shape[shape.length - 1];
    const rowsOf = (x: tf.Tensor): tf.Tensor =>
      fitting.rowsOf(layers.slice(0, at).reduce((value, earlier) => earlier.apply(value) as tf.Tensor, x));
    const { u, s } = await principalComponents(examples, rowsOf, [sizeOf(shape) / count, count], engine);
    const scales = fitting.scalesOf(s.subarray(0, count));
    const data = new Float32Array(sizeOf(shape)).map(
      (_, i) => u.data[Math.floor(i / count) * s.length + (i % count)] * scales[i % count],
    );
    tf.tidy(() => void fitting.weight.write(toTensor({ data, shape })));
  }
}
