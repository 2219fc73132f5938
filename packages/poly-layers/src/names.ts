// This module loads nothing, so that a command line can list the names without waiting for TensorFlow.js.

/** The recursions of a fully connected polynomial block. */
export const VARIANTS = ['ccp', 'ccp-no-skip', 'ccp-bias', 'ncp', 'ncp-skip', 'r-poly'] as const;

/** One of {@link VARIANTS}. */
export type Variant = (typeof VARIANTS)[number];

/** The models that `buildModel` makes: a polynomial of each variant, and a ReLU network as the baseline. */
export const MODELS = [...VARIANTS, 'mlp'] as const;

/** One of {@link MODELS}. */
export type ModelName = (typeof MODELS)[number];

/**
 * How weights start. `xavier` is Xavier normal for each matrix on its own. `scaled` shrinks with the degree and
 * the number of inputs, so that the output of any degree starts small on inputs of unit variance.
 */
export const INITS = ['scaled', 'xavier'] as const;

/** One of {@link INITS}. */
export type Init = (typeof INITS)[number];
