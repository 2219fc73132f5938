export { fold, hadamard, khatriRao, kronecker, modeProduct, mttkrp, outer, unfold } from './algebra.ts';
export { type CpOptions, type CpResult, cp } from './cp/decompose.ts';
export { factorMatchScore } from './cp/match.ts';
export { type CpTensor, cpNorm, cpNormalize, cpToTensor } from './cp-tensor.ts';
export { checkShape, type Nested, type TensorInput } from './input.ts';
export { type Eigen, symmetricEigen } from './linear/eigen.ts';
export type { EngineOption } from './linear/matrices.ts';
export {
  effectiveRank,
  productSingularValues,
  rankForEnergy,
  type Svd,
  singularValues,
  truncatedSvd,
} from './svd.ts';
export type { Fit, SweepOptions, SweepProgress } from './sweeps.ts';
export { type TuckerOptions, type TuckerTensor, tucker, tuckerToTensor } from './tucker.ts';
