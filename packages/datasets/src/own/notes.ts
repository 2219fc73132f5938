import type { Examples, Preparation } from '../dataset.ts';
import { type Feature, featureName } from '../features/inputs.ts';
import { limitsOf } from '../features/tails.ts';
import { LIMITS } from '../limits.ts';
import { countRepeats } from '../repeats.ts';
import { few, type Raw, tidy } from './raw.ts';

/** What was learnt about the columns of the table `name`, where they are not plain numbers. */
export function notesOnFeatures(name: string, preparation: Preparation = {}): string[] {
  const list = (describe: (feature: Feature) => string | boolean | undefined): string =>
    few(
      (preparation.features ?? []).flatMap((feature, i) => {
        const found = describe(feature);
        return found ? [featureName(preparation, i) + (found === true ? '' : ` (${found})`)] : [];
      }),
    );
  const findings = {
    categories: list(
      (each) => 'levels' in each && `${each.other ? 'over ' : ''}${each.levels.length} levels`,
    ),
    [`levels beyond the ${LIMITS.levels} commonest count as one in`]: list((each) => 'other' in each),
    'empty cells get the median, and are marked, in': list((each) => 'gaps' in each),
    'far values are drawn in towards the others in': list(
      (each) => 'tails' in each && `${tidy(each.least)} to ${tidy(each.greatest)}`,
    ),
  };
  return Object.entries(findings).flatMap(([what, columns]) =>
    columns ? [`${name}: ${what}: ${columns}.`] : [],
  );
}

/** The rows of `raw` in which one of the targets `names` has a far value. */
export function notesOnTargets(raw: Raw, names: readonly string[] = []): string[] {
  if ('paths' in raw || !raw.targets) return [];
  const { data, shape } = raw.targets;
  return names.flatMap((name, k) => {
    const values = new Float64Array(shape[0]).map((_, row) => data[row * names.length + k]);
    const [low, high] = limitsOf(values.toSorted()).far;
    const far = [...values.keys()]
      .filter((row) => values[row] < low || values[row] > high)
      .map((row) => `${tidy(values[row])} in ${raw.rows ? `row ${raw.rows[row]}` : `example ${row + 1}`}`);
    return far.length > 0
      ? [
          `${raw.name}: the target ${name} has far values, which can decide the fit and its scores: ${few(far)}. If they are errors, correct or remove them.`,
        ]
      : [];
  });
}

/** Repeats up to this fraction of the test examples hardly move a score. */
const FEW_REPEATS = 0.01;

/** A note if many `test` examples are also among the `train` examples of the data set `name`. */
export function notesOnRepeats(name: string, train: Examples['inputs'], test: Examples['inputs']): string[] {
  const { length } = countRepeats(test, train).filter(Boolean);
  return length > FEW_REPEATS * test.shape[0]
    ? [
        `${name}: ${length} of the ${test.shape[0]} test examples equal a training example. If they are copies, the test score is too good.`,
      ]
    : [];
}
