// Convolutions on images [examples, height, width, channels], with filters [height, width, in, out].
import { sizeOf } from '@polynet/core';
import type { Attributes, Graph, Node } from './graph.ts';
import { concat, expand, gemm, pad, reduce, reshape, slice, transpose } from './ops.ts';

/** Where a window goes. Each pair is [down, across]. */
export interface Window {
  readonly size: readonly number[];
  readonly strides: readonly number[];
  readonly dilations: readonly number[];
  /** Top, left, bottom, right. */
  readonly pads: readonly number[];
  /** The height and width of the result. */
  readonly out: readonly number[];
}

/** ONNX Runtime's own operators on images whose channels are stored in blocks of one vector register. */
export const BLOCKED = 'com.microsoft.nchwc';

/** The ONNX attributes of a window. */
export function attributesOf({ size, strides, dilations, pads }: Window): Attributes {
  return { kernel_shape: size, strides, dilations, pads };
}

/** Images with their channels first. */
export const toPlanes = (g: Graph, x: Node): Node => transpose(g, x, [0, 3, 1, 2]);
/** Images with their channels last again. */
export const fromPlanes = (g: Graph, x: Node): Node => transpose(g, x, [0, 2, 3, 1]);

/** `x` with zeros after the entries of each axis in `lengths`, up to that length. */
function padTo(g: Graph, x: Node, lengths: Record<number, number>): Node {
  return pad(
    g,
    x,
    x.shape.map(() => 0),
    x.shape.map((length, axis) => (lengths[axis] ?? length) - length),
  );
}

/** Applies a blocked operator to `x`. With one block of channels the two layouts are the same, and nothing moves. */
export function blocked(
  g: Graph,
  op: string,
  x: Node,
  extra: Node[],
  channels: number,
  window: Window,
): Node {
  const block = g.channelBlock;
  const [count, height, width, own] = x.shape;
  const [inner, outer] = [own, channels].map((length) => block * Math.ceil(length / block));
  const padded = padTo(g, x, { 3: inner });
  const planes = [count, inner, height, width];
  const input =
    inner === block
      ? reshape(g, padded, planes)
      : g.op(`${BLOCKED}:ReorderInput`, [padded], planes, { channels_last: 1 });
  const result = g.op(
    `${BLOCKED}:${op}`,
    [input, ...extra],
    [count, outer, ...window.out],
    attributesOf(window),
  );
  const shape = [count, ...window.out, channels];
  return channels === block
    ? reshape(g, result, shape)
    : g.op(`${BLOCKED}:ReorderOutput`, [result], shape, { channels, channels_last: 1 });
}

/** The input values under the window at each place: [examples × places, window size × channels]. */
function patches(g: Graph, x: Node, { size, strides, dilations, pads, out }: Window): Node {
  const [count, height, width, channels] = x.shape;
  const places = new Int32Array(sizeOf([...out, ...size])).map((_, i) => {
    const [tap, place] = [i % sizeOf(size), Math.floor(i / sizeOf(size))];
    const row = Math.floor(place / out[1]) * strides[0] + Math.floor(tap / size[1]) * dilations[0] - pads[0];
    const column = (place % out[1]) * strides[1] + (tap % size[1]) * dilations[1] - pads[1];
    // Padding reads one extra pixel of zeros.
    return row < 0 || row >= height || column < 0 || column >= width ? height * width : row * width + column;
  });
  const shape = [count * sizeOf(out), sizeOf(size) * channels];
  if (places.length === height * width && places.every((place, i) => place === i))
    return reshape(g, x, shape);
  const pixels = reshape(g, x, [count, height * width, channels]);
  const source = places.includes(height * width)
    ? concat(g, [pixels, expand(g, g.scalar(0), [count, 1, channels])], 1)
    : pixels;
  return reshape(
    g,
    g.op('Gather', [source, g.constant(places, [places.length], 'int32')], [count, places.length, channels], {
      axis: 1,
    }),
    shape,
  );
}

/** The cross-correlation of `x` with `filter`. */
export function convolve(g: Graph, x: Node, filter: Node, window: Window): Node {
  const [down, across, inputs, outputs] = filter.shape;
  const block = g.channelBlock;
  if (down * across === 1 || inputs < block / 2) {
    return reshape(g, gemm(g, patches(g, x, window), reshape(g, filter, [down * across * inputs, outputs])), [
      x.shape[0],
      ...window.out,
      outputs,
    ]);
  }
  if (block === 0) {
    const planes = [x.shape[0], outputs, ...window.out];
    // WebGPU's kernel computes wrongly on some numbers of channels that are no multiple of 4.
    const channels = 4 * Math.ceil(inputs / 4);
    const operands = [
      toPlanes(g, padTo(g, x, { 3: channels })),
      transpose(g, padTo(g, filter, { 2: channels }), [3, 2, 0, 1]),
    ];
    return fromPlanes(g, g.op('Conv', operands, planes, attributesOf(window)));
  }
  const [inner, outer] = [inputs, outputs].map((length) => Math.ceil(length / block));
  const tiles = reshape(g, padTo(g, filter, { 2: inner * block, 3: outer * block }), [
    down * across,
    inner,
    block,
    outer,
    block,
  ]);
  const weights = reshape(g, transpose(g, tiles, [3, 1, 0, 2, 4]), [
    outer * block,
    inner * block,
    down,
    across,
  ]);
  return blocked(g, 'Conv', x, [weights], outputs, window);
}

/** `x` with `strides` − 1 zeros after each pixel. */
function spread(g: Graph, x: Node, strides: readonly number[]): Node {
  const [count, height, width, channels] = x.shape;
  const wide = padTo(g, reshape(g, x, [count * height * width, channels]), { 1: strides[1] * channels });
  const row = width * strides[1] * channels;
  const tall = padTo(g, reshape(g, wide, [count * height, row]), { 1: strides[0] * row });
  return reshape(g, tall, [count, height * strides[0], width * strides[1], channels]);
}

/** The gradient of {@link convolve} for an input of `shape`: a convolution with the filter turned about. */
export function inputGradient(
  g: Graph,
  dy: Node,
  filter: Node,
  window: Window,
  shape: readonly number[],
): Node {
  const { size, strides, dilations } = window;
  const taps = sizeOf(size);
  const reversed = g.constant(
    Int32Array.from({ length: taps }, (_, i) => taps - 1 - i),
    [taps],
    'int32',
  );
  const list = reshape(g, filter, [taps, ...filter.shape.slice(2)]);
  const turned = transpose(
    g,
    reshape(g, g.op('Gather', [list, reversed], list.shape, { axis: 0 }), filter.shape),
    [0, 1, 3, 2],
  );

  const sparse = spread(g, dy, strides);
  const reach = size.map((length, axis) => (length - 1) * dilations[axis]);
  const before = reach.map((length, axis) => length - window.pads[axis]);
  const after = reach.map((length, axis) =>
    Math.max(0, shape[axis + 1] + length - before[axis] - sparse.shape[axis + 1]),
  );
  const out = reach.map((length, axis) => sparse.shape[axis + 1] + before[axis] + after[axis] - length);
  return slice(
    g,
    convolve(g, sparse, turned, { size, dilations, strides: [1, 1], pads: [...before, ...after], out }),
    [0, 0, 0, 0],
    shape,
  );
}

/** A product that is summed over more rows than this, for each of its columns, is split up so that threads share it. */
const ROWS_PER_COLUMN = 64;

/** aᵀ·b for matrices with the same rows, which come from `count` examples. */
function crossProduct(g: Graph, a: Node, b: Node, count: number): Node {
  const [[rows, left], [, right]] = [a.shape, b.shape];
  let parts = 1;
  while (count % (2 * parts) === 0 && rows / parts > ROWS_PER_COLUMN * left) parts *= 2;
  const [first, second] = [a, b].map((x) => reshape(g, x, [parts, rows / parts, x.shape[1]]));
  return reduce(
    g,
    'ReduceSum',
    g.op('MatMul', [transpose(g, first, [0, 2, 1]), second], [parts, left, right]),
    [0],
  );
}

/** The gradient of {@link convolve} for a filter of `shape`. */
export function filterGradient(g: Graph, x: Node, dy: Node, window: Window, shape: readonly number[]): Node {
  const [down, across, inputs, outputs] = shape;
  const { strides, dilations, pads } = window;
  if (strides[1] > 1 || dilations[1] > 1 || inputs < outputs) {
    const product = crossProduct(
      g,
      reshape(g, dy, [sizeOf(dy.shape) / outputs, outputs]),
      patches(g, x, window),
      x.shape[0],
    );
    return reshape(g, transpose(g, product, [1, 0]), shape);
  }
  // The window's rows move over the input and its columns over the gradient, so far fewer values are copied.
  const out = [window.out[0], x.shape[2]];
  const rows = patches(g, x, { ...window, size: [down, 1], pads: [pads[0], 0], out });
  const columns = patches(g, dy, {
    size: [1, across],
    strides: [1, 1],
    dilations: [1, -1],
    pads: [0, -pads[1]],
    out,
  });
  const product = reshape(g, crossProduct(g, rows, columns, x.shape[0]), [down, inputs, across, outputs]);
  return transpose(g, product, [0, 2, 1, 3]);
}
