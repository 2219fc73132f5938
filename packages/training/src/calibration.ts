// Temperature scaling (Guo et al., 2017), with a bias for each class if wanted (Alexandari et al., 2020).
import { ensure, type HostArray, toArray, type Values } from '@polynet/core';
import { classification, logProbabilities } from './tasks/classification.ts';

/** The calibrated logit of class k is scale · logit + shift[k]. */
export interface Calibration {
  readonly scale: number;
  readonly shift: readonly number[];
}

/** The settings of {@link fitCalibration}. */
export interface CalibrationOptions {
  /** Also fits a shift for each class, which may change the likeliest class. The default is false. */
  readonly shifts?: boolean;
  /** How much an example of each class counts. The default is 1 for all. */
  readonly classWeights?: readonly number[];
}

/** Logits that tell nothing are scaled down this far, and no further, so that their order is kept. */
const LEAST_SCALE = 0.01;
const MOST_SCALE = 100;
const MOST_SWEEPS = 100;
const TOLERANCE = 1e-4;

function readLogits(what: string, values: Values): HostArray {
  const logits = toArray(`${what}: logits`, values);
  ensure(
    logits.shape.length === 2 && logits.shape[0] > 0,
    `${what}: logits must have shape [examples, classes], got [${logits.shape}]`,
  );
  return logits;
}

/**
 * One step of iterative scaling: changes `shift` so that each class's probabilities, whose logarithms are `logs`, add
 * up to about `wanted`. Each example counts by its weight. It returns the largest change.
 */
function shiftTowards(
  wanted: Float64Array,
  logs: Float64Array,
  shift: Float64Array,
  weights?: Float64Array,
): number {
  const classes = shift.length;
  const given = new Float64Array(classes).fill(2 ** -100);
  for (let i = 0; i < logs.length; i++)
    given[i % classes] += (weights?.[Math.floor(i / classes)] ?? 1) * Math.exp(logs[i]);
  const changes = wanted.map((total, k) => Math.log(total / given[k]));
  for (let k = 0; k < classes; k++) shift[k] += changes[k];
  return Math.max(...changes.map(Math.abs));
}

/** The calibration with the least cross-entropy against `targets`, whose rows sum to the weights of their examples. */
function fit({ data, shape }: HostArray, targets: Float64Array, shifts: boolean): Calibration {
  const [count, classes] = shape;
  const weights = new Float64Array(count);
  const wanted = new Float64Array(classes);
  // Around their means, the logits' scale and shifts hardly interact, so they can be fitted in turn.
  const centre = new Float64Array(classes);
  for (let i = 0; i < data.length; i++) {
    weights[Math.floor(i / classes)] += targets[i];
    wanted[i % classes] += targets[i];
    if (shifts) centre[i % classes] += data[i] / count;
  }
  const centred = Float64Array.from(data, (logit, i) => logit - centre[i % classes]);
  const shift = new Float64Array(classes);
  let scale = 1;
  const logsAt = (at: number): Float64Array =>
    logProbabilities({ data: centred.map((logit, i) => at * logit + shift[i % classes]), shape });
  const lossOf = (logs: Float64Array): number => logs.reduce((sum, log, i) => sum - targets[i] * log, 0);

  let logs = logsAt(scale);
  for (let sweep = 0, change = Infinity; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    // Newton's step on the scale, halved until it lowers the loss.
    let slope = 0;
    let curvature = Number.MIN_VALUE;
    for (let row = 0; row < count; row++) {
      let mean = 0;
      let square = 0;
      for (let i = row * classes; i < (row + 1) * classes; i++) {
        const term = Math.exp(logs[i]) * centred[i];
        mean += term;
        square += term * centred[i];
        slope -= targets[i] * centred[i];
      }
      slope += weights[row] * mean;
      curvature += weights[row] * Math.max(0, square - mean * mean);
    }
    const before = lossOf(logs);
    let step = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, scale - slope / curvature)) - scale;
    for (logs = logsAt(scale + step); lossOf(logs) > before && Math.abs(step) > TOLERANCE * scale; ) {
      step /= 2;
      logs = logsAt(scale + step);
    }
    scale += step;
    change = Math.abs(step) / scale;
    if (!shifts) continue;

    change = Math.max(change, shiftTowards(wanted, logs, shift, weights));
    logs = logsAt(scale);
  }
  return { scale, shift: Array.from(shift, (each, k) => each - scale * centre[k]) };
}

/**
 * The calibration with the least log-loss on `logits` [examples, classes] and their `labels`, which must be of examples
 * that the model was not trained on.
 */
export function fitCalibration(
  logits: Values,
  labels: Values,
  { shifts = false, classWeights }: CalibrationOptions = {},
): Calibration {
  const read = readLogits('fitCalibration', logits);
  const [count, classes] = read.shape;
  const { data: truths } = classification().read('fitCalibration', labels, classes);
  ensure(
    truths.length === count,
    `fitCalibration: there are ${count} rows of logits, but ${truths.length} labels`,
  );
  // Laplace's rule of succession: no number of right answers proves that a model is never wrong.
  const doubt = 2 / (count + 2);
  const targets = Float64Array.from(read.data, (_, i) => {
    const truth = truths[Math.floor(i / classes)];
    return (classWeights?.[truth] ?? 1) * (doubt / classes + (truth === i % classes ? 1 - doubt : 0));
  });
  return fit(read, targets, shifts);
}

/**
 * The scale that undoes label `smoothing` (0 to 1) on `logits` [examples, classes]. Smoothing teaches a model the
 * probability (1 − smoothing)·p + smoothing/classes in place of p. This needs no labels, so training examples serve.
 */
export function undoSmoothing(logits: Values, smoothing: number): Calibration {
  const read = readLogits('undoSmoothing', logits);
  ensure(
    smoothing >= 0 && smoothing < 1,
    `undoSmoothing: smoothing must be at least 0 and below 1, got ${smoothing}`,
  );
  const floor = smoothing / read.shape[1];
  const targets = logProbabilities(read).map((log) => Math.max(0, Math.exp(log) - floor));
  return fit(read, targets, false);
}

/**
 * The shifts after which, at this `scale`, the mean probability of each class over `logits` [examples, classes] is its
 * entry of `rates`. This needs no labels either.
 */
export function matchRates(logits: Values, rates: readonly number[], scale = 1): Calibration {
  const { data, shape } = readLogits('matchRates', logits);
  const [count, classes] = shape;
  ensure(
    rates.length === classes && rates.every((rate) => rate > 0),
    `matchRates: each of the ${classes} classes needs a rate above 0, got ${rates}`,
  );
  const wanted = Float64Array.from(rates, (rate) => rate * count);
  const shift = new Float64Array(classes);
  for (let sweep = 0, change = Infinity; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    const shifted = Float64Array.from(data, (logit, i) => scale * logit + shift[i % classes]);
    change = shiftTowards(wanted, logProbabilities({ data: shifted, shape }), shift);
  }
  return { scale, shift: [...shift] };
}
