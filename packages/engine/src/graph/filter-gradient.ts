// The gradient of a convolution for its filter, in the layouts of ./convolution.ts.
import { sizeOf } from '@polynet/core';
import {
  attributesOf,
  BLOCKED,
  fromBlocks,
  isRegular,
  padTo,
  patches,
  toBlocks,
  type Window,
  wholeBlocks,
} from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { reduce, reshape, slice, takeAlong, transpose } from './ops.ts';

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

/** The gradient as a matrix product of `dy` with copies of the values under the window. */
function asProduct(g: Graph, x: Node, dy: Node, window: Window, shape: readonly number[]): Node {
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

/**
 * The gradient as a blocked convolution of `x` with `dy` for a filter, in which the examples are the channels. The
 * real channels of `x` lie along its rows, which gives the kernel the long rows of output that it needs.
 */
function asConvolution(g: Graph, x: Node, dy: Node, window: Window, shape: readonly number[]): Node {
  const [[down, across, inputs, outputs], { strides, dilations, pads, out }] = [shape, window];
  const [block, count, outer] = [g.channelBlock, wholeBlocks(g, x.shape[0]), wholeBlocks(g, outputs)];
  // Groups of examples keep the threads busy, while their sum stays small beside `dy`.
  let groups = 1;
  while ((count / block) % (2 * groups) === 0 && 4 * groups * sizeOf(shape) <= sizeOf(dy.shape)) groups *= 2;

  // The kernel is slow at the ends of rows, so those are padded beforehand.
  const columns = new Int32Array((out[1] - 1) * strides[1] + across).map((_, i) => i - pads[1]);
  const planes = [1, count, x.shape[1], columns.length * inputs];
  const rows = reshape(g, padTo(g, takeAlong(g, x, 2, columns), { 0: count }), planes);
  const image = g.op(`${BLOCKED}:ReorderInput`, [rows], planes);

  const tall = reshape(g, padTo(g, dy, { 0: count, 3: outer }), [
    groups,
    (count / groups) * out[0],
    out[1],
    outer,
  ]);
  const tiles = reshape(g, toBlocks(g, tall), [(count * outer) / block ** 2, block, sizeOf(out), block]);
  const filter = reshape(g, transpose(g, tiles, [0, 2, 1, 3]), [groups * outer, count / groups, ...out]);

  const spare = pads[0] + x.shape[1] - 1 - (out[0] - 1) * strides[0];
  const below = Math.max(0, (down - 1) * dilations[0] - spare);
  const size = [Math.floor((spare + below) / dilations[0]) + 1, across * inputs];
  const swapped = {
    size: out,
    strides: [dilations[0], 1],
    dilations: [strides[0], strides[1] * inputs],
    pads: [pads[0], 0, below, 0],
    out: size,
  };
  const parts = g.op(`${BLOCKED}:Conv`, [image, filter], [1, groups * outer, ...size], {
    ...attributesOf(swapped),
    group: groups,
  });
  const sum = reduce(g, 'ReduceSum', reshape(g, parts, [groups, outer * sizeOf(size)]), [0]);
  const whole = fromBlocks(g, reshape(g, sum, [1, outer, ...size]), outputs);
  return reshape(g, slice(g, whole, [0, 0, 0, 0], [1, down, across * inputs, outputs]), shape);
}

/** The gradient of a convolution of `x` for a filter of `shape`. */
export function filterGradient(g: Graph, x: Node, dy: Node, window: Window, shape: readonly number[]): Node {
  const blocks = g.channelBlock > 0 && shape[0] * shape[1] > 1 && window.dilations[1] === 1;
  return (blocks && isRegular(window, x.shape) ? asConvolution : asProduct)(g, x, dy, window, shape);
}
