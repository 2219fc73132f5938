// How far the predictions of a regression model move. Attacks and certificates both end in these sums.
import {
  type BatchSource,
  type Data,
  ensure,
  type HostArray,
  type ModelEnds,
  sourceOf,
  toArray,
} from '@polynet/core';

/** How far predictions move within ε, in the target's units. A prediction that overflows moves by infinity. */
export interface Reach {
  /** The mean, over the examples, of the farthest that the prediction moves either way. */
  readonly movement: number;
  /** The greatest of those distances. */
  readonly largestMovement: number;
  /** The root mean squared error, with each prediction moved as far from the true value as it goes. */
  readonly robustRmse: number;
}

/** The reach of each target. Over several, `largestMovement` is the greatest of theirs, and the others are means. */
export interface Reaches extends Reach {
  readonly byTarget: Reach[];
}

/** The least and the greatest of each prediction, both of shape [examples, targets]. */
export type Span = Record<'low' | 'high', { readonly data: ArrayLike<number> }>;

/** The greatest distance between value `i` of one span and of the other. */
function farthest(a: Span, b: Span, i: number): number {
  const distance = Math.max(a.high.data[i] - b.low.data[i], b.high.data[i] - a.low.data[i]);
  return Number.isNaN(distance) ? Infinity : distance;
}

/** Adds up the reach of one pass over some examples. */
export class ReachTally {
  readonly #sums: { moved: number; most: number; squared: number }[] = [];
  #examples = 0;

  /** Takes a batch: where its predictions can go, where they lie unperturbed, and its true `targets`. */
  add(reached: Span, clean: Span, targets: HostArray): void {
    const [count, width] = targets.shape;
    const truth = { low: targets, high: targets };
    for (let i = 0; i < count * width; i++) {
      this.#sums[i % width] ??= { moved: 0, most: 0, squared: 0 };
      const sums = this.#sums[i % width];
      const moved = farthest(reached, clean, i);
      sums.moved += moved;
      sums.most = Math.max(sums.most, moved);
      sums.squared += farthest(reached, truth, i) ** 2;
    }
    this.#examples += count;
  }

  result(): Reaches {
    const byTarget = this.#sums.map(({ moved, most, squared }) => ({
      movement: moved / this.#examples,
      largestMovement: most,
      robustRmse: Math.sqrt(squared / this.#examples),
    }));
    const mean = (key: keyof Reach): number =>
      byTarget.reduce((sum, reach) => sum + reach[key], 0) / byTarget.length;
    return {
      movement: mean('movement'),
      largestMovement: Math.max(...byTarget.map(({ largestMovement }) => largestMovement)),
      robustRmse: mean('robustRmse'),
      byTarget,
    };
  }
}

/** A regression model's error without any perturbation. */
export interface CleanFit {
  readonly examples: number;
  /** In the target's units. With several targets, the mean of theirs. */
  readonly cleanRmse: number;
  readonly cleanRmseByTarget: number[];
}

/** The error in a tally of predictions that did not move. */
export function cleanFitOf(tally: ReachTally, examples: number): CleanFit {
  const { robustRmse, byTarget } = tally.result();
  return { examples, cleanRmse: robustRmse, cleanRmseByTarget: byTarget.map((each) => each.robustRmse) };
}

/** Throws unless a model's `outputs` match the columns of `targets` [examples, targets]. */
export function ensureTargets(what: string, { shape: [, width] }: HostArray, outputs: number): void {
  ensure(
    width === outputs,
    `${what}: regression needs one output for each target, but the model has ${outputs} and the labels have ${width}`,
  );
}

/** `data` in batches whose labels have shape [examples, targets]. */
export function targetSource(what: string, data: Data, { shape }: ModelEnds): BatchSource<HostArray> {
  return sourceOf(what, data, {
    shape,
    readLabels(labels) {
      const array = toArray(`${what}: labels`, labels);
      const [count, width = 1] = array.shape;
      ensure(
        array.shape.length <= 2,
        `${what}: labels must have shape [examples] or [examples, targets], got [${array.shape}]`,
      );
      return { data: array.data, shape: [count, width] };
    },
  });
}
