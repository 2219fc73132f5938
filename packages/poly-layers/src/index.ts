export { type Forward, type LayerConfig, type MakeWeight, SeededLayer, type Start } from './layer.ts';
export * from './model.ts';
export * from './names.ts';
export * from './perceptron.ts';
export * from './polynomial.ts';
export * from './standardize.ts';
