export { type CheckpointOwner, findCheckpoint, tidyEndedRun, writeCheckpoint } from './checkpoint.ts';
export {
  type Content,
  DamageError,
  damageOf,
  ensureWorkingFolder,
  FORMAT,
  makeFolder,
  readStored,
  writeAtomically,
  writeJson,
  writeTogether,
} from './files.ts';
export { ensureNotInput, ensureWritable, type Protection } from './guard.ts';
export { FILES, MANIFEST, runFolder } from './layout.ts';
export { BusyError, isLocked } from './lock.ts';
export type {
  AttackPlan,
  Entry,
  Job,
  Manifest,
  Picture,
  Published,
  RunPlan,
  Section,
  SectionAttack,
  SelectionMetric,
  ThreatSettings,
} from './manifest.ts';
export type {
  AttackMeasurement,
  AttackPoint,
  ReachFigures,
  RunRobustness,
  Specimen,
  SpectraMeasurement,
} from './measurements.ts';
export type {
  CrossValidation,
  DataSummary,
  Metrics,
  OutputMap,
  PluginUse,
  PredictionSample,
  RunEpoch,
  RunRecord,
  RunSettings,
  SavedLayers,
  Selection,
} from './record.ts';
export { readResults, type StudyResults } from './results.ts';
export { findRecord, readRecord, readRun, withRunFolder, writeRun } from './run.ts';
export { type TensorFile, writeSafetensors } from './safetensors.ts';
export { applySelection, contendersOf, withheld } from './selection.ts';
export {
  isDone,
  type JobState,
  missingMeasurements,
  type ReadOptions,
  type RunResult,
  readJob,
  stateOf,
  statesOf,
} from './state.ts';
