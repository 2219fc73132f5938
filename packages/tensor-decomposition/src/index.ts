export { fold, hadamard, khatriRao, kronecker, modeProduct, mttkrp, outer, unfold } from './algebra.ts';
export { type CpOptions, type CpResult, cp, MOST_RANK } from './cp/decompose.ts';
export { factorMatchScore } from './cp/match.ts';
export * from './cp-tensor.ts';
export { checkShape, MOST_VALUES, type Nested, type TensorInput } from './input.ts';
export { type Eigen, symmetricEigen } from './linear/eigen.ts';
export type { EngineOption } from './linear/matrices.ts';
export {
  effectiveRank,
  energyAt,
  MOST_SIDE,
  productSingularValues,
  rankForEnergy,
  type Svd,
  singularValues,
  truncatedSvd,
} from './svd.ts';
export type { Fit, SweepOptions } from './sweeps.ts';
export * from './tucker.ts';
