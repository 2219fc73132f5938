export type { EpochOptions } from './epoch.ts';
export * from './evaluate.ts';
export * from './losses.ts';
export * from './optimizers.ts';
export * from './schedules.ts';
export * from './stepper.ts';
export * from './train.ts';
