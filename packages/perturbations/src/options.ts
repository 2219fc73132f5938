import type { Engine } from '@polynet/core';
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
