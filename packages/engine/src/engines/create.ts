import { eager, ensure, ensureOneOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { chooseEngine } from './diagnose.ts';
import { checkKnownAnswer } from './known-answer.ts';
import { ENGINE_NAMES, type EngineName, type EngineOptions, type NodeEngine } from './names.ts';
import { onnxEngine } from './onnx.ts';
import { tensorflowEngine } from './tensorflow.ts';

/**
 * Starts an engine. `auto` takes `tensorflow` if it sees a CUDA GPU, then `webgpu` on a real GPU, and `cpu`
 * otherwise. An engine that is named and cannot run is an error that says why.
 *
 * @example
 * ```ts
 * import { vector } from '@polynet/core';
 * import { createEngine } from '@polynet/engine';
 * import * as tf from '@tensorflow/tfjs';
 *
 * const engine = await createEngine('cpu');
 * const slope = engine.compile(({ x }) => ({ y: tf.grad((t) => tf.sum(tf.square(t)))(x) }));
 * const { y } = await slope.run({ x: vector(Float32Array.of(1, 2, 3)) }); // 2, 4, 6
 * await slope.dispose();
 * ```
 */
export async function createEngine(
  name: EngineName | 'auto' = 'auto',
  options: EngineOptions = {},
): Promise<NodeEngine> {
  ensureOneOf('createEngine: name', name, ['auto', ...ENGINE_NAMES]);
  const setting = process.env.POLYNET_REWRITES || 'on';
  ensureOneOf('POLYNET_REWRITES', setting, ['on', 'off']);
  const settled = { ...options, rewrites: options.rewrites ?? setting === 'on' };
  const chosen = name === 'auto' ? await chooseEngine(name) : name;
  const engine: NodeEngine =
    chosen === 'eager'
      ? { ...eager, name: chosen, gpu: false }
      : await (chosen === 'tensorflow' ? tensorflowEngine(settled) : onnxEngine(chosen, settled));
  ensure(
    engine.gpu || !options.requireGpu,
    `A GPU was required, but the ${chosen} engine runs on: ${engine.device}. \`polynet doctor\` says why.`,
  );
  // The JavaScript backend only holds values for these engines, so its advice to install tfjs-node would mislead.
  Object.assign(tf.backend(), { firstUse: false });
  if (chosen !== 'eager') await checkKnownAnswer(engine);
  return engine;
}
