import { sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { DType, Node } from '../../graph/graph.ts';
import { cast, elementwise, reduce } from '../../graph/ops.ts';
import type { Kernel, Kernels } from './kernel.ts';

function axesOf(x: Node, axis: number | number[]): number[] {
  return tf.util.parseAxisParam(axis, [...x.shape]);
}

/** `via` is the type to reduce in, and `result` the type to return. */
function reduction(op: string, via?: DType, result = via): Kernel<tf.SumAttrs & Partial<tf.MaxAttrs>> {
  return (g, { x }, { axis, reductionIndices, keepDims }) => {
    const axes = axesOf(x, reductionIndices ?? axis);
    return cast(g, reduce(g, op, cast(g, x, via ?? x.dtype), axes, keepDims), result ?? x.dtype);
  };
}

/** The runtime's own reductions skip NaN. Σ|x| keeps it, and otherwise bounds the result without changing it. */
function extreme(op: 'Max' | 'Min'): Kernel<tf.SumAttrs & Partial<tf.MaxAttrs>> {
  return (g, { x }, attrs) => {
    const found = reduction(`Reduce${op}`)(g, { x }, attrs) as Node;
    if (x.dtype !== 'float32' || sizeOf(found.shape) === sizeOf(x.shape)) return found;
    const bound = reduction('ReduceL1')(g, { x }, attrs) as Node;
    return op === 'Max'
      ? elementwise(g, 'Min', [found, bound])
      : elementwise(g, 'Max', [found, elementwise(g, 'Neg', [bound])]);
  };
}

function position(op: string): Kernel<tf.ArgMaxAttrs> {
  return (g, { x }, attrs) => {
    const [axis] = axesOf(x, attrs.axis);
    return cast(g, g.op(op, [x], x.shape.toSpliced(axis, 1), { axis, keepdims: 0 }, 'int64'), 'int32');
  };
}

/** Kernels that combine the values along axes. */
export const reductionKernels: Kernels = {
  All: reduction('ReduceMin', 'float32', 'bool'),
  Any: reduction('ReduceMax', 'float32', 'bool'),
  ArgMax: position('ArgMax'),
  ArgMin: position('ArgMin'),
  Max: extreme('Max'),
  Mean: reduction('ReduceMean', 'float32'),
  Min: extreme('Min'),
  Prod: reduction('ReduceProd'),
  Sum: reduction('ReduceSum'),
  Cumsum: (g, { x }, { axis, exclusive, reverse }: tf.CumsumAttrs) =>
    g.op('CumSum', [x, g.scalar(axesOf(x, axis)[0], 'int32')], x.shape, {
      exclusive: Number(exclusive),
      reverse: Number(reverse),
    }),
  Softmax: (g, { logits }, { dim }: tf.SoftmaxAttrs) =>
    g.op('Softmax', [logits], logits.shape, { axis: dim }),
};
