// Checks that the files found under a standard name are that data set.
import { ensure } from '@polynet/core/errors';
import type { Dataset } from '../dataset.ts';
import type { DatasetName } from '../names.ts';

const COUNTS: Record<DatasetName, readonly [classes: number, train: number, test: number]> = {
  'fashion-mnist-small': [10, 6000, 1000],
  mnist: [10, 60_000, 10_000],
  'fashion-mnist': [10, 60_000, 10_000],
  'cifar-10': [10, 50_000, 10_000],
  'cifar-100': [100, 50_000, 10_000],
  'stl-10': [10, 5000, 8000],
  'tiny-imagenet': [200, 100_000, 10_000],
  flowers: [102, 1020, 6149],
  imagenet: [1000, 1_281_167, 50_000],
};

/** Any folder with `train` and `val` has the layout of these two, so only their classes tell them from other data. */
const HAS_ITS_CLASSES: Partial<Record<DatasetName, (classes: readonly string[]) => boolean>> = {
  flowers: (classes) => classes.length === COUNTS.flowers[0],
  imagenet: (classes) =>
    classes.length === COUNTS.imagenet[0] || classes.every((name) => /^n\d+$/.test(name)),
};

function describe(counts: readonly number[]): string {
  const [classes, train, test] = counts.map((count) => count.toLocaleString('en'));
  return `${classes} classes, ${train} training and ${test} test images`;
}

/** `found` as the data set `name`. Other data is refused; a part of the set, or another split of it, is marked. */
export function checkCounts(
  name: DatasetName,
  found: Omit<Dataset, 'name'>,
  { recorded }: { readonly recorded?: unknown },
): Dataset {
  const counts = [found.classes.length, found.train.labels.length, found.test.labels.length];
  if (`${counts}` === `${COUNTS[name]}`) return { name, ...found };
  const difference = `${name} has ${describe(COUNTS[name])}, but the files found have ${describe(counts)}.`;
  ensure(
    recorded || (HAS_ITS_CLASSES[name]?.(found.classes) ?? true),
    `${difference} For data of your own, give the path of its folder as the data set.`,
  );
  return { name, ...found, nonstandard: true, notes: [`${difference} Published figures do not apply.`] };
}
