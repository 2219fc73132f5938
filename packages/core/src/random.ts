import { ensureInteger } from './errors.ts';
import { quickLog } from './quick-log.ts';

/** Names one stream among those of a seed, such as `'shuffle'` followed by the epoch. */
export type StreamKey = string | number;

/** Many numbers are made in blocks of this size, which keeps the loops short and their values in registers. */
const BLOCK = 1024;
const WORDS = new Int32Array(BLOCK);
const POINTS = new Float64Array(BLOCK);

/** A word as a number on [0, 1). */
function fractionOf(word: number): number {
  return (word >>> 0) * 2 ** -32;
}

/** Takes `count` words as pairs of coordinates from −1 to 1, and puts those in the unit disc in `POINTS`. Returns how many. */
function keepDisc(count: number): number {
  let end = 0;
  for (let at = 0; at < count; at += 2) {
    const u = 2 * fractionOf(WORDS[at]) - 1;
    const v = 2 * fractionOf(WORDS[at + 1]) - 1;
    const radius = u * u + v * v;
    POINTS[end] = u;
    POINTS[end + 1] = v;
    // Counting avoids a branch that cannot be predicted.
    end += 2 * (+(radius < 1) & +(radius > 0));
  }
  return end;
}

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

  /** Puts the next `wanted` words in `WORDS`, or as many as fit, and returns their number. */
  #draw(wanted: number): number {
    const count = Math.min(wanted, BLOCK);
    const state = this.#state;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let d = state[3];
    for (let i = 0; i < count; i++) {
      const sum = (a + d) | 0;
      WORDS[i] = ((sum << 7) | (sum >>> 25)) + a;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    return count;
  }

  /** A number uniform on [0, 1). */
  uniform(): number {
    this.#draw(1);
    return fractionOf(WORDS[0]);
  }

  /** A whole number uniform on 0 … `count` − 1. */
  integer(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** Fills `out` with numbers uniform on [`low`, `high`) and returns it. */
  fillUniform<T extends Float32Array | Float64Array>(out: T, low = 0, high = 1): T {
    for (let i = 0; i < out.length; ) {
      const count = this.#draw(out.length - i);
      for (let at = 0; at < count; at++) out[i++] = low + (high - low) * fractionOf(WORDS[at]);
    }
    return out;
  }

  /** Fills `out` with normal numbers of mean 0, not truncated, and returns it. */
  fillNormal<T extends Float32Array | Float64Array>(out: T, deviation = 1): T {
    // Marsaglia's polar method: two numbers for each logarithm, and no trigonometry.
    for (let i = 0; i < out.length; ) {
      const end = keepDisc(this.#draw(2 * Math.ceil((out.length - i) / 2)));
      for (let at = 0; at < end; at += 2) {
        const radius = POINTS[at] * POINTS[at] + POINTS[at + 1] * POINTS[at + 1];
        const scale = deviation * Math.sqrt((-2 * quickLog(radius)) / radius);
        out[i++] = POINTS[at] * scale;
        if (i < out.length) out[i++] = POINTS[at + 1] * scale;
      }
    }
    return out;
  }

  /** Fills `out` with 255 (which stands for 1) at `probability` and 0 otherwise, and returns it. */
  fillMask(out: Uint8Array, probability: number): Uint8Array {
    // The sign bit of a difference avoids a branch that cannot be predicted.
    const threshold = Math.round(probability * 2 ** 30);
    for (let i = 0; i < out.length; ) {
      const count = this.#draw(out.length - i);
      for (let at = 0; at < count; at++) out[i++] = ((WORDS[at] >>> 2) - threshold) >> 31;
    }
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
