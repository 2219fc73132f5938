// A run's model takes features scaled to their training range. Users have them in their own units.
import { ensure, message, option } from '@polynet/core/errors';
import { inputCount, type Preparation, type Scaling } from '@polynet/datasets';
import type { Standardization } from '@polynet/poly-layers';
import type { RunRecord } from '@polynet/store';

/** The standardisation that changes nothing. */
const UNCHANGED: Standardization = { mean: [0], deviation: [1] };

/** A standardisation of scaled features, as one of features in their own units. */
function inOwnUnits({ mean, deviation }: Standardization, { low, range }: Scaling): Standardization {
  return {
    mean: low.map((each, i) => each + range[i] * mean[i % mean.length]),
    deviation: range.map((each, i) => each * deviation[i % deviation.length]),
  };
}

/** Rounding a feature to float32 may move it by this fraction of its training range. */
const MOST_ROUNDING = 1e-4;

function fitsFloat32(low: number, range: number): boolean {
  const largest = Math.abs(low) + range;
  return largest < 2 ** 127 && range > 2 ** -110 && largest * 2 ** -24 <= MOST_ROUNDING * range;
}

/** The position among the inputs of each feature's value. A column of categories has none. */
function valueInputs({ features, scaling }: Preparation): (number | undefined)[] {
  let next = 0;
  const places = features?.map((feature) => {
    const place = 'levels' in feature ? undefined : next;
    next += inputCount(feature);
    return place;
  });
  return places ?? [...(scaling?.low.keys() ?? [])];
}

/**
 * What to subtract from each feature before it becomes a float32, if `shifted`. Otherwise a feature or a target that float32 would
 * lose is refused.
 */
export function offsetsOf(
  { data: { preparation = {} }, targetOffsets }: RunRecord,
  shifted = false,
): number[] | undefined {
  const { scaling, columns } = preparation;
  ensure(
    shifted || !targetOffsets,
    message`float32 cannot tell apart the values of this run's targets. With ${option('offsets')} the model gives them less an offset, which you add afterwards.`,
  );
  if (!scaling) return undefined;
  const offsets = valueInputs(preparation).map((input, feature) => {
    if (input === undefined) return 0;
    const low = scaling.low[input];
    const range = scaling.range[input];
    if (fitsFloat32(low, range)) return 0;
    const fault = `float32 cannot tell apart the values of the feature ${columns?.[feature] ?? feature + 1}, which runs from ${low} to ${low + range}, so this model would not give the run's answers.`;
    ensure(fitsFloat32(0, range), `${fault} Train on that feature in other units.`);
    ensure(
      shifted,
      message`${fault} With ${option('offsets')} it takes such a feature less an offset, which you subtract first.`,
    );
    return low;
  });
  return shifted ? offsets : undefined;
}

/** The model of a run, with any scaling of its features, less their `offsets`, taken into its standardisation. */
export function inOwnUnitsSpec(
  { model, data }: RunRecord,
  offsets: readonly number[] = [],
): RunRecord['model'] {
  const { preparation } = data;
  if (!preparation?.scaling) return model;
  const low = [...preparation.scaling.low];
  for (const [feature, input] of valueInputs(preparation).entries())
    if (input !== undefined) low[input] -= offsets[feature] ?? 0;
  const standardization = inOwnUnits(model.standardization ?? UNCHANGED, { ...preparation.scaling, low });
  return { ...model, standardization };
}
