export * from './batches.ts';
export * from './dataset.ts';
export type { DownloadProgress } from './download.ts';
export * from './load.ts';
export { DATASET_NAMES, type DatasetName, datasetNamed } from './names.ts';
