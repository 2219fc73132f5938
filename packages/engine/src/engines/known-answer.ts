import { type Engine, ensure, vector, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** 0² + 1² + … + 63². */
const SUM_OF_SQUARES = 85_344;

/** The inner product of `x` [64] with itself, as a matrix product and as a convolution. */
function innerProducts({ x }: { x: tf.Tensor }): Record<'product' | 'convolution', tf.Tensor> {
  return {
    product: tf.matMul(tf.reshape(x, [1, 64]), tf.reshape(x, [64, 1])),
    convolution: tf.conv2d(
      tf.reshape<tf.Rank.R4>(x, [1, 2, 2, 16]),
      tf.reshape<tf.Rank.R4>(x, [2, 2, 16, 1]),
      1,
      'valid',
    ),
  };
}

/**
 * Throws unless `engine` gets a small sum right. The compiled engines rely on how ONNX Runtime's binding writes its
 * outputs and lays out images, and another build could silently leave zeros.
 */
export async function checkKnownAnswer(engine: Engine): Promise<void> {
  const x = vector(Float32Array.from({ length: 64 }, (_, i) => i));
  const results = await withProgram(engine, innerProducts, (program) => program.run({ x }));
  for (const [name, { data }] of Object.entries(results)) {
    ensure(
      Math.abs(data[0] / SUM_OF_SQUARES - 1) < 1e-3,
      `The ${engine.name} engine computes wrongly: a ${name} that should give ${SUM_OF_SQUARES} gave ${data[0]}. ` +
        'Its runtime may not be the version that PolyNet asks for: install PolyNet again, without overrides.',
    );
  }
}
