import { createRequire } from 'node:module';
import util from 'node:util';
import { eager, ensure, messageOf, PolynetError } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { nativeMatMul64 } from '../onnx/mat-mul-64.ts';
import { cpuName } from './devices.ts';
import type { EngineOptions, NodeEngine } from './names.ts';
import { isTensorflowSetUp, missingEnvironment, tensorflowPackage } from './tensorflow-package.ts';

/** Gradients are full of casts and reshapes that change nothing, for each of which the binding would launch a kernel. */
function skipIdleKernels(): void {
  const idle: Record<string, (x: tf.TensorInfo, attrs: tf.NamedAttrMap) => boolean> = {
    Cast: (x, { dtype }) => x.dtype === dtype,
    Reshape: (x, { shape }) => tf.util.arraysEqual(x.shape, shape as number[]),
  };
  const { kernelFunc: identity } = tf.getKernel('Identity', 'tensorflow');
  for (const [name, isIdle] of Object.entries(idle)) {
    const kernel = tf.getKernel(name, 'tensorflow');
    tf.unregisterKernel(name, 'tensorflow');
    tf.registerKernel({
      ...kernel,
      kernelFunc: (args) =>
        (isIdle(args.inputs.x as tf.TensorInfo, args.attrs ?? {}) ? identity : kernel.kernelFunc)(args),
    });
  }
}

/** Makes native TensorFlow the active backend of TensorFlow.js, and runs steps eagerly on it. */
export async function tensorflowEngine({ threads, rewrites }: EngineOptions): Promise<NodeEngine> {
  const folder = tensorflowPackage();
  ensure(isTensorflowSetUp(), 'The tensorflow engine is not set up. Run `polynet setup tensorflow`.');
  const { LD_PRELOAD } = missingEnvironment('tensorflow');
  ensure(
    !LD_PRELOAD,
    `This libtensorflow needs its own C++ runtime. Start Node with LD_PRELOAD=${LD_PRELOAD}`,
  );

  // Left alone, TensorFlow takes all of a GPU's memory and logs at length.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // With oneDNN's CPU kernels, the convolutional models corrupt the binding's memory.
  process.env.TF_ENABLE_ONEDNN_OPTS = '0';
  if (threads) process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  // tfjs-node calls these two, which Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => value == null });
  try {
    if (!tf.findBackendFactory('tensorflow')) {
      createRequire(import.meta.url)(folder);
      if (rewrites) skipIdleKernels();
    }
    ensure(await tf.setBackend('tensorflow'), 'its backend did not start');
    tf.tidy(() => tf.sum(tf.concat([tf.ones([1]), tf.ones([1])])).dataSync());
  } catch (error) {
    throw new PolynetError(
      `The tensorflow engine cannot run: ${messageOf(error).split('\n')[0]}. Run \`polynet setup tensorflow\` again.`,
    );
  }
  const gpu = (tf.backend() as { isUsingGpuDevice?: boolean }).isUsingGpuDevice === true;
  return {
    name: 'tensorflow',
    gpu,
    device: gpu ? 'NVIDIA GPU (CUDA)' : cpuName(),
    compile: (step) => {
      ensure(
        tf.getBackend() === 'tensorflow',
        `The tensorflow engine needs its backend, but ${tf.getBackend()} is active`,
      );
      return eager.compile(step);
    },
    matMul64: nativeMatMul64(threads),
  };
}
