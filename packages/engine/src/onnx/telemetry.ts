import { isMainThread } from 'node:worker_threads';
import { systemFunction } from './system-library.ts';

/** Left alone, ONNX Runtime stores an identifier of the device and reports each session to its makers. */
export function turnOffTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  // A worker thread's `process.env` is a copy, which native code does not see. Windows has its own settings.
  if (isMainThread || process.platform === 'win32') return;
  const setenv = systemFunction('int setenv(const char *name, const char *value, int overwrite)');
  setenv('ORT_DISABLE_TELEMETRY', process.env.ORT_DISABLE_TELEMETRY, 0);
}
