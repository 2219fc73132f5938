import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { convolve, sourcesOf, type Window } from '../../graph/convolution.ts';
import { convolveDepthwise, depthwiseFilterGradient, depthwiseInputGradient } from '../../graph/depthwise.ts';
import { filterGradient } from '../../graph/filter-gradient.ts';
import { type Graph, intsOf, type Node } from '../../graph/graph.ts';
import { inputGradient } from '../../graph/input-gradient.ts';
import { sameShape } from '../../graph/ops.ts';
import { averagePoolGradient, maxPoolGradient, pool } from '../../graph/pooling.ts';
import type { Kernels } from './kernel.ts';
import { activate } from './products.ts';

type Shape4 = [number, number, number, number];
type ConvAttrs = Pick<tf.Conv2DAttrs, 'strides' | 'pad' | 'dimRoundingMode'> &
  Partial<Pick<tf.Conv2DAttrs, 'dilations' | 'dataFormat'>>;

function windowOf(image: readonly number[], filter: readonly number[], attrs: ConvAttrs): Window {
  const { strides, dilations, pad, dimRoundingMode, dataFormat = 'NHWC' } = attrs;
  ensure(dataFormat === 'NHWC', 'Compiled engines need images with their channels last');
  ensure(image[3] === filter[2], `A filter for ${filter[2]} channels does not fit an image with ${image[3]}`);
  const info = tf.backend_util.computeConv2DInfo(
    image as Shape4,
    filter as Shape4,
    strides,
    dilations ?? 1,
    pad,
    dimRoundingMode,
  );
  ensure(
    info.outHeight > 0 && info.outWidth > 0,
    `A window of ${filter[0]} × ${filter[1]} does not fit an image of ${image[1]} × ${image[2]}`,
  );
  const { top, left, bottom, right } = info.padInfo;
  return {
    size: filter.slice(0, 2),
    strides: [info.strideHeight, info.strideWidth],
    dilations: [info.dilationHeight, info.dilationWidth],
    pads: [top, left, bottom, right],
    out: [info.outHeight, info.outWidth],
  };
}

/** An image with its window, where padding with zeros has moved from the image into the window. */
function unpadded(g: Graph, x: Node, window: Window): [Node, Window] {
  if (!g.rewrites || x.op !== 'Pad' || x.inputs[2].data?.[0] !== 0) return [x, window];
  const [n, top, left, c, nAfter, bottom, right, cAfter] = intsOf(x.inputs[1]);
  if (n + c + nAfter + cAfter > 0) return [x, window];
  return [
    x.inputs[0],
    { ...window, pads: [top, left, bottom, right].map((length, i) => length + window.pads[i]) },
  ];
}

function conv2d(g: Graph, { x, filter }: Record<string, Node>, attrs: ConvAttrs): Node {
  const [image, window] = unpadded(g, x, windowOf(x.shape, filter.shape, attrs));
  return convolve(g, image, filter, window);
}

function poolWindow({ shape }: Node, attrs: tf.MaxPoolAttrs): Window {
  const size = typeof attrs.filterSize === 'number' ? [attrs.filterSize, attrs.filterSize] : attrs.filterSize;
  const window = windowOf(shape, [...size, shape[3], shape[3]], attrs);
  // TensorFlow.js returns the image whenever one pixel is pooled into the same shape, even if the window skips pixels.
  const skips = window.out.some((_, side) => sourcesOf(window, side, 0).some((source, i) => source !== i));
  ensure(
    !(skips && sameShape(size, [1, 1]) && sameShape(window.out, shape.slice(1, 3))),
    'Compiled engines have no pooling whose window of 1 × 1 leaves the image and yet keeps its size',
  );
  return window;
}

function depthwise(g: Graph, { x, filter }: Record<string, Node>, attrs: ConvAttrs): Node {
  return convolveDepthwise(g, x, filter, windowOf(x.shape, filter.shape, attrs));
}

/** The window of a convolution whose result has the gradient `dy`. */
function windowBehind(
  dy: Node,
  image: readonly number[],
  filter: readonly number[],
  attrs: ConvAttrs,
): Window {
  const window = windowOf(image, filter, attrs);
  ensure(
    sameShape(window.out, dy.shape.slice(1, 3)),
    `A convolution of [${image}] with [${filter}] gives [${window.out}] pixels, but its gradient has shape [${dy.shape}]`,
  );
  return window;
}

/** Kernels that slide a window over images. */
export const windowKernels: Kernels = {
  Conv2D: conv2d,
  FusedConv2D: (g, inputs, attrs: tf.FusedConv2DAttrs) =>
    activate(g, conv2d(g, inputs, attrs), inputs, attrs),
  Conv2DBackpropInput: (g, { dy, filter }, attrs: tf.Conv2DBackpropInputAttrs) =>
    inputGradient(g, dy, filter, windowBehind(dy, attrs.inputShape, filter.shape, attrs), attrs.inputShape),
  Conv2DBackpropFilter: (g, { x, dy }, attrs: tf.Conv2DBackpropFilterAttrs) => {
    const [image, window] = unpadded(g, x, windowBehind(dy, x.shape, attrs.filterShape, attrs));
    return filterGradient(g, image, dy, window, attrs.filterShape);
  },
  DepthwiseConv2dNative: depthwise,
  FusedDepthwiseConv2D: (g, inputs, attrs: tf.FusedDepthwiseConv2DAttrs) =>
    activate(g, depthwise(g, inputs, attrs), inputs, attrs),
  DepthwiseConv2dNativeBackpropInput: (
    g,
    { dy, filter },
    attrs: tf.DepthwiseConv2dNativeBackpropInputAttrs,
  ) =>
    depthwiseInputGradient(
      g,
      dy,
      filter,
      windowBehind(dy, attrs.inputShape, filter.shape, attrs),
      attrs.inputShape,
    ),
  DepthwiseConv2dNativeBackpropFilter: (g, { x, dy }, attrs: tf.DepthwiseConv2dNativeBackpropFilterAttrs) =>
    depthwiseFilterGradient(g, x, dy, windowBehind(dy, x.shape, attrs.filterShape, attrs), attrs.filterShape),
  MaxPool: (g, { x }, attrs: tf.MaxPoolAttrs) => pool(g, 'MaxPool', x, poolWindow(x, attrs)),
  MaxPoolGrad: (g, { dy, input }, attrs: tf.MaxPoolGradAttrs) =>
    maxPoolGradient(g, dy, input, poolWindow(input, attrs)),
  AvgPool: (g, { x }, attrs: tf.AvgPoolAttrs) => pool(g, 'AveragePool', x, poolWindow(x, attrs)),
  AvgPoolGrad: (g, { dy, input }, attrs: tf.AvgPoolGradAttrs) =>
    averagePoolGradient(g, dy, input, poolWindow(input, attrs)),
};
