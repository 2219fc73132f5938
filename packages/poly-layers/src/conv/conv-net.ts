import { ensure, ensureInteger, ensureOneOf, sizeOf } from '@polynet/core';
import { dropBlock } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import {
  declareHead,
  type Forward,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
  times,
} from '../layer.ts';
import { normalization } from '../normalization.ts';
import { type Block, block, chain, convolution } from './block.ts';
import { CONV_MODELS, CONV_PARTS, type ConvModel, type ConvPart, presetOf } from './presets.ts';
import { heStart, uniformStart } from './starts.ts';

/** The settings of a {@link ConvNet} layer. */
export interface ConvNetConfig extends LayerConfig {
  readonly preset: ConvModel;
  /** The length of the output. */
  readonly units: number;
  /** The channels of the first stage. The others scale with it. The default is 64. */
  readonly width?: number;
  /** The form for small images (the default), or the one published for ImageNet. */
  readonly stem?: 'small' | 'imagenet';
  /** Parts to leave out, where the preset has them. */
  readonly without?: readonly ConvPart[];
}

/** Lower than any activation, so that padding never wins a maximum. */
const LOWEST = -3e38;

/** 3 × 3 max pooling with one pixel of padding. */
function maxPool(stride: number): Forward {
  return (x) =>
    stride === 1
      ? tf.maxPool(x as tf.Tensor4D, 3, 1, 'same')
      : tf.maxPool(
          tf.pad(
            x,
            [
              [0, 0],
              [1, 1],
              [1, 1],
              [0, 0],
            ],
            LOWEST,
          ) as tf.Tensor4D,
          3,
          stride,
          'valid',
        );
}

function halved(size: readonly number[]): number[] {
  return size.map((length) => Math.ceil(length / 2));
}

/**
 * A convolutional polynomial network or its baseline (Chrysos et al., "Regularization of polynomial networks for
 * image recognition", CVPR 2023): a stem, four stages of blocks, a mean over positions and a dense head. It maps
 * [examples, height, width, channels] to [examples, units].
 *
 * Its weights are `stem`, then those of each block, such as `b3.A` and `b3.normA.gain`, then `C` and `beta`.
 */
export class ConvNet extends SeededLayer<ConvNetConfig> {
  static readonly className = 'PolynetConvNet';

  constructor(config: ConvNetConfig) {
    super(config);
    const { preset, units, width = 64, stem = 'small', without = [] } = config;
    ensureOneOf('convNet: preset', preset, CONV_MODELS);
    ensureOneOf('convNet: stem', stem, ['small', 'imagenet']);
    for (const part of without) ensureOneOf('convNet: each of without', part, CONV_PARTS);
    for (const [name, value] of Object.entries({ units, width })) ensureInteger(`convNet: ${name}`, value);
    ensure(
      !without.includes('q') || !presetOf(preset, false).productWidths,
      `${preset} needs Q to widen its products`,
    );
  }

  override outputShapeFor(): number[] {
    return [this.config.units];
  }

  protected override define(make: MakeWeight, shape: number[]): Forward {
    const { units, width = 64, stem, without = [] } = this.config;
    ensure(
      shape.length === 3,
      `${this.config.preset} needs images [height, width, channels], got shape [${shape}]`,
    );
    const imagenet = stem === 'imagenet';
    const preset = presetOf(this.config.preset, imagenet);
    const has = (part: ConvPart): boolean => preset.parts.includes(part) && !without.includes(part);
    const standard = preset.largeStem;
    const start = standard ? heStart : uniformStart;

    let size = standard ? halved(shape.slice(0, 2)) : shape.slice(0, 2);
    const entry = chain(
      convolution(
        make,
        'stem',
        standard ? [7, 7, shape[2], width] : [3, 3, shape[2], width],
        standard ? 2 : 1,
        start,
        sizeOf(size),
      ),
      normalization(make, 'normStem', width),
      preset.relu && ((x) => tf.relu(x)),
      standard && maxPool(2),
    );
    if (standard) size = halved(size);

    const steps: Block[] = [];
    let [before, index] = [[width, width], 0];
    for (const [stage, count] of preset.blocks.entries()) {
      const own = [preset.widths, preset.productWidths ?? preset.widths].map((widths) =>
        Math.round((widths[stage] * width) / 64),
      );
      for (let i = 0; i < count; i++, index++) {
        const [stride, prefix] = [stage > 0 && i === 0 ? 2 : 1, `b${index + 1}.`];
        if (stride > 1) size = halved(size);
        const plan = {
          preset,
          has,
          start,
          lastGain: standard ? 0 : 1,
          stage,
          index,
          stride,
          size,
          before,
          own,
        };
        const next = block((name, ...rest) => make(prefix + name, ...rest), plan);
        steps.push((x, products, mode) => mode.observe(next(x, products, mode)));
        before = own;
      }
      const between = chain(
        stage < 3 && has('max-pool') && maxPool(1),
        stage < 2 && has('drop-block') && ((x, mode) => dropBlock(x, mode)),
      );
      steps.push((x, _, mode) => between(x, mode));
    }
    const bound = { bound: 1 / Math.sqrt(before[0]) };
    const { head, bias } = imagenet
      ? declareHead(make, [units, before[0]], { deviation: 0.01 })
      : declareHead(make, [units, before[0]], bound, bound);

    return (images, mode) => {
      const products: tf.Tensor[] = [];
      const features = steps.reduce((x, step) => step(x, products, mode), entry(images, mode));
      return tf.add(times(head, tf.mean(features, [1, 2])), bias.read());
    };
  }
}
tf.serialization.registerClass(ConvNet);

/** Makes a {@link ConvNet} layer. */
export function convNet(config: ConvNetConfig): ConvNet {
  return new ConvNet(config);
}
