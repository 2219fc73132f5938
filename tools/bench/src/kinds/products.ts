import { type Engine, Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Precision, USUAL_PACE, type Workload, type Workloads } from '../workload.ts';

const SIZE = 2048;
const shape = [SIZE, SIZE];

function single(engine: Engine): () => unknown {
  const a = { data: new Random(0).fillUniform(new Float32Array(SIZE ** 2)), shape };
  const program = engine.compile(({ x }) => ({ y: tf.matMul(x, x) }));
  return () => program.run({ x: a });
}

function double(engine: Engine): () => unknown {
  const a = { data: new Random(0).fillUniform(new Float64Array(SIZE ** 2)), shape };
  return () => engine.matMul64(a, a);
}

function product(precision: Precision, workOn: (engine: Engine) => () => unknown): Workload {
  return {
    peers: { names: ['pytorch', 'jax', 'numpy'], kind: 'product', settings: { size: SIZE, precision } },
    flops: { count: 2 * SIZE ** 3, precision },
    pace: { ...USUAL_PACE, seconds: 1 },
    library: (engine) => ({ work: workOn(engine), units: 1 }),
  };
}

/** The square of a large matrix. The fastest side sets the rate that other workloads are a share of. */
export const PRODUCTS: Workloads = {
  'product/float32': product('float32', single),
  'product/float64': product('float64', double),
};
