import { ensure, type HostArray, type NdArray, toArray, type Values } from '@polynet/core';
import { squaredError } from '../losses.ts';
import type { Scorer, Scores, Task } from './task.ts';

/** How close the predictions of a target are. Errors are in the target's units, and infinite if any example overflowed. */
export interface Fit {
  /** The root mean squared error. */
  readonly rmse: number;
  /** The mean absolute error. */
  readonly mae: number;
  /** 1 − the mean squared error over the target's variance. For a constant target it is 1 if exact, and else 0. */
  readonly r2: number;
  /** The scores of always answering the task's `means`, or else the mean of these examples. */
  readonly baselineRmse: number;
  readonly baselineMae: number;
  readonly baselineR2: number;
}

/** How a regression model did on some examples. With several targets, each score is the mean of theirs. */
export interface RegressionEvaluation extends Scores, Fit {
  readonly byTarget: Fit[];
}

/** For each target: target = mean + deviation · the model's output. */
export interface TargetScaling {
  readonly mean: readonly number[];
  /** The standard deviations. */
  readonly deviation: readonly number[];
}

/** The settings of {@link regression}. */
export interface RegressionOptions {
  /** Has the model learn standardised targets, which suits targets far from 1 in size. By default it learns them as they are. */
  readonly scaling?: TargetScaling;
  /** The mean of each target in training, for the baselines. The default is that of the scored examples. */
  readonly means?: readonly number[];
}

/** The mean and variance of a stream of numbers, by Welford's method, which loses no digits to a large mean. */
class Moments {
  mean = 0;
  #count = 0;
  #squares = 0;

  add(value: number): void {
    const offset = value - this.mean;
    this.mean += offset / ++this.#count;
    this.#squares += offset * (value - this.mean);
  }

  get variance(): number {
    return this.#squares / this.#count;
  }
}

function readTargets(what: string, labels: Values, outputs?: number): HostArray {
  const { data, shape } = toArray(`${what}: labels`, labels);
  const [count, targets = 1] = shape;
  ensure(
    shape.length === 1 || shape.length === 2,
    `${what}: labels must have shape [examples] or [examples, targets], got [${shape}]`,
  );
  ensure(
    targets === (outputs ?? targets),
    `${what}: regression needs one output for each target, but the model has ${outputs} and the labels have ${targets}`,
  );
  return { data, shape: [count, targets] };
}

/** The scaling that standardises `targets` [examples] or [examples, targets]. Give it the training examples alone. */
export function targetScaling(targets: Values): TargetScaling {
  const { data, shape } = readTargets('targetScaling', targets);
  ensure(data.length > 0, 'targetScaling: there are no examples');
  const moments = Array.from({ length: shape[1] }, () => new Moments());
  for (let i = 0; i < data.length; i++) moments[i % shape[1]].add(data[i]);
  return {
    mean: moments.map(({ mean }) => mean),
    deviation: moments.map(({ variance }) => Math.sqrt(variance) || 1),
  };
}

/** How `errors` compare with the `variance` of their target. */
function fitOf(errors: readonly number[], variance: number): Pick<Fit, 'rmse' | 'mae' | 'r2'> {
  const squared = errors.reduce((sum, error) => sum + error * error, 0) / errors.length;
  return {
    rmse: Math.sqrt(squared),
    mae: errors.reduce((sum, error) => sum + Math.abs(error), 0) / errors.length,
    r2: variance > 0 ? 1 - squared / variance : Number(squared === 0),
  };
}

function scorer(
  targets: number,
  predict: (outputs: NdArray) => HostArray,
  means?: readonly number[],
): Scorer<RegressionEvaluation> {
  const columns = Array.from({ length: targets }, () => ({ truths: [] as number[], errors: [] as number[] }));
  let overflowed = 0;
  return {
    add(outputs, labels): void {
      const { data } = predict(outputs);
      for (let start = 0; start < data.length; start += targets) {
        let finite = true;
        for (const [t, { truths, errors }] of columns.entries()) {
          const error = data[start + t] - labels.data[start + t];
          finite &&= Number.isFinite(error);
          errors.push(Number.isFinite(error) ? error : Infinity);
          truths.push(labels.data[start + t]);
        }
        if (!finite) overflowed++;
      }
    },
    result(): RegressionEvaluation {
      const byTarget = columns.map(({ truths, errors }, t): Fit => {
        const moments = new Moments();
        for (const truth of truths) moments.add(truth);
        const guess = means?.[t] ?? moments.mean;
        const { rmse, mae, r2 } = fitOf(
          truths.map((truth) => guess - truth),
          moments.variance,
        );
        return { ...fitOf(errors, moments.variance), baselineRmse: rmse, baselineMae: mae, baselineR2: r2 };
      });
      const overall = { ...byTarget[0] };
      for (const key of Object.keys(overall) as (keyof Fit)[])
        overall[key] = byTarget.reduce((sum, fit) => sum + fit[key], 0) / targets;
      return { examples: columns[0].truths.length, ...overall, byTarget, overflowed };
    },
  };
}

/** The task of predicting numbers. The model has one output for each target, and predictions have shape [examples, targets]. */
export function regression({
  scaling,
  means,
}: RegressionOptions = {}): Task<RegressionEvaluation, 'rmse', NdArray<Float64Array>> {
  const { mean = [0], deviation = [1] } = scaling ?? {};
  ensure(
    mean.length === deviation.length &&
      mean.every(Number.isFinite) &&
      deviation.every((each) => each > 0 && each < Infinity),
    `regression: scaling must have a finite mean and a deviation above 0 for each target, got [${mean}] and [${deviation}]`,
  );
  const { length } = mean;
  const predict = ({ data, shape }: NdArray): NdArray<Float64Array> => ({
    data: new Float64Array(data).map((value, i) => mean[i % length] + deviation[i % length] * value),
    shape,
  });
  return {
    name: 'regression',
    loss: squaredError,
    metric: 'rmse',
    metrics: { rmse: 'lower', mae: 'lower', r2: 'higher' },
    check(what, { outputs, squashing }): void {
      ensure(
        !scaling || length === (outputs ?? length),
        `${what}: the scaling is for ${length} targets, but the model has ${outputs} outputs`,
      );
      ensure(
        !means || means.length === (outputs ?? means.length),
        `${what}: the means are of ${means?.length} targets, but the model has ${outputs} outputs`,
      );
      ensure(
        !squashing || !(scaling || (squashing === 'softmax' && outputs === 1)),
        `${what}: the model ends in ${squashing}, so its outputs cannot reach the targets. Remove that activation.`,
      );
    },
    read: readTargets,
    // Scaling comes before the rounding to float32, which would lose small differences between large targets.
    feed: ({ data, shape }) => ({
      data: Float32Array.from(data, (value, i) => (value - mean[i % length]) / deviation[i % length]),
      shape,
    }),
    targetsOf: (labels) => labels,
    predict,
    scorer: ({ outputs }) => scorer(outputs, predict, means),
  };
}
