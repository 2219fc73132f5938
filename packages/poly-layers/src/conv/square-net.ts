import { ensure, ensureInteger, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import {
  declareHead,
  type Fitting,
  type Forward,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
  times,
} from '../layer.ts';
import { normalization } from '../normalization.ts';
import { uniformStart } from './starts.ts';

/** The settings of a {@link SquareNet} layer. */
export interface SquareNetConfig extends LayerConfig {
  /** The length of the output. */
  readonly units: number;
  /** The channels of the first group. The other two have four times as many. The default is 32. */
  readonly width?: number;
  /** Puts a GELU in place of each square, and one after the stem, as a baseline. It is off by default. */
  readonly gelu?: boolean;
}

/** The channels of each group, as multiples of the width. */
const GROUPS = [1, 4, 4];
/** Added to each eigenvalue of the patches before they are whitened. */
const WHITENING_EPSILON = 5e-4;
/** Added to the mean fourth power that a square is normalised by. */
const SQUARE_EPSILON = 1e-3;
/** An axis shorter than this is not pooled, so that small images keep some positions. */
const LEAST_POOLED = 4;
// A weight that is multiplied by k learns k² times as fast under SGD. These factors let one learning rate serve the
// filters, the shifts and the head. The head's is divided by its number of inputs.
const SHIFT_FACTOR = 10;
const HEAD_FACTOR = 40;

/** u + u²/√(mean of u⁴ over the last axis + ε). The gradient by hand takes fewer passes over the images. */
const normalizedSquare = (input: tf.Tensor): tf.Tensor =>
  tf.customGrad((...args) => {
    const [u, save] = args as [tf.Tensor, tf.GradSaveFunc];
    const square = tf.square(u);
    const inverse = tf.rsqrt(tf.add(tf.mean(tf.square(square), -1, true), SQUARE_EPSILON));
    const term = tf.mul(square, inverse);
    save([u, inverse, term]);
    const gradFunc = (dy: tf.Tensor, [x, r, t]: tf.Tensor[]): tf.Tensor => {
      const residual = tf.sub(dy, tf.mul(t, tf.mean(tf.mul(dy, t), -1, true)));
      return tf.add(dy, tf.mul(tf.mul(x, tf.mul(r, 2)), residual));
    };
    return { value: tf.add(u, term), gradFunc };
  })(input);

function gelu(x: tf.Tensor): tf.Tensor {
  return tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1));
}

function convolve(images: tf.Tensor, filter: tf.Tensor, padding: 'same' | 'valid'): tf.Tensor {
  return tf.conv2d(images as tf.Tensor4D, filter as tf.Tensor4D, 1, padding);
}

/** The first convolution, by `filter`, of the whitened patches and their negatives, plus `shift`. */
type Entry = (images: tf.Tensor, stem: tf.Tensor, shift: tf.Tensor, filter: tf.Tensor) => tf.Tensor;

const activatedEntry: Entry = (images, stem, shift, filter) => {
  const signed = convolve(images, tf.concat([stem, tf.neg(stem)], 3), 'valid');
  return convolve(gelu(tf.add(signed, shift)), filter, 'same');
};

// With nothing between the two, the negatives and the shift fold into the filter, the shift through a channel of
// ones. That halves the channels of the largest images, and no gradient has to pass back to them.
const linearEntry: Entry = (images, stem, shift, filter) => {
  const [height, width, inputs, count] = stem.shape as number[];
  const widened = tf.concat([stem, tf.zeros([height, width, inputs, 1])], 3);
  const white = tf.add(convolve(images, widened, 'valid'), new Float32Array(count + 1).fill(1, count));
  const [positive, negative] = tf.split(filter, 2, 2);
  const constant = tf.sum(tf.mul(filter, tf.expandDims(shift, 1)), 2, true);
  return convolve(white, tf.concat([tf.sub(positive, negative), constant], 2), 'same');
};

/** A convolution's filter, and what follows the convolution. */
interface Stage {
  readonly filter: tf.LayerVariable;
  readonly finish: Forward;
}

/**
 * A small convolutional network that trains quickly, with normalised squares in place of activation functions. Its
 * layout is that of Jordan, "94% on CIFAR-10 in 3.29 Seconds on a Single GPU" (2024). It maps
 * [examples, height, width, channels] to [examples, units].
 *
 * Its weights are `stem`, which `fitToInputs` sets and training leaves alone, and `stem.shift`; those of each group,
 * such as `g2.A` and `g2.normA.shift`; then `C` and `beta`.
 */
export class SquareNet extends SeededLayer<SquareNetConfig> {
  static readonly className = 'PolynetSquareNet';

  constructor(config: SquareNetConfig) {
    super(config);
    const { units, width = 1 } = config;
    for (const [name, value] of Object.entries({ units, width })) ensureInteger(`squareNet: ${name}`, value);
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  override fitting(): Fitting {
    const weight = this.weight('stem');
    const shape = weight.shape as number[];
    const length = shape[3];
    return {
      weight,
      rowsOf: (images) =>
        tf.reshape(convolve(images, tf.reshape(tf.eye(length), shape), 'valid'), [-1, length]),
      scalesOf: (moments) => moments.map((moment) => 1 / Math.sqrt(moment + WHITENING_EPSILON)),
    };
  }

  protected override define(make: MakeWeight, shape: number[]): Forward {
    const { units, width = 32 } = this.config;
    ensure(shape.length === 3, `square-net needs images [height, width, channels], got shape [${shape}]`);
    const activate = this.config.gelu ? gelu : normalizedSquare;
    const enter = this.config.gelu ? activatedEntry : linearEntry;
    const patch = [Math.min(2, shape[0]), Math.min(2, shape[1]), shape[2]];
    let size = [shape[0] - patch[0] + 1, shape[1] - patch[1] + 1];
    let channels = 2 * sizeOf(patch);
    const stem = make(
      'stem',
      [...patch, sizeOf(patch)],
      { deviation: 1 / Math.sqrt(sizeOf(patch)) },
      { role: 'basis', uses: 2 * sizeOf(size) },
    );
    const stemShift = make('stem.shift', [channels], 0, { role: 'bias' });

    const stage = (group: number, symbol: string, outputs: number, pools: boolean): Stage => {
      const filterShape = [3, 3, channels, outputs];
      const filter = make(
        `g${group}.${symbol}`,
        filterShape,
        { identityThen: uniformStart(filterShape) },
        { role: 'filter', uses: sizeOf(size) },
      );
      const normalize = normalization(make, `g${group}.norm${symbol}`, outputs, {
        gain: 'none',
        shiftFactor: SHIFT_FACTOR,
      });
      const window = size.map((length) => (pools && length >= LEAST_POOLED ? 2 : 1)) as [number, number];
      size = size.map((length, axis) => Math.floor(length / window[axis]));
      channels = outputs;
      const finish: Forward = (y, mode) => {
        const pooled = sizeOf(window) > 1 ? tf.maxPool(y as tf.Tensor4D, window, window, 'valid') : y;
        return mode.observe(activate(normalize(pooled, mode)));
      };
      return { filter, finish };
    };
    const [first, ...later] = GROUPS.flatMap((multiple, i) => [
      stage(i + 1, 'A', multiple * width, true),
      stage(i + 1, 'B', multiple * width, false),
    ]);
    const { head, bias } = declareHead(make, [units, channels], { deviation: 1 / HEAD_FACTOR });

    return (images, mode) => {
      const shift = tf.mul(stemShift.read(), SHIFT_FACTOR);
      const entered = enter(images, stem.read(), shift, first.filter.read());
      const features = later.reduce(
        (x, { filter, finish }) => finish(convolve(x, filter.read(), 'same'), mode),
        first.finish(entered, mode),
      );
      return tf.add(tf.mul(times(head, tf.max(features, [1, 2])), HEAD_FACTOR / channels), bias.read());
    };
  }
}
tf.serialization.registerClass(SquareNet);

/** Makes a {@link SquareNet} layer. */
export function squareNet(config: SquareNetConfig): SquareNet {
  return new SquareNet(config);
}
