// The random operations of TensorFlow.js have no kernels. They compute on the host, so a trace would see only
// constants. Here each one is caught as it starts, and becomes a `fresh` tensor that runs it again at every step.
import { ensure, PolynetError, withProperty, withRandom } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { TracingBackend } from './backend.ts';

/** The places of the arguments `dtype` and `seed`. All other random operations call one of these. */
const OPERATIONS: Record<string, { dtype: number; seed?: number }> = {
  rand: { dtype: 2 },
  randomGamma: { dtype: 3, seed: 4 },
  randomNormal: { dtype: 3, seed: 4 },
  randomUniform: { dtype: 3, seed: 4 },
  truncatedNormal: { dtype: 3, seed: 4 },
};

type Operation = (...args: unknown[]) => tf.Tensor;

function deferOperation(
  tracer: TracingBackend,
  name: string,
  operation: Operation,
  args: unknown[],
): tf.Tensor {
  const places = OPERATIONS[name];
  const seed = places.seed === undefined ? undefined : args[places.seed];
  // Only randomUniform takes 0 for a seed.
  if (seed || (seed === 0 && name === 'randomUniform')) {
    tracer.seeds.push(`tf.${name} with the seed ${seed}`);
    return operation(...args);
  }
  const { random } = tracer;
  const dtype = (args[places.dtype] ?? 'float32') as tf.DataType;
  ensure(dtype !== 'bool' || name === 'rand', `tf.${name} makes no bool tensors`);
  const values = (): ArrayLike<number> => tf.tidy(() => operation(...args).dataSync());
  const drawn = tracer.defer({
    shape: args[0] as number[],
    type: (dtype === 'float32' ? Float32Array : Int32Array) as Float32ArrayConstructor,
    fill: (out) => out.set(random ? withRandom(random, values) : values()),
  });
  return tf.cast(drawn, dtype);
}

function refuseHostRandom(): never {
  const operation = tf.engine().state.activeScope?.name.match(/^(\w+)__op$/)?.[1];
  throw new PolynetError(
    `Compiled engines cannot repeat ${operation ? `tf.${operation}` : 'Math.random()'} at each step. Draw with ` +
      'tf.randomUniform, tf.randomNormal or `fresh`, or use the eager or the tensorflow engine.',
  );
}

/** Runs `work` on `tracer` so that each random draw is either made anew at every step, or refused. */
export function deferringRandom<Result>(tracer: TracingBackend, work: () => Result): Result {
  const engine = tf.engine();
  const { startScope } = engine;
  const { apply } = Function.prototype;
  // Modules hold the operations by value, so they cannot be replaced. But each opens a scope of its own name and
  // then calls its body through `apply`, which is the one place where its arguments can be seen.
  const catchOperation = (scope?: string): void => {
    startScope.call(engine, scope);
    const name = scope?.match(/^(\w+)__op$/)?.[1] ?? '';
    if (!Object.hasOwn(OPERATIONS, name)) return;
    Function.prototype.apply = function (this: Operation, _self: unknown, args: unknown[]): tf.Tensor {
      Function.prototype.apply = apply;
      return deferOperation(tracer, name, this, args);
    };
  };
  try {
    return withProperty(engine, 'startScope', catchOperation, () =>
      withProperty(Math, 'random', refuseHostRandom, work),
    );
  } finally {
    Function.prototype.apply = apply;
  }
}
