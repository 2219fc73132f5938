export { createEngine } from './engines/create.ts';
export {
  chooseEngine,
  type Diagnosis,
  diagnose,
  ENGINE_NAMES,
  type EngineName,
  type EngineOptions,
  missingEnvironment,
  type NodeEngine,
  setUpTensorflow,
} from './manage.ts';
export type { OnnxColumn } from './onnx/columns.ts';
export { exportOnnx, type OnnxOptions, onnxOutputName } from './onnx/export.ts';
