import { ensure } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import type { Graph, Node } from '../../graph/graph.ts';
import { broadcastShape, elementwise, gemm, transpose } from '../../graph/ops.ts';
import { elementwiseKernels } from './elementwise.ts';
import type { Kernel, Kernels } from './kernel.ts';

function swapLastAxes(g: Graph, x: Node): Node {
  const rank = x.shape.length;
  return transpose(g, x, [...x.shape.keys()].toSpliced(rank - 2, 2, rank - 1, rank - 2));
}

function matMul(g: Graph, a: Node, b: Node, { transposeA, transposeB }: tf.BatchMatMulAttrs): Node {
  const [left, right] = [transposeA ? swapLastAxes(g, a) : a, transposeB ? swapLastAxes(g, b) : b];
  ensure(
    left.shape.at(-1) === right.shape.at(-2),
    () => `matMul: the inner lengths of [${left.shape}] and [${right.shape}] must match`,
  );
  if (a.shape.length === 2 && b.shape.length === 2) {
    return gemm(g, a, b, { transA: Number(transposeA), transB: Number(transposeB) });
  }
  const batch = broadcastShape([left.shape.slice(0, -2), right.shape.slice(0, -2)]);
  return g.op('MatMul', [left, right], [...batch, ...left.shape.slice(-2, -1), ...right.shape.slice(-1)]);
}

const ACTIVATIONS: Partial<Record<tf.backend_util.Activation, string>> = {
  linear: 'Identity',
  relu: 'Relu',
  relu6: 'Relu6',
  elu: 'Elu',
  leakyrelu: 'LeakyRelu',
  prelu: 'Prelu',
  sigmoid: 'Sigmoid',
};

/** The tail of a fused kernel: its bias, then its activation. */
export function activate(
  g: Graph,
  product: Node,
  { bias, preluActivationWeights: alpha }: Record<string, Node>,
  { activation, leakyreluAlpha }: Pick<tf._FusedMatMulAttrs, 'activation' | 'leakyreluAlpha'>,
): Node {
  const name = ACTIVATIONS[activation ?? 'linear'];
  ensure(name, `Compiled engines have no activation "${activation}"`);
  const x = bias ? elementwise(g, 'Add', [product, bias]) : product;
  return (elementwiseKernels[name] as Kernel<object>)(g, { x, alpha }, { alpha: leakyreluAlpha }) as Node;
}

/** Matrix products. */
export const productKernels: Kernels = {
  BatchMatMul: (g, { a, b }, attrs: tf.BatchMatMulAttrs) => matMul(g, a, b, attrs),
  _FusedMatMul: (g, inputs, attrs: tf._FusedMatMulAttrs) =>
    activate(g, matMul(g, inputs.a, inputs.b, attrs), inputs, attrs),
};
