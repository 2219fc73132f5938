// Differentiable tensor algebra. Index order follows TensorLy: earlier modes vary more slowly. Tensors of any
// order are viewed with three axes, since TensorFlow.js transposes and broadcasts only a few.
import { ensure, ensureInteger, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** `shape` as [the modes before `mode`, `mode`, the modes after it]. */
export function around(shape: readonly number[], mode: number): [number, number, number] {
  ensureInteger('mode', mode, 0, shape.length - 1);
  return [sizeOf(shape.slice(0, mode)), shape[mode], sizeOf(shape.slice(mode + 1))];
}

function ensureAlike(
  what: string,
  tensors: readonly tf.Tensor[],
  needed: string,
  fits: (tensor: tf.Tensor) => boolean,
): void {
  const shapes = (): string => tensors.map(({ shape }) => `[${shape}]`).join(', ') || 'none';
  ensure(tensors.length > 0 && tensors.every(fits), () => `${what} needs ${needed}, got ${shapes()}`);
}

/**
 * The column-wise Kronecker product of matrices [Iₙ, rank], of shape [∏Iₙ, rank].
 *
 * @example
 * ```ts
 * import { khatriRao } from '@polynet/tensor-decomposition';
 * import * as tf from '@tensorflow/tfjs';
 *
 * khatriRao([tf.tensor([[1], [2]]), tf.tensor([[1], [10]])]).print(); // 1, 10, 2, 20
 * ```
 */
export function khatriRao(matrices: readonly tf.Tensor[]): tf.Tensor2D {
  const rank = matrices[0]?.shape[1] as number;
  ensureAlike(
    'khatriRao',
    matrices,
    'matrices with equal numbers of columns',
    (m) => m.rank === 2 && m.shape[1] === rank,
  );
  return tf.tidy(() =>
    tf.clone(
      matrices.reduce((a, b) => tf.reshape(tf.mul(tf.expandDims(a, 1), tf.expandDims(b, 0)), [-1, rank])),
    ),
  ) as tf.Tensor2D;
}

/** The Kronecker product of matrices [Iₙ, Jₙ], of shape [∏Iₙ, ∏Jₙ]. */
export function kronecker(matrices: readonly tf.Tensor[]): tf.Tensor2D {
  ensureAlike('kronecker', matrices, 'matrices', (m) => m.rank === 2);
  const pair = (a: tf.Tensor, b: tf.Tensor): tf.Tensor => {
    const [[i, j], [k, l]] = [a.shape, b.shape] as number[][];
    return tf.reshape(tf.mul(tf.reshape(a, [i, 1, j, 1]), tf.reshape(b, [1, k, 1, l])), [i * k, j * l]);
  };
  return tf.tidy(() => tf.clone(matrices.reduce(pair))) as tf.Tensor2D;
}

/** The elementwise product of tensors of one shape. */
export function hadamard(tensors: readonly tf.Tensor[]): tf.Tensor {
  ensureAlike(
    'hadamard',
    tensors,
    'tensors of one shape',
    ({ shape }) => `${shape}` === `${tensors[0].shape}`,
  );
  return tf.tidy(() => tf.clone(tensors.reduce((a, b) => tf.mul(a, b))));
}

/** The outer product of tensors, whose shape is theirs joined. */
export function outer(tensors: readonly tf.Tensor[]): tf.Tensor {
  const shape = tensors.flatMap((tensor) => tensor.shape);
  return tf.tidy(() => tf.reshape(khatriRao(tensors.map((tensor) => tf.reshape(tensor, [-1, 1]))), shape));
}

/** The matrix [I_mode, the other lengths' product] whose rows are the slices of `tensor` along `mode` (from 0). */
export function unfold(tensor: tf.Tensor, mode: number): tf.Tensor2D {
  const view = around(tensor.shape, mode);
  return tf.tidy(() => tf.reshape(tf.transpose(tf.reshape(tensor, view), [1, 0, 2]), [view[1], -1]));
}

/** The inverse of {@link unfold}: the tensor of `shape` whose unfolding along `mode` is `matrix`. */
export function fold(matrix: tf.Tensor, mode: number, shape: readonly number[]): tf.Tensor {
  const [before, length, after] = around(shape, mode);
  ensureAlike(
    'fold',
    [matrix],
    `a matrix [${length},${before * after}]`,
    (m) => `${m.shape}` === `${length},${before * after}`,
  );
  return tf.tidy(() =>
    tf.reshape(tf.transpose(tf.reshape(matrix, [length, before, after]), [1, 0, 2]), [...shape]),
  );
}

/** `tensor` times a matrix [J, I_mode], which turns that length into J, or a vector [I_mode], which removes the mode. */
export function modeProduct(tensor: tf.Tensor, factor: tf.Tensor, mode: number): tf.Tensor {
  const [, length] = around(tensor.shape, mode);
  ensureAlike(
    'modeProduct',
    [factor],
    `a matrix [J,${length}] or a vector [${length}]`,
    (f) => f.rank <= 2 && f.shape.at(-1) === length,
  );
  return tf.tidy(() => {
    const product = tf.matMul(tf.reshape(factor, [-1, length]), unfold(tensor, mode));
    const shape = tensor.shape as number[];
    return factor.rank === 1
      ? tf.reshape(product, shape.toSpliced(mode, 1))
      : fold(product, mode, shape.with(mode, factor.shape[0]));
  });
}

/** The unfolding along `mode` times the Khatri-Rao product of the other modes' `factors` [Iₙ, rank]; shape [I_mode, rank]. */
export function mttkrp(tensor: tf.Tensor, factors: readonly tf.Tensor[], mode: number): tf.Tensor2D {
  const lengths = factors.map(({ shape }) => shape[0]);
  ensure(
    `${lengths}` === `${tensor.shape}`,
    `mttkrp needs factors with ${tensor.shape.join(', ')} rows, got ${lengths.join(', ')}`,
  );
  return tf.tidy(() => tf.matMul(unfold(tensor, mode), khatriRao(factors.toSpliced(mode, 1))));
}
