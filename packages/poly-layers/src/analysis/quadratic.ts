import {
  eager,
  ensure,
  ensureInteger,
  layerChainOf,
  type NdArray,
  type OnProgress,
  sizeOf,
  takeRows,
  vector,
  withProgram,
} from '@polynet/core';
import { type EngineOption, symmetricEigen } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import { ConvNet } from '../conv/conv-net.ts';
import { SquareNet } from '../conv/square-net.ts';
import { Perceptron } from '../perceptron.ts';
import { Standardize } from '../standardize.ts';

/** The strongest directions of one class's quadratic term zᵀQz. */
export interface EigenImages {
  /** Eigenvalues of Q by falling magnitude. A positive one raises the class's logit along its image. */
  readonly values: number[];
  /** Their eigenvectors, of length 1: shape [values, …the model's input shape]. */
  readonly images: NdArray<Float32Array>;
}

/** Rows of a Hessian in one call of the engine. */
const ROWS_PER_CALL = 256;

/**
 * For each class, the `count` leading eigenvectors of its logit's quadratic term, as images. The polynomial is taken
 * in the pixels' distance from the mean that the model subtracts, or from black if it does not standardise.
 */
export async function quadraticEigenImages(
  model: tf.LayersModel,
  { count = 4, engine = eager, onProgress }: EngineOption & { count?: number; onProgress?: OnProgress } = {},
): Promise<EigenImages[]> {
  const polynomial = (layer: tf.layers.Layer): boolean =>
    !(layer instanceof Perceptron || layer instanceof ConvNet || layer instanceof SquareNet);
  ensure(
    layerChainOf(model).every(polynomial),
    'Only a fully connected polynomial has its quadratic term drawn',
  );
  const shape = model.inputs[0].shape.slice(1) as number[];
  const [size, classes] = [sizeOf(shape), model.outputs[0].shape[1] as number];
  ensureInteger('quadraticEigenImages: count', count, 1, size);
  const centre = layerChainOf(model).find((layer) => layer instanceof Standardize)?.config.mean ?? [0];

  // Q is half the Hessian. Each example of a batch yields one row of it.
  const step = ({ rows, chosen }: Record<string, tf.Tensor>): { half: tf.Tensor } => {
    const chosenRows = tf.equal(tf.expandDims(rows, 1), tf.range(0, size, 1, 'int32'));
    const directions = tf.reshape(tf.mul(tf.cast(chosenRows, 'float32'), 0.5), [-1, ...shape]);
    const logit = (x: tf.Tensor): tf.Tensor => tf.sum(tf.mul(model.apply(x) as tf.Tensor, chosen));
    const slope = (x: tf.Tensor): tf.Tensor => tf.sum(tf.mul(tf.grad(logit)(x), directions));
    const points = tf.add(tf.zerosLike(directions), [...centre]);
    // The term in x keeps the gradient defined for a model of degree 1.
    return { half: tf.grad((x) => tf.add(slope(x), tf.mul(tf.sum(x), 0)))(points) };
  };
  return withProgram(engine, step, async (program) => {
    const found: EigenImages[] = [];
    for (let label = 0; label < classes; label++) {
      const quadratic = new Float32Array(size * size);
      const chosen = vector(new Float32Array(classes).fill(1, label, label + 1));
      for (let start = 0; start < size; start += ROWS_PER_CALL) {
        const rows = vector(
          Int32Array.from({ length: Math.min(ROWS_PER_CALL, size - start) }, (_, i) => start + i),
        );
        quadratic.set((await program.run({ rows, chosen })).half.data, start * size);
      }
      // Where the term is all but zero, rounding is all that is left of it, and is not symmetric.
      const symmetric = new Float64Array(size * size);
      for (let i = 0; i < size; i++)
        for (let j = 0; j < size; j++)
          symmetric[i * size + j] = (quadratic[i * size + j] + quadratic[j * size + i]) / 2;
      const { values, vectors } = await symmetricEigen({ data: symmetric, shape: [size, size] });
      const strongest = [...values.keys()]
        .sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]))
        .slice(0, count);
      const rising = strongest.toSorted((a, b) => a - b);
      const images = { data: new Float32Array(vectors(rising).data), shape: [count, ...shape] };
      found.push({
        values: strongest.map((at) => values[at]),
        images: takeRows(
          images,
          strongest.map((at) => rising.indexOf(at)),
        ),
      });
      onProgress?.({ share: (label + 1) / classes });
    }
    return found;
  });
}
