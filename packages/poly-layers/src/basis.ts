/** Added to each component's mean square, as a fraction of their mean, so that a direction which the examples lack is not magnified. */
const FLOOR = 1e-3;

/**
 * The length of each vector of a basis, from the mean square λ of the inputs along it. It is λ^(−1/4), which is half
 * way to whitening, times the factor that gives the components a mean square of 1 on average.
 */
export function basisScales(moments: Float64Array): Float64Array {
  const meanOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value) / values.length;
  const floor = FLOOR * meanOf(moments) || 1;
  const roots = moments.map((moment) => Math.sqrt(moment + floor));
  const mean = meanOf(roots);
  return roots.map((root) => 1 / Math.sqrt(root * mean));
}
