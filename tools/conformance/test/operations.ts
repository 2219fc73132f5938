import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

const random = new Random(0, 'operations');
export const randomArray = (...shape) => ({
  data: random.fillNormal(new Float32Array(shape.reduce((a, b) => a * b, 1))),
  shape,
});

export const operands = { a: randomArray(2, 3, 4), b: randomArray(3, 1), m: randomArray(4, 5) };

/** A fixed linear image of `x` in another shape. */
function patterned(x, shape) {
  const mixing = new Random(1).fillNormal(new Float32Array(x.size * tf.util.sizeFromShape(shape)), 0.2);
  return tf.reshape(
    tf.matMul(tf.reshape(x, [1, -1]), tf.tensor(mixing, [x.size, mixing.length / x.size])),
    shape,
  );
}

const positive = (x) => tf.add(tf.abs(x), 0.5);
const unary = [
  'abs',
  'cos',
  'elu',
  'erf',
  'exp',
  'leakyRelu',
  'neg',
  'relu',
  'relu6',
  'sigmoid',
  'sin',
  'softplus',
  'square',
  'tanh',
  'softmax',
  'logSoftmax',
];

/** Functions of the operands that are checked with their gradients. */
export const differentiable = {
  ...Object.fromEntries(unary.map((name) => [name, ({ a }) => tf[name](a)])),
  ...Object.fromEntries(
    ['log', 'sqrt', 'rsqrt', 'reciprocal'].map((name) => [name, ({ a }) => tf[name](positive(a))]),
  ),
  ...Object.fromEntries(
    ['add', 'sub', 'mul', 'div', 'maximum', 'minimum', 'squaredDifference'].map((name) => [
      name,
      ({ a, b }) => tf[name](a, tf.broadcastTo(b, a.shape)),
    ]),
  ),
  ...Object.fromEntries(
    ['sum', 'mean', 'max', 'min', 'logSumExp'].map((name) => [
      name,
      ({ a }) => tf[name](a, -2, name === 'mean'),
    ]),
  ),
  broadcast: ({ a, b }) => tf.div(tf.mul(b, a), positive(b)),
  pow: ({ a, b }) => tf.pow(positive(a), b),
  clip: ({ a }) => tf.clipByValue(a, -0.5, 0.3),
  where: ({ a, b }) => tf.where(tf.greaterEqual(a, b), a, tf.square(a)),
  transposes: ({ a }) => tf.transpose(tf.transpose(a, [2, 0, 1]), [1, 0, 2]),
  sliceAndPad: ({ a }) =>
    tf.pad(
      tf.slice(a, [0, 1, 1], [-1, 2, 2]),
      [
        [1, 0],
        [0, 0],
        [2, 1],
      ],
      3,
    ),
  splitAndConcat: ({ a }) => tf.concat(tf.split(a, [1, 3], 2).reverse(), -1),
  unstackAndStack: ({ a }) => tf.stack(tf.unstack(a, 1).reverse(), 2),
  tile: ({ b }) => tf.tile(b, [2, 3]),
  matMul: ({ a, m }) => tf.matMul(m, tf.reshape(a, [-1, 4]), true, true),
  batchedMatMul: ({ a }) => tf.matMul(a, tf.square(a), false, true),
  fusedMatMul: ({ a, m }) =>
    tf.fused.matMul({ a: tf.reshape(a, [6, 4]), b: m, bias: tf.mean(m, 0), activation: 'relu' }),
  batchNorm: ({ a, m }) =>
    tf.batchNorm(a, tf.mean(m, 1), positive(tf.max(m, 1)), tf.min(m, 1), tf.sum(m, 1), 0.01),
  ...Object.fromEntries(
    [
      [3, 1, 'same', 16],
      [3, 2, 'same', 9],
      [2, 3, 'valid', 20],
      [1, 2, 'valid', 5],
      [3, 1, 1, 2],
      [2, 1, 'same', 14],
      [3, 1, 'valid', 13],
      [3, 1, 'same', 21],
      [5, 2, 'same', 1],
      [3, 2, 'valid', 16],
      [4, 3, 'same', 17],
    ].map(([size, stride, pad, channels]) => [
      `conv2d ${size}/${stride} ${pad}, ${channels} channels`,
      ({ a, m }) =>
        tf.conv2d(
          patterned(a, [2, 7, 6, channels]),
          tf.div(patterned(m, [size, size, channels, 25 - channels]), 8),
          stride,
          pad,
        ),
    ]),
  ),
  fusedConv2d: ({ a, m }) =>
    tf.fused.conv2d({
      x: patterned(a, [1, 4, 4, 2]),
      filter: patterned(m, [3, 3, 2, 4]),
      strides: 1,
      pad: 'same',
      bias: tf.mean(m, 1),
      activation: 'relu',
    }),
  maxPool: ({ a }) => tf.maxPool(patterned(a, [2, 5, 6, 3]), 3, 1, 'same'),
  maxPoolWithTiesInPlace: ({ a }) =>
    tf.maxPool(tf.relu6(tf.mul(tf.abs(patterned(a, [2, 5, 6, 3])), 9)), [3, 2], 1, 'same'),
  maxPoolWithTies: ({ b }) => tf.maxPool(tf.broadcastTo(tf.transpose(b), [1, 5, 4, 3]), 2, 2, 'valid'),
  maxPoolThatOverlaps: ({ a }) => tf.maxPool(patterned(a, [2, 7, 6, 3]), 3, 2, 'same'),
  avgPool: ({ a }) => tf.avgPool(patterned(a, [2, 5, 6, 3]), 3, 2, 'valid'),
  channelMoments: ({ a }) =>
    tf.sub(patterned(a, [2, 5, 6, 3]), tf.mean(patterned(a, [2, 5, 6, 3]), [1, 2], true)),
  normOfProduct: ({ a }) =>
    tf.sum(tf.square(tf.matMul(tf.reshape(a, [2, 12]), tf.reshape(tf.exp(a), [2, 12]), true))),
};

/** Functions that have no gradient. */
export const stepwise = {
  ...Object.fromEntries(
    ['sign', 'floor', 'ceil', 'round', 'step', 'onesLike', 'zerosLike'].map((name) => [
      name,
      ({ a }) => tf[name](a),
    ]),
  ),
  ...Object.fromEntries(
    ['equal', 'notEqual', 'less', 'lessEqual', 'greaterEqual'].map((name) => [
      name,
      ({ a, b }) => tf[name](tf.round(a), tf.round(b)),
    ]),
  ),
  logic: ({ a, b }) =>
    tf.logicalOr(tf.logicalAnd(tf.less(a, b), tf.less(a, 0)), tf.logicalNot(tf.less(a, 1))),
  allAndAny: ({ a }) => tf.any(tf.all(tf.greater(a, -0.7), 2), 0),
  oneHotOfArgMax: ({ m }) => tf.oneHot(tf.argMax(m, 1), 5, 3, -1),
  gather: ({ a, m }) => tf.gather(m, tf.argMin(a, 2), 0),
  prod: ({ a }) => tf.prod(a, [0, 2]),
  range: ({ m }) => tf.add(m, tf.range(1, 11, 2)),
};

/** A step that returns the function's value and, where it has one, the gradient of a weighted sum of that value. */
export function stepOf(name) {
  return (inputs) => {
    if (name in stepwise) return { value: stepwise[name](inputs) };
    const weighted = (a, b, m) =>
      tf.addN([tf.sum(tf.sin(differentiable[name]({ a, b, m }))), tf.sum(a), tf.sum(b), tf.sum(m)]);
    const [a, b, m] = tf.grads(weighted)([inputs.a, inputs.b, inputs.m]);
    return { value: differentiable[name](inputs), a, b, m };
  };
}
