// Depthwise convolutions of images [examples, height, width, channels] with filters [height, width, channels, copies].
import { sizeOf } from '@polynet/core';
import { patches, placesOf, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { elementwise, reduce, reshape, takeAlong } from './ops.ts';

/** The values under the window, as [examples × places, taps, channels, 1]. */
function tapsOf(g: Graph, x: Node, window: Window): Node {
  return reshape(g, patches(g, x, window), [
    x.shape[0] * sizeOf(window.out),
    sizeOf(window.size),
    x.shape[3],
    1,
  ]);
}

/** The product of `a` and `b`, summed over `axes`, in `shape`. */
function contract(g: Graph, a: Node, b: Node, axes: number[], shape: readonly number[]): Node {
  const product = elementwise(g, 'Mul', [a, b]);
  const sum = axes.reduce((partial, axis) => reduce(g, 'ReduceSum', partial, [axis], true), product);
  return reshape(g, sum, shape);
}

function byTap(g: Graph, filter: Node): Node {
  return reshape(g, filter, [filter.shape[0] * filter.shape[1], ...filter.shape.slice(2)]);
}

/** The cross-correlation of each channel of `x` with its own filters. */
export function convolveDepthwise(g: Graph, x: Node, filter: Node, window: Window): Node {
  const shape = [x.shape[0], ...window.out, sizeOf(filter.shape.slice(2))];
  return contract(g, tapsOf(g, x, window), byTap(g, filter), [1], shape);
}

/** The gradient of {@link convolveDepthwise} for a filter of `shape`. */
export function depthwiseFilterGradient(
  g: Graph,
  x: Node,
  dy: Node,
  window: Window,
  shape: readonly number[],
): Node {
  const taps = tapsOf(g, x, window);
  return contract(g, taps, reshape(g, dy, [taps.shape[0], 1, ...shape.slice(2)]), [0], shape);
}

/** The gradient of {@link convolveDepthwise} for an input of `shape`: each pixel collects from the windows over it. */
export function depthwiseInputGradient(
  g: Graph,
  dy: Node,
  filter: Node,
  window: Window,
  shape: readonly number[],
): Node {
  const [count, height, width] = shape;
  const { size, out } = window;
  const [rows, columns] = [height, width].map((length, side) =>
    Array.from({ length: size[side] }, (_, tap) => placesOf(window, side, tap, length)),
  );
  const taps = sizeOf(size);
  const places = new Int32Array(height * width * taps).map((_, i) => {
    const pixel = Math.floor(i / taps);
    const row = rows[Math.floor((i % taps) / size[1])][Math.floor(pixel / width)];
    const column = columns[i % size[1]][pixel % width];
    return row < 0 || column < 0 ? -1 : row * out[1] + column;
  });
  const taken = takeAlong(g, reshape(g, dy, [count, sizeOf(out), dy.shape[3]]), 1, places);
  const lined = reshape(g, taken, [count * height * width, taps, ...filter.shape.slice(2)]);
  return contract(g, lined, byTap(g, filter), [1, 3], shape);
}
