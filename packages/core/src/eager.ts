import * as tf from '@tensorflow/tfjs';
import type { NdArray } from './arrays.ts';
import { withCorrections } from './corrections/corrections.ts';
import type { Array64, Engine, ProductOptions, Program, Results, Step } from './engine.ts';
import { fromTensor, toTensor } from './tensors.ts';

/** Each reading makes the host wait for a GPU, so the outputs of this many steps are read together. */
const STEPS_PER_READING = 8;

type Outputs = Record<string, tf.Tensor>;

function launch(step: Step<string, string>, inputs: Record<string, NdArray>): Outputs {
  return tf.tidy(() => {
    // A tensor shares its array, which the caller may refill while a variable or an unread output still holds it.
    const tensors = Object.entries(inputs).map(([name, { data, shape }]) => [
      name,
      toTensor({ data: data instanceof Uint8Array ? data : data.slice(), shape }),
    ]);
    const returned = Object.entries<tf.Tensor>(withCorrections(() => step(Object.fromEntries(tensors))));
    // Clones, because the step may return a variable or a tensor that its caller still owns.
    return Object.fromEntries(returned.map(([name, tensor]) => [name, tf.clone(tensor)]));
  });
}

/** Reads each output of all of `steps` at once, and frees them. */
async function read(steps: Outputs[]): Promise<Results<string>[]> {
  const results = steps.map((): Results<string> => ({}));
  try {
    for (const name of Object.keys(steps[0] ?? {})) {
      const parts = steps.map((outputs) => outputs[name]);
      const joined = tf.tidy(() =>
        parts.length > 1 ? tf.concat(parts.map((part) => tf.reshape(part, [-1]))) : tf.clone(parts[0]),
      );
      const { data } = await fromTensor(joined).finally(() => joined.dispose());
      let end = 0;
      for (const [i, { shape, size }] of parts.entries()) {
        results[i][name] = { data: data.subarray(end, end + size), shape };
        end += size;
      }
    }
    return results;
  } finally {
    tf.dispose(steps);
  }
}

function compile(step: Step<string, string>): Program<string, string> {
  const runAll: Program<string, string>['runAll'] = async (steps, onResult) => {
    const [results, unread]: [Results<string>[], Outputs[]] = [[], []];
    const catchUp = async (): Promise<void> => {
      for (const result of await read(unread.splice(0))) {
        results.push(result);
        onResult?.(result);
      }
    };
    try {
      for await (const inputs of steps)
        if (unread.push(launch(step, inputs)) === STEPS_PER_READING) await catchUp();
      await catchUp();
      return results;
    } finally {
      tf.dispose(unread);
    }
  };
  return {
    run: async (inputs) => (await runAll([inputs]))[0],
    runAll,
    dispose: async (): Promise<void> => {},
  };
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
  compile: compile as Engine['compile'],
  matMul64,
};
