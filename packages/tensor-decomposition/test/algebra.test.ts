import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
// Computed in float64 by TensorLy 0.8.1.
import reference from '../fixtures/tensor-algebra.json' with { type: 'json' };
import {
  cpNorm,
  cpNormalize,
  cpToTensor,
  fold,
  hadamard,
  khatriRao,
  kronecker,
  modeProduct,
  mttkrp,
  outer,
  singularValues,
  tuckerToTensor,
  unfold,
} from '../src/index.ts';

const factors = reference.factors.map((factor) => tf.tensor(factor));
const [tensor, weights] = [tf.tensor(reference.tensor), tf.tensor(reference.scales)];
const normal = (...shape) =>
  tf.tensor(new Random(0, ...shape).fillNormal(new Float32Array(shape.reduce((a, b) => a * b))), shape);

test.each([
  ['khatriRaoOfFirstThreeFactors', () => khatriRao(factors.slice(0, 3))],
  ['kroneckerOfFirstTwoFactors', () => kronecker(factors.slice(0, 2))],
  ['cpToTensor', () => cpToTensor({ weights, factors })],
  ['mode1MatrixProduct', () => modeProduct(tensor, tf.tensor(reference.matrix), 1)],
  ['mode1VectorProduct', () => modeProduct(tensor, tf.tensor(reference.vector), 1)],
])('%s is that of TensorLy', (name, compute) => {
  expect(compute().shape).toEqual(tf.tensor(reference[name]).shape);
  expect(compute()).toBeAllClose(reference[name]);
});

test('unfoldings and singular values are those of TensorLy', async () => {
  for (const [mode, expected] of reference.unfoldings.entries()) {
    expect(unfold(tensor, mode)).toBeAllClose(expected);
    expect(fold(tf.tensor(expected), mode, tensor.shape).arraySync()).toEqual(tensor.arraySync());
  }
  expect(await singularValues(reference.matrix)).toBeAllClose(reference.singularValuesOfMatrix, {
    rtol: 1e-9,
    atol: 0,
  });
});

test('tiny products pin the index order', () => {
  const [a, b] = [tf.tensor([1, 2]), tf.tensor([[1, 10, 100]])];
  expect(outer([a, b]).arraySync()).toEqual([[[1, 10, 100]], [[2, 20, 200]]]);
  expect(hadamard([a, a, a])).toBeAllClose([1, 8]);
});

test('the MTTKRP is the gradient of ⟨X, CP⟩, at order 7 too', () => {
  const shape = [2, 3, 2, 1, 2, 3, 2];
  const [data, own] = [normal(...shape), shape.map((length, mode) => tf.add(normal(length, 3), mode / 10))];
  const gradients = tf.grads((...each) =>
    tf.sum(tf.mul(tf.reshape(cpToTensor({ factors: each }), [-1]), tf.reshape(data, [-1]))),
  )(own);
  for (const mode of shape.keys())
    expect(mttkrp(data, own, mode)).toBeAllClose(gradients[mode], { atol: 1e-4 });
});

test('mode products and Kronecker products have the gradients of their sums', () => {
  const matrix = tf.tensor(reference.matrix);
  expect(tf.grad((m) => tf.sum(modeProduct(tensor, m, 1)))(matrix)).toBeAllClose(
    Array(5).fill(tf.sum(tensor, [0, 2])),
  );
  expect(tf.grad((m) => tf.sum(kronecker([m, factors[0]])))(matrix)).toBeAllClose(
    Array(20).fill(tf.sum(factors[0])),
  );
});

test('a Tucker tensor with a diagonal core is a CP tensor', () => {
  const core = tf.tensor([
    [
      [2, 0],
      [0, 0],
    ],
    [
      [0, 0],
      [0, -0.5],
    ],
  ]);
  expect(tuckerToTensor({ core, factors: factors.slice(0, 3) })).toBeAllClose(
    cpToTensor({ weights, factors: factors.slice(0, 3) }),
  );
});

test('the norm and the normal form keep the tensor', () => {
  const unit = cpNormalize({ weights, factors });
  expect(cpNorm({ weights, factors })).toBeAllClose(Math.hypot(...reference.cpToTensor.flat(3)));
  expect(cpToTensor(unit)).toBeAllClose(reference.cpToTensor);
  expect(unit.factors.map((factor) => tf.norm(factor, 2, 0))).toBeAllClose(Array(8).fill(1));
});

test('normalising a zero column gives zeros, not NaN', () => {
  const unit = cpNormalize({
    factors: [
      tf.tensor([
        [3, 0],
        [4, 0],
      ]),
      tf.tensor([[2, 1]]),
    ],
  });
  expect([unit.weights, unit.factors]).toBeAllClose([10, 0, 0.6, 0, 0.8, 0, 1, 1]);
});

test.each([
  [
    () => khatriRao([normal(2, 2), normal(2, 3)]),
    /khatriRao needs matrices with equal numbers of columns, got \[2,2\], \[2,3\]/,
  ],
  [() => unfold(tensor, 3), /mode must be a whole number from 0 to 2, got 3/],
  [() => modeProduct(tensor, normal(4, 5), 1), /needs a matrix \[J,4\] or a vector \[4\], got \[4,5\]/],
  [() => fold(normal(8, 3), 0, [3, 4, 2]), /needs a matrix \[3,8\]/],
])('shapes that do not fit are named: %#', (compute, message) => {
  expect(compute).toThrow(message);
});
