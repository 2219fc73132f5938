import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import {
  applyLowRank,
  dropoutMask,
  droppedDegrees,
  elasticNet,
  l1,
  l2,
  multiplyOut,
  reducedRank,
} from '../src/index.ts';

const factors = {
  a: tf.tensor([
    [1, 2],
    [0, 1],
    [3, -1],
  ]),
  b: tf.tensor([
    [1, 1],
    [2, 0],
  ]),
};
const training = () => ({ training: true, random: new Random(0) });

test('a low-rank product is B·D·Aᵀz', () => {
  const z = tf.tensor([[1, 10, 100]]);
  expect(multiplyOut(factors)).toBeAllClose([
    [3, 1, 2],
    [2, 0, 6],
  ]);
  expect(applyLowRank(factors, z)).toBeAllClose([213, 602]);
  expect(applyLowRank(factors, z, tf.tensor([[0, 2]]))).toBeAllClose([-176, 0]);
});

test('a rank reduction is a share of the lesser side', () => {
  expect([reducedRank(0.2, 784, 784), reducedRank(0.1, 3072, 4000), reducedRank(0.99, 5, 3)]).toEqual([
    627, 2765, 1,
  ]);
  expect(() => reducedRank(1, 5, 5)).toThrow(/below 1/);
});

test.each([1, 2, 3, 50])('masks of rank %d are 0 or 1/θ, with mean 1', (rank) => {
  const mask = dropoutMask({ keep: 0.8 }, 20_000, rank, training());
  expect(mask.shape).toEqual([20_000, rank]);
  expect(new Set(mask.dataSync())).toEqual(new Set([0, 1.25]));
  expect(tf.mean(mask, 0)).toBeAllClose(Array(rank).fill(1), { atol: 0.015 });
});

test('a batch can share one mask, and each call draws another', () => {
  const mode = training();
  const [first, second] = [0, 1].map(() => dropoutMask({ keep: 0.5, mask: 'batch' }, 9, 40, mode));
  expect(first.shape).toEqual([1, 40]);
  expect(first.arraySync()).not.toEqual(second.arraySync());
});

test('dropout is off in evaluation unless asked for, and at θ = 1', () => {
  const evaluation = { ...training(), training: false };
  expect(dropoutMask({ keep: 0.5 }, 2, 2, evaluation)).toBeUndefined();
  expect(dropoutMask({ keep: 1 }, 2, 2, training())).toBeUndefined();
  expect(dropoutMask({ keep: 0.5, inEvaluation: true }, 2, 30, evaluation).dataSync()).toContain(0);
});

test('dropout applies to all degrees, the latter half or a list', () => {
  expect(droppedDegrees({ keep: 0.5 }, 3)).toEqual([1, 2, 3]);
  expect(droppedDegrees({ keep: 0.5, degrees: 'latter-half' }, 4)).toEqual([3, 4]);
  expect(droppedDegrees({ keep: 0.5, degrees: 'latter-half' }, 5)).toEqual([3, 4, 5]);
  expect(droppedDegrees({ keep: 0.5, degrees: [2] }, 3)).toEqual([2]);
  expect(() => droppedDegrees({ keep: 0.5, degrees: [4] }, 3)).toThrow(/from 1 to 3, got 4/);
  expect(() => droppedDegrees({ keep: 0 }, 3)).toThrow(/keep must be above 0/);
});

test('penalties have their values and gradients', () => {
  const weight = tf.tensor([3, -4]);
  expect(
    [l1(0.1), l2(0.1), elasticNet({ l1: 0.1, l2: 0.01 }), elasticNet({})].map((penalty) => penalty(weight)),
  ).toBeAllClose([0.7, 2.5, 0.95, 0]);
  expect(tf.grad(elasticNet({ l1: 0.1, l2: 0.01 }))(weight)).toBeAllClose([0.16, -0.18]);
  expect(() => l1(-1)).toThrow(/at least 0/);
});
