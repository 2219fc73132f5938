import type { Values } from '../../formats/npy.ts';
import { ensureHeld } from '../raw.ts';

const BLOCK = 2 ** 16;

/** A growing list of numbers that takes a byte for each while all are bytes, as pixels are. */
export class NumberList {
  readonly #name: string;
  readonly #blocks: Values[] = [];
  readonly #open = new Float64Array(BLOCK);
  #length = 0;
  #bytesOnly = true;

  constructor(name: string) {
    this.#name = name;
  }

  push(value: number): void {
    if ((value & 255) !== value) this.#bytesOnly = false;
    this.#open[this.#length++ % BLOCK] = value;
    if (this.#length % BLOCK > 0) return;
    ensureHeld(this.#name, this.#length * (this.#bytesOnly ? 1 : 8));
    this.#blocks.push(this.#bytesOnly ? new Uint8Array(this.#open) : this.#open.slice());
  }

  joined(): Values {
    const all = new (this.#bytesOnly ? Uint8Array : Float64Array)(this.#length);
    for (const [i, block] of [...this.#blocks, this.#open.subarray(0, this.#length % BLOCK)].entries())
      all.set(block, i * BLOCK);
    return all;
  }
}
