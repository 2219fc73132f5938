// Pooling on images [examples, height, width, channels].
import { attributesOf, blocked, fromPlanes, toPlanes, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { cast, elementwise, takeAlong } from './ops.ts';

/** The greatest or the mean value under the window, leaving the padding out. */
export function pool(g: Graph, op: 'MaxPool' | 'AveragePool', x: Node, window: Window): Node {
  const { dilations: _, ...attrs } = attributesOf(window);
  if (op === 'MaxPool' && g.channelBlock > 0) return blocked(g, op, x, [], x.shape[3], window);
  return fromPlanes(g, g.op(op, [toPlanes(g, x)], [x.shape[0], x.shape[3], ...window.out], attrs));
}

/** The gradient for `x` of `maxima`, its greatest values under the window's side along `axis` (1 or 2). */
function gradientAlong(g: Graph, dy: Node, x: Node, maxima: Node, axis: number, window: Window): Node {
  const [size, stride, before] = [window.size, window.strides, window.pads].map((pair) => pair[axis - 1]);
  let rest = dy;
  const shares = Array.from({ length: size }, (_, tap) => {
    let share = rest;
    if (tap < size - 1) {
      const sources = new Int32Array(dy.shape[axis]).map((_zero, i) => i * stride + tap - before);
      const wins = elementwise(g, 'Equal', [takeAlong(g, x, axis, sources, -Infinity), maxima], 'bool');
      share = elementwise(g, 'Mul', [rest, cast(g, wins, 'float32')]);
      rest = elementwise(g, 'Sub', [rest, share]);
    }
    const windows = Array.from({ length: x.shape[axis] }, (_zero, i) => (i + before - tap) / stride);
    return takeAlong(
      g,
      share,
      axis,
      Int32Array.from(windows, (at) => (Number.isInteger(at) ? at : -1)),
    );
  });
  return shares.reduce((sum, share) => elementwise(g, 'Add', [sum, share]));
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
