export { type AttackOptions, type AttackResult, attack } from './attack.ts';
export { type Bounds, type Floats, PIXELS } from './bounds.ts';
export { schemeOf } from './gradient-ascent.ts';
export * from './names.ts';
export * from './noise.ts';
export type { Setting, Threat } from './options.ts';
export * from './robustness.ts';
