// Divides examples into those to train on and those to hold out.
import { ensure, ensureInteger } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import { type AnySplit, isTargets, type Labels, select } from './dataset.ts';

/** All positions, shuffled and then sorted by class. Evenly spaced picks from them are stratified. */
function dealingOrder(labels: Labels, random: Random): Int32Array {
  const order = random.permutation(labels.length);
  if (isTargets(labels)) return order;
  const byClass: number[][] = [];
  for (const row of order) {
    byClass[labels[row]] ??= [];
    byClass[labels[row]].push(row);
  }
  return Int32Array.from(byClass.flat());
}

/** The entries of `order` in two rising lists. The second has those whose place in it `isHeldOut`. */
function divide(order: Int32Array, isHeldOut: (place: number) => boolean): [Int32Array, Int32Array] {
  const held = new Uint8Array(order.length);
  let count = 0;
  for (let place = 0; place < order.length; place++) {
    held[order[place]] = Number(isHeldOut(place));
    count += held[order[place]];
  }
  const sides: [Int32Array, Int32Array] = [new Int32Array(order.length - count), new Int32Array(count)];
  const filled = [0, 0];
  for (let row = 0; row < order.length; row++) sides[held[row]][filled[held[row]]++] = row;
  return sides;
}

/** The positions of `labels` in two rising lists. The second has the `fraction` of each class, at random. */
export function stratify(labels: Labels, fraction: number, seed: number): [Int32Array, Int32Array] {
  const count = Math.round(fraction * labels.length);
  ensure(
    count >= 1 && count < labels.length,
    `A held-out share of ${fraction} of ${labels.length} examples leaves one side of the split empty`,
  );
  const picks = (upTo: number): number => Math.round((upTo * count) / labels.length);
  return divide(dealingOrder(labels, new Random(seed, 'validation')), (i) => picks(i + 1) > picks(i));
}

/**
 * The positions of `labels` outside and inside fold number `index` (from 0) of `folds`, in two rising lists. Each
 * position is in one fold, and each fold has every class in proportion.
 */
export function foldRows(labels: Labels, index: number, folds: number, seed = 0): [Int32Array, Int32Array] {
  ensureInteger('The number of folds', folds, 2, labels.length);
  ensureInteger('The index of a fold', index, 0, folds - 1);
  return divide(dealingOrder(labels, new Random(seed, 'folds')), (i) => i % folds === index);
}

/** Holds out the `fraction` of the examples, at random but with each class in proportion. */
export function splitValidation<Part extends AnySplit>(
  split: Part,
  fraction: number,
  seed: number,
): { train: Part; validation: Part } {
  const [train, validation] = stratify(split.labels, fraction, seed).map((rows) => select(split, rows));
  return { train, validation };
}
