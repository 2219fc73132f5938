import * as tf from '@tensorflow/tfjs';
import type { DType, Graph, Node } from '../../graph/graph.ts';
import {
  cast,
  concat,
  elementwise,
  expand,
  pad,
  reshape,
  slice,
  sliceAxis,
  takeAlong,
  transpose,
} from '../../graph/ops.ts';
import type { Kernels } from './kernel.ts';

function axisOf(axis: number, rank: number): number {
  return axis < 0 ? axis + rank : axis;
}

function expandDims(g: Graph, x: Node, axis: number): Node {
  return reshape(g, x, x.shape.toSpliced(axisOf(axis, x.shape.length + 1), 0, 1));
}

function split(g: Graph, x: Node, axis: number, lengths: readonly number[]): Node[] {
  let start = 0;
  return lengths.map((length) => {
    start += length;
    return sliceAxis(g, x, axis, start - length, length);
  });
}

/** Only the shape is read by TensorFlow.js's helpers. */
function infoOf(x: Node): tf.Tensor {
  return { shape: [...x.shape] } as tf.Tensor;
}

/** As in TensorFlow.js, the default step of 1 also counts down, and each value is the last plus the step. */
function rangeOf({ start, stop, step, dtype }: tf.RangeAttrs): Float32Array | Int32Array {
  const isEmpty = start < stop ? step < 0 : step > 1;
  const length = isEmpty ? 0 : Math.abs(Math.ceil((stop - start) / step));
  const values = dtype === 'int32' ? new Int32Array(length) : new Float32Array(length);
  const stride = stop < start && step === 1 ? -1 : step;
  for (let i = 0; i < length; i++) values[i] = i === 0 ? start : values[i - 1] + stride;
  return values;
}

/** Kernels that make tensors or move their values about. */
export const shapeKernels: Kernels = {
  Concat: (g, inputs, { axis }: tf.ConcatAttrs) =>
    concat(g, Object.values(inputs), axisOf(axis, inputs[0].shape.length)),
  ExpandDims: (g, { input }, { dim }: tf.ExpandDimsAttrs) => expandDims(g, input, dim),
  Fill: (g, _inputs, { shape, value, dtype }: tf.FillAttrs) =>
    expand(g, g.scalar(Number(value), (dtype ?? 'float32') as DType), shape),
  OneHot: (g, { indices }, { depth, onValue, offValue, dtype }: tf.OneHotAttrs) => {
    const classes = g.constant(
      Int32Array.from({ length: depth }, (_, i) => i),
      [depth],
      'int32',
    );
    const hits = cast(g, elementwise(g, 'Equal', [expandDims(g, indices, -1), classes], 'bool'), 'float32');
    const scaled = elementwise(g, 'Mul', [hits, g.scalar(onValue - offValue)]);
    return cast(g, elementwise(g, 'Add', [scaled, g.scalar(offValue)]), dtype as DType);
  },
  OnesLike: (g, { x }) => expand(g, g.scalar(1, x.dtype), x.shape),
  ZerosLike: (g, { x }) => expand(g, g.scalar(0, x.dtype), x.shape),
  Pack: (g, inputs, { axis }: tf.PackAttrs) =>
    concat(
      g,
      Object.values(inputs).map((x) => expandDims(g, x, axis)),
      axisOf(axis, inputs[0].shape.length + 1),
    ),
  PadV2: (g, { x }, { paddings, constantValue }: tf.PadV2Attrs) =>
    pad(
      g,
      x,
      paddings.map(([before]) => before),
      paddings.map(([, after]) => after),
      constantValue,
    ),
  Range: (g, _inputs, attrs: tf.RangeAttrs) => {
    const values = rangeOf(attrs);
    return g.constant(values, [values.length], attrs.dtype);
  },
  Reverse: (g, { x }, { dims }: tf.ReverseAttrs) =>
    tf.util.parseAxisParam(dims, [...x.shape]).reduce((turned, axis) => {
      const places = new Int32Array(x.shape[axis]).map((_, i) => x.shape[axis] - 1 - i);
      return takeAlong(g, turned, axis, places);
    }, x),
  MirrorPad: (g, { x }, { paddings, mode }: tf.MirrorPadAttrs) =>
    paddings.reduce((padded, [before, after], axis) => {
      const length = x.shape[axis];
      const edge = mode === 'symmetric' ? 1 : 0;
      const mirror = (at: number): number =>
        at < 0 ? -at - edge : at < length ? at : 2 * length - 2 + edge - at;
      return takeAlong(
        g,
        padded,
        axis,
        new Int32Array(before + length + after).map((_, i) => mirror(i - before)),
      );
    }, x),
  Reshape: (g, { x }, { shape }: tf.ReshapeAttrs) =>
    reshape(g, x, tf.util.inferFromImplicitShape(shape, tf.util.sizeFromShape([...x.shape]))),
  Slice: (g, { x }, attrs: tf.SliceAttrs) => {
    const [begin, size] = tf.slice_util.parseSliceParams(infoOf(x), attrs.begin, attrs.size);
    return slice(g, x, begin, size);
  },
  SplitV: (g, { x }, { numOrSizeSplits, axis }: tf.SplitVAttrs) => {
    const along = axisOf(axis, x.shape.length);
    return split(g, x, along, tf.backend_util.prepareSplitSize(infoOf(x), numOrSizeSplits, along));
  },
  Tile: (g, { x }, { reps }: tf.TileAttrs) => {
    const shape = x.shape.map((length, axis) => length * reps[axis]);
    const broadcasts = reps.every((count, axis) => count === 1 || x.shape[axis] === 1);
    return broadcasts
      ? expand(g, x.op === 'Expand' ? x.inputs[0] : x, shape)
      : g.op('Tile', [x, g.ints(reps)], shape);
  },
  Transpose: (g, { x }, { perm }: tf.TransposeAttrs) => transpose(g, x, perm),
  Unpack: (g, { value }, { axis }: tf.UnpackAttrs) => {
    const along = axisOf(axis, value.shape.length);
    const parts = split(g, value, along, Array(value.shape[along]).fill(1));
    return parts.map((part) => reshape(g, part, value.shape.toSpliced(along, 1)));
  },
};
