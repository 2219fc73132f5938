// The gradients of these kernels are made of the kernels themselves, by `withCorrections`.
import type * as tf from '@tensorflow/tfjs';
import type { Graph, Node } from '../../graph/graph.ts';
import { cast, elementwise, takeAlong } from '../../graph/ops.ts';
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

/** Kernels that change the size of images. */
export const resizeKernels: Kernels = {
  ResizeBilinear: resizing(linear),
  ResizeNearestNeighbor: resizing(nearest),
};
