import type { HostArray, NdArray } from '@polynet/core';
import type { Labels } from '@polynet/datasets';
import { type RegressionEvaluation, regression, type TargetScaling, targetScaling } from '@polynet/training';
import { definedIn } from '../settings/values.ts';
import type { Finish, Learnt, RunTask, Scored } from './task.ts';

/** A regression model's answer for one example. */
export interface TargetAnswer {
  /** One for each target, in its units; none if the output overflowed. */
  readonly values: number[];
}

/** Rounding an output to float32 may move it by this fraction of its target's standard deviation. */
const MOST_ROUNDING = 1e-4;

/** What gives standardised outputs their units. A mean is left out, as an offset, if float32 would lose the rest beside it. */
export function inUnits({ mean, deviation }: TargetScaling): Finish {
  const offsets = mean.map((each, t) =>
    Math.abs(each) * 2 ** -24 > MOST_ROUNDING * deviation[t] ? each : 0,
  );
  return {
    map: { scale: deviation, shift: mean.map((each, t) => each - offsets[t]) },
    targetOffsets: offsets.some(Boolean) ? offsets : undefined,
  };
}

function meansOf(labels: Labels): number[] {
  return [...targetScaling(labels).mean];
}

function targetsOf({ preparation }: Learnt['data']): readonly string[] {
  return preparation?.targets ?? [];
}

function byTargetOf({ byTarget }: RegressionEvaluation, { data }: Learnt): Scored['byTarget'] {
  return targetsOf(data).map((target, t) => ({ target, ...byTarget[t] }));
}

/** A target whose mean or spread differs by more than this many times is taken to be in other units. */
const MOST_DRIFT = 4;

/**
 * The scaling that standardises the outputs of `source` for training on targets whose own is `now`. The model goes on
 * from its own predictions, but for a target in other units: there it keeps only their shape.
 */
function startingScaling(
  { baseline, byTarget }: Learnt & Pick<Scored, 'byTarget'>,
  now: TargetScaling,
): TargetScaling {
  const pairs = now.mean.map((mean, t) => {
    const deviation = now.deviation[t];
    const before = [baseline?.[t] ?? mean, byTarget?.[t].baselineRmse || deviation];
    const drift = Math.max(
      Math.abs(before[0] - mean) / deviation,
      before[1] / deviation,
      deviation / before[1],
    );
    // The spread of a small test set alone is no sign of other units.
    return drift > MOST_DRIFT && before[0] !== mean ? before : [mean, deviation];
  });
  return { mean: pairs.map(([mean]) => mean), deviation: pairs.map(([, deviation]) => deviation) };
}

/** Predicting numbers. A model learns standardised targets, and the stored one gives them in their own units. */
export const REGRESS: RunTask<RegressionEvaluation, TargetAnswer> = {
  // Among several targets, the mean RMSE would follow the one with the largest units.
  selectBy: (outputs) => (outputs > 1 ? 'relativeRmse' : 'rmse'),
  stopOn: (outputs) => (outputs > 1 ? 'r2' : undefined),
  baselineOf: meansOf,
  twoLabels: (outputs) => ({
    data: new Float64Array(2 * outputs).fill(1, outputs),
    shape: [2, outputs],
    length: 2,
  }),
  training(labels) {
    const scaling = targetScaling(labels);
    return regression({ scaling, means: scaling.mean });
  },
  scoring: ({ baseline, targetOffsets: mean }) =>
    regression({ means: baseline, scaling: mean && { mean, deviation: mean.map(() => 1) } }),
  decode: (task, outputs) => task.predict(outputs, {}) as HostArray,
  rate({ outputs, labels }) {
    const scorer = regression().scorer({ outputs: outputs.shape[1] });
    scorer.add(outputs as NdArray, labels as HostArray);
    const { rmse, r2, byTarget } = scorer.result();
    // Each target counts by its error relative to its spread, whatever its units.
    const relative =
      byTarget.reduce((sum, fit) => sum + fit.rmse / (fit.baselineRmse || 1), 0) / byTarget.length;
    return {
      score: byTarget.length > 1 ? relative : rmse,
      metrics: { validationRmse: rmse, validationR2: r2 },
    };
  },
  handicap: (rmse, nats) => rmse * Math.exp(nats),
  finish: async ({ labels }) => inUnits(targetScaling(labels)),
  reopen(source, labels) {
    const { targetOffsets } = source;
    const { mean, deviation } = startingScaling(source, targetScaling(labels));
    return {
      scale: deviation.map((each) => 1 / each),
      shift: mean.map((each, t) => ((targetOffsets?.[t] ?? 0) - each) / deviation[t]),
    };
  },
  fields: ({ test, train, cleanTest, validation }, run) => ({
    metrics: definedIn({
      testRmse: test.rmse,
      testMae: test.mae,
      testR2: test.r2,
      trainRmse: train.rmse,
      cleanTestRmse: cleanTest?.rmse,
      validationRmse: validation?.rmse,
      validationR2: validation?.r2,
      baselineRmse: test.baselineRmse,
      baselineMae: test.baselineMae,
      baselineR2: test.baselineR2,
      overflowed: test.overflowed || undefined,
    }),
    byTarget: byTargetOf(test, run),
  }),
  evaluation: (result, run) => ({
    ...{ testRmse: result.rmse, testMae: result.mae, testR2: result.r2 },
    ...result,
    byTarget: byTargetOf(result, run),
    targets: targetsOf(run.data),
  }),
  heading: (data) => ({ targets: targetsOf(data) }),
  answer: (outputs, { targetOffsets }) => ({
    values: outputs.every(Number.isFinite) ? outputs.map((each, t) => each + (targetOffsets?.[t] ?? 0)) : [],
  }),
};
