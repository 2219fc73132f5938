import type { NdArray } from '@polynet/core/arrays';
import type { Picture } from '@polynet/store';

/** Example number `row` of images [examples, height, width, channels] with pixels on [0, 1]. */
export function pictureOf({ data, shape }: NdArray<Float32Array>, row: number): Picture {
  const size = data.length / shape[0];
  const bytes = Uint8ClampedArray.from(data.subarray(row * size, (row + 1) * size), (value) => 255 * value);
  return { shape: shape.slice(1), bytes: Buffer.from(bytes).toString('base64') };
}
