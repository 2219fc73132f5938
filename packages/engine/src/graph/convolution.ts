// Convolutions on images [examples, height, width, channels], with filters [height, width, in, out].
import { sizeOf } from '@polynet/core';
import type { Attributes, Graph, Node } from './graph.ts';
import { gemm, pad, reshape, takeAlong, transpose } from './ops.ts';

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

/** Whether ONNX takes this padding, and finds the same size of result for images `shape`. */
export function isRegular(
  { size, strides, dilations, pads, out }: Window,
  shape: readonly number[],
): boolean {
  if (pads.some((length) => length < 0)) return false;
  return out.every((length, axis) => {
    const room = pads[axis] + shape[axis + 1] + pads[axis + 2] - (size[axis] - 1) * dilations[axis] - 1;
    return length === Math.floor(room / strides[axis]) + 1;
  });
}

/** For each place of the window along `side` (0 is down), the input that its entry `tap` lies on. */
export function sourcesOf({ strides, dilations, pads, out }: Window, side: number, tap: number): Int32Array {
  return new Int32Array(out[side]).map((_, i) => i * strides[side] + tap * dilations[side] - pads[side]);
}

/** The inverse of {@link sourcesOf}: for each of `length` inputs, the place of the window, or −1. */
export function placesOf(window: Window, side: number, tap: number, length: number): Int32Array {
  const places = new Int32Array(length).fill(-1);
  for (const [place, source] of sourcesOf(window, side, tap).entries())
    if (source >= 0 && source < length) places[source] = place;
  return places;
}

/** Images with their channels first. */
export const toPlanes = (g: Graph, x: Node): Node => transpose(g, x, [0, 3, 1, 2]);
/** Images with their channels last again. */
export const fromPlanes = (g: Graph, x: Node): Node => transpose(g, x, [0, 2, 3, 1]);

/** `x` with zeros after the entries of each axis in `lengths`, up to that length. */
export function padTo(g: Graph, x: Node, lengths: Record<number, number>): Node {
  return pad(
    g,
    x,
    x.shape.map(() => 0),
    x.shape.map((length, axis) => (lengths[axis] ?? length) - length),
  );
}

/** Images whose channels fill whole blocks, in the blocked layout. With one block the two are the same. */
export function toBlocks(g: Graph, x: Node): Node {
  const [count, height, width, channels] = x.shape;
  const planes = [count, channels, height, width];
  return channels === g.channelBlock
    ? reshape(g, x, planes)
    : g.op(`${BLOCKED}:ReorderInput`, [x], planes, { channels_last: 1 });
}

/** The first `channels` channels of blocked images, last again. */
export function fromBlocks(g: Graph, x: Node, channels: number): Node {
  const shape = [x.shape[0], ...x.shape.slice(2), channels];
  return channels === g.channelBlock
    ? reshape(g, x, shape)
    : g.op(`${BLOCKED}:ReorderOutput`, [x], shape, { channels, channels_last: 1 });
}

/** The least multiple of a block of channels that holds `length`. */
export function wholeBlocks({ channelBlock }: Graph, length: number): number {
  return channelBlock * Math.ceil(length / channelBlock);
}

/** Applies a blocked operator to `x`. */
export function blocked(
  g: Graph,
  op: string,
  x: Node,
  extra: Node[],
  channels: number,
  window: Window,
): Node {
  const input = toBlocks(g, padTo(g, x, { 3: wholeBlocks(g, x.shape[3]) }));
  const shape = [x.shape[0], wholeBlocks(g, channels), ...window.out];
  return fromBlocks(g, g.op(`${BLOCKED}:${op}`, [input, ...extra], shape, attributesOf(window)), channels);
}

/** The input values under the window at each place: [examples × places, window size × channels]. */
export function patches(g: Graph, x: Node, { size, strides, dilations, pads, out }: Window): Node {
  const [count, height, width, channels] = x.shape;
  const places = new Int32Array(sizeOf([...out, ...size])).map((_, i) => {
    const [tap, place] = [i % sizeOf(size), Math.floor(i / sizeOf(size))];
    const row = Math.floor(place / out[1]) * strides[0] + Math.floor(tap / size[1]) * dilations[0] - pads[0];
    const column = (place % out[1]) * strides[1] + (tap % size[1]) * dilations[1] - pads[1];
    return column < 0 || column >= width ? -1 : row * width + column;
  });
  const taken = takeAlong(g, reshape(g, x, [count, height * width, channels]), 1, places);
  return reshape(g, taken, [count * sizeOf(out), sizeOf(size) * channels]);
}

/** The cross-correlation of `x` with `filter`. */
export function convolve(g: Graph, x: Node, filter: Node, window: Window): Node {
  const [down, across, inputs, outputs] = filter.shape;
  const block = g.channelBlock;
  if (down * across === 1 || inputs < block / 2 || !isRegular(window, x.shape)) {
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
