import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { DType, Graph, Node } from '../../graph/graph.ts';
import { broadcastShape, cast, elementwise, expand, sumOf, where, withScalar } from '../../graph/ops.ts';
import type { Kernel, Kernels } from './kernel.ts';

function unary(op: string, dtype?: DType): Kernel {
  return (g, { x }) => elementwise(g, op, [x], dtype);
}

function floatUnary(op: string, dtype?: DType): Kernel {
  return (g, { x }) => elementwise(g, op, [cast(g, x, 'float32')], dtype);
}

/** `x`, for a kernel whose results the JavaScript backend would cut to whole numbers unless `x` is float32. */
function floatsOnly(kernel: string, x: Node): Node {
  ensure(
    x.dtype === 'float32',
    `Compiled engines have no ${kernel} for ${x.dtype} tensors. Cast them to float32.`,
  );
  return x;
}

function binary(op: string, dtype?: DType): Kernel {
  return (g, { a, b }) => elementwise(g, op, [a, b], dtype);
}

function clip(g: Graph, x: Node, low: number, high: number): Node {
  return g.op('Clip', [x, g.scalar(low, x.dtype), g.scalar(high, x.dtype)], x.shape);
}

function exp(g: Graph, x: Node): Node {
  return elementwise(g, 'Exp', [cast(g, x, 'float32')]);
}

/** The polynomial in `x` with these coefficients, the highest first. */
function polynomial(g: Graph, x: Node, [highest, ...others]: number[]): Node {
  return others.reduce(
    (sum, coefficient) => withScalar(g, 'Add', elementwise(g, 'Mul', [sum, x]), coefficient),
    g.scalar(highest),
  );
}

/** `series` where `x` is so near 0 that `formula` would lose its digits. */
function nearZero(g: Graph, x: Node, series: Node, formula: Node): Node {
  return where(g, withScalar(g, 'Less', elementwise(g, 'Abs', [x]), 0.25, 'bool'), series, formula);
}

/** eˣ − 1. */
function expm1(g: Graph, x: Node): Node {
  const series = elementwise(g, 'Mul', [x, polynomial(g, x, [1 / 720, 1 / 120, 1 / 24, 1 / 6, 1 / 2, 1])]);
  return nearZero(g, x, series, withScalar(g, 'Sub', exp(g, x), 1));
}

/** log(1 + x), which is 2·atanh(s) for s = x/(2 + x). */
function log1p(g: Graph, x: Node): Node {
  const s = elementwise(g, 'Div', [x, withScalar(g, 'Add', x, 2)]);
  const even = polynomial(g, elementwise(g, 'Mul', [s, s]), [2 / 7, 2 / 5, 2 / 3, 2]);
  return nearZero(
    g,
    x,
    elementwise(g, 'Mul', [s, even]),
    elementwise(g, 'Log', [withScalar(g, 'Add', x, 1)]),
  );
}

function isNegative(g: Graph, x: Node): Node {
  return withScalar(g, 'Less', x, 0, 'bool');
}

const SAME_NAME = ['Abs', 'Ceil', 'Floor', 'Neg', 'Relu', 'Round', 'Sign'];
const SAME_NAME_ON_FLOATS = ['Cos', 'Cosh', 'Elu', 'Erf', 'Exp', 'Log', 'Sin', 'Sqrt', 'Tan', 'Tanh'];
const SAME_NAME_FOR_FLOATS_ONLY = ['Acos', 'Acosh', 'Asin', 'Asinh', 'Atan', 'Atanh', 'Reciprocal', 'Sinh'];
const COMPARISONS = {
  Equal: 'Equal',
  Greater: 'Greater',
  GreaterEqual: 'GreaterOrEqual',
  Less: 'Less',
  LessEqual: 'LessOrEqual',
};

/** Kernels that work value by value. */
export const elementwiseKernels: Kernels = {
  ...Object.fromEntries(SAME_NAME.map((name) => [name, unary(name)])),
  ...Object.fromEntries(SAME_NAME_ON_FLOATS.map((name) => [name, floatUnary(name)])),
  ...Object.fromEntries(
    SAME_NAME_FOR_FLOATS_ONLY.map((name): [string, Kernel] => [
      name,
      (g, { x }) => elementwise(g, name, [floatsOnly(name, x)]),
    ]),
  ),
  ...Object.fromEntries(Object.entries(COMPARISONS).map(([name, op]) => [name, binary(op, 'bool')])),
  Add: binary('Add'),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Pow: (g, { a, b }) => {
    // WebGPU's Pow fails on operands that broadcast.
    const shape = broadcastShape([a.shape, b.shape]);
    return g.op('Pow', [expand(g, a, shape), b.shape.length === 0 ? b : expand(g, b, shape)], shape);
  },
  Maximum: binary('Max'),
  Minimum: binary('Min'),
  LogicalAnd: binary('And'),
  LogicalOr: binary('Or'),
  LogicalNot: unary('Not'),
  IsNan: floatUnary('IsNaN', 'bool'),
  IsInf: floatUnary('IsInf', 'bool'),
  Identity: (_g, { x }) => x,
  AddN: (g, inputs) => sumOf(g, Object.values(inputs)),
  Cast: (g, { x }, { dtype }: { dtype: DType }) => cast(g, x, dtype),
  ClipByValue: (g, { x }, attrs: tf.ClipByValueAttrs) => clip(g, x, attrs.clipValueMin, attrs.clipValueMax),
  EluGrad: (g, { dy, y }) =>
    where(
      g,
      withScalar(g, 'Greater', y, 0, 'bool'),
      dy,
      elementwise(g, 'Mul', [dy, withScalar(g, 'Add', y, 1)]),
    ),
  IsFinite: (g, { x }) =>
    withScalar(g, 'Less', elementwise(g, 'Abs', [cast(g, x, 'float32')]), Infinity, 'bool'),
  LeakyRelu: (g, { x }, { alpha }: tf.LeakyReluAttrs) => g.op('LeakyRelu', [x], x.shape, { alpha }),
  NotEqual: (g, { a, b }) => elementwise(g, 'Not', [elementwise(g, 'Equal', [a, b], 'bool')]),
  Expm1: (g, { x }) => expm1(g, floatsOnly('Expm1', x)),
  Log1p: (g, { x }) => log1p(g, floatsOnly('Log1p', x)),
  Prelu: (g, { x, alpha }) => where(g, isNegative(g, x), elementwise(g, 'Mul', [x, alpha]), x),
  Selu: (g, { x }) =>
    where(
      g,
      isNegative(g, x),
      withScalar(g, 'Mul', expm1(g, floatsOnly('Selu', x)), tf.backend_util.SELU_SCALEALPHA),
      withScalar(g, 'Mul', x, tf.backend_util.SELU_SCALE),
    ),
  // The runtime's own Sigmoid is right only to 1e-7 of 1, and gives 0 from −18 down.
  Sigmoid: (g, { x }) =>
    elementwise(g, 'Reciprocal', [withScalar(g, 'Add', exp(g, elementwise(g, 'Neg', [x])), 1)]),
  // WebGPU's own Softplus adds 1 before the logarithm, and so gives 0 from −17 down.
  Softplus: (g, { x }) => {
    const tail = log1p(g, exp(g, elementwise(g, 'Neg', [elementwise(g, 'Abs', [x])])));
    return elementwise(g, 'Add', [elementwise(g, 'Relu', [floatsOnly('Softplus', x)]), tail]);
  },
  Relu6: (g, { x }) => clip(g, x, 0, 6),
  Rsqrt: (g, { x }) => elementwise(g, 'Reciprocal', [elementwise(g, 'Sqrt', [x])]),
  Select: (g, { condition, t, e }) =>
    where(g, condition, cast(g, t, tf.upcastType(t.dtype as 'int32', e.dtype as 'int32') as 'int32'), e),
  Square: (g, { x }) => elementwise(g, 'Mul', [x, x]),
  SquaredDifference: (g, { a, b }) => {
    const difference = elementwise(g, 'Sub', [a, b]);
    return elementwise(g, 'Mul', [difference, difference]);
  },
  Step: (g, { x }, { alpha }: tf.StepAttrs) => {
    const positive = withScalar(g, 'Greater', x, 0, 'bool');
    return cast(g, alpha === 0 ? positive : where(g, positive, g.scalar(1), g.scalar(alpha)), x.dtype);
  },
  FusedBatchNorm: (g, { x, mean, variance, scale, offset }, attrs: tf.FusedBatchNormAttrs) => {
    const deviation = elementwise(g, 'Sqrt', [withScalar(g, 'Add', variance, attrs.varianceEpsilon ?? 1e-3)]);
    const gain = elementwise(g, 'Div', [scale ?? g.scalar(1), deviation]);
    const scaled = elementwise(g, 'Mul', [elementwise(g, 'Sub', [x, mean]), gain]);
    return elementwise(g, 'Add', [scaled, offset ?? g.scalar(0)]);
  },
};
