import type { HostArray, NdArray } from '@polynet/core';
import { datasetNamed, type Labels } from '@polynet/datasets';
import type { OutputMap, RunRecord } from '@polynet/store';
import {
  type Calibration,
  classification,
  type Evaluation,
  fitCalibration,
  matchRates,
  undoSmoothing,
} from '@polynet/training';
import { classWeightsOf } from '../components/losses.ts';
import { definedIn } from '../settings/values.ts';
import type { Ended, Learnt, Outputs, RunTask } from './task.ts';

/** A classifier's answer for one example. */
export interface ClassAnswer {
  /** The likeliest class, or null if the model's output overflowed. */
  readonly class: string | null;
  /** One for each class, with a sum of 1; none if the output overflowed. */
  readonly probabilities: number[];
}

type Calibrated = NonNullable<RunRecord['calibration']>;

/** A class's mean probability may differ from its rate by this fraction. */
const RATE_TOLERANCE = 0.2;
/** Below this many, the validation rows calibrate worse than the folds that settings were chosen on. */
const ENOUGH_VALIDATION = 1000;

function ratesOf(labels: Labels, classes: number): number[] {
  const counts: number[] = Array(classes).fill(0);
  for (const label of labels as Int32Array) counts[label]++;
  return counts.map((count) => count / labels.length);
}

function mapOf({ scale, shift }: Calibration): OutputMap {
  return { scale: shift.map(() => scale), shift };
}

function allFinite({ data }: HostArray): boolean {
  return data.every(Number.isFinite);
}

function fitted(
  { outputs, labels }: Outputs,
  { settings, data, baseline = [] }: Pick<Learnt, 'settings' | 'data' | 'baseline'>,
  shifts: boolean,
): Calibrated | undefined {
  if (settings.calibrate === false || !allFinite(outputs)) return undefined;
  const classWeights = classWeightsOf(settings, data.classes, baseline);
  return { ...fitCalibration(outputs, labels as Int32Array, { shifts, classWeights }), on: 'held-out' };
}

/**
 * `calibration` with shifts that give each class its rate, if some class's mean probability is far from that. Otherwise
 * a run keeps the answers that it was trained to give, as it always does on a named set.
 */
function withRates(
  calibration: Calibrated,
  { outputs }: Outputs,
  { settings, baseline: rates = [] }: Ended,
): Calibrated {
  const [count, classes] = outputs.shape;
  if (datasetNamed(settings.dataset) || settings.classWeights || rates.includes(0)) return calibration;
  const scaled = { ...outputs, data: Float32Array.from(outputs.data, (logit) => calibration.scale * logit) };
  const { data } = classification().predict(scaled, {}).probabilities;
  const totals = new Float64Array(classes);
  for (let i = 0; i < data.length; i++) totals[i % classes] += data[i];
  const isOff = rates.some((rate, k) => {
    const expected = rate * count;
    // A sample's own counts vary too.
    return Math.abs(totals[k] - expected) > Math.max(RATE_TOLERANCE * expected, 2 * Math.sqrt(expected));
  });
  return isOff ? { ...calibration, ...matchRates(outputs, rates, calibration.scale) } : calibration;
}

async function calibrationOf(run: Ended): Promise<Calibrated | undefined> {
  const { settings, searched, calibration } = run;
  const heldOut = calibration?.on === 'held-out' ? calibration : undefined;
  if (settings.calibrate === false || (run.fitsTargets && !heldOut)) return undefined;
  const validation = await run.validation?.();
  if (heldOut && (validation?.labels.length ?? 0) < ENOUGH_VALIDATION) return heldOut;
  if (validation && searched) return fitted(validation, run, true) ?? heldOut;
  if (!validation && !settings.labelSmoothing) return undefined;
  const seen = validation ?? (await run.sample());
  if (!allFinite(seen.outputs)) return undefined;
  const scaled: Calibrated | undefined = validation
    ? fitted(validation, run, false)
    : { ...undoSmoothing(seen.outputs, Number(settings.labelSmoothing)), on: 'smoothing' };
  return scaled && withRates(scaled, seen, run);
}

/** The softmax of logits. Outputs that were fitted to one-hot targets estimate probabilities themselves. */
function probabilitiesOf(outputs: readonly number[], fitsTargets?: boolean): number[] {
  const most = Math.max(...outputs);
  const weights = outputs.map((value) =>
    fitsTargets && most > 0 ? Math.max(0, value) : Math.exp(value - most),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** `result` without the log-loss of outputs that are not logits, whose probabilities may be 0. */
function withoutFalseLoss(result: Evaluation, { fitsTargets }: Learnt): Partial<Evaluation> {
  return fitsTargets ? definedIn({ ...result, logLoss: undefined, baselineLogLoss: undefined }) : result;
}

function scoresOf({ outputs, labels }: Outputs): Evaluation {
  const scorer = classification().scorer({ outputs: outputs.shape[1] });
  scorer.add(outputs as NdArray, { data: labels as Int32Array, shape: [labels.length] });
  return scorer.result();
}

/** The mean log-loss of the rows of `heldOut`, each of which counts by the weight of its class. */
function weightedLoss({ outputs, labels }: Outputs, weights: readonly number[]): number {
  const { data } = classification().predict(outputs as NdArray, {}).probabilities;
  let loss = 0;
  let total = 0;
  for (const [row, label] of (labels as Int32Array).entries()) {
    loss -= weights[label] * Math.log(data[row * weights.length + label]);
    total += weights[label];
  }
  return loss / total;
}

/** Telling classes apart. The stored model gives calibrated logits. */
export const CLASSIFY: RunTask<Evaluation, ClassAnswer> = {
  selectBy: () => 'logLoss',
  baselineOf: ratesOf,
  twoLabels: () => Int32Array.of(0, 1),
  training: (labels, outputs) => classification({ rates: ratesOf(labels, outputs) }),
  scoring: ({ baseline }) => classification({ rates: baseline }),
  decode: (_, outputs) => outputs,
  rate(heldOut, run) {
    const calibration = fitted(heldOut, run, true);
    const { data, shape } = heldOut.outputs;
    const { scale = 1, shift = [0] } = calibration ?? {};
    const outputs = {
      data: Float32Array.from(data, (logit, i) => scale * logit + shift[i % shift.length]),
      shape,
    };
    const { accuracy, logLoss } = scoresOf({ ...heldOut, outputs });
    const weights = classWeightsOf(run.settings, run.data.classes, run.baseline ?? []);
    return {
      score: weights ? weightedLoss({ ...heldOut, outputs }, weights) : logLoss,
      metrics: { validationAccuracy: accuracy, validationLogLoss: logLoss },
      calibration,
    };
  },
  handicap: (logLoss, nats) => logLoss + nats,
  async finish(run) {
    const calibration = await calibrationOf(run);
    if (!calibration) return { fitsTargets: run.fitsTargets };
    return {
      calibration,
      map: mapOf(calibration),
      keepsAnswers: calibration.shift.every((each) => each === 0),
    };
  },
  reopen: ({ calibration }) =>
    calibration &&
    mapOf({
      scale: 1 / calibration.scale,
      shift: calibration.shift.map((each) => -each / calibration.scale),
    }),
  fields({ test, train, cleanTest, validation }, run) {
    const { logLoss, baselineLogLoss, balancedAccuracy, majorityAccuracy, auc } = withoutFalseLoss(test, run);
    return {
      metrics: definedIn({
        testAccuracy: test.accuracy,
        trainAccuracy: train.accuracy,
        cleanTestAccuracy: cleanTest?.accuracy,
        validationAccuracy: validation?.accuracy,
        validationLogLoss: validation && withoutFalseLoss(validation, run).logLoss,
        ...{ majorityAccuracy, balancedAccuracy, logLoss, baselineLogLoss, auc },
        overflowed: test.overflowed || undefined,
      }),
      confusion: test.confusion,
      overflowedByClass: test.overflowed ? test.overflowedByClass : undefined,
    };
  },
  evaluation: (result, run) => ({
    testAccuracy: result.accuracy,
    ...withoutFalseLoss(result, run),
    classes: run.data.classes,
  }),
  heading: ({ classes }) => ({ classes }),
  answer: (outputs, { data, fitsTargets }) =>
    outputs.every(Number.isFinite)
      ? {
          class: data.classes[outputs.indexOf(Math.max(...outputs))],
          probabilities: probabilitiesOf(outputs, fitsTargets),
        }
      : { class: null, probabilities: [] },
};
