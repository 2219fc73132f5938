// This module does not load TensorFlow.js, so that a command line can list the names without waiting for it.
import { CONV_MODELS } from './conv/presets.ts';
import { VARIANTS } from './recursion/built-in.ts';

export {
  CONV_MODELS,
  CONV_PARTS,
  type ConvModel,
  type ConvPart,
  isConvModel,
  partsOf,
} from './conv/presets.ts';
export { RECURSIONS, VARIANTS, type Variant } from './recursion/built-in.ts';
export { describeRecursion, type RecursionNeeds } from './recursion/trace.ts';

/** The fully connected models: a polynomial of each variant, and a ReLU network as the baseline. */
export const DENSE_MODELS = [...VARIANTS, 'mlp'] as const;

/** The models that `buildModel` makes. */
export const MODELS = [...DENSE_MODELS, ...CONV_MODELS, 'square-net', 'square-net-gelu'] as const;

/** One of {@link MODELS}. */
export type ModelName = (typeof MODELS)[number];

/**
 * How weights start. `xavier` is Xavier normal for each matrix on its own. `scaled` shrinks with the degree and
 * the number of inputs, so that the output of any degree starts small on inputs of unit variance.
 */
export const INITS = ['scaled', 'xavier'] as const;

/** One of {@link INITS}. */
export type Init = (typeof INITS)[number];
