// How to make each stock layer with random settings. `axes` counts those of one example; none means any number.
import { sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

const activation = (dice) =>
  dice.pick(
    'linear',
    'tanh',
    'elu',
    'selu',
    'sigmoid',
    'softsign',
    'softplus',
    'swish',
    'mish',
    'gelu',
    'hardSigmoid',
  );
const constraint = (dice) =>
  dice.pick(
    undefined,
    undefined,
    'nonNeg',
    'unitNorm',
    tf.constraints.maxNorm({ maxValue: 0.5 }),
    tf.constraints.minMaxNorm({ minValue: 0.3, maxValue: 0.6, rate: 0.8 }),
  );
const weighted = (dice) => ({
  activation: activation(dice),
  useBias: dice.flip(),
  kernelConstraint: constraint(dice),
  kernelRegularizer: dice.pick(undefined, tf.regularizers.l1l2({ l1: 0.01, l2: 0.01 })),
});

/** A window that fits examples of `shape`. */
function window(dice, shape, first = shape.length === 3 && dice.pick(false, false, true)) {
  const size = (first ? shape.slice(1) : shape.slice(0, -1)).map((length) =>
    dice.from(1, Math.min(3, length)),
  );
  const strides = dice.several(size.length, 1, 2);
  const plain = (list) => (list.length === 1 ? list[0] : list);
  return {
    kernelSize: plain(size),
    poolSize: plain(size),
    strides: plain(strides),
    padding: dice.pick('same', 'valid'),
    dataFormat: first ? 'channelsFirst' : 'channelsLast',
  };
}

const convolution = (dice, shape) => ({
  ...weighted(dice),
  ...window(dice, shape),
  filters: dice.pick(1, 3, 8),
});
const depthwise = (dice, shape, first) => ({
  ...window(dice, shape, first),
  filters: 3,
  activation: activation(dice),
  depthMultiplier: dice.from(1, 2),
  depthwiseConstraint: constraint(dice),
});
const cell = (dice) => ({
  units: dice.from(1, 3),
  dropout: dice.pick(0, 0.3),
  recurrentDropout: dice.pick(0, 0.3),
  recurrentConstraint: constraint(dice),
  recurrentInitializer: 'glorotNormal',
});
const sequence = (dice) => ({ returnSequences: dice.flip(), goBackwards: dice.flip() });
const recurrent = (dice) => ({ ...cell(dice), ...sequence(dice) });
const imageCell = (dice) => ({ ...cell(dice), filters: 2, kernelSize: dice.from(1, 2), padding: 'same' });
const inRnn = (cells, dice) => tf.layers.rnn({ cell: cells, ...sequence(dice) });
const sides = (dice, shape, most) => shape.slice(0, 2).map((length) => dice.several(2, 0, most(length)));

/** Two layers for images work when they are applied to a tensor, but fail inside a model, on any backend. */
class OnOneTensor extends tf.layers.Layer {
  static className = 'OnOneTensor';

  constructor(layer) {
    super({});
    this.layer = layer;
  }

  computeOutputShape(shape) {
    return [shape[0], this.layer.height, this.layer.width, shape[3]];
  }

  call(inputs) {
    return this.layer.apply([inputs].flat()[0]);
  }
}

/** By a pattern for the layer's name in `tf.layers`. `wrap` makes a layer of a cell, and `inputs` is 2 for a merge. */
const RECIPES = [
  [
    /^activation$/,
    {
      args: (dice) => ({ activation: dice.pick(activation(dice), 'relu', 'relu6', 'softmax', 'logSoftmax') }),
    },
  ],
  [/^(add|average|concatenate|maximum|minimum|multiply)$/, { inputs: 2 }],
  [/^dot$/, { axes: 1, inputs: 2, args: (dice) => ({ axes: -1, normalize: dice.flip() }) }],
  [/^(alphaDropout|gaussianDropout)$/, { args: () => ({ rate: 0.3 }) }],
  [/^dropout$/, { args: (dice) => ({ rate: 0.3, seed: dice.pick(undefined, 5) }) }],
  [/^spatialDropout1d$/, { axes: 2, args: () => ({ rate: 0.3 }) }],
  [/^gaussianNoise$/, { args: () => ({ stddev: 0.3 }) }],
  ...[1, 2, 3].flatMap((count) => [
    [RegExp(`^(average|avg|max)Pool(ing)?${count}d$`), { axes: count + 1, args: window }],
    [RegExp(`^global(Average|Max)Pool(ing)?${count}d$`), { axes: count + 1, args: () => ({}) }],
    [RegExp(`^conv${count}d$`), { axes: count + 1, args: convolution }],
  ]),
  [/^conv2dTranspose$/, { axes: 3, args: convolution }],
  [/^conv3dTranspose$/, { axes: 4, args: convolution, noGradient: true }],
  [/^depthwiseConv2d$/, { axes: 3, args: depthwise }],
  // TensorFlow.js itself fails on this one with channels first, and on a softmax layer that is given a mask.
  [/^separableConv2d$/, { axes: 3, args: (dice, shape) => depthwise(dice, shape, false) }],
  [/^softmax$/, { onlyFirst: true, args: () => ({ axis: -1 }) }],
  [/^batchNormalization$/, { args: (dice) => ({ axis: dice.pick(-1, 1), momentum: 0.5, epsilon: 0.1 }) }],
  [/^layerNormalization$/, { args: (dice) => ({ axis: dice.pick(-1, 1), epsilon: 0.1 }) }],
  [
    /^dense$/,
    {
      args: (dice) => ({
        ...weighted(dice),
        units: dice.from(1, 5),
        biasConstraint: dice.pick(undefined, 'nonNeg'),
      }),
    },
  ],
  [/^(elu|leakyReLU|thresholdedReLU)$/, { args: () => ({}) }],
  [/^masking$/, { onlyFirst: true, args: () => ({}) }],
  [/^reLU$/, { args: (dice) => ({ maxValue: dice.pick(undefined, 0.8) }) }],
  [/^prelu$/, { args: (dice, shape) => ({ sharedAxes: shape.length > 1 && dice.flip() ? [1] : undefined }) }],
  [/^rescaling$/, { args: () => ({ scale: 0.7, offset: 0.2 }) }],
  [/^flatten$/, { axes: 3 }],
  [
    /^reshape$/,
    {
      args: (dice, shape) => ({
        targetShape: dice.pick([sizeOf(shape)], [sizeOf(shape), 1], shape.toReversed()),
      }),
    },
  ],
  [
    /^permute$/,
    { args: (dice, shape) => ({ dims: [...dice.permutation(shape.length)].map((axis) => axis + 1) }) },
  ],
  [/^repeatVector$/, { axes: 1, args: () => ({ n: 3 }) }],
  [
    /^cropping2D$/,
    { axes: 3, args: (dice, shape) => ({ cropping: sides(dice, shape, (length) => (length - 1) >> 1) }) },
  ],
  [/^zeroPadding2d$/, { axes: 3, args: (dice, shape) => ({ padding: sides(dice, shape, () => 2) }) }],
  [
    /^centerCrop$/,
    {
      wrap: (layer) => new OnOneTensor(layer),
      axes: 3,
      noGradient: true,
      args: (dice) => ({ height: dice.from(1, 6), width: dice.from(1, 6) }),
    },
  ],
  [
    /^upSampling2d$/,
    {
      axes: 3,
      args: (dice) => ({ size: dice.several(2, 1, 2), interpolation: dice.pick('nearest', 'bilinear') }),
    },
  ],
  [
    /^resizing$/,
    {
      wrap: (layer) => new OnOneTensor(layer),
      axes: 3,
      args: (dice) => ({
        height: dice.from(1, 6),
        width: dice.from(1, 6),
        interpolation: dice.pick('nearest', 'bilinear'),
        cropToAspectRatio: dice.flip(),
      }),
    },
  ],
  [/^randomWidth$/, { axes: 3, args: () => ({ factor: 0.5, seed: 1 }) }],
  [
    /^embedding$/,
    {
      axes: 1,
      tokens: true,
      args: (dice) => ({
        inputDim: 4,
        outputDim: 3,
        maskZero: dice.flip(),
        embeddingsConstraint: constraint(dice),
      }),
    },
  ],
  [/^categoryEncoding$/, { axes: 1, tokens: true, args: () => ({ numTokens: 4 }) }],
  [/^(gru|lstm|simpleRNN)$/, { axes: 2, args: recurrent }],
  [/^(gru|lstm|simpleRNN)Cell$/, { axes: 2, args: cell, wrap: inRnn }],
  [
    /^stackedRNNCells$/,
    {
      axes: 2,
      args: (dice) => ({ cells: [tf.layers.gruCell(cell(dice)), tf.layers.lstmCell(cell(dice))] }),
      wrap: inRnn,
    },
  ],
  [/^rnn$/, { axes: 2, args: (dice) => ({ cell: tf.layers.simpleRNNCell(cell(dice)), ...sequence(dice) }) }],
  [/^convLstm2d$/, { axes: 4, args: (dice) => ({ ...imageCell(dice), ...sequence(dice) }) }],
  [
    /^convLstm2dCell$/,
    {
      axes: 4,
      args: imageCell,
      wrap: (own) => Object.assign(tf.layers.convLstm2d(own.getConfig()), { cell: own }),
    },
  ],
  [
    /^bidirectional$/,
    {
      axes: 2,
      args: (dice) => ({
        layer: tf.layers[dice.pick('gru', 'lstm')](recurrent(dice)),
        mergeMode: dice.pick('concat', 'sum', 'mul', 'ave'),
      }),
    },
  ],
  [
    /^timeDistributed$/,
    { axes: 2, args: (dice) => ({ layer: tf.layers.dense({ ...weighted(dice), units: 2 }) }) },
  ],
];

/** Every entry of `tf.layers` but the base classes, and the inputs that each model has. */
export const STOCK_LAYERS = Object.keys(tf.layers).filter(
  (name) => !['Layer', 'RNN', 'RNNCell', 'input', 'inputLayer'].includes(name),
);

export function recipeOf(name) {
  const found = RECIPES.find(([pattern]) => pattern.test(name));
  if (!found) throw new Error(`tf.layers.${name} has no recipe`);
  return found[1];
}

/** A new layer for examples of `shape`. */
export function makeLayer(name, dice, shape) {
  const { args, wrap } = recipeOf(name);
  const layer = tf.layers[name](args?.(dice, shape));
  return wrap ? wrap(layer, dice) : layer;
}
