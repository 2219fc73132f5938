export { attackRun } from './run/attack.ts';
export { type RunContext, type TrainRunOptions, trainRun } from './run/execute.ts';
export { type LoadedRun, loadRun, type MeasureOptions } from './run/load.ts';
export type { DataSummary, RunPlan } from './run/plan.ts';
export type { Resolved } from './run/resolve.ts';
export * from './schema/index.ts';
export type { Metrics, RunRecord } from './store/record.ts';
export { planStudy } from './study/plan.ts';
export { runStudy } from './study/scheduler.ts';
