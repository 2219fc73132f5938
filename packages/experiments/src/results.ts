// Reading what studies stored. This entry loads neither TensorFlow.js nor an engine.
export type { Resolved } from './run/resolve.ts';
export { ensureReplaceable, writeAtomically } from './store/files.ts';
export type { Metrics, RunRecord } from './store/record.ts';
export type { Entry, Job, Manifest, Picture, Section, SectionAttack } from './study/manifest.ts';
export type { AttackMeasurement, Specimen, SpectraMeasurement } from './study/measurements.ts';
export { type RunResult, readResults, type StudyResults } from './study/results.ts';
export { isDone, type JobState } from './study/state.ts';
