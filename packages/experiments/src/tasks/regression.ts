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

/** Predicting numbers. A model learns standardised targets, and the stored one gives them in their own units. */
export const REGRESS: RunTask<RegressionEvaluation, TargetAnswer> = {
  selectBy: 'rmse',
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
    const { rmse, baselineRmse, byTarget } = scorer.result();
    // Each target counts by its error relative to its spread, whatever its units.
    const relative =
      byTarget.reduce((sum, fit) => sum + fit.rmse / (fit.baselineRmse || 1), 0) / byTarget.length;
    return { score: byTarget.length > 1 ? relative * baselineRmse : rmse, metrics: { validationRmse: rmse } };
  },
  handicap: (rmse, nats) => rmse * Math.exp(nats),
  finish: async ({ labels }) => inUnits(targetScaling(labels)),
  reopen({ targetOffsets }, labels) {
    const { mean, deviation } = targetScaling(labels);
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
