import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A full collection takes far less time than filling this many bytes. */
const LARGE_BYTES = 2 ** 27;

let collect: (() => void) | undefined = globalThis.gc;

/**
 * Frees dead arrays before `bytes` more are filled, if those are many. V8 would start collecting only then, and so
 * hold the weights of the epoch before last beside those of the last and the next.
 */
export function makeRoom(bytes: number): void {
  if (bytes < LARGE_BYTES) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
    setFlagsFromString('--no-expose-gc');
  }
  collect();
}
