// What differs between an equation for a number and one for the log-odds of a class.
import { addScaled, deviationOf, dot, meanOf, multiplyBy, orthogonalize } from '../vectors.ts';
import { type Factorization, factorize, solve } from './least-squares.ts';
import { EXACT, type Sample } from './pool.ts';

/** How an equation's values are compared with the truth. */
export interface Link {
  /** The loss of each row. */
  losses(values: Float64Array, truth: Float64Array): Float64Array;
  /** A mean loss as people report it. */
  score(loss: number): number;
  /** −2 times the log-likelihood of rows with these losses, up to a constant. */
  deviance(losses: Float64Array): number;
  /** A difference in mean loss that never matters. */
  negligible(truth: Float64Array): number;
  /** The coordinates of the best fit in an orthonormal basis. Only classes have `counts`: how much each row counts. */
  fit(basis: Factorization['basis'], truth: Float64Array, counts: Float64Array): Float64Array;
  /** Whether a far row's `truth` rules out the `value` of an equation that has this mean `loss` on the other rows. */
  contradicts(value: number, truth: number, loss: number): boolean;
  /** The weighted least-squares problem that resembles the loss near the values `pilot`. */
  approximate(pilot: Float64Array, truth: Float64Array): Pick<Sample, 'target' | 'roots' | 'standardized'>;
  /** Whether that problem is the loss itself. */
  readonly exact: boolean;
}

/** A far row may miss by so many RMSEs, and by this fraction of its value, since errors grow with the distance. */
const FAR_ERRORS = 6;
const FAR_FRACTION = 0.1;

/** Least squares, scored by the RMSE. */
export const SQUARED: Link = {
  losses: (values, truth) => values.map((value, i) => (value - truth[i]) ** 2),
  score: Math.sqrt,
  negligible: (truth) => EXACT * deviationOf(truth) ** 2,
  deviance: (losses) => losses.length * Math.log(meanOf(losses)),
  fit: (basis, truth) => orthogonalize(truth.slice(), basis),
  contradicts: (value, truth, loss) =>
    Math.abs(value - truth) > FAR_ERRORS * Math.sqrt(loss) + FAR_FRACTION * Math.abs(value),
  approximate: (_, truth) => ({ target: truth, roots: truth.map(() => 1), standardized: false }),
  exact: true,
};

/** The standard deviation of a weak prior on log-odds. It keeps them finite where the classes can be separated. */
const PRIOR_DEVIATION = 20;
/** Keeps a row that the pilot is sure of, and wrong about, from deciding the fit alone. */
const LEAST_WEIGHT = 0.002;
const MOST_STEPS = 50;
/** A class that was given less than this chance was ruled out. */
const RULED_OUT = 0.001;

function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

function logLosses(values: Float64Array, truth: Float64Array): Float64Array {
  return values.map(
    (value, i) => Math.max(value, 0) - value * truth[i] + Math.log1p(Math.exp(-Math.abs(value))),
  );
}

/** Newton's method, with steps halved until they lower the loss. */
function fitLogistic(basis: Factorization['basis'], truth: Float64Array, counts: Float64Array): Float64Array {
  const rows = truth.length;
  const ridge = 1 / (rows * PRIOR_DEVIATION ** 2);
  const at = (point: Float64Array): { point: Float64Array; values: Float64Array; loss: number } => {
    const values = basis.reduce((sum, each, j) => addScaled(sum, point[j], each), new Float64Array(rows));
    return { point, values, loss: dot(logLosses(values, truth), counts) + (ridge * dot(point, point)) / 2 };
  };
  let now = at(new Float64Array(basis.length));
  for (let step = 0; step < MOST_STEPS; step++) {
    const chances = now.values.map(sigmoid);
    const errors = multiplyBy(addScaled(truth.slice(), -1, chances), counts);
    const descent = now.point.map((value, j) => dot(basis[j], errors) - ridge * value);
    const weights = chances.map((chance, i) => counts[i] * chance * (1 - chance));
    const hessian = basis.map((direction, j) => {
      const weighted = multiplyBy(direction.slice(), weights);
      return Float64Array.from(basis, (other, k) => dot(weighted, other) + (j === k ? ridge : 0));
    });
    const factors = factorize(hessian);
    if (!factors) break;
    const move = solve(factors, orthogonalize(descent.slice(), factors.basis));
    if (dot(move, descent) < 1e-8) break;
    let next = now;
    for (let length = 1; next.loss >= now.loss && length > 1e-6; length /= 2)
      next = at(addScaled(now.point.slice(), length, move));
    if (next.loss >= now.loss) break;
    now = next;
  }
  return now.point;
}

/** Logistic regression on a truth of 0 or 1, scored by the log-loss. */
export const LOGISTIC: Link = {
  losses: logLosses,
  score: (loss) => loss,
  negligible: (truth) => 0.005 * deviationOf(truth),
  deviance: (losses) => 2 * losses.length * meanOf(losses),
  fit: fitLogistic,
  contradicts: (value, truth) => sigmoid(truth ? value : -value) < RULED_OUT,
  approximate(pilot, truth) {
    const weights = pilot.map((value) => Math.max(sigmoid(value) * sigmoid(-value), LEAST_WEIGHT));
    return {
      target: pilot.map((value, i) => value + (truth[i] - sigmoid(value)) / weights[i]),
      roots: weights.map(Math.sqrt),
      standardized: true,
    };
  },
  exact: false,
};
