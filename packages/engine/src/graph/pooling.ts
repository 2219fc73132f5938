// Pooling on images [examples, height, width, channels].
import {
  attributesOf,
  blocked,
  convolve,
  fromPlanes,
  isRegular,
  placesOf,
  sourcesOf,
  toPlanes,
  type Window,
} from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { inputGradient } from './input-gradient.ts';
import { cast, elementwise, expand, reshape, sumOf, takeAlong } from './ops.ts';

/** The two kinds of pooling, by their ONNX names. */
export type Pooling = 'MaxPool' | 'AveragePool';

/** The values under the window, combined by `op` along one side and then the other. The padding holds `fill`. */
function combined(g: Graph, op: string, x: Node, window: Window, fill: number): Node {
  const along = (image: Node, side: number): Node =>
    Array.from({ length: window.size[side] }, (_, tap) =>
      takeAlong(g, image, side + 1, sourcesOf(window, side, tap), fill),
    ).reduce((a, b) => elementwise(g, op, [a, b]));
  return along(along(x, 1), 0);
}

function ones(g: Graph, ...shape: number[]): Node {
  return expand(g, g.scalar(1), shape);
}

/** The greatest or the mean value under the window, leaving the padding out. */
export function pool(g: Graph, op: Pooling, x: Node, window: Window): Node {
  if (!isRegular(window, x.shape) || window.pads.some((length, i) => length >= window.size[i % 2])) {
    // The runtime's own pooling has no such windows.
    if (op === 'MaxPool') return combined(g, 'Max', x, window, -Infinity);
    const sums = [x, ones(g, 1, x.shape[1], x.shape[2], 1)].map((image) =>
      combined(g, 'Add', image, window, 0),
    );
    return elementwise(g, 'Div', sums);
  }
  const { dilations: _, ...attrs } = attributesOf(window);
  if (op === 'MaxPool' && g.channelBlock > 0) return blocked(g, op, x, [], x.shape[3], window);
  return fromPlanes(g, g.op(op, [toPlanes(g, x)], [x.shape[0], x.shape[3], ...window.out], attrs));
}

/** Each mean's gradient, over the size of its window, is spread by a convolution with ones on each channel alone. */
export function averagePoolGradient(g: Graph, dy: Node, x: Node, window: Window): Node {
  const [count, height, width, channels] = x.shape;
  const filter = ones(g, ...window.size, 1, 1);
  const shares = elementwise(g, 'Div', [dy, convolve(g, ones(g, 1, height, width, 1), filter, window)]);
  const planes = reshape(g, toPlanes(g, shares), [count * channels, ...window.out, 1]);
  const spread = inputGradient(g, planes, filter, window, [count * channels, height, width, 1]);
  return fromPlanes(g, reshape(g, spread, [count, channels, height, width]));
}

/** The gradient for `x` of `maxima`, its greatest values under the window's side along `axis` (1 or 2). */
function gradientAlong(g: Graph, dy: Node, x: Node, maxima: Node, axis: number, window: Window): Node {
  const side = axis - 1;
  let rest = dy;
  const shares = Array.from({ length: window.size[side] }, (_, tap) => {
    let share = rest;
    if (tap < window.size[side] - 1) {
      const candidates = takeAlong(g, x, axis, sourcesOf(window, side, tap), -Infinity);
      const wins = elementwise(g, 'Equal', [candidates, maxima], 'bool');
      share = elementwise(g, 'Mul', [rest, cast(g, wins, 'float32')]);
      rest = elementwise(g, 'Sub', [rest, share]);
    }
    return takeAlong(g, share, axis, placesOf(window, side, tap, x.shape[axis]));
  });
  return sumOf(g, shares);
}

/**
 * The gradient of max pooling, taken as the maximum of the rows' maxima. Of equal values, the first gets it. It
 * compares values, since WebGPU cannot give the places of maxima.
 */
export function maxPoolGradient(g: Graph, dy: Node, x: Node, window: Window): Node {
  const { size, strides, pads, out } = window;
  const across = {
    size: [1, size[1]],
    strides: [1, strides[1]],
    pads: [0, pads[1], 0, pads[3]],
    out: [x.shape[1], out[1]],
  };
  const rows = pool(g, 'MaxPool', x, { ...window, ...across });
  return gradientAlong(
    g,
    gradientAlong(g, dy, rows, pool(g, 'MaxPool', x, window), 1, window),
    x,
    rows,
    2,
    window,
  );
}
