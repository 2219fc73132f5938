// The gradients of the two resizing kernels are made of the kernels themselves, by `withCorrections`.
import { ensure, sizeOf } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Graph, Node } from '../../graph/graph.ts';
import { cast, elementwise, reshape, sumOf, takeAlong } from '../../graph/ops.ts';
import type { Kernel, Kernels } from './kernel.ts';

/** Resizes one axis of images. Pixel i of the result is centred on `centres[i]`, counted from the image's edge. */
type Resize = (g: Graph, x: Node, axis: number, centres: number[], attrs: tf.ResizeBilinearAttrs) => Node;

function pixelsAt(g: Graph, x: Node, axis: number, places: number[]): Node {
  return takeAlong(
    g,
    x,
    axis,
    Int32Array.from(places, (at) => Math.max(0, Math.min(x.shape[axis] - 1, at))),
  );
}

const nearest: Resize = (g, x, axis, centres, { alignCorners }) =>
  pixelsAt(g, x, axis, centres.map(alignCorners ? Math.round : Math.floor));

const linear: Resize = (g, image, axis, centres, { halfPixelCenters }) => {
  const x = cast(g, image, 'float32');
  const places = centres.map((centre) => (halfPixelCenters ? centre - 0.5 : centre));
  const [low, high] = [Math.floor, Math.ceil].map((round) => pixelsAt(g, x, axis, places.map(round)));
  const shape = [places.length, ...Array(3 - axis).fill(1)];
  const fractions = g.constant(
    Float32Array.from(places, (at) => at - Math.floor(at)),
    shape,
    'float32',
  );
  return elementwise(g, 'Add', [low, elementwise(g, 'Mul', [elementwise(g, 'Sub', [high, low]), fractions])]);
};

function resizing(resize: Resize): Kernel<tf.ResizeBilinearAttrs> {
  return (g, { images }, attrs) =>
    attrs.size.reduce((x, length, side) => {
      const inset = attrs.alignCorners && length > 1 ? 1 : 0;
      const ratio = (x.shape[side + 1] - inset) / (length - inset);
      const centres = Array.from({ length }, (_, i) => ratio * (attrs.halfPixelCenters ? i + 0.5 : i));
      return resize(g, x, side + 1, centres, attrs);
    }, images);
}

/** A pixel near a place along one side, and how much it counts. */
interface Rounding {
  round(place: number): number;
  weight(place: number): number;
}

const ROUNDINGS: Record<tf.CropAndResizeAttrs['method'], Rounding[]> = {
  nearest: [{ round: Math.round, weight: () => 1 }],
  bilinear: [
    { round: Math.floor, weight: (place) => 1 - (place % 1) },
    { round: Math.ceil, weight: (place) => place % 1 },
  ],
};

/** Where `count` samples lie between the fractions `from` and `to` of a side of `length` pixels. */
function samplesOf(from: number, to: number, count: number, length: number): number[] {
  if (count === 1) return [0.5 * (from + to) * (length - 1)];
  return Array.from(
    { length: count },
    (_, i) => from * (length - 1) + i * (((to - from) * (length - 1)) / (count - 1)),
  );
}

function constantsOf(node: Node): number[] {
  // A tensor whose values are all equal is held as one of them.
  const { data } = node.op === 'Expand' && node.inputs[0].shape.length === 0 ? node.inputs[0] : node;
  ensure(data, 'Compiled engines have cropAndResize only for boxes that are constants');
  return Array.from({ length: sizeOf(node.shape) }, (_, i) => Number(data[i % data.length]));
}

const cropAndResize: Kernel<tf.CropAndResizeAttrs> = (g, { image, boxes, boxInd }, attrs) => {
  const [count, height, width, channels] = image.shape;
  const corners = constantsOf(boxes);
  const points = constantsOf(boxInd).flatMap((example, box) => {
    const [rows, columns] = [height, width].map((length, side) =>
      samplesOf(corners[4 * box + side], corners[4 * box + side + 2], attrs.cropSize[side], length),
    );
    return rows.flatMap((row) => columns.map((column) => ({ example, row, column })));
  });
  const pixels = reshape(g, cast(g, image, 'float32'), [count * height * width, channels]);
  const nearby = (down: Rounding, across: Rounding): Node => {
    const places = Int32Array.from(points, ({ example, row, column }) => {
      const inside = row >= 0 && row <= height - 1 && column >= 0 && column <= width - 1;
      return inside ? (example * height + down.round(row)) * width + across.round(column) : -1;
    });
    const weights = Float32Array.from(points, ({ row, column }) => down.weight(row) * across.weight(column));
    const taken = takeAlong(g, pixels, 0, places, attrs.extrapolationValue);
    return elementwise(g, 'Mul', [taken, g.constant(weights, [points.length, 1], 'float32')]);
  };
  const roundings = ROUNDINGS[attrs.method];
  const terms = roundings.flatMap((down) => roundings.map((across) => nearby(down, across)));
  return reshape(g, sumOf(g, terms), [sizeOf(boxInd.shape), ...attrs.cropSize, channels]);
};

/** Kernels that change the size of images. */
export const resizeKernels: Kernels = {
  CropAndResize: cropAndResize,
  ResizeBilinear: resizing(linear),
  ResizeNearestNeighbor: resizing(nearest),
};
