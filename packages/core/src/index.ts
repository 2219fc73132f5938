export * from './arrays.ts';
export * from './eager.ts';
export * from './engine.ts';
export * from './errors.ts';
export type { OnProgress, Progress } from './progress.ts';
export * from './random.ts';
export * from './tensors.ts';
export { aroundLayer, type RandomBackend, withFreshMasks, withProperty, withRandom } from './with-random.ts';
