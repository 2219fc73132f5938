import { ensureInteger } from './errors.ts';

/** Names one stream among those of a seed, such as `'shuffle'` followed by the epoch. */
export type StreamKey = string | number;

const TWO_32 = 2 ** 32;

/** MurmurHash3's finaliser: every bit of the input changes half of the output. */
function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/**
 * A seeded stream of random numbers (xoshiro128++, Blackman and Vigna, 2018). Every seed, 0 included, gives the
 * same numbers each time, and streams with different keys are independent.
 *
 * @example
 * ```ts
 * import { Random } from '@polynet/core';
 *
 * const order = new Random(0, 'shuffle', 3).permutation(10);
 * ```
 */
export class Random {
  readonly #state = new Int32Array(4);

  /** Starts the stream that `seed` (a whole number of at least 0) and `keys` name. */
  constructor(seed: number, ...keys: StreamKey[]) {
    this.restart(seed, ...keys);
  }

  /** Turns this object into the start of another stream, for code that already holds it. */
  restart(seed: number, ...keys: StreamKey[]): this {
    ensureInteger('seed', seed, 0, Number.MAX_SAFE_INTEGER);
    const name = JSON.stringify([seed, ...keys]);
    for (let lane = 0; lane < 4; lane++) {
      let hash = Math.imul(lane + 1, 0x9e3779b9);
      for (let i = 0; i < name.length; i++) hash = mix(hash + name.charCodeAt(i));
      this.#state[lane] = hash;
    }
    return this;
  }

  #next(): number {
    const s = this.#state;
    const sum = (s[0] + s[3]) | 0;
    const result = (((sum << 7) | (sum >>> 25)) + s[0]) >>> 0;
    const shifted = s[1] << 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = (s[3] << 11) | (s[3] >>> 21);
    return result;
  }

  /** A number uniform on [0, 1). */
  uniform(): number {
    return this.#next() / TWO_32;
  }

  /** A whole number uniform on 0 … `count` − 1. */
  integer(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** Fills `out` with numbers uniform on [`low`, `high`) and returns it. */
  fillUniform<T extends Float32Array | Float64Array>(out: T, low = 0, high = 1): T {
    for (let i = 0; i < out.length; i++) out[i] = low + (high - low) * this.uniform();
    return out;
  }

  /** Fills `out` with normal numbers of mean 0, not truncated, and returns it. */
  fillNormal<T extends Float32Array | Float64Array>(out: T, deviation = 1): T {
    // Marsaglia's polar method: two numbers for each logarithm, and no trigonometry.
    for (let i = 0; i < out.length; ) {
      const u = 2 * this.uniform() - 1;
      const v = 2 * this.uniform() - 1;
      const radius = u * u + v * v;
      if (radius >= 1 || radius === 0) continue;
      const scale = deviation * Math.sqrt((-2 * Math.log(radius)) / radius);
      out[i++] = u * scale;
      if (i < out.length) out[i++] = v * scale;
    }
    return out;
  }

  /** Fills `out` with 255 (which stands for 1) at `probability` and 0 otherwise, and returns it. */
  fillMask(out: Uint8Array, probability: number): Uint8Array {
    // The sign bit of a difference avoids a branch that cannot be predicted.
    const threshold = Math.round(probability * 2 ** 30);
    for (let i = 0; i < out.length; i++) out[i] = ((this.#next() >>> 2) - threshold) >> 31;
    return out;
  }

  /** The numbers 0 … `count` − 1 in random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let i = 0; i < count; i++) {
      const j = this.integer(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
