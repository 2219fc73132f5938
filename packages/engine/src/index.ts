export { createEngine } from './engines/create.ts';
export * from './manage.ts';
export { exportOnnx } from './onnx/export.ts';
