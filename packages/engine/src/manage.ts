// What a program needs to pick, check and set up engines. None of it loads TensorFlow.js.
export { chooseEngine, type Diagnosis, diagnose } from './engines/diagnose.ts';
export { ENGINE_NAMES, type EngineName, type EngineOptions, type NodeEngine } from './engines/names.ts';
export { setUpTensorflow } from './engines/setup.ts';
export { missingEnvironment } from './engines/tensorflow-package.ts';
