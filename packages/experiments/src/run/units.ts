// A run's model takes features scaled to their training range. Users have them in their own units.
import { ensure, message, option } from '@polynet/core/errors';
import type { Scaling } from '@polynet/datasets';
import type { Standardization } from '@polynet/poly-layers';
import type { RunRecord } from '@polynet/store';

/** The standardisation that changes nothing. */
export const UNCHANGED: Standardization = { mean: [0], deviation: [1] };

/** A standardisation of scaled features, as one of features in their own units. */
export function inOwnUnits({ mean, deviation }: Standardization, { low, range }: Scaling): Standardization {
  return {
    mean: low.map((each, i) => each + range[i] * mean[i % mean.length]),
    deviation: range.map((each, i) => each * deviation[i % deviation.length]),
  };
}

/** The inverse of {@link inOwnUnits}. */
export function inScaledUnits(
  { mean, deviation }: Standardization,
  { low, range }: Scaling,
): Standardization {
  return {
    mean: low.map((each, i) => (mean[i % mean.length] - each) / range[i]),
    deviation: range.map((each, i) => deviation[i % deviation.length] / each),
  };
}

/** Rounding a feature to float32 may move it by this fraction of its training range. */
const MOST_ROUNDING = 1e-4;

function fitsFloat32(low: number, range: number): boolean {
  const largest = Math.abs(low) + range;
  return largest < 2 ** 127 && range > 2 ** -110 && largest * 2 ** -24 <= MOST_ROUNDING * range;
}

/**
 * The model of a run, with any scaling of its features taken into its standardisation. A feature that float32 would
 * lose is refused, or with `shifted` is taken less an offset.
 */
export function standaloneSpec(
  { model, data }: RunRecord,
  shifted = false,
): { spec: RunRecord['model']; offsets?: number[] } {
  const { scaling, columns } = data.preparation ?? {};
  if (!scaling) return { spec: model };
  const { range } = scaling;
  const offsets = scaling.low.map((low, i) => (shifted && !fitsFloat32(low, range[i]) ? low : 0));
  const low = scaling.low.map((each, i) => each - offsets[i]);
  const lost = low.findIndex((each, i) => !fitsFloat32(each, range[i]));
  ensure(lost < 0, () => {
    const fault = `float32 cannot tell apart the values of the feature ${columns?.[lost] ?? lost + 1}, which runs from ${scaling.low[lost]} to ${scaling.low[lost] + range[lost]}, so this model would not give the run's answers.`;
    return fitsFloat32(0, range[lost])
      ? message`${fault} With ${option('offsets')} it takes such a feature less an offset, which you subtract first.`
      : `${fault} Train on that feature in other units.`;
  });
  const standardization = inOwnUnits(model.standardization ?? UNCHANGED, { low, range });
  return { spec: { ...model, standardization }, offsets: shifted ? offsets : undefined };
}
