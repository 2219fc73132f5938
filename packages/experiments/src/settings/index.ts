// Settings and their checks. This entry loads neither TensorFlow.js nor an engine, so a command starts quickly.
export { BUILT_IN, type Registry } from '../components/registry.ts';
export { loadPlugins } from '../plugins/load.ts';
export { type AttackSettings, attackSchemaOf, type CertifySettings, certifySchema } from './attacks.ts';
export { engineSchema } from './common.ts';
export {
  type CompressSettings,
  compressSchema,
  type DecomposeSettings,
  decomposeSchema,
  type EvaluateSettings,
  evaluateSchema,
  explainSchema,
  exportSchema,
  predictSchema,
  SHOWN_TERMS,
} from './operations.ts';
export { type Settings, settingsSchemaOf } from './schema.ts';
export { studyJsonSchema } from './study.ts';
export { parseWith, SettingError, whole } from './values.ts';
