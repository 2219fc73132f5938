export * from './analysis/compress.ts';
export * from './analysis/dropout-penalty.ts';
export * from './analysis/expand.ts';
export * from './analysis/quadratic.ts';
export * from './analysis/signals.ts';
export { type MatrixSpectrum, spectraOf } from './analysis/spectra.ts';
export * from './analysis/structure.ts';
export * from './conv/conv-net.ts';
export * from './conv/layers.ts';
export * from './conv/starts.ts';
export * from './cp-regression.ts';
export {
  type CallOptions,
  type Cost,
  type Forward,
  type LayerConfig,
  type MakeWeight,
  SeededLayer,
  type Start,
  startingValues,
} from './layer.ts';
export * from './model.ts';
export * from './names.ts';
export * from './perceptron.ts';
export * from './polynomial.ts';
export * from './standardize.ts';
