import type { NdArray } from '@polynet/core';

const ZOOM = 3;
const GAP = 4;

/**
 * A PNG of signed images, one row for each of `rows` [images, height, width, channels]. Each image is scaled to its
 * own largest value. With one channel, red is positive and blue negative; with three, mid-grey is zero.
 */
export async function contactSheet(rows: readonly NdArray<Float32Array>[]): Promise<Buffer> {
  const [count, height, width, channels] = rows[0].shape;
  const [cellWidth, cellHeight, size] = [ZOOM * width + GAP, ZOOM * height + GAP, height * width * channels];
  const raw = {
    width: count * cellWidth + GAP,
    height: rows.length * cellHeight + GAP,
    channels: 3,
  } as const;
  const sheet = new Uint8Array(raw.width * raw.height * 3).fill(255);
  for (const [row, { data }] of rows.entries()) {
    for (let column = 0; column < count; column++) {
      const image = data.subarray(column * size, (column + 1) * size);
      const largest = image.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
      for (let y = 0; y < ZOOM * height; y++) {
        for (let x = 0; x < ZOOM * width; x++) {
          const at = (Math.floor(y / ZOOM) * width + Math.floor(x / ZOOM)) * channels;
          const value = image[at] / largest;
          const colour =
            channels === 3
              ? [0, 1, 2].map((c) => (1 + image[at + c] / largest) / 2)
              : [1 + Math.min(0, value), 1 - Math.abs(value), 1 - Math.max(0, value)];
          sheet.set(
            colour.map((share) => Math.round(240 * share)),
            3 * ((row * cellHeight + GAP + y) * raw.width + column * cellWidth + GAP + x),
          );
        }
      }
    }
  }
  const { default: sharp } = await import('sharp');
  return sharp(sheet, { raw }).png().toBuffer();
}
