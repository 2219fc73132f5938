// The parts of the convolutional models, as layers for models of your own.
import { type DropBlockOptions, dropBlock } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';
import { type Forward, type LayerConfig, type MakeWeight, SeededLayer } from '../layer.ts';
import { normalization } from '../normalization.ts';
import { instanceChannelsOf } from './presets.ts';
import { whitening } from './whitening.ts';

/**
 * Instance-batch normalisation of images [examples, height, width, channels]: the first 80% of the channels are
 * normalised within each example, and the rest over the batch.
 */
export class InstanceBatchNorm extends SeededLayer<LayerConfig> {
  static readonly className = 'PolynetInstanceBatchNorm';
  protected override readonly usesSeed = false;

  protected override define(make: MakeWeight, [, , channels]: number[]): Forward {
    return normalization(make, 'norm', channels, { instanceChannels: instanceChannelsOf(channels) });
  }
}
tf.serialization.registerClass(InstanceBatchNorm);

/** Makes an {@link InstanceBatchNorm} layer. */
export function instanceBatchNorm(config: LayerConfig = {}): InstanceBatchNorm {
  return new InstanceBatchNorm(config);
}

/**
 * Iterative normalisation (Huang et al., 2019) of [examples, …, channels]: five Newton steps towards whitening, in
 * groups of 64 channels, or of the largest power of two that divides their number.
 */
export class IterNorm extends SeededLayer<LayerConfig> {
  static readonly className = 'PolynetIterNorm';
  protected override readonly usesSeed = false;

  protected override define(make: MakeWeight, shape: number[]): Forward {
    return whitening(make, 'norm', shape[shape.length - 1]);
  }
}
tf.serialization.registerClass(IterNorm);

/** Makes an {@link IterNorm} layer. */
export function iterNorm(config: LayerConfig = {}): IterNorm {
  return new IterNorm(config);
}

/** `dropBlock` of `@polynet/regularizers`, on images [examples, height, width, channels]. */
export class DropBlock extends SeededLayer<DropBlockOptions & LayerConfig> {
  static readonly className = 'PolynetDropBlock';

  protected override define(): Forward {
    return (images, mode) => dropBlock(images, mode, this.config);
  }
}
tf.serialization.registerClass(DropBlock);
