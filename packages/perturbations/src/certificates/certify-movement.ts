import { type Data, eager, type NdArray, scalar, withProgram } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { boundedFloats, PIXELS } from '../bounds.ts';
import { ensureSetting } from '../options.ts';
import { type CleanFit, cleanFitOf, ensureTargets, type Reach, ReachTally, targetSource } from '../reach.ts';
import { type CertifyOptions, certifiableEnds } from './certify.ts';
import { outputBounds } from './outputs.ts';

/** What is proved of a target at one ε. Each figure is an upper bound, in the target's units. */
export interface CertifiedReach {
  /** The mean, over the examples, of the most that the prediction can move either way. */
  readonly certifiedMovement: number;
  /** No example's prediction can move farther than this. */
  readonly certifiedLargestMovement: number;
  /** No attack can raise the root mean squared error above this. */
  readonly certifiedRmse: number;
  /** The mean movement that plain interval arithmetic proves. */
  readonly intervalMovement: number;
}

/** What is proved at one ε. Over several targets, the largest movement is the greatest of theirs, and the rest are means. */
export interface CertifiedMovementPoint extends CertifiedReach {
  readonly epsilon: number;
  readonly byTarget: CertifiedReach[];
}

/** What is proved about a regression model. */
export interface MovementCertification extends CleanFit {
  /** One for each ε, in the order given. */
  readonly points: CertifiedMovementPoint[];
}

type Found = 'low' | 'high' | 'intervalLow' | 'intervalHigh' | 'outputs';

function certifiedReachOf(best: Reach, interval: Reach): CertifiedReach {
  return {
    certifiedMovement: best.movement,
    certifiedLargestMovement: best.largestMovement,
    certifiedRmse: best.robustRmse,
    intervalMovement: interval.movement,
  };
}

/**
 * Proves how far at most the predictions of a fully connected polynomial move within each of `epsilons`, in L∞. Its
 * outputs are in the units of the labels of `data`. This bounds from above what `measureMovement` bounds from below.
 */
export async function certifyMovement(
  model: tf.LayersModel,
  data: Data,
  epsilons: readonly number[],
  options: CertifyOptions = {},
): Promise<MovementCertification> {
  const what = 'certifyMovement';
  ensureSetting(what, options);
  const { bounds = PIXELS, fixed, engine = eager, onProgress } = options;
  const ends = certifiableEnds(what, model, epsilons);
  const source = targetSource(what, data, ends);
  const step = ({ x, epsilon }: Record<'x' | 'epsilon', tf.Tensor>): Record<Found, tf.Tensor> => {
    const { best, interval } = outputBounds(model, x, epsilon, bounds, fixed);
    return {
      ...best,
      intervalLow: interval.low,
      intervalHigh: interval.high,
      outputs: model.apply(x) as tf.Tensor,
    };
  };
  const tallies = epsilons.map(() => ({ best: new ReachTally(), interval: new ReachTally() }));
  const still = new ReachTally();
  let done = 0;
  await withProgram(engine, step, async (program) => {
    for await (const { inputs, labels } of source.batches(0)) {
      ensureTargets(what, labels, ends.outputs);
      const x = boundedFloats(inputs, bounds);
      const at = (epsilon: number): Promise<Record<Found, NdArray>> =>
        program.run({ x, epsilon: scalar(epsilon) });
      // Engines round the clean prediction differently, so movement counts from the far end of its own bounds.
      const clean = await at(0);
      const point = { low: clean.outputs, high: clean.outputs };
      still.add(point, point, labels);
      for (const [i, epsilon] of epsilons.entries()) {
        const found = await at(epsilon);
        tallies[i].best.add(found, clean, labels);
        tallies[i].interval.add({ low: found.intervalLow, high: found.intervalHigh }, clean, labels);
      }
      done += labels.shape[0];
      onProgress?.({ share: done / source.count });
    }
  });
  const points = epsilons.map((epsilon, i) => {
    const best = tallies[i].best.result();
    const interval = tallies[i].interval.result();
    const byTarget = best.byTarget.map((reach, target) => certifiedReachOf(reach, interval.byTarget[target]));
    return { epsilon, ...certifiedReachOf(best, interval), byTarget };
  });
  return { ...cleanFitOf(still, source.count), points };
}
