import { ensure, ensureInteger, fresh } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Mode } from './rank-dropout.ts';

/** The settings of {@link dropBlock}. */
export interface DropBlockOptions {
  /** The side of a dropped square, in pixels; odd. The default is 7. */
  readonly size?: number;
  /** Each pixel is a square's centre with probability rate/size². The default is 0.1. */
  readonly rate?: number;
}

/**
 * DropBlock (Ghiasi et al., 2018) on `images` [examples, height, width, channels]. In training, it zeroes random squares
 * in all channels, and scales the batch up by the share that is left.
 */
export function dropBlock(
  images: tf.Tensor,
  { training, random }: Mode,
  { size = 7, rate = 0.1 }: DropBlockOptions = {},
): tf.Tensor {
  ensureInteger('dropBlock: size', size);
  ensure(
    size % 2 === 1 && rate >= 0 && rate < 1,
    `dropBlock needs an odd size and a rate from 0 to below 1, got ${size} and ${rate}`,
  );
  ensure(
    images.rank === 4,
    `dropBlock needs images [examples, height, width, channels], got shape [${images.shape}]`,
  );
  if (!training || rate === 0) return images;
  const [count, height, width] = images.shape as number[];
  const reach = (size - 1) / 2;
  const fill = (mask: Uint8Array): void => {
    const centres = random.fillMask(new Uint8Array(mask.length), rate / size ** 2);
    mask.fill(255);
    for (let at = centres.indexOf(255); at >= 0; at = centres.indexOf(255, at + 1)) {
      const [x, y] = [at % width, Math.floor(at / width) % height];
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
        const start = at - x + (row - y) * width;
        mask.fill(0, start + Math.max(0, x - reach), start + Math.min(width, x + reach + 1));
      }
    }
  };
  return tf.tidy(() => {
    const mask = fresh({ shape: [count, height, width, 1], type: Uint8Array, fill });
    // A small batch of small images can lose every pixel.
    return tf.mul(images, tf.mul(mask, tf.div(mask.size, tf.maximum(tf.sum(mask), 1))));
  });
}
