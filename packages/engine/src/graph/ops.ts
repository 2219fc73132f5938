// Builders that infer shapes and leave out operations that would do nothing.
import { sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Attributes, DType, Graph, Node } from './graph.ts';

type Shape = readonly number[];

/** ONNX's number for each element type. */
export const ONNX_TYPES: Record<DType, number> = {
  float32: 1,
  uint8: 2,
  int32: 6,
  int64: 7,
  bool: 9,
  float64: 11,
};

/** Whether two shapes are equal. */
export function sameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

/** The shape that `shapes` broadcast to. */
export function broadcastShape(shapes: readonly Shape[]): Shape {
  return shapes.reduce((a, b) => tf.backend_util.assertAndGetBroadcastShape(a as number[], b as number[]));
}

function isScalar(node: Node, value: number): boolean {
  return node.shape.length === 0 && node.data?.[0] === value;
}

/** `x` broadcast to `shape`. */
export function expand(g: Graph, x: Node, shape: Shape): Node {
  if (sizeOf(x.shape) === sizeOf(shape)) return reshape(g, x, shape);
  return g.op('Expand', [x, g.ints(shape)], shape);
}

/** The values of `x` in another shape of the same size. */
export function reshape(g: Graph, x: Node, shape: Shape): Node {
  if (sameShape(x.shape, shape)) return x;
  if (x.data) return g.constant(x.data, shape, x.dtype);
  if (x.op === 'Reshape') return reshape(g, x.inputs[0], shape);
  if (x.op === 'Expand' && x.inputs[0].shape.length === 0) return expand(g, x.inputs[0], shape);
  return g.op('Reshape', [x, g.ints(shape)], shape, { allowzero: 1 });
}

/** ONNX Runtime's loops run along the last axes that all operands share, and are slow on fewer values than this. */
const SHORT_RUN = 256;

/** An operand that has one value for each channel of the images `shape`, repeated along their width. */
function widened(g: Graph, x: Node, shape: Shape): Node {
  const perChannel =
    shape.length === 4 &&
    x.shape.at(-1) === shape[3] &&
    (x.shape.at(-2) ?? 1) === 1 &&
    (x.shape.at(-3) ?? 1) === 1;
  return perChannel && shape[1] > 1 && shape[3] > 1 && shape[3] < SHORT_RUN
    ? expand(g, x, broadcastShape([x.shape, shape.slice(2)]))
    : x;
}

/** An operator that works value by value and broadcasts. Expansions are moved after it, where they often vanish. */
export function elementwise(g: Graph, op: string, operands: Node[], dtype?: DType, attrs?: Attributes): Node {
  const shape = broadcastShape(operands.map((x) => x.shape));
  if (!g.rewrites) return g.op(op, operands, shape, attrs, dtype);
  const cores = operands.map((x) => (x.op === 'Expand' ? x.inputs[0] : x));
  const neutral = { Add: 0, Sub: 0, Mul: 1, Div: 1 }[op];
  if (neutral !== undefined && isScalar(cores[1], neutral)) return expand(g, cores[0], shape);
  if (neutral !== undefined && (op === 'Add' || op === 'Mul') && isScalar(cores[0], neutral)) {
    return expand(g, cores[1], shape);
  }
  const own = broadcastShape(cores.map((x) => x.shape));
  if (own.length > 2 && own.at(-1) === 1) {
    // The runtime would loop over that last axis, one value at a time.
    const squeezed = cores.map((x) => reshape(g, x, x.shape.slice(0, -1)));
    return expand(g, reshape(g, elementwise(g, op, squeezed, dtype, attrs), own), shape);
  }
  return expand(
    g,
    g.op(
      op,
      cores.map((x) => widened(g, x, own)),
      own,
      attrs,
      dtype,
    ),
    shape,
  );
}

/** `x` as another type. */
export function cast(g: Graph, x: Node, dtype: DType): Node {
  return x.dtype === dtype ? x : elementwise(g, 'Cast', [x], dtype, { to: ONNX_TYPES[dtype] });
}

/** `x` reduced over `axes` (all by default) by an operator such as `ReduceSum`. */
export function reduce(g: Graph, op: string, x: Node, axes: Shape = [...x.shape.keys()], keep = false): Node {
  const kept = x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
  const shape = keep ? kept : x.shape.filter((_, axis) => !axes.includes(axis));
  if (sizeOf(shape) === sizeOf(x.shape)) return reshape(g, x, shape);
  const overImage = x.shape.length === 4 && axes.includes(1) && axes.includes(2) && !axes.includes(3);
  if (g.rewrites && overImage && x.shape[1] > 1) {
    // Rows of an image are long runs, so they go first.
    return reduce(g, op, reduce(g, op, x, [1], true), axes, keep);
  }
  return g.op(op, [x, g.ints(axes)], shape, { keepdims: Number(keep) });
}

/** `x` with its axes in the order `perm`. */
export function transpose(g: Graph, x: Node, perm: Shape): Node {
  if (x.op === 'Transpose') {
    const first = x.attrs.perm as Shape;
    return transpose(
      g,
      x.inputs[0],
      perm.map((axis) => first[axis]),
    );
  }
  const shape = perm.map((axis) => x.shape[axis]);
  const moved = perm.filter((axis) => x.shape[axis] !== 1);
  const inOrder = moved.every((axis, i) => i === 0 || axis > moved[i - 1]);
  return inOrder ? reshape(g, x, shape) : g.op('Transpose', [x], shape, { perm });
}

/** The block of `x` that starts at `begin` and has shape `size`. */
export function slice(g: Graph, x: Node, begin: Shape, size: Shape): Node {
  if (sameShape(x.shape, size)) return x;
  return g.op('Slice', [x, g.ints(begin), g.ints(begin.map((start, axis) => start + size[axis]))], size);
}

/** The entries `start` … `start + length − 1` of one axis of `x`. */
export function sliceAxis(g: Graph, x: Node, axis: number, start: number, length: number): Node {
  return slice(
    g,
    x,
    x.shape.map((_, i) => (i === axis ? start : 0)),
    x.shape.with(axis, length),
  );
}

/** `x` with `before` and `after` entries of `value` added to each axis. */
export function pad(g: Graph, x: Node, before: Shape, after: Shape, value = 0): Node {
  const shape = x.shape.map((length, axis) => before[axis] + length + after[axis]);
  return sameShape(shape, x.shape)
    ? x
    : g.op('Pad', [x, g.ints([...before, ...after]), g.scalar(value, x.dtype)], shape);
}

/** `parts` joined along `axis`. */
export function concat(g: Graph, parts: readonly Node[], axis: number): Node {
  if (parts.length === 1) return parts[0];
  const length = parts.reduce((sum, part) => sum + part.shape[axis], 0);
  return g.op('Concat', parts, parts[0].shape.with(axis, length), { axis });
}

/** The entries `places` of one axis of `x`, with `fill` for a place that it lacks. It is much faster than `Pad`. */
export function takeAlong(g: Graph, x: Node, axis: number, places: Int32Array, fill = 0): Node {
  const length = x.shape[axis];
  if (places.length === length && places.every((place, i) => place === i)) return x;
  const inside = places.map((place) => (place >= 0 && place < length ? place : length));
  const source = inside.includes(length)
    ? concat(g, [x, expand(g, g.scalar(fill, x.dtype), x.shape.with(axis, 1))], axis)
    : x;
  const indices = g.constant(inside, [places.length], 'int32');
  return g.op('Gather', [source, indices], x.shape.with(axis, places.length), { axis });
}

/** The sum of `terms`, which broadcast. */
export function sumOf(g: Graph, terms: readonly Node[]): Node {
  return terms.reduce((sum, term) => elementwise(g, 'Add', [sum, term]));
}

/** `x` combined with a number. */
export function withScalar(g: Graph, op: string, x: Node, value: number, dtype?: DType): Node {
  return elementwise(g, op, [x, g.scalar(value, x.dtype)], dtype);
}

/** `yes` where `condition` holds, and `no` elsewhere. */
export function where(g: Graph, condition: Node, yes: Node, no: Node): Node {
  // The runtime cannot choose between bools.
  if (yes.dtype === 'bool') return cast(g, where(g, condition, cast(g, yes, 'int32'), no), 'bool');
  return elementwise(g, 'Where', [condition, yes, cast(g, no, yes.dtype)], yes.dtype);
}

/** The attributes of a `Gemm`; the flags are 0 or 1. */
export type GemmOptions = { transA: number; transB: number; alpha: number };

/** alpha·op(a)·op(b) + c for matrices, where op transposes on request. */
export function gemm(g: Graph, a: Node, b: Node, options: Partial<GemmOptions> = {}, c?: Node): Node {
  const { transA = 0, transB = 0, alpha = 1 } = options;
  return g.op('Gemm', c ? [a, b, c] : [a, b], [a.shape[transA], b.shape[1 - transB]], {
    transA,
    transB,
    alpha,
  });
}
