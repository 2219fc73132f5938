// This module loads nothing, so that a command line can list the names without waiting for TensorFlow.js.

/** The recursions of a fully connected polynomial block. */
export const VARIANTS = ['ccp', 'ccp-no-skip', 'ccp-bias', 'ncp', 'ncp-skip', 'r-poly'] as const;

/** One of {@link VARIANTS}. */
export type Variant = (typeof VARIANTS)[number];

/** The fully connected models: a polynomial of each variant, and a ReLU network as the baseline. */
export const DENSE_MODELS = [...VARIANTS, 'mlp'] as const;

/** The convolutional models of Chrysos et al. (CVPR 2023), and those that they are compared with. */
export const CONV_MODELS = [
  'r-polynet',
  'd-polynet',
  'r-pdc',
  'd-pdc',
  'pi-net',
  'hybrid-pi-net',
  'pdc',
  'resnet18',
  'resnet18-linear',
] as const;

/** One of {@link CONV_MODELS}. */
export type ConvModel = (typeof CONV_MODELS)[number];

/** Whether `name` is one of {@link CONV_MODELS}. */
export function isConvModel(name: string | undefined): name is ConvModel {
  return CONV_MODELS.includes(name as ConvModel);
}

/** The parts of a convolutional model that can be left out: its regularisers, the scalar α, and the convolution Q. */
export const CONV_PARTS = ['ibn', 'max-pool', 'drop-block', 'wide-init', 'iter-norm', 'alpha', 'q'] as const;

/** One of {@link CONV_PARTS}. */
export type ConvPart = (typeof CONV_PARTS)[number];

/** The models that `buildModel` makes. */
export const MODELS = [...DENSE_MODELS, ...CONV_MODELS] as const;

/** One of {@link MODELS}. */
export type ModelName = (typeof MODELS)[number];

/**
 * How weights start. `xavier` is Xavier normal for each matrix on its own. `scaled` shrinks with the degree and
 * the number of inputs, so that the output of any degree starts small on inputs of unit variance.
 */
export const INITS = ['scaled', 'xavier'] as const;

/** One of {@link INITS}. */
export type Init = (typeof INITS)[number];
