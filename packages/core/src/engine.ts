import type * as tf from '@tensorflow/tfjs';
import type { NdArray } from './arrays.ts';

/**
 * A function of named tensors, written in TensorFlow.js operations. It may take gradients, and read and assign
 * variables that already exist. It must not read a tensor's values, and whatever changes between calls must be
 * an input, a variable or a `fresh` tensor.
 */
export type Step<In extends string, Out extends string> = (
  inputs: Record<In, tf.Tensor>,
) => Record<Out, tf.Tensor>;

/** What a {@link Step} returned, on the host. Bool tensors arrive as floats, 0 or 1. */
export type Results<Out extends string> = Record<Out, NdArray<Float32Array | Int32Array>>;

/** Values that are at hand, or that arrive one by one. */
export type Sequence<Value> = Iterable<Value> | AsyncIterable<Value>;

/** A {@link Step} made ready by an engine. Inputs may change shape between calls. */
export interface Program<In extends string, Out extends string> {
  /** Runs the step once. */
  run(inputs: Record<In, NdArray>): Promise<Results<Out>>;
  /**
   * Runs the step on each entry in turn, and tells `onResult` of each. It is faster than as many calls of `run`
   * when the step assigns variables, but they may then keep their old values until it ends, and entries may be
   * taken a few steps ahead. An entry's arrays may be refilled as soon as the next entry is asked for.
   */
  runAll(
    steps: Sequence<Record<In, NdArray>>,
    onResult?: (result: Results<Out>) => void,
  ): Promise<Results<Out>[]>;
  /**
   * Takes up JavaScript values that the step reads, and that have changed since it was traced. It compiles again only
   * if the graph differs. An engine that does not trace needs none.
   */
  refresh?(): Promise<void>;
  /** Frees what the program holds. */
  dispose(): Promise<void>;
}

/** A float64 array, in row-major order. */
export type Array64 = NdArray<Float64Array>;

/** How to take a matrix product. */
export interface ProductOptions {
  /** Whether to transpose each operand first. */
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  /** Memory that the result may be written into, at least as long as it and apart from the operands. Large new arrays are slow to fill. */
  readonly room?: Float64Array;
}

/** Where TensorFlow.js code runs. All engines give the same results, to float32 rounding. */
export interface Engine {
  /** Such as `eager`, `cpu`, `webgpu` or `tensorflow`. */
  readonly name: string;
  /** The hardware really used, in words. */
  readonly device: string;
  /** Prepares `step` to be run many times. */
  compile<In extends string, Out extends string>(step: Step<In, Out>): Program<In, Out>;
  /** The float64 product of matrices [m, k] and [k, n] (after any transposition), of shape [m, n]. */
  matMul64(a: Array64, b: Array64, options?: ProductOptions): Promise<Array64>;
}

/** Compiles `step`, hands the program to `use`, and frees it afterwards, whatever happens. */
export async function withProgram<In extends string, Out extends string, Result>(
  engine: Engine,
  step: Step<In, Out>,
  use: (program: Program<In, Out>) => Promise<Result>,
): Promise<Result> {
  const program = engine.compile(step);
  try {
    return await use(program);
  } finally {
    await program.dispose();
  }
}
