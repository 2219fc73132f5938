import { sizeOf } from '@polynet/core';
import { convolve, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { reshape, slice, takeAlong, transpose } from './ops.ts';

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
