// Random programs: each operation takes earlier results, and all of them count towards the loss.
import { Random, withRandom } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { Dice } from './dice.ts';

const positive = (x) => tf.add(tf.square(x), 0.5);
const bounded = (x) => tf.mul(tf.tanh(x), 0.9);
const axisOf = (dice, x) => dice.from(0, x.rank - 1) - dice.pick(0, x.rank);

/** The values of `x`, repeated or cut to fill `shape`, and shifted so that no two are equal. */
function shaped(dice, x, shape) {
  const size = tf.util.sizeFromShape(shape);
  const repeated = tf.tile(tf.reshape(x, [-1]), [Math.ceil(size / x.size)]);
  return tf.add(tf.reshape(tf.slice(repeated, 0, size), shape), dice.tensor(shape, 0.5));
}

/** `y` in a shape that broadcasts to that of `x`. */
const beside = (dice, x, y) =>
  shaped(
    dice,
    y,
    x.shape.slice(dice.from(0, x.rank)).map((length) => dice.pick(length, length, 1)),
  );

/** Images, or volumes, with a window that fits them. */
function windowed(dice, x, sides = 2) {
  const size = dice.several(sides, 1, sides === 2 ? 4 : 3);
  const channels = dice.pick(1, 2, 3, sides === 2 ? 16 : 4, 9);
  const lengths = size.map((length) => Math.max(length, size[0]) + dice.from(0, 3));
  const explicit = [[0, 0], dice.several(2, 0, 2), dice.several(2, 0, 2), [0, 0]];
  const pad = sides === 2 ? dice.pick('same', 'valid', 0, 1, 2, explicit) : dice.pick('same', 'valid');
  return {
    image: shaped(dice, x, [dice.from(1, 3), ...lengths, channels]),
    size,
    channels,
    strides: dice.several(sides, 1, 3),
    pad,
    rounding: typeof pad === 'string' ? undefined : dice.pick(undefined, 'floor', 'round', 'ceil'),
  };
}

/** A window that lies wholly in the padding has no value. */
const finite = (x) => tf.where(tf.isFinite(x), x, tf.zerosLike(x));

/** Indices below `length` that depend on `y`, but not on its last digits. */
const indicesBelow = (dice, y, length, shape) =>
  tf.cast(
    tf.add(
      tf.tensor(dice.several(tf.util.sizeFromShape(shape), 0, length - 1), shape),
      tf.zerosLike(tf.sum(y)),
    ),
    'int32',
  );

/** The value of `make(x)`, through which no gradient flows. */
const detached = (make, x) =>
  tf.customGrad((own) => ({ value: make(own), gradFunc: () => tf.zerosLike(own) }))(x);

const ANYWHERE =
  'abs asinh atan cos elu erf leakyRelu logSigmoid neg relu relu6 selu sigmoid sin softplus square tanh';
const LOSSES =
  'absoluteDifference hingeLoss huberLoss meanSquaredError sigmoidCrossEntropy softmaxCrossEntropy';

export const OPERATIONS = {
  unary: (dice, x) => tf[dice.pick(...ANYWHERE.split(' '))](x),
  onPositives: (dice, x) => tf[dice.pick('log', 'log1p', 'reciprocal', 'rsqrt', 'sqrt')](positive(x)),
  onFractions: (dice, x) =>
    tf[dice.pick('acos', 'asin', 'atanh', 'cosh', 'exp', 'expm1', 'log1p', 'sinh', 'tan')](bounded(x)),
  binary: (dice, x, y) => {
    const operands = [x, beside(dice, x, y)];
    return tf[dice.pick('add', 'sub', 'mul')](...(dice.flip() ? operands : operands.reverse()));
  },
  extremes: (dice, x, y) =>
    tf[dice.pick('maximum', 'minimum', 'squaredDifference')](x, shaped(dice, y, x.shape)),
  scale: (dice, x, y) => tf.mul(x, dice.pick(0.5, 1, -1, tf.mean(y))),
  divide: (dice, x, y) => tf.div(x, positive(beside(dice, x, y))),
  power: (dice, x, y) => tf.pow(positive(bounded(x)), bounded(beside(dice, x, y))),
  prelu: (dice, x, y) => tf.prelu(x, beside(dice, x, y)),
  clip: (_dice, x) => tf.clipByValue(x, -0.7, 0.4),
  choose: (dice, x, y) => tf.where(tf.greater(beside(dice, x, y), 0), x, tf.cos(x)),
  reduce: (dice, x) =>
    tf[dice.pick('sum', 'mean', 'logSumExp')](x, dice.pick(axisOf(dice, x), undefined), dice.flip()),
  extreme: (dice, x) => tf[dice.pick('max', 'min')](shaped(dice, x, x.shape), x.rank - 1, dice.flip()),
  softmax: (dice, x) => tf[dice.pick('softmax', 'logSoftmax')](x),
  cumsum: (dice, x) => tf.cumsum(x, x.rank - 1, dice.flip(), dice.flip()),
  loss: (dice, x, y) => {
    const logits = shaped(dice, x, [3, 4]);
    return tf.losses[dice.pick(...LOSSES.split(' '))](tf.softmax(shaped(dice, y, logits.shape)), logits);
  },
  transpose: (dice, x) => tf.transpose(x, [...dice.permutation(x.rank)]),
  reverse: (dice, x) => tf.reverse(x, axisOf(dice, x)),
  slice: (dice, x) =>
    tf.slice(
      x,
      x.shape.map((length) => dice.integer(length)),
    ),
  pad: (dice, x) =>
    tf.pad(
      x,
      x.shape.map(() => dice.several(2, 0, 1)),
      dice.pick(0, 2),
    ),
  mirror: (dice, x) =>
    detached(
      (own) =>
        tf.mirrorPad(
          own,
          [
            [2, 1],
            [0, 2],
          ],
          dice.pick('reflect', 'symmetric'),
        ),
      shaped(dice, x, [3, 4]),
    ),
  concat: (dice, x, y) => tf.concat([x, shaped(dice, y, x.shape), x], axisOf(dice, x)),
  restack: (dice, x) =>
    tf.stack(tf.unstack(shaped(dice, x, [2, 3, 2]), dice.integer(3)).reverse(), dice.integer(3)),
  range: (dice, x) => tf.mul(tf.mean(x), tf.range(...dice.pick([5, 0], [0, 5], [1, -1, -0.3], [0, 7, 2]))),
  gather: (dice, x, y) => {
    const axis = axisOf(dice, x);
    const indices = () => indicesBelow(dice, y, x.shape.at(axis), dice.several(dice.from(1, 2), 1, 4));
    return tf.gather(
      x,
      tf.cast(
        detached(() => tf.cast(indices(), 'float32'), tf.scalar(0)),
        'int32',
      ),
      axis,
    );
  },
  segments: (dice, x) => detached((own) => tf.unsortedSegmentSum(own, dice.several(x.shape[0], -1, 3), 3), x),
  counts: (dice, x) =>
    detached(
      (own) => {
        const flags = tf.where(tf.greater(own, 0), tf.less(own, 1), tf.less(own, -1));
        const whole = tf.add(tf.sum(flags, -1), tf.argMax(own, -1));
        return tf.cast(
          tf[dice.pick('abs', 'neg', 'relu', 'sign', 'square', 'max', 'mean')](whole),
          'float32',
        );
      },
      shaped(dice, x, x.shape),
    ),
  product: (dice, x, y) => {
    const [rows, inner, columns] = dice.several(3, 1, 6);
    const batch = dice.pick([], [], [2]);
    const flips = [dice.flip(), dice.flip()];
    const a = shaped(dice, x, [...batch, ...(flips[0] ? [inner, rows] : [rows, inner])]);
    return tf.matMul(
      a,
      shaped(dice, y, [...batch, ...(flips[1] ? [columns, inner] : [inner, columns])]),
      ...flips,
    );
  },
  broadcastProduct: (dice, x) =>
    detached(
      (a) => tf.matMul(a, dice.tensor([...dice.pick([], [1, 1], [2, 1], [1, 3], [3]), 2, 4])),
      shaped(dice, x, [...dice.pick([2, 3], [2, 1], [1, 3]), 3, 2]),
    ),
  normalize: (dice, x) =>
    detached(
      (own) => {
        const [mean, variance, offset, scale] = [0, 1, 2, 3].map(() => beside(dice, own, own));
        const full = (each) => tf.reshape(each, [...Array(4 - each.rank).fill(1), ...each.shape]);
        return tf.batchNorm(own, full(mean), full(positive(variance)), full(offset), full(scale));
      },
      shaped(dice, x, [2, 3, 2, 3]),
    ),
  convolve: (dice, x, y) => {
    const { image, size, channels, strides, pad, rounding } = windowed(dice, x);
    const filter = tf.div(shaped(dice, y, [...size, channels, dice.pick(1, 3, 8)]), 4);
    return tf.conv2d(image, filter, strides, pad, 'NHWC', 1, rounding);
  },
  dilate: (dice, x) =>
    detached(
      (image) => {
        const filter = dice.tensor([...dice.several(2, 1, 3), image.shape[3], 2], 0.3);
        return tf[dice.pick('conv2d', 'depthwiseConv2d')](
          image,
          filter,
          1,
          dice.pick('same', 'valid'),
          'NHWC',
          dice.several(2, 1, 2),
        );
      },
      shaped(dice, x, [2, 6, 5, dice.pick(2, 16)]),
    ),
  depthwise: (dice, x, y) => {
    const { image, size, channels, strides, pad, rounding } = windowed(dice, x);
    return tf.depthwiseConv2d(
      image,
      shaped(dice, y, [...size, channels, dice.from(1, 2)]),
      strides,
      pad,
      'NHWC',
      1,
      rounding,
    );
  },
  pool: (dice, x) => {
    const { image, size, strides, pad, rounding } = windowed(dice, x);
    // A window of one pixel may be refused where it lies outside the image.
    const padding = size[0] * size[1] > 1 ? [pad, rounding] : ['same'];
    return finite(tf[dice.pick('maxPool', 'avgPool')](image, size, strides, ...padding));
  },
  convolve3d: (dice, x, y) => {
    const { image, size, channels, strides, pad } = windowed(dice, x, 3);
    return tf.conv3d(image, tf.div(shaped(dice, y, [...size, channels, 2]), 4), strides, pad);
  },
  pool3d: (dice, x) => {
    const { image, size, strides, pad } = windowed(dice, x, 3);
    return tf[dice.pick('maxPool3d', 'avgPool3d')](image, size, strides, pad);
  },
  resize: (dice, x) =>
    tf.image[dice.pick('resizeBilinear', 'resizeNearestNeighbor')](
      shaped(dice, x, dice.several(4, 1, 4)),
      dice.several(2, 1, 7),
      ...dice.pick([false, false], [true, false], [false, true]),
    ),
  crop: (dice, x) =>
    detached(
      (image) => {
        const boxes = tf.tensor(dice.fillUniform(new Float32Array(12), -0.1, 1.1), [3, 4]);
        return tf.image.cropAndResize(
          image,
          boxes,
          dice.several(3, 0, 1),
          dice.several(2, 1, 4),
          dice.pick('bilinear', 'nearest'),
          0.5,
        );
      },
      shaped(dice, x, [2, 4, 5, 2]),
    ),
  noise: (dice, x) =>
    dice.pick(
      () => tf.dropout(x, 0.3),
      () => tf.add(x, tf.randomNormal(x.shape, 1, 0.5)),
    )(),
};

/** Program number `seed`: a step that trains two variables by their gradients, and three sets of inputs for it. */
export function randomProgram(seed) {
  const start = new Dice(seed, 'start');
  const all = Object.keys(OPERATIONS);
  const names = [
    all[seed % all.length],
    ...Array.from({ length: start.from(1, 5) }, () => start.pick(...all)),
  ];
  const [shape, ...others] = start.several(3, 1, 4).map((rank) => start.several(rank, 1, 4));
  const variables = others.map((own) => tf.tidy(() => tf.variable(start.tensor(own))));
  const random = new Random(seed, 'noise');

  const forward = (x, ...weights) => {
    const dice = new Dice(seed, 'program');
    const values = [...weights, x].map((value) => tf.mul(value, 1.5));
    for (const name of names) {
      const result = OPERATIONS[name](
        dice,
        dice.pick(values.at(-1), dice.pick(...values)),
        dice.pick(...values),
      );
      // Operations need an axis, and large results would make the JavaScript kernels slow.
      values.push(result.rank === 0 || result.rank > 4 || result.size > 300 ? folded(dice, result) : result);
    }
    return tf.addN(values.map((value) => tf.mean(tf.mul(tf.asinh(value), dice.tensor(value.shape)))));
  };
  const step = ({ x }) => {
    const { value, grads } = withRandom(random, () => tf.valueAndGrads(forward)([x, ...variables]));
    for (const [i, variable] of variables.entries())
      variable.assign(tf.sub(variable, tf.mul(tf.tanh(grads[i + 1]), 0.1)));
    return { value, ...grads };
  };
  return { names, step, variables, inputs: [0, 1, 2].map(() => ({ x: start.array(shape) })) };
}

/** Six weighted sums of all the values of `x`. */
function folded(dice, x) {
  return tf.matMul(tf.reshape(x, [1, -1]), dice.tensor([x.size, 6], x.size ** -0.5));
}
