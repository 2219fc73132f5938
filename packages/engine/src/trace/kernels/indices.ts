import { ensure, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Graph, Node } from '../../graph/graph.ts';
import { cast, elementwise, expand, reduce, reshape, sliceAxis, where, withScalar } from '../../graph/ops.ts';
import type { Kernels } from './kernel.ts';

function isOutside(g: Graph, indices: Node, length: number): Node {
  return elementwise(g, 'Or', [
    withScalar(g, 'Less', indices, 0, 'bool'),
    withScalar(g, 'GreaterOrEqual', indices, length, 'bool'),
  ]);
}

/** `indices` such that any outside 0 … `length` − 1 ends the run. ONNX would count a negative one from the end. */
function checked(g: Graph, indices: Node, length: number): Node {
  if (indices.data) {
    const wrong = (indices.data as Int32Array).find((index) => index < 0 || index >= length);
    ensure(wrong === undefined, `gather: the index ${wrong} is not in [0, ${length - 1}]`);
    return indices;
  }
  g.indexChecks.push(reduce(g, 'ReduceMax', cast(g, isOutside(g, indices, length), 'float32')));
  return where(g, withScalar(g, 'Less', indices, 0, 'bool'), withScalar(g, 'Sub', indices, length), indices);
}

/** Kernels that take places from a tensor of indices. */
export const indexKernels: Kernels = {
  GatherV2: (g, { x, indices }, attrs: tf.GatherV2Attrs) => {
    ensure(
      !attrs.batchDims,
      'Compiled engines have no gather with batch dimensions. Multiply by tf.oneHot and sum.',
    );
    const [axis] = tf.util.parseAxisParam(attrs.axis, [...x.shape]);
    const shape = x.shape.toSpliced(axis, 1, ...indices.shape);
    return g.op('Gather', [x, checked(g, indices, x.shape[axis])], shape, { axis });
  },
  UnsortedSegmentSum: (g, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) => {
    const rows = [x.shape[0], sizeOf(x.shape.slice(1))];
    // Rows that belong to no segment go to an extra one.
    const ids = where(g, isOutside(g, segmentIds, numSegments), g.scalar(numSegments, 'int32'), segmentIds);
    const zeros = expand(g, g.scalar(0, x.dtype), [numSegments + 1, rows[1]]);
    // Not ScatterND, whose threads may add to one row at the same time.
    const operands = [zeros, expand(g, reshape(g, ids, [rows[0], 1]), rows), reshape(g, x, rows)];
    const sums = g.op('ScatterElements', operands, zeros.shape, { axis: 0, reduction: 'add' });
    return reshape(g, sliceAxis(g, sums, 0, 0, numSegments), x.shape.with(0, numSegments));
  },
};
