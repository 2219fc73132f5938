import { type Engine, ensure, ensureKeys, keysOf } from '@polynet/core';
import type { Bounds } from './bounds.ts';
import type { Fixed } from './fixed.ts';

/** What a perturbation may do to the inputs, whatever its size. */
export interface Domain {
  /** The range of valid inputs. The default is [0, 1]. */
  readonly bounds?: Bounds;
  /** The inputs that stay as they are, such as categories. The default is none. */
  readonly fixed?: Fixed;
}

/** What all attacks on a model share. */
export interface Setting extends Domain {
  /** Fixes the random starts. The default is 0. */
  readonly seed?: number;
  /** Where the model runs. The default is the eager engine. */
  readonly engine?: Engine;
}

/** Throws unless each option that is set belongs to a {@link Setting}, or is `onProgress` or one of `more`. */
export function ensureSetting(what: string, options: object, ...more: string[]): void {
  ensure(
    (options as { norm?: string })?.norm === undefined,
    `${what} has no option norm. A certificate holds in L∞, and an attack's norm belongs to its threat, as in { attack, epsilon, norm }.`,
  );
  ensureKeys(what, options, [
    ...keysOf<Setting>({ bounds: true, fixed: true, seed: true, engine: true }),
    'onProgress',
    ...more,
  ]);
}
