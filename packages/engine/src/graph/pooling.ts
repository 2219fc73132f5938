// Pooling on images [examples, height, width, channels].
import { sizeOf } from '@polynet/core';
import { attributesOf, blocked, fromPlanes, toPlanes, type Window } from './convolution.ts';
import type { Graph, Node } from './graph.ts';
import { expand, reshape } from './ops.ts';

/** The greatest or the mean value under the window, leaving the padding out. */
export function pool(g: Graph, op: 'MaxPool' | 'AveragePool', x: Node, window: Window): Node {
  const { dilations: _, ...attrs } = attributesOf(window);
  if (op === 'MaxPool' && g.channelBlock > 0) return blocked(g, op, x, [], x.shape[3], window);
  return fromPlanes(g, g.op(op, [toPlanes(g, x)], [x.shape[0], x.shape[3], ...window.out], attrs));
}

/** The gradient of max pooling. Of equal values, the first gets it. */
export function maxPoolGradient(g: Graph, dy: Node, x: Node, window: Window): Node {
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
