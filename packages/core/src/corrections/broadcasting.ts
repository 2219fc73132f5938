// Some kernels of the JavaScript backend broadcast by repeating an operand from its start. That is right only if the
// axes that it lacks come first.
import * as tf from '@tensorflow/tfjs';
import { type Correction, withProperty } from './patching.ts';

/** `x` in `shape`, unless repeating it is enough. */
function spread(x: tf.Tensor, shape: number[]): tf.Tensor {
  const own = x.shape.slice(
    Math.max(
      0,
      x.shape.findIndex((length) => length > 1),
    ),
  );
  return x.size === 1 || tf.util.arraysEqual(own, shape.slice(-own.length)) ? x : tf.broadcastTo(x, shape);
}

type Operands = Record<string, tf.Tensor>;

function forProduct({ a, b }: Operands): Operands {
  const batches = [a, b].map(({ shape }) => shape.slice(0, -2));
  if (tf.util.arraysEqual(batches[0], batches[1])) return {};
  const batch = tf.backend_util.assertAndGetBroadcastShape(batches[0], batches[1]);
  return { a: spread(a, [...batch, ...a.shape.slice(-2)]), b: spread(b, [...batch, ...b.shape.slice(-2)]) };
}

function forNormalization({ x, ...statistics }: Operands): Operands {
  return Object.fromEntries(
    Object.entries(statistics).map(([name, each]) => [name, each && spread(each, x.shape)]),
  );
}

/** For each such kernel, the operands that it needs in place of those given. */
const KERNELS = { BatchMatMul: forProduct, _FusedMatMul: forProduct, FusedBatchNorm: forNormalization };

/** Runs `work` with those kernels right for any shapes. */
export function withRightBroadcasting<Result>(work: () => Result): Result {
  const wrapped = Object.entries(KERNELS).reduce((inner, [name, prepare]) => {
    const config = tf.getKernel(name, 'cpu');
    const { kernelFunc } = config;
    const corrected: tf.KernelFunc = (call) => {
      const given = call.inputs as Operands;
      const prepared = tf.tidy(() => prepare(given));
      try {
        return kernelFunc({ ...call, inputs: { ...given, ...prepared } });
      } finally {
        for (const [key, operand] of Object.entries(prepared)) if (operand !== given[key]) operand.dispose();
      }
    };
    return () => withProperty(config, 'kernelFunc', corrected, inner);
  }, work);
  return wrapped();
}

/** The stock gradient of batch normalisation takes statistics only as vectors, or in the shape of the input. */
export const anyStatistics: Correction = (stock) => (dy, saved, attrs) => {
  const [x, ...statistics] = saved;
  if (statistics.every((each) => !each || each.rank === 1 || each.size === x.size))
    return stock(dy, saved, attrs);
  const whole = stock(dy, [x, ...statistics.map((each) => tf.broadcastTo(each, x.shape))], attrs);
  const summed =
    (name: string, { shape }: tf.Tensor) =>
    (): tf.Tensor =>
      tf.reshape(tf.sum(whole[name](), tf.backend_util.getReductionAxes(shape, x.shape)), shape);
  const [mean, variance, scale] = statistics;
  return {
    x: whole.x,
    mean: summed('mean', mean),
    variance: summed('variance', variance),
    scale: summed('scale', scale),
    // The offset is not saved. Layers give it the shape of the scale.
    offset: summed('offset', scale),
  };
};
