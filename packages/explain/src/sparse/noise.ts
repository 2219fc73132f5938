// Noise is often a percentage of the value. Plain least squares then lets a few large rows choose the terms.
import { meanOf, rmsOf } from '../vectors.ts';

/** The values, as fractions of their RMS, below which noise may stop shrinking with them. */
const KNEES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
/** How much the deviance of each row must fall. Below that, weights change little but the measure of fit. */
const LEAST_GAIN = 0.3;

/**
 * If the residuals of the fitted `values` clearly grow with them, more than the `present` roots of the weights allow for: the square roots of the weights that even this out,
 * as a function of fitted values. The noise is taken to have a variance in proportion to knee² + value².
 */
export function noiseWeights(
  values: Float64Array,
  truth: Float64Array,
  present: Float64Array,
): ((values: Float64Array) => Float64Array) | undefined {
  const deviance = (roots: Float64Array): number =>
    Math.log(meanOf(roots.map((root, i) => (root * (truth[i] - values[i])) ** 2))) -
    2 * meanOf(roots.map(Math.log));
  const size = rmsOf(values);
  const [best] = KNEES.map((knee) => {
    const rootsOf = (some: Float64Array): Float64Array =>
      some.map((value) => 1 / Math.hypot(knee, value / size));
    return { rootsOf, deviance: deviance(rootsOf(values)) };
  }).sort((a, b) => a.deviance - b.deviance);
  return best.deviance < deviance(present) - LEAST_GAIN ? best.rootsOf : undefined;
}
