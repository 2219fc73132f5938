// The gradients of convolutions, in the layouts of ./convolution.ts.
import { sizeOf } from '@polynet/core';
import { convolve, patches, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { reduce, reshape, slice, takeAlong, transpose } from './ops.ts';

/**
 * The gradient of a convolution for an input of `shape`: a convolution of `dy` with the filter turned about. Under
 * a stride, it gives each tile of stride × stride pixels at once, as channels, so that no zeros are put between.
 */
export function inputGradient(
  g: Graph,
  dy: Node,
  filter: Node,
  window: Window,
  shape: readonly number[],
): Node {
  const { strides, dilations, pads } = window;
  const [down, across, inputs, outputs] = filter.shape;
  const size = [down, across].map((length, axis) => Math.ceil(length / strides[axis]));
  const [taps, tile] = [sizeOf(size), sizeOf(strides)];
  const places = new Int32Array(taps * tile).map((_, i) => {
    const [tap, pixel] = [taps - 1 - Math.floor(i / tile), i % tile];
    const row = Math.floor(tap / size[1]) * strides[0] + Math.floor(pixel / strides[1]);
    const column = (tap % size[1]) * strides[1] + (pixel % strides[1]);
    return column < across ? row * across + column : -1;
  });
  const list = takeAlong(g, reshape(g, filter, [down * across, inputs, outputs]), 0, places);
  const turned = transpose(g, reshape(g, list, [...size, tile * inputs, outputs]), [0, 1, 3, 2]);

  const reach = size.map((length, axis) => (length - 1) * dilations[axis]);
  const before = reach.map((length, axis) => Math.max(0, length - Math.floor(pads[axis] / strides[axis])));
  const skipped = reach.map((length, axis) => pads[axis] - (length - before[axis]) * strides[axis]);
  const least = reach.map((length, axis) => dy.shape[axis + 1] + before[axis] - length);
  const out = least.map((length, axis) =>
    Math.max(length, Math.ceil((skipped[axis] + shape[axis + 1]) / strides[axis])),
  );
  const after = out.map((length, axis) => length - least[axis]);
  const tiles = convolve(g, dy, turned, {
    size,
    dilations,
    strides: [1, 1],
    pads: [...before, ...after],
    out,
  });
  const rows = transpose(
    g,
    reshape(g, tiles, [shape[0] * out[0], out[1], strides[0], strides[1] * inputs]),
    [0, 2, 1, 3],
  );
  const whole = reshape(g, rows, [shape[0], out[0] * strides[0], out[1] * strides[1], inputs]);
  return slice(g, whole, [0, ...skipped, 0], shape);
}

/** A product that is summed over more rows than this, for each of its columns, is split up so that threads share it. */
const ROWS_PER_COLUMN = 64;

/** Into how many parts to split a sum over the `rows` of `count` examples. */
function partsFor(rows: number, columns: number, count: number): number {
  let parts = 1;
  while (count % (2 * parts) === 0 && rows / parts > ROWS_PER_COLUMN * columns) parts *= 2;
  return parts;
}

/** Images [examples, …, channels] as [parts, channels, the pixels of a part]. */
function planesOf(g: Graph, x: Node, parts: number): Node {
  const channels = x.shape[x.shape.length - 1];
  return transpose(g, reshape(g, x, [parts, sizeOf(x.shape) / parts / channels, channels]), [0, 2, 1]);
}

/** The sum over the parts of `planes` [parts, left, pixels] times `rows` [parts × pixels, right]. */
function crossProduct(g: Graph, planes: Node, rows: Node): Node {
  const [[parts, left, pixels], [, right]] = [planes.shape, rows.shape];
  const products = g.op('MatMul', [planes, reshape(g, rows, [parts, pixels, right])], [parts, left, right]);
  return reduce(g, 'ReduceSum', products, [0]);
}

/** The gradient of a convolution of `x` for a filter of `shape`. */
export function filterGradient(g: Graph, x: Node, dy: Node, window: Window, shape: readonly number[]): Node {
  const [[down, across, inputs, outputs], [count, height, width]] = [shape, x.shape];
  const { strides, dilations, pads, out } = window;
  if (strides[1] > 1 || dilations[1] > 1 || inputs < outputs) {
    const planes = planesOf(g, dy, partsFor(count * sizeOf(out), outputs, count));
    return reshape(g, transpose(g, crossProduct(g, planes, patches(g, x, window)), [1, 0]), shape);
  }
  // The window's rows move over the input and its columns over the gradient, so far fewer values are copied.
  const parts = partsFor(count * out[0] * width, down * inputs, count);
  const lines = (count / parts) * out[0];
  const places = new Int32Array(down * lines).map((_, i) => {
    const row = (i % out[0]) * strides[0] + Math.floor(i / lines) * dilations[0] - pads[0];
    return row < 0 || row >= height ? -1 : Math.floor((i % lines) / out[0]) * height + row;
  });
  const planes = reshape(g, planesOf(g, x, parts), [parts * inputs, (count / parts) * height, width]);
  const rows = reshape(g, takeAlong(g, planes, 1, places), [parts, inputs * down, lines * width]);
  const columns = patches(g, dy, {
    size: [1, across],
    strides: [1, 1],
    dilations: [1, -1],
    pads: [0, -pads[1]],
    out: [out[0], width],
  });
  const product = reshape(g, crossProduct(g, rows, columns), [inputs, down * across, outputs]);
  return reshape(g, transpose(g, product, [1, 0, 2]), shape);
}
