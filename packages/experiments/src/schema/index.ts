// Settings and their checks. This entry loads neither TensorFlow.js nor an engine, so a command starts quickly.

export * from './analysis.ts';
export * from './attacks.ts';
export * from './settings.ts';
export * from './study.ts';
export {
  choice,
  keyed,
  listOf,
  parseWith,
  real,
  SettingError,
  suggestion,
  text,
  toggle,
  whole,
} from './values.ts';
