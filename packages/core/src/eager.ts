import * as tf from '@tensorflow/tfjs';
import type { NdArray } from './arrays.ts';
import type { Array64, Engine, ProductOptions, Program, Results, Step } from './engine.ts';
import { fromTensor, toTensor } from './tensors.ts';

function compile<In extends string, Out extends string>(step: Step<In, Out>): Program<In, Out> {
  const run = async (inputs: Record<In, NdArray>): Promise<Results<Out>> => {
    const outputs: Record<string, tf.Tensor> = tf.tidy(() => {
      const tensors = Object.entries<NdArray>(inputs).map(([name, array]) => [name, toTensor(array)]);
      const returned = Object.entries<tf.Tensor>(step(Object.fromEntries(tensors)));
      // Clones, because the step may return a variable or a tensor that its caller still owns.
      return Object.fromEntries(returned.map(([name, tensor]) => [name, tf.clone(tensor)]));
    });
    try {
      const read = Object.entries(outputs).map(async ([name, tensor]) => [name, await fromTensor(tensor)]);
      return Object.fromEntries(await Promise.all(read));
    } finally {
      tf.dispose(outputs);
    }
  };
  const runAll: Program<In, Out>['runAll'] = async (steps, onResult) => {
    const results: Results<Out>[] = [];
    for await (const inputs of steps) {
      results.push(await run(inputs));
      onResult?.(results[results.length - 1]);
    }
    return results;
  };
  return { run, runAll, dispose: async (): Promise<void> => {} };
}

async function matMul64(
  a: Array64,
  b: Array64,
  { transposeA, transposeB }: ProductOptions = {},
): Promise<Array64> {
  const { Matrix } = await import('ml-matrix');
  const operand = ({ data, shape }: Array64, transpose?: boolean): InstanceType<typeof Matrix> => {
    const matrix = Matrix.from1DArray(shape[0], shape[1], data);
    return transpose ? matrix.transpose() : matrix;
  };
  const product = operand(a, transposeA).mmul(operand(b, transposeB));
  return { data: Float64Array.from(product.to1DArray()), shape: [product.rows, product.columns] };
}

/** The default engine: it runs operations one by one on whichever TensorFlow.js backend is active. */
export const eager: Engine = {
  name: 'eager',
  get device(): string {
    // The name is unset until a backend has started.
    tf.backend();
    return `TensorFlow.js backend "${tf.getBackend()}"`;
  },
  compile,
  matMul64,
};
