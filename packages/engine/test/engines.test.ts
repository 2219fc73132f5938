import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { explainMissingCuda } from '../src/engines/diagnose.ts';
import { chooseEngine, createEngine, diagnose, setUpTensorflow } from '../src/index.ts';

afterEach(() => vi.unstubAllEnvs());

test('an unknown engine is refused', async () => {
  await expect(createEngine('cuda')).rejects.toThrow(/one of auto, cpu, webgpu, tensorflow, eager, got cuda/);
});

const home = scratch({});
test.runIf(process.platform !== 'win32')("the cpu engine leaves no trace of ONNX Runtime's telemetry", () => {
  const script = `const { createEngine } = await import('${new URL('../dist/index.js', import.meta.url)}'); await createEngine('cpu');`;
  // An empty environment, since the runtime also keeps quiet where it sees a CI.
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { env: { HOME: home } });
  expect(readdirSync(home)).toEqual([]);
});

test('a required GPU is never replaced by the CPU', async () => {
  await expect(createEngine('cpu', { requireGpu: true })).rejects.toThrow(
    /A GPU was required, but the cpu engine runs on: .*CPU/,
  );
});

test.runIf(process.platform === 'linux')('webgpu without a driver is an error that says so', async () => {
  for (const name of ['VK_ICD_FILENAMES', 'VK_DRIVER_FILES']) vi.stubEnv(name, '/nonexistent.json');
  await expect(chooseEngine('webgpu')).rejects.toThrow(/webgpu engine cannot run: it found no adapter/);
});

test.runIf(process.env.VK_ICD_FILENAMES?.includes('swiftshader'))(
  'a software renderer is not taken for a GPU',
  async () => {
    expect(await diagnose('webgpu')).toMatchObject({
      works: true,
      gpu: false,
      device: expect.stringContaining('software'),
    });
    expect(await chooseEngine('auto')).not.toBe('webgpu');
  },
);

test('the CUDA libraries that TensorFlow could not load are named', () => {
  const log = ['libcudart.so.11.0', 'libcudart.so.11.0', 'libcudnn.so.8'].map(
    (name) => `W dso_loader.cc:64] Could not load dynamic library '${name}'; dlerror: …`,
  );
  expect(explainMissingCuda(log.join('\n'))).toMatch(
    /^No GPU: libcudart.so.11.0, libcudnn.so.8 did not load/,
  );
});

test('set-up refuses a folder that is not a libtensorflow', async () => {
  await expect(setUpTensorflow(import.meta.dirname)).rejects.toThrow(
    /is not a libtensorflow folder: it has no lib/,
  );
});
