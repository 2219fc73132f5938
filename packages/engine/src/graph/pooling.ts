// Pooling on images [examples, height, width, channels].
import { sizeOf } from '@polynet/core';
import { attributesOf, blocked, fromPlanes, toPlanes, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { cast, elementwise, expand, reshape, sameShape } from './ops.ts';

/** The greatest or the mean value under the window, leaving the padding out. */
export function pool(g: Graph, op: 'MaxPool' | 'AveragePool', x: Node, window: Window): Node {
  const { dilations: _, ...attrs } = attributesOf(window);
  if (op === 'MaxPool' && g.channelBlock > 0) return blocked(g, op, x, [], x.shape[3], window);
  return fromPlanes(g, g.op(op, [toPlanes(g, x)], [x.shape[0], x.shape[3], ...window.out], attrs));
}

/** `x` with entry i of `axis` taken from entry i + `by`, or `fill` where there is none. */
function shifted(g: Graph, x: Node, axis: number, by: number, fill: number): Node {
  if (by === 0) return x;
  const ends = [-by, by].flatMap((length) => x.shape.map((_, i) => (i === axis ? length : 0)));
  return g.op('Pad', [x, g.ints(ends), g.scalar(fill)], x.shape);
}

/** The gradient for `x` of `maxima`, its greatest values under the window's side along `axis` (1 or 2). */
function gradientAlong(g: Graph, dy: Node, x: Node, maxima: Node, axis: number, window: Window): Node {
  const size = window.size[axis - 1];
  let rest = dy;
  const shares = Array.from({ length: size }, (_, tap) => {
    const by = tap - window.pads[axis - 1];
    if (tap === size - 1) return shifted(g, rest, axis, -by, 0);
    const wins = elementwise(g, 'Equal', [shifted(g, x, axis, by, -Infinity), maxima], 'bool');
    const share = elementwise(g, 'Mul', [rest, cast(g, wins, 'float32')]);
    rest = elementwise(g, 'Sub', [rest, share]);
    return shifted(g, share, axis, -by, 0);
  });
  return shares.reduce((sum, share) => elementwise(g, 'Add', [sum, share]));
}

/** The gradient of max pooling. Of equal values, the first gets it. */
export function maxPoolGradient(g: Graph, dy: Node, x: Node, window: Window): Node {
  if (g.channelBlock > 0 && sameShape(dy.shape, x.shape) && window.strides.every((stride) => stride === 1)) {
    // The maximum of the rows' maxima. Comparing is several times as fast as finding places and scattering.
    const [, left, , right] = window.pads;
    const rows = pool(g, 'MaxPool', x, { ...window, size: [1, window.size[1]], pads: [0, left, 0, right] });
    return gradientAlong(
      g,
      gradientAlong(g, dy, rows, pool(g, 'MaxPool', x, window), 1, window),
      x,
      rows,
      2,
      window,
    );
  }
  const planes = toPlanes(g, x);
  const flat = (node: Node): Node => reshape(g, node, [sizeOf(node.shape)]);
  const winners = g.op(
    'MaxPool',
    [planes],
    [x.shape[0], x.shape[3], ...window.out],
    attributesOf(window),
    'int64',
  );
  const zeros = expand(g, g.scalar(0), [sizeOf(x.shape)]);
  const summed = g.op('ScatterElements', [zeros, flat(winners), flat(toPlanes(g, dy))], zeros.shape, {
    reduction: 'add',
  });
  return fromPlanes(g, reshape(g, summed, planes.shape));
}
