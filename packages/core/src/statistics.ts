// Running statistics, such as those of batch normalisation.
import * as tf from '@tensorflow/tfjs';

/** The fraction of a batch's statistics in the running values. */
const MOMENTUM = 0.1;

/** Takes a batch's value of the statistic that `running` holds, in the shape of that weight. */
export type StatisticObserver = (running: tf.LayerVariable, batch: tf.Tensor) => void;

const blend: StatisticObserver = (running, batch) => {
  running.write(tf.add(tf.mul(running.read(), 1 - MOMENTUM), tf.mul(batch, MOMENTUM)));
};

let observer = blend;

/** Moves a running statistic towards that of a batch, which has the same size. `train` fits such statistics to the final weights. */
export function trackStatistic(running: tf.LayerVariable, batch: tf.Tensor): void {
  observer(running, tf.reshape(batch, running.shape as number[]));
}

/** Runs `work`, during which {@link trackStatistic} tells `observe` and changes nothing. */
export function observeStatistics<Result>(observe: StatisticObserver, work: () => Result): Result {
  const outer = observer;
  observer = observe;
  try {
    return work();
  } finally {
    observer = outer;
  }
}
