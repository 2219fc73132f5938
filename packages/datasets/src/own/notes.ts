import type { Examples, Preparation } from '../dataset.ts';
import { type Feature, featureName } from '../features/inputs.ts';
import { LIMITS } from '../limits.ts';
import { countRepeats } from '../repeats.ts';
import { few } from './raw.ts';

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
      (each) => 'tails' in each && `${each.least} to ${each.greatest}`,
    ),
  };
  return Object.entries(findings).flatMap(([what, columns]) =>
    columns ? [`${name}: ${what}: ${columns}.`] : [],
  );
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
