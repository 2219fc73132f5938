import { defineConfig } from 'vitest/config';
import { missingEnvironment } from './packages/engine/dist/manage.js';

const native = 'tools/conformance/test/tensorflow.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['tools/test-setup.ts'],
    // Some tests load ONNX Runtime without the engine, which would set this.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    onConsoleLog: (log) => !log.includes('looks like you are running TensorFlow.js in Node.js'),
    projects: [
      {
        extends: true,
        test: { name: 'polynet', include: ['{apps,packages,tools}/*/test/**/*.test.ts'], exclude: [native] },
      },
      // Some builds of libtensorflow need a library preloaded as the process starts.
      {
        extends: true,
        test: { name: 'tensorflow', include: [native], env: missingEnvironment('tensorflow') },
      },
    ],
  },
});
