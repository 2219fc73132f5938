import { readdirSync } from 'node:fs';
import { scalar, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { execaSync } from 'execa';
import { InferenceSession } from 'onnxruntime-node';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { explainMissingCuda } from '../src/engines/diagnose.ts';
import { chooseEngine, createEngine, diagnose, setUpTensorflow } from '../src/index.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('an unknown engine is refused', async () => {
  await expect(createEngine('cuda')).rejects.toThrow(/one of auto, cpu, webgpu, tensorflow, eager, got cuda/);
});

const start = `const { createEngine } = await import('${new URL('../dist/index.js', import.meta.url)}');
const engine = await createEngine('cpu');`;

/** What a new process prints, and the files that it leaves in its home folder. */
function runScript(files) {
  const [folder, home] = [scratch(files), scratch({})];
  // An empty environment, since the runtime also keeps quiet where it sees a CI.
  const { stdout } = execaSync(process.execPath, ['main.mjs'], {
    cwd: folder,
    env: { HOME: home },
    extendEnv: false,
  });
  return { stdout, left: readdirSync(home) };
}

test.runIf(process.platform !== 'win32').each([
  ['the main thread', { 'main.mjs': start }],
  [
    'a worker',
    { 'main.mjs': "new (await import('node:worker_threads')).Worker('./worker.mjs');", 'worker.mjs': start },
  ],
])("an engine in %s leaves no trace of ONNX Runtime's telemetry", (_, files) => {
  expect(runScript(files).left).toEqual([]);
});

test("the host's arithmetic keeps its denormal numbers, between steps and in other tasks", () => {
  const script = `${start}
    const least = new Float64Array(new BigUint64Array([1n]).buffer);
    const seen = new Set([least[0] > 0]);
    const watch = () => { seen.add(least[0] > 0); setImmediate(watch).unref(); };
    watch();
    const steps = Array(20).fill({ x: { data: Float32Array.of(1), shape: [] } });
    await engine.compile(({ x }) => ({ x })).runAll(steps, () => seen.add(least[0] > 0));
    console.log([...seen].join());`;
  expect(runScript({ 'main.mjs': script }).stdout).toBe('true');
});

test.runIf(process.arch === 'x64')('kernels flush denormal numbers, which would slow them', async () => {
  const step = ({ x }) => ({ y: tf.mul(x, x) });
  const { y } = await withProgram(await createEngine('cpu'), step, (program) =>
    program.run({ x: scalar(1e-20) }),
  );
  expect([y.data[0], Math.fround(1e-40) > 0]).toEqual([0, true]);
});

test.runIf(process.platform === 'linux')('a limit on the address space does not stop updates', () => {
  const script = `const { createEngine } = await import('${new URL('../dist/index.js', import.meta.url)}');
    const tf = (await import('node:module')).createRequire('${import.meta.url}')('@tensorflow/tfjs');
    const [a, b] = [1, 2].map((value) => tf.variable(tf.fill([3], value)));
    const step = () => (a.assign(tf.add(a, b)), b.assign(tf.mul(a, b)), { a: tf.scalar(0) });
    await (await createEngine('cpu', { threads: 1 })).compile(step).run({});
    console.log(b.dataSync().join());`;
  const cwd = scratch({ 'main.mjs': script });
  const { stdout } = execaSync('sh', ['-c', 'ulimit -v 6000000; "$0" main.mjs', process.execPath], { cwd });
  expect(stdout).toBe('6,6,6');
});

test('a runtime that leaves its outputs unwritten is noticed at the start', async () => {
  vi.spyOn(InferenceSession.prototype, 'run').mockRejectedValue(new Error('Non tensor type'));
  await expect(createEngine('cpu', { rewrites: false })).rejects.toThrow(
    /computes wrongly: a product .* gave 0/,
  );
});

test('an option or the environment turns the rewrites off', async () => {
  const gain = tf.variable(tf.scalar(1e30));
  // A rewrite multiplies the two scalars first, which overflows.
  const step = ({ x }) => ({ y: tf.mul(tf.mul(x, gain), gain) });
  const isRewritten = async (options) => {
    const x = { data: Float32Array.of(1e-30, 1e-30), shape: [2] };
    const { y } = await withProgram(await createEngine('cpu', options), step, (program) =>
      program.run({ x }),
    );
    return y.data[0] === Infinity;
  };
  expect([await isRewritten(), await isRewritten({ rewrites: false })]).toEqual([true, false]);
  vi.stubEnv('POLYNET_REWRITES', 'off');
  expect([await isRewritten(), await isRewritten({ rewrites: true })]).toEqual([false, true]);
  vi.stubEnv('POLYNET_REWRITES', 'no');
  await expect(createEngine('cpu')).rejects.toThrow('POLYNET_REWRITES must be one of on, off, got no');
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
