import type { Engine } from '@polynet/core';
import type { Bounds } from './bounds.ts';

/** What all attacks on a model share. */
export interface Setting {
  /** The range of valid inputs. The default is [0, 1]. */
  readonly bounds?: Bounds;
  /** Fixes the random starts. The default is 0. */
  readonly seed?: number;
  /** Where the model runs. The default is the eager engine. */
  readonly engine?: Engine;
}
