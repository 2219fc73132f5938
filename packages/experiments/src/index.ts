export {
  type CrossValidation,
  type DataSummary,
  isDone,
  type Job,
  type JobState,
  type Manifest,
  type Metrics,
  type RunEpoch,
  type RunPlan,
  type RunRecord,
  type RunResult,
  type RunRobustness,
  type RunSettings,
  readResults,
  type Selection,
  type StudyResults,
} from '@polynet/store';
export {
  type Component,
  type DataSize,
  type Definition,
  defineComponent,
  type Kind,
  type Kinds,
  type Labelling,
  type ModelContext,
  type ModelTraits,
  type Planning,
  type RecursionTraits,
  type Training,
  type TrainingHooks,
} from './components/component.ts';
export { type OptionRules, withRules } from './components/options.ts';
export { type TaskName, taskOf } from './components/tasks.ts';
export { attackRun, certifyRun, type RunAttack, type RunCertification } from './operations/attack.ts';
export { compressRun } from './operations/compress.ts';
export { type DecomposeOptions, type Decomposition, decomposeFile } from './operations/decompose.ts';
export {
  evaluateRun,
  type RegressionRunEvaluation,
  type RunEvaluation,
} from './operations/evaluate.ts';
export { type ExplainRunOptions, explainRun, type RunExplanation } from './operations/explain.ts';
export {
  type Export,
  type ExportFormat,
  type ExportMetadata,
  type ExportOptions,
  exportRun,
} from './operations/export.ts';
export { type Inspection, type InspectOptions, inspectRun } from './operations/inspect.ts';
export {
  type Prediction,
  type Predictions,
  predictRun,
  type RegressionPredictions,
} from './operations/predict.ts';
export { type StoreOptions, storeRun } from './operations/store.ts';
export type { RunContext, RunProgress } from './run/execute.ts';
export {
  type LoadedRun,
  type LoadRunOptions,
  loadRun,
  type MeasureOptions,
  type OpenOptions,
  type StandaloneRun,
} from './run/load.ts';
export { ensureOutput, type OutputOptions } from './run/outputs.ts';
export { type TrainedRun, type TrainRunOptions, trainRun } from './run/train.ts';
export type { AttackSettings, CertifySettings } from './settings/attacks.ts';
export type {
  CompressSettings,
  DecomposeSettings,
  EvaluateSettings,
  ExplainSettings,
} from './settings/operations.ts';
export type { Settings } from './settings/schema.ts';
export { choice, listOf, real, SettingError, text, toggle, whole } from './settings/values.ts';
export { estimateSeconds } from './study/estimate.ts';
export { type PlanOptions, planStudy } from './study/plan.ts';
export { runStudy } from './study/run.ts';
export type { ScheduleOptions } from './study/scheduler.ts';
export { type SlurmOptions, type Submission, submitStudy } from './study/slurm.ts';
export { shippedStudies } from './study/source.ts';
export type { ClassAnswer } from './tasks/classification.ts';
export type { TargetAnswer } from './tasks/regression.ts';
