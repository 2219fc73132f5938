// Windows on volumes [examples, depth, height, width, channels], as windows on their slices and along their depth.
import { ensure, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { convolve, placesOf, sourcesOf, type Window } from '../../graph/convolution.ts';
import { filterGradient } from '../../graph/filter-gradient.ts';
import type { Graph, Node } from '../../graph/graph.ts';
import { inputGradient } from '../../graph/input-gradient.ts';
import { concat, reshape, sliceAxis, sumOf, takeAlong, transpose } from '../../graph/ops.ts';
import { averagePoolGradient, type Pooling, pool } from '../../graph/pooling.ts';
import type { Kernel, Kernels } from './kernel.ts';

type Shape = readonly number[];
type Shape5 = [number, number, number, number, number];
type Attrs = Pick<tf.MaxPool3DAttrs, 'strides' | 'pad' | 'dimRoundingMode'> &
  Partial<Pick<tf.Conv3DAttrs, 'dilations' | 'dataFormat'>>;

/** A window on each slice, and one on images [examples, depth, pixels of a slice, channels]. */
interface Windows {
  readonly flat: Window;
  readonly deep: Window;
}

function windowsOf(volume: Shape, filter: Shape, attrs: Attrs): Windows {
  const { strides, dilations = 1, pad, dimRoundingMode, dataFormat = 'NDHWC' } = attrs;
  ensure(dataFormat === 'NDHWC', 'Compiled engines need volumes with their channels last');
  const [x, kernel] = [volume, filter] as Shape5[];
  const info = tf.backend_util.computeConv3DInfo(
    x,
    kernel,
    strides,
    dilations,
    pad,
    false,
    undefined,
    dimRoundingMode,
  );
  const { front, back, top, left, bottom, right } = info.padInfo;
  const out = [info.outHeight, info.outWidth];
  ensure(
    sizeOf(info.outShape) > 0,
    `A window of [${filter.slice(0, 3)}] does not fit a volume of [${volume.slice(1, 4)}]`,
  );
  return {
    flat: {
      size: filter.slice(1, 3),
      strides: [info.strideHeight, info.strideWidth],
      dilations: [info.dilationHeight, info.dilationWidth],
      pads: [top, left, bottom, right],
      out,
    },
    deep: {
      size: [filter[0], 1],
      strides: [info.strideDepth, 1],
      dilations: [info.dilationDepth, 1],
      pads: [front, 0, back, 0],
      out: [info.outDepth, sizeOf(out)],
    },
  };
}

/** The slices of all examples, as images. */
function slicesOf(g: Graph, x: Node): Node {
  return reshape(g, x, [x.shape[0] * x.shape[1], ...x.shape.slice(2)]);
}

/** For each place along the depth, the slices under the window as the channels of one image. */
function slabsOf(g: Graph, x: Node, deep: Window): Node {
  const taps = Array.from({ length: deep.size[0] }, (_, tap) => takeAlong(g, x, 1, sourcesOf(deep, 0, tap)));
  return slicesOf(g, concat(g, taps, 4));
}

/** A filter [depth, height, width, in, out] for slabs: [height, width, depth × in, out]. */
function slabFilter(g: Graph, filter: Node): Node {
  const [depth, height, width, inputs, outputs] = filter.shape;
  return reshape(g, transpose(g, filter, [1, 2, 0, 3, 4]), [height, width, depth * inputs, outputs]);
}

/** The pooled slices of `x`, as the images that `deep` moves over. */
function pooledSlices(
  g: Graph,
  op: Pooling,
  x: Node,
  attrs: Attrs & Pick<tf.MaxPool3DAttrs, 'filterSize'>,
): Windows & { columns: Node } {
  const [count, depth, , , channels] = x.shape;
  const size = typeof attrs.filterSize === 'number' ? Array(3).fill(attrs.filterSize) : attrs.filterSize;
  const { flat, deep } = windowsOf(x.shape, [...size, channels, channels], attrs);
  const columns = reshape(g, pool(g, op, slicesOf(g, x), flat), [count, depth, deep.out[1], channels]);
  return { flat, deep, columns };
}

function pooling(op: Pooling): Kernel<tf.MaxPool3DAttrs> {
  return (g, { x }, attrs) => {
    const { flat, deep, columns } = pooledSlices(g, op, x, attrs);
    return reshape(g, pool(g, op, columns, deep), [x.shape[0], deep.out[0], ...flat.out, x.shape[4]]);
  };
}

const averageGradient: Kernel<tf.AvgPool3DGradAttrs> = (g, { dy, input }, attrs) => {
  const [count, depth, , , channels] = input.shape;
  const { flat, deep, columns } = pooledSlices(g, 'AveragePool', input, attrs);
  const alongDepth = averagePoolGradient(g, reshape(g, dy, [count, ...deep.out, channels]), columns, deep);
  const bySlice = reshape(g, alongDepth, [count * depth, ...flat.out, channels]);
  return reshape(g, averagePoolGradient(g, bySlice, slicesOf(g, input), flat), input.shape);
};

/** Kernels that slide a window over volumes. `withCorrections` makes the gradient of `MaxPool3D` from others. */
export const volumeKernels: Kernels = {
  Conv3D: (g, { x, filter }, attrs: tf.Conv3DAttrs) => {
    const { flat, deep } = windowsOf(x.shape, filter.shape, attrs);
    const slices = convolve(g, slabsOf(g, x, deep), slabFilter(g, filter), flat);
    return reshape(g, slices, [x.shape[0], deep.out[0], ...slices.shape.slice(1)]);
  },
  Conv3DBackpropFilterV2: (g, { x, dy }, attrs: tf.Conv3DBackpropFilterV2Attrs) => {
    const [depth, height, width, inputs, outputs] = attrs.filterShape;
    const { flat, deep } = windowsOf(x.shape, attrs.filterShape, attrs);
    const shape = [height, width, depth * inputs, outputs];
    const gradient = filterGradient(g, slabsOf(g, x, deep), slicesOf(g, dy), flat, shape);
    return transpose(g, reshape(g, gradient, [height, width, depth, inputs, outputs]), [2, 0, 1, 3, 4]);
  },
  Conv3DBackpropInputV2: (g, { dy, filter }, attrs: tf.Conv3DBackpropInputV2Attrs) => {
    const [count, depth, height, width, channels] = attrs.inputShape;
    const { flat, deep } = windowsOf(attrs.inputShape, filter.shape, attrs);
    const slab = [height, width, deep.size[0] * channels];
    const gradient = inputGradient(g, slicesOf(g, dy), slabFilter(g, filter), flat, [
      count * deep.out[0],
      ...slab,
    ]);
    const slabs = reshape(g, gradient, [count, deep.out[0], ...slab]);
    const taps = Array.from({ length: deep.size[0] }, (_, tap) =>
      takeAlong(g, sliceAxis(g, slabs, 4, tap * channels, channels), 1, placesOf(deep, 0, tap, depth)),
    );
    return sumOf(g, taps);
  },
  AvgPool3D: pooling('AveragePool'),
  AvgPool3DGrad: averageGradient,
  MaxPool3D: pooling('MaxPool'),
};
