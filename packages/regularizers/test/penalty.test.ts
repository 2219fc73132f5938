import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
// Computed in float64 by PyTorch, by enumerating every mask.
import reference from '../fixtures/dropout-penalty.json' with { type: 'json' };
import { dropoutPenalty, projectRows } from '../src/index.ts';

const { A, B, C } = reference.weights;
const penalty = (keeps, form, head = tf.tensor(C)) =>
  dropoutPenalty(
    keeps.map((keep, n) => ({ a: tf.tensor(A[n]), b: tf.tensor(B[n]), keep })),
    head,
    tf.tensor([reference.input, reference.input]),
    form,
  );

test('the exact penalty is the expected squared error less the plain one', () => {
  expect(penalty(Array(3).fill(reference.keep), 'exact')).toBeAllClose([
    reference.penalty,
    reference.expectedSquaredError - reference.squaredError,
  ]);
});

test('the first-order penalty is the sum of the exact ones of each degree alone, and the limit for light dropout', () => {
  const alone = [0, 1, 2].map((n) => penalty([1, 1, 1].with(n, 0.7), 'exact'));
  expect(penalty([0.7, 0.7, 0.7], 'first-order')).toBeAllClose(tf.addN(alone));
  expect(penalty([0.9999, 0.9999, 0.9999], 'first-order')).toBeAllClose(
    penalty([0.9999, 0.9999, 0.9999], 'exact'),
    { rtol: 1e-3, atol: 0 },
  );
  for (const form of ['exact', 'first-order']) expect(penalty([1, 1, 1], form)).toBeAllClose([0, 0]);
});

test.each(['exact', 'first-order'])('the %s penalty is quadratic in C, as its gradient shows', (form) => {
  const { value, grad } = tf.valueAndGrad((head) => tf.sum(penalty([0.7, 0.7, 0.7], form, head)))(
    tf.tensor(C),
  );
  expect(tf.sum(tf.mul(grad, C))).toBeAllClose(tf.mul(value, 2));
});

test('a projected row is the nearest point of the L1 ball', () => {
  expect(projectRows({ data: Float32Array.of(3, -2, 0.5, 0.1, 0, -0.2), shape: [2, 3] }, 2)).toBeAllClose([
    1.5, -0.5, 0, 0.1, 0, -0.2,
  ]);
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, length) => {
    const row = new Random(seed).fillNormal(new Float32Array(length), 3);
    const { data } = projectRows({ data: row, shape: [1, length] }, 1);
    // The residual points away from the ball: no corner lies further along it than the projection.
    const residual = row.map((value, i) => value - data[i]);
    expect(data.reduce((sum, value) => sum + Math.abs(value), 0)).toBeLessThan(1 + 1e-5);
    expect(residual.reduce((sum, value, i) => sum + value * data[i], 0)).toBeAllClose(
      Math.max(...residual.map(Math.abs)),
    );
  });
  fc.assert(property, { seed: 0 });
});
