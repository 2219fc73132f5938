export type { Recursion, RecursionStep, Term, TracedRecursion } from '@polynet/core';
export { type Compressed, type CompressOptions, compressModel } from './analysis/compress.ts';
export { dropoutPenaltyOf, factorizedCcpOf } from './analysis/dropout-penalty.ts';
export { type Coefficients, evaluatePolynomial, expandPolynomial } from './analysis/expand.ts';
export { type EigenImages, quadraticEigenImages } from './analysis/quadratic.ts';
export { type Signal, type SignalOptions, signalsOf } from './analysis/signals.ts';
export { type MatrixSpectrum, spectraOf } from './analysis/spectra.ts';
export { ConvNet, type ConvNetConfig, convNet } from './conv/conv-net.ts';
export { DropBlock, InstanceBatchNorm, IterNorm, instanceBatchNorm, iterNorm } from './conv/layers.ts';
export { SquareNet, type SquareNetConfig, squareNet } from './conv/square-net.ts';
export { type FilterStart, heStart, uniformStart, wideStart } from './conv/starts.ts';
export { CpRegression, type CpRegressionConfig, cpRegression } from './cp-regression.ts';
export { fitToInputs } from './fit-inputs.ts';
export {
  type CallOptions,
  type Cost,
  type LayerConfig,
  type Role,
  type Start,
  startingValues,
} from './layer.ts';
export {
  type Block,
  buildModel,
  configOf,
  costOf,
  countParameters,
  type ModelConfig,
  modelNameOf,
  plainConfig,
  ranksOf,
  unusedSettingsOf,
} from './model.ts';
export {
  CONV_MODELS,
  CONV_PARTS,
  type ConvModel,
  type ConvPart,
  DENSE_MODELS,
  describeRecursion,
  INITS,
  type Init,
  isConvModel,
  MODELS,
  type ModelName,
  partsOf,
  RECURSIONS,
  type RecursionNeeds,
  VARIANTS,
  type Variant,
} from './names.ts';
export { mlp, Perceptron, type PerceptronConfig } from './perceptron.ts';
export { Polynomial, type PolynomialConfig, polynomial } from './polynomial.ts';
export type { AnyRecursion } from './recursion/trace.ts';
export { headOf, projectionsOf, rolesOf, type WeightRole } from './roles.ts';
export { type Standardization, Standardize, standardize } from './standardize.ts';
export { type ColumnRule, TableInputs, type TableInputsConfig } from './table-inputs.ts';
