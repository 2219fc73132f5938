/** The data sets that are held in memory. `fashion-mnist-small` ships with the package and is the default. */
export const MEMORY_DATASETS = [
  'fashion-mnist-small',
  'mnist',
  'fashion-mnist',
  'cifar-10',
  'cifar-100',
  'stl-10',
] as const;

/** The name of a data set that is held in memory. */
export type MemoryDatasetName = (typeof MEMORY_DATASETS)[number];

/** The data sets that load by name. The last three stream from disk. */
export const DATASET_NAMES = [...MEMORY_DATASETS, 'tiny-imagenet', 'flowers', 'imagenet'] as const;

/** One of {@link DATASET_NAMES}. */
export type DatasetName = (typeof DATASET_NAMES)[number];

/** A name without its letter case and punctuation: `CIFAR_10` and `cifar-10` are the same. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** The data set that `name` spells, in any letter case and with any punctuation. A path such as `./mnist` is none. */
export function datasetNamed(name: string): DatasetName | undefined {
  return /[/\\]/.test(name) ? undefined : DATASET_NAMES.find((known) => plainName(known) === plainName(name));
}
