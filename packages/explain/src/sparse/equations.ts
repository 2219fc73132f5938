// A short equation for each target or class.
import {
  eager,
  ensure,
  ensureInteger,
  ensureLabels,
  type HostArray,
  toArray,
  toClasses,
  type Values,
  whyNotPolynomial,
} from '@polynet/core';
import { effortOf } from '../coefficients.ts';
import { columnsOf } from '../features.ts';
import { type Predict, rowsOf } from '../importance.ts';
import type { Found } from '../listing.ts';
import { sumOf } from '../monomials.ts';
import { logOddsOf, type Readout, read } from '../outputs.ts';
import { rankFitted } from '../ranking.ts';
import { type ExplainOptions, RANKING_ROWS, type Subject, tableOf } from '../subject.ts';
import { dot, meanOf, scaleBy, weightedMean } from '../vectors.ts';
import { SCAN_DEGREE } from './candidates.ts';
import { farInputs, robustEquation, rowsWithout } from './far.ts';
import { LOGISTIC, SQUARED } from './links.ts';
import { LEAST_ROWS } from './shortest.ts';

/** The highest degree of an equation, if the model's is as high. */
const MOST_DEGREE = 8;
/** Rows are scored in parts of this many inputs. */
const SCORED_VALUES = 2 ** 20;

/** For each readout, the values that its equation is to fit on `rows` rows. */
function truthsOf(
  what: string,
  labels: Values,
  rows: number,
  readouts: readonly Readout[],
  classes?: readonly string[],
): Float64Array[] {
  const data = classes ? toClasses(what, labels) : toArray(what, labels).data;
  const width = classes ? 1 : readouts.length;
  ensure(data.length === rows * width, `${what}: ${rows} rows need ${rows * width}, got ${data.length}`);
  if (classes) ensureLabels(`${what}: each`, data as Int32Array, classes.length);
  return readouts.map(({ index }) =>
    Float64Array.from({ length: rows }, (_, row) =>
      classes ? Number(data[row] === index) : data[row * width + index],
    ),
  );
}

/** How much each of `rows` rows counts. Uneven weights say less than equal ones, so they sum to the effective sample size. */
function countsOf(labels: Values, rows: number, classWeights?: readonly number[]): Float64Array {
  if (!classWeights) return new Float64Array(rows).fill(1);
  const counts = Float64Array.from(toClasses('explain: labels', labels), (label) => classWeights[label]);
  return scaleBy(counts, (rows * meanOf(counts)) / dot(counts, counts));
}

/** The values of `predict` on all `inputs`, a part at a time. */
async function inParts(predict: Predict, { data, shape: [rows, width] }: HostArray): Promise<Float64Array[]> {
  const size = Math.min(RANKING_ROWS, Math.ceil(SCORED_VALUES / width));
  const all: Float64Array[] = [];
  for (let start = 0; start < rows; start += size) {
    const part = data.subarray(start * width, (start + size) * width);
    for (const [k, values] of (
      await predict({ data: part, shape: [part.length / width, width] })
    ).entries()) {
      all[k] ??= new Float64Array(rows);
      all[k].set(values, start);
    }
  }
  return all;
}

/** The shortest equation for each readout. `onShare` hears what fraction of them is done. */
export async function sparseEquations(
  { model, variables, measure, inputs, order, readouts, outputsAt, weights }: Subject,
  { labels, test, classes, classWeights, maxTerms = 40, engine = eager }: ExplainOptions,
  onShare: (share: number) => void,
): Promise<Found> {
  ensureInteger('explain: maxTerms', maxTerms);
  ensure(labels, 'explain: a sparse equation needs labels');
  ensure(
    order.length >= LEAST_ROWS,
    `A sparse equation needs at least ${LEAST_ROWS} training rows, got ${order.length}`,
  );
  const truths = truthsOf('explain: labels', labels, order.length, readouts, classes);
  ensure(
    !classWeights ||
      (classWeights.length === classes?.length &&
        classWeights.every((weight) => weight > 0 && weight < Infinity)),
    `explain: classWeights needs a weight above 0 for each class, got [${classWeights}]`,
  );
  const counts = countsOf(labels, order.length, classWeights);
  const degree = Math.max(
    SCAN_DEGREE,
    Math.min(MOST_DEGREE, whyNotPolynomial(model) ? 0 : effortOf(model).degree),
  );
  const link = classes ? LOGISTIC : SQUARED;
  /** The model's own answers for what the equations give. */
  const modelAt: Predict = async (some) => {
    const outputs = await outputsAt(some);
    return readouts.map((readout) => (classes ? logOddsOf(readout.index, outputs) : read(readout, outputs)));
  };

  const far = farInputs({ variables, inputs });
  const fits: Awaited<ReturnType<typeof robustEquation>>[] = [];
  for (const at of readouts.keys()) {
    const pilot = async (some: Int32Array): Promise<Float64Array> =>
      (await inParts(modelAt, rowsOf(inputs, some)))[at].map((value) => (Number.isFinite(value) ? value : 0));
    // The number of rounds is not known, so each takes a part of what is left.
    let rounds = 0;
    const onRound = (): void => onShare((at + 1 - 0.8 ** ++rounds) / readouts.length);
    fits[at] = await robustEquation(
      { variables, inputs, order, truth: truths[at], counts, link, pilot },
      { engine, weights, degree, mostTerms: maxTerms, onRound },
      far,
      measure,
    );
    onShare((at + 1) / readouts.length);
  }
  const kept = rowsWithout(
    order,
    fits.flatMap(({ strays }) => strays),
  );
  const columns = columnsOf(variables, inputs, kept.subarray(0, RANKING_ROWS));
  let equations: Found['equations'] = fits.map(({ summands, lengths, strays }, at) => {
    const { output } = readouts[at];
    const ranked = rankFitted(summands, columns);
    const leftOut = strays.map((stray) => ({ column: output, ...stray }));
    const kind = classes ? 'log-odds' : 'target';
    return {
      output,
      kind,
      complete: true,
      lengths,
      ...(leftOut.length > 0 && { leftOut }),
      ranked,
      raw: ranked,
    };
  });
  const predict: Predict = async (some) => {
    const own = columnsOf(
      variables,
      some,
      new Int32Array(some.shape[0]).map((_, i) => i),
    );
    return equations.map(({ raw }) => sumOf(raw, own));
  };

  if (test) {
    const unseen = tableOf('explain: test inputs', test.inputs, variables.length);
    const truth = truthsOf('explain: test labels', test.labels, unseen.shape[0], readouts, classes);
    const weighed = countsOf(test.labels, unseen.shape[0], classWeights);
    const scoresOf = async (of: Predict): Promise<number[]> =>
      (await inParts(of, unseen)).map((values, at) =>
        link.score(weightedMean(link.losses(values, truth[at]), weighed)),
      );
    const own = await scoresOf(predict);
    const models = await scoresOf(modelAt);
    equations = equations.map((each, at) => ({ ...each, testScore: own[at], modelTestScore: models[at] }));
  }
  const zeros = variables.map(() => 0);
  const values = equations.map(({ raw }) => sumOf(raw, columns));
  const table = kept.length < order.length ? rowsOf(inputs, kept) : inputs;
  const rows = kept.subarray(0, RANKING_ROWS).map((row, i) => (table === inputs ? row : i));
  return { variables, inputs: table, rows, values, predict, equations, origin: zeros, centre: zeros };
}
